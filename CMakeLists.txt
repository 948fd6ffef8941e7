cmake_minimum_required(VERSION 3.22)
project(Drought VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "A falling-block game that shows and proves how fair its randomizers are")

option(DROUGHT_GAME "Build the game (needs SDL2, SDL2_ttf and Dear ImGui)" ${PROJECT_IS_TOP_LEVEL})
option(DROUGHT_LAB "Build drought-lab" ${PROJECT_IS_TOP_LEVEL})
option(DROUGHT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(DROUGHT_BENCH "Build the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(DROUGHT_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(tools/cmake/Targets.cmake)

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(randomizers)
if(DROUGHT_GAME OR DROUGHT_LAB OR DROUGHT_TESTS OR DROUGHT_BENCH)
  find_package(nlohmann_json REQUIRED)
  find_package(CLI11 REQUIRED)
  add_subdirectory(randomizers/report)
  add_subdirectory(game)
  add_subdirectory(tools)
endif()
if(DROUGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
