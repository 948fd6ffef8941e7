# Gathers the static files of both pages. ADDRESS is where they will be published, or is empty.
set(SITE ${BINARY}/site)
file(GLOB old ${SITE}/*)
file(REMOVE_RECURSE ${old} ${SITE}/notices)

set(game ${SOURCE}/game/web/page)
set(lab ${SOURCE}/tools/lab/web)
file(GLOB fixed ${SOURCE}/assets/web/* ${SOURCE}/assets/drought.svg ${game}/manifest.webmanifest
  ${game}/stale-page.js ${game}/first-language.js)
file(COPY ${fixed} DESTINATION ${SITE})

# Writes a page's catalogues, and sets CATALOGUES to their files and LANGUAGES to the list for its HTML.
# The messages of `early` go in that list, since they tell of a build that cannot be loaded.
function(translate name early files)
  set(folder ${BINARY}/page-catalogues/${name})
  file(REMOVE_RECURSE ${folder})
  execute_process(COMMAND python3 ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/catalogues.py ${folder} ${early} ${files}
    OUTPUT_VARIABLE languages COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB catalogues ${folder}/*)
  set(CATALOGUES ${catalogues} PARENT_SCOPE)
  set(LANGUAGES "${languages}" PARENT_SCOPE)
endfunction()

# Publishes a page, with a service worker that keeps that page's files and no others. The program and
# the further arguments go in a folder that is named for their content. A browser then cannot mix the
# files of two builds, whatever it has cached.
function(publish NAME html folder service_worker)
  set(padded ${BINARY}/padded/${NAME}.wasm)
  file(MAKE_DIRECTORY ${BINARY}/padded)
  execute_process(
    COMMAND ${NODE} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pad-catches.cjs ${BINARY}/bin/${NAME}.wasm ${padded}
    COMMAND_ERROR_IS_FATAL ANY)
  set(hashes "${ADDRESS}${LANGUAGES}")
  foreach(file ${ARGN} ${padded} ${fixed} ${html} ${game}/service-worker.js)
    file(SHA256 ${file} hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(SHA256 hash "${hashes}")
  string(SUBSTRING ${hash} 0 12 hash)
  set(BUILD ${folder}-${hash})
  file(COPY ${ARGN} ${padded} DESTINATION ${SITE}/${BUILD})

  get_filename_component(PAGE ${html} NAME)
  if(ADDRESS)
    string(REPLACE index.html "" own ${ADDRESS}${PAGE})
    set(CANONICAL "<link rel=\"canonical\" href=\"${own}\" /><meta property=\"og:url\" content=\"${own}\" />")
  endif()
  # The progress bar needs the program's size, which a server that compresses it does not send.
  file(SIZE ${padded} PROGRAM_BYTES)
  configure_file(${html} ${SITE}/${PAGE} @ONLY)

  file(GLOB FILES RELATIVE ${SITE} ${SITE}/${BUILD}/*)
  foreach(file ${fixed} ${html})
    get_filename_component(file ${file} NAME)
    list(APPEND FILES ${file})
  endforeach()
  list(FILTER FILES EXCLUDE REGEX "preview[.]png$")
  configure_file(${game}/service-worker.js ${SITE}/${service_worker} @ONLY)
endfunction()

file(GLOB game_files ${game}/*.js ${game}/*.css ${BINARY}/bin/drought.js)
list(REMOVE_ITEM game_files ${game}/service-worker.js ${fixed})
set(stale game/web/page/stale-page.js)
translate(drought ${stale},game/web/page/loader.js,game/web/page/program.js game/web/page/*)
publish(drought ${game}/index.html build service-worker.js ${game_files} ${CATALOGUES})
file(GLOB lab_files ${lab}/page/*.css ${BINARY}/lab-scripts/*.js ${FONT})
translate(lab ${stale} tools/lab/web/page/*)
publish(lab ${lab}/page/lab.html lab lab-service-worker.js ${lab_files} ${CATALOGUES})

file(GLOB notices ${LIBRARIES}/notices/*.txt)
file(COPY ${notices} DESTINATION ${SITE}/notices)
file(COPY_FILE ${EMSCRIPTEN}/LICENSE ${SITE}/notices/emscripten.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT ${SITE}/notices/musl.txt)
file(COPY_FILE ${EMSCRIPTEN}/system/lib/libcxx/LICENSE.TXT ${SITE}/notices/llvm.txt)
file(COPY_FILE ${SOURCE}/LICENSE ${SITE}/copyright.txt)
# The lab's editor is CodeMirror, with the packages that it needs. The bundler is not part of the site.
file(GLOB licences ${lab}/node_modules/*/LICENSE ${lab}/node_modules/@*/*/LICENSE)
foreach(licence ${licences})
  get_filename_component(package ${licence} DIRECTORY)
  file(RELATIVE_PATH package ${lab}/node_modules ${package})
  file(READ ${licence} text)
  file(APPEND ${SITE}/notices/codemirror.txt "${package}\n\n${text}\n")
endforeach()
