find_package(hwy REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
include(${PROJECT_SOURCE_DIR}/tools/cmake/DroughtLua.cmake)
# Not every package of utfcpp has a CMake file.
find_path(DROUGHT_UTFCPP_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# Each file in kinds/ is a kind of that name. The list is generated because a static library
# drops files that only register themselves.
file(GLOB kind_sources CONFIGURE_DEPENDS kinds/*.cpp)
foreach(source IN LISTS kind_sources)
  get_filename_component(function ${source} NAME_WE)
  string(REPLACE "_" "-" name ${function})
  string(APPEND KIND_DECLARATIONS "KindPtr ${function}(const Parameters&);\n")
  string(APPEND KIND_ENTRIES "      {\"${name}\", kinds::${function}},\n")
endforeach()
configure_file(catalogue/kind_list.cpp.in kind_list.cpp @ONLY)

drought_library(drought_randomizers
  catalogue/ core/ dealing/ exact/ figures/ io/ kinds/ language/ script/ telemetry/ trackers/
  ${CMAKE_CURRENT_BINARY_DIR}/kind_list.cpp)
if(WIN32)
  target_sources(drought_randomizers PRIVATE io/system/windows.cpp)
  # The macros of windows.h would reach the other files of a unit.
  drought_compile_alone(io/system/windows.cpp)
else()
  target_sources(drought_randomizers PRIVATE io/system/posix.cpp)
endif()
# A new kind may start as a copy of another, names and all.
drought_compile_alone(${kind_sources} telemetry/block_scan.cpp)
add_library(Drought::randomizers ALIAS drought_randomizers)
set_target_properties(drought_randomizers PROPERTIES
  EXPORT_NAME randomizers POSITION_INDEPENDENT_CODE ON)
target_link_libraries(drought_randomizers
  PRIVATE hwy::hwy tomlplusplus::tomlplusplus $<BUILD_INTERFACE:Eigen3::Eigen>
  Threads::Threads Drought::lua)
target_include_directories(drought_randomizers SYSTEM PRIVATE ${DROUGHT_UTFCPP_DIR})

file(GLOB definitions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/randomizers/*.toml)
drought_embed(drought_randomizers randomizer_assets
  ${definitions} ${PROJECT_SOURCE_DIR}/assets/catalogue.toml)
