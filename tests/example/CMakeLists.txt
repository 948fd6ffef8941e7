# Another game that uses Drought's randomizers: installed, or fetched if DROUGHT_URL is set.
cmake_minimum_required(VERSION 3.22)
project(Example LANGUAGES CXX)

if(DROUGHT_URL)
  include(FetchContent)
  FetchContent_Declare(Drought GIT_REPOSITORY ${DROUGHT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Drought)
else()
  find_package(Drought 2.0 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE Drought::randomizers)
