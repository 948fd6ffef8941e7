# This gives the two programs their icon, version and manifest, and says what goes into the zip.
enable_language(RC)
find_program(DROUGHT_RSVG rsvg-convert REQUIRED)
find_program(DROUGHT_ICOTOOL icotool REQUIRED)

set(logo ${PROJECT_SOURCE_DIR}/assets/drought.svg)
foreach(size 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${size}.png DEPENDS ${logo} VERBATIM
    COMMAND ${DROUGHT_RSVG} --width ${size} --output icon-${size}.png ${logo})
  list(APPEND icons icon-${size}.png)
endforeach()
add_custom_command(OUTPUT drought.ico DEPENDS ${icons} VERBATIM
  COMMAND ${DROUGHT_ICOTOOL} --create --output=drought.ico ${icons})

function(add_resources program description)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${program}.rc @ONLY)
  add_library(${program}-resources OBJECT ${PROJECT_BINARY_DIR}/${program}.rc)
  set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc PROPERTIES OBJECT_DEPENDS
    "${PROJECT_BINARY_DIR}/drought.ico;${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest")
  target_link_libraries(${program} PRIVATE ${program}-resources)
  install(TARGETS ${program} DESTINATION .)
endfunction()
add_resources(drought "Drought")
add_resources(drought-lab "Drought's lab")
set_target_properties(drought PROPERTIES WIN32_EXECUTABLE ON)  # It opens no console.

install(FILES tools/windows/start-here.txt tools/windows/open-the-lab.cmd README.md CHANGELOG.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY docs DESTINATION .)
install(DIRECTORY assets/scripts DESTINATION assets)
install(DIRECTORY ${DROUGHT_LIBRARIES}/notices DESTINATION . REGEX "/(catch2|highway)[.]txt$" EXCLUDE)
# MinGW's runtime and GCC's are linked in too.
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION notices RENAME mingw-w64.txt)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION notices RENAME gcc.txt)
