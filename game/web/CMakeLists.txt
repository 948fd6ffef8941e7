# The page: the program, and the folder of static files that holds it.

drought_program(drought main.cpp)
target_link_libraries(drought PRIVATE drought_app)
target_link_options(drought PRIVATE --no-entry -lembind -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=1MB  # the usual 64 kB overflows in forecasts
  # SDL's inline JavaScript uses the last three.
  -sEXPORTED_RUNTIME_METHODS=FS,autoResumeAudioContext,dynCall,createContext
  -Wno-version-check)  # of binaryen; see tools/web/toolchain.sh

set(DROUGHT_ADDRESS "" CACHE STRING "The address of the folder where the page will be published")
file(GLOB page_files CONFIGURE_DEPENDS page/* ${PROJECT_SOURCE_DIR}/assets/web/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DPROGRAM=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/drought
    -DLIBRARIES=${DROUGHT_WEB_LIBRARIES} -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH}
    -DNODE=${CMAKE_CROSSCOMPILING_EMULATOR} -DADDRESS=${DROUGHT_ADDRESS}
    -DSITE=${PROJECT_BINARY_DIR}/site -P ${PROJECT_SOURCE_DIR}/tools/web/Site.cmake
  DEPENDS drought ${page_files} ${PROJECT_SOURCE_DIR}/tools/web/Site.cmake
    ${PROJECT_SOURCE_DIR}/tools/web/pad-catches.cjs VERBATIM)
add_custom_target(site ALL DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
