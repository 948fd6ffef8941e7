if(NOT (DROUGHT_LAB OR DROUGHT_TESTS OR DROUGHT_BENCH))
  return()
endif()
find_package(TBB REQUIRED)
find_package(hwy REQUIRED)

if(DROUGHT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  drought_library(drought_world jobs/world_mpi.cpp)
  target_link_libraries(drought_world PRIVATE MPI::MPI_CXX Threads::Threads)
else()
  drought_library(drought_world jobs/world_alone.cpp)
endif()

drought_library(drought_jobs jobs/bot_study.cpp jobs/job.cpp jobs/measure.cpp jobs/progress.cpp)
target_link_libraries(drought_jobs PUBLIC drought_bot drought_randomizers drought_world PRIVATE TBB::tbb)

drought_library(drought_race
  race/board.cpp race/exact.cpp race/lane_burst.cpp race/lane_table.cpp race/lanes.cpp
  race/outcomes.cpp race/race.cpp race/simulate.cpp race/table_rules.cpp race/walk.cpp race/what_if.cpp)
file(GLOB boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/boards/*.toml)
drought_embed(drought_race board_assets ${boards})
target_link_libraries(drought_race PUBLIC drought_jobs PRIVATE hwy::hwy)

drought_library(drought_audit audit/audit.cpp audit/fit.cpp audit/verdict.cpp)
target_link_libraries(drought_audit PUBLIC drought_randomizers)

drought_library(drought_output
  lab/output/audit_report.cpp lab/output/chart.cpp lab/output/csv.cpp lab/output/drought_plot.cpp
  lab/output/race_plot.cpp lab/output/race_report.cpp lab/output/report.cpp lab/output/svg.cpp
  lab/output/table.cpp lab/output/text_charts.cpp lab/output/timeline_plot.cpp)
target_link_libraries(drought_output PUBLIC drought_audit drought_cli drought_race drought_report)

drought_program(drought-lab
  lab/audit.cpp lab/bot.cpp lab/exact.cpp lab/list.cpp lab/main.cpp lab/measure.cpp lab/race.cpp
  lab/replay.cpp lab/sequence.cpp)
target_link_libraries(drought-lab PRIVATE drought_output drought_sequences)

if(DROUGHT_BENCH)
  find_package(benchmark REQUIRED)
  drought_program(drought-bench bench/game.cpp bench/main.cpp bench/race.cpp bench/randomizers.cpp)
  target_link_libraries(drought-bench PRIVATE drought_play drought_race benchmark::benchmark)

endif()
