# The folder of static files that holds both pages.

set(DROUGHT_ADDRESS "" CACHE STRING "The address of the folder where the site will be published")
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/game/web/page/*
  ${PROJECT_SOURCE_DIR}/tools/lab/web/page/* ${PROJECT_SOURCE_DIR}/assets/web/*
  ${PROJECT_SOURCE_DIR}/assets/languages/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBINARY=${PROJECT_BINARY_DIR}
    -DLIBRARIES=${DROUGHT_LIBRARIES} -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH} -DFONT=${DROUGHT_BOLD_FONT}
    -DNODE=${CMAKE_CROSSCOMPILING_EMULATOR} -DADDRESS=${DROUGHT_ADDRESS}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/Site.cmake
  DEPENDS drought lab lab-scripts ${page_files} Site.cmake catalogues.py pad-catches.cjs VERBATIM)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
