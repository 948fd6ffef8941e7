find_program(DROUGHT_MSGFMT msgfmt REQUIRED)
find_program(DROUGHT_MSGGREP msggrep REQUIRED)
find_program(DROUGHT_MSGMERGE msgmerge REQUIRED)

# Compiles each catalogue into `target`. The further arguments are folders, and only the messages of
# their files, down to two folders deeper, are kept.
function(drought_embed_catalogues target)
  set(template ${PROJECT_SOURCE_DIR}/assets/languages/drought.pot)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_catalogues)
  file(MAKE_DIRECTORY ${folder})
  foreach(source IN LISTS ARGN)
    list(APPEND places --location=${source}/* --location=${source}/*/* --location=${source}/*/*/*)
  endforeach()
  add_custom_command(OUTPUT ${folder}/wanted.pot DEPENDS ${template} VERBATIM
    COMMAND ${DROUGHT_MSGGREP} ${places} --force-po --output-file=${folder}/wanted.pot ${template})
  file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
  foreach(catalogue IN LISTS catalogues)
    get_filename_component(code ${catalogue} NAME_WE)
    add_custom_command(OUTPUT ${folder}/${code}.mo DEPENDS ${catalogue} ${folder}/wanted.pot VERBATIM
      COMMAND ${DROUGHT_MSGMERGE} --for-msgfmt --output-file=${folder}/${code}.po ${catalogue} ${folder}/wanted.pot
      COMMAND ${DROUGHT_MSGFMT} --no-hash --output-file=${folder}/${code}.mo ${folder}/${code}.po)
    list(APPEND compiled ${folder}/${code}.mo)
  endforeach()
  drought_embed(${target} catalogue_assets ${compiled})
endfunction()

drought_library(drought_translations ./)
target_link_libraries(drought_translations PUBLIC drought_randomizers)
# Each of the two pages embeds only the messages that it can show.
if(NOT EMSCRIPTEN)
  drought_embed_catalogues(drought_translations assets game randomizers tools)
endif()
