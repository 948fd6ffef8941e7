find_package(hwy REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

# Each file in kinds/ is a kind of that name. The list is generated because a static library
# drops files that only register themselves.
file(GLOB kind_sources CONFIGURE_DEPENDS kinds/*.cpp)
foreach(source IN LISTS kind_sources)
  get_filename_component(function ${source} NAME_WE)
  string(REPLACE "_" "-" name ${function})
  string(APPEND KIND_DECLARATIONS "RulePtr ${function}(const Parameters&);\n")
  string(APPEND KIND_ENTRIES "      {\"${name}\", kinds::${function}},\n")
endforeach()
configure_file(catalogue/kind_list.cpp.in kind_list.cpp @ONLY)

drought_library(drought_randomizers
  catalogue/catalogue.cpp catalogue/definition.cpp catalogue/parameters.cpp
  core/chain.cpp core/randomizer.cpp
  dealing/chain_table.cpp dealing/round_table.cpp dealing/stepping.cpp
  exact/extremes.cpp exact/long_run.cpp exact/max_entropy.cpp exact/odds.cpp exact/questions.cpp exact/solve.cpp
  exact/surprise.cpp exact/visits.cpp
  io/document.cpp io/files.cpp io/numbers.cpp io/text.cpp
  telemetry/batch_means.cpp telemetry/block_scan.cpp telemetry/figures.cpp telemetry/meter.cpp
  telemetry/tally.cpp
  ${kind_sources} ${CMAKE_CURRENT_BINARY_DIR}/kind_list.cpp)
add_library(Drought::randomizers ALIAS drought_randomizers)
set_target_properties(drought_randomizers PROPERTIES
  EXPORT_NAME randomizers POSITION_INDEPENDENT_CODE ON)
target_link_libraries(drought_randomizers
  PRIVATE hwy::hwy tomlplusplus::tomlplusplus $<BUILD_INTERFACE:Eigen3::Eigen> Threads::Threads)

file(GLOB definitions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/randomizers/*.toml)
drought_embed(drought_randomizers randomizer_assets
  ${definitions} ${PROJECT_SOURCE_DIR}/assets/catalogue.toml)
