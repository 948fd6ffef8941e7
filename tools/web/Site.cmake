# Gathers the page's static files into SITE. ADDRESS is where it will be published, or is empty.
file(GLOB old ${SITE}/*)
file(REMOVE_RECURSE ${old} ${SITE}/notices)

# The program and its scripts go in a folder that is named for their content. A browser then cannot
# mix the files of two builds, whatever it has cached.
set(pages ${SOURCE}/game/web/page)
set(padded ${PROGRAM}-padded/drought.wasm)
file(MAKE_DIRECTORY ${PROGRAM}-padded)
execute_process(COMMAND ${NODE} ${CMAKE_CURRENT_LIST_DIR}/pad-catches.cjs ${PROGRAM}.wasm ${padded}
  COMMAND_ERROR_IS_FATAL ANY)
file(GLOB program ${pages}/*.js ${pages}/*.css ${PROGRAM}.js ${padded})
list(REMOVE_ITEM program ${pages}/service-worker.js)
file(GLOB fixed ${SOURCE}/assets/web/* ${SOURCE}/assets/drought.svg ${pages}/manifest.webmanifest)
set(hashes "${ADDRESS}")
foreach(file ${program} ${fixed} ${pages}/index.html ${pages}/service-worker.js)
  file(SHA256 ${file} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING ${hash} 0 12 hash)
set(BUILD build-${hash})
file(COPY ${program} DESTINATION ${SITE}/${BUILD})
file(COPY ${fixed} DESTINATION ${SITE})

if(ADDRESS)
  set(CANONICAL "<link rel=\"canonical\" href=\"${ADDRESS}\" /><meta property=\"og:url\" content=\"${ADDRESS}\" />")
endif()
# The progress bar needs the program's size, which a server that compresses it does not send.
file(SIZE ${padded} PROGRAM_BYTES)
configure_file(${pages}/index.html ${SITE}/index.html @ONLY)

file(GLOB_RECURSE FILES RELATIVE ${SITE} ${SITE}/*)
list(REMOVE_ITEM FILES preview.png)
configure_file(${pages}/service-worker.js ${SITE}/service-worker.js @ONLY)

file(GLOB notices ${LIBRARIES}/notices/*.txt)
file(COPY ${notices} DESTINATION ${SITE}/notices)
file(COPY_FILE ${EMSCRIPTEN}/LICENSE ${SITE}/notices/emscripten.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT ${SITE}/notices/musl.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libcxx/LICENSE.TXT ${SITE}/notices/llvm.txt)
file(COPY_FILE ${SOURCE}/assets/copyright ${SITE}/copyright.txt)
