if(NOT (EMSCRIPTEN OR DROUGHT_LAB OR DROUGHT_TESTS OR DROUGHT_BENCH))
  return()
endif()
find_package(hwy REQUIRED)

drought_library(drought_jobs jobs/)
target_link_libraries(drought_jobs PUBLIC drought_randomizers PRIVATE Threads::Threads)

drought_library(drought_studies studies/)
target_link_libraries(drought_studies PUBLIC drought_jobs drought_match)

drought_library(drought_race race/ race/board/ race/rules/ race/simulate/ race/solve/)
drought_compile_alone(race/simulate/lane_burst.cpp)
file(GLOB boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/boards/*.toml)
drought_embed(drought_race board_assets ${boards})
target_link_libraries(drought_race PUBLIC drought_jobs PRIVATE hwy::hwy)

drought_library(drought_exports exports/)
file(GLOB patterns CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/exports/*.in)
drought_embed(drought_exports export_assets ${patterns})
target_link_libraries(drought_exports PUBLIC drought_report)
target_include_directories(drought_exports SYSTEM PRIVATE ${DROUGHT_UTFCPP_DIR})

# The lab as a library: the commands, their JSON and their plots.
drought_library(drought_api api/ plots/)
target_link_libraries(drought_api PUBLIC drought_exports drought_race drought_review drought_studies)

drought_library(drought_tables lab/tables/)
target_link_libraries(drought_tables PUBLIC drought_api)
drought_optimise_lightly(drought_tables)

# What the lab's page asks, and the answers. The desktop builds it for the tests.
drought_library(drought_lab_page lab/page/)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scripts/*.lua)
list(FILTER examples EXCLUDE REGEX "/bag7[+]x[.]lua$")  # That one is built in.
drought_embed(drought_lab_page example_assets ${examples})
target_link_libraries(drought_lab_page PUBLIC drought_tables drought_translations)
drought_optimise_lightly(drought_lab_page)
set_target_properties(drought_lab_page PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  add_subdirectory(lab/web)
  add_subdirectory(web)
  return()
endif()

if(DROUGHT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
  drought_library(drought_ranks lab/ranks/mpi.cpp)
  target_link_libraries(drought_ranks PRIVATE drought_jobs MPI::MPI_CXX Threads::Threads)
else()
  drought_library(drought_ranks lab/ranks/alone.cpp)
  target_link_libraries(drought_ranks PRIVATE drought_jobs)
endif()

drought_program(drought-lab lab/)
target_link_libraries(drought-lab PRIVATE drought_tables drought_cli drought_ranks)
drought_optimise_lightly(drought-lab)

if(DROUGHT_BENCH OR DROUGHT_TESTS)
  drought_program(drought-tune tune/)
  target_link_libraries(drought-tune PRIVATE drought_cli drought_studies)
  # This lets the square roots of training go by vectors. It changes no result.
  target_compile_options(drought-tune PRIVATE -fno-math-errno)
endif()

if(DROUGHT_BENCH)
  find_package(benchmark REQUIRED)
  drought_program(drought-bench bench/)
  # As one unit, a change to any benchmark could change how a baseline is compiled.
  set_target_properties(drought-bench PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(drought-bench
    PRIVATE drought_audit drought_race drought_review drought_studies benchmark::benchmark)
endif()
