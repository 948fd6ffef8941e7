if(NOT (DROUGHT_LAB OR DROUGHT_TESTS OR DROUGHT_BENCH))
  return()
endif()
find_package(TBB REQUIRED)

drought_library(drought_jobs jobs/job.cpp jobs/measure.cpp jobs/progress.cpp)
target_link_libraries(drought_jobs PUBLIC drought_randomizers PRIVATE TBB::tbb)

drought_library(drought_output
  lab/output/chart.cpp lab/output/csv.cpp lab/output/drought_plot.cpp lab/output/report.cpp
  lab/output/svg.cpp lab/output/table.cpp lab/output/text_charts.cpp)
target_link_libraries(drought_output PUBLIC drought_report drought_cli drought_jobs)

drought_program(drought-lab lab/main.cpp lab/exact.cpp lab/list.cpp lab/measure.cpp lab/sequence.cpp)
target_link_libraries(drought-lab PRIVATE drought_output)

if(DROUGHT_BENCH)
  find_package(benchmark REQUIRED)
  drought_program(drought-bench bench/main.cpp bench/randomizers.cpp)
  target_link_libraries(drought-bench PRIVATE drought_jobs benchmark::benchmark)
endif()
