# Gathers the page's static files into SITE.
file(GLOB old ${SITE}/*)
file(REMOVE_RECURSE ${old} ${SITE}/notices)

file(GLOB page ${SOURCE}/game/web/page/*.js ${SOURCE}/game/web/page/*.css)
file(COPY ${page} ${PROGRAM}.js ${PROGRAM}.wasm ${SOURCE}/assets/drought.svg DESTINATION ${SITE})

# The progress bar needs the program's size, which a server that compresses it does not send.
file(SIZE ${PROGRAM}.wasm PROGRAM_BYTES)
configure_file(${SOURCE}/game/web/page/index.html ${SITE}/index.html @ONLY)

file(GLOB notices ${LIBRARIES}/notices/*.txt)
file(COPY ${notices} DESTINATION ${SITE}/notices)
file(COPY_FILE ${EMSCRIPTEN}/LICENSE ${SITE}/notices/emscripten.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT ${SITE}/notices/musl.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libcxx/LICENSE.TXT ${SITE}/notices/llvm.txt)
file(COPY_FILE ${SOURCE}/assets/copyright ${SITE}/copyright.txt)
