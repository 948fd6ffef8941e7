# The program of the lab's page, and its two scripts.

drought_program(lab main.cpp)
target_link_libraries(lab PRIVATE drought_lab_page)
drought_embed_catalogues(lab assets game/recordings game/replay randomizers tools)
target_link_options(lab PRIVATE --no-entry -lembind -sMODULARIZE -sEXPORT_ES6
  -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB
  -sSTACK_SIZE=1MB
  -Wno-version-check)  # of binaryen; see tools/web/toolchain.sh

file(GLOB scripts CONFIGURE_DEPENDS page/*.ts ${PROJECT_SOURCE_DIR}/game/web/page/*language.js)
set(bundles ${PROJECT_BINARY_DIR}/lab-scripts)
add_custom_command(OUTPUT ${bundles}/main.js ${bundles}/worker.js
  COMMAND node_modules/.bin/esbuild page/main.ts page/worker.ts --bundle --minify --format=esm
    --target=safari16.4 --log-level=warning --outdir=${bundles}
    --alias:lab-program=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lab.js
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DEPENDS lab ${scripts} package-lock.json VERBATIM)
add_custom_target(lab-scripts DEPENDS ${bundles}/main.js)
