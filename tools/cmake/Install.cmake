# cmake --install, and the .deb.
include(CMakePackageConfigHelpers)

# The library. Installed headers are a promise, so they are only what dealing, metering and solving need.
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Drought)
install(TARGETS drought_randomizers EXPORT DroughtTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/drought)
foreach(header catalogue/catalogue core/alphabet core/dealer core/random_bits core/randomizer core/watching
    exact/solve figures/figures io/bad_input telemetry/batch_means telemetry/meter telemetry/tally)
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES randomizers/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/drought/randomizers/${folder})
endforeach()
install(EXPORT DroughtTargets NAMESPACE Drought:: DESTINATION ${package_dir})
write_basic_package_version_file(DroughtConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES tools/cmake/DroughtConfig.cmake tools/cmake/DroughtLua.cmake
  ${PROJECT_BINARY_DIR}/DroughtConfigVersion.cmake
  DESTINATION ${package_dir})

set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/drought)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_dir})
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright)
install(DIRECTORY docs DESTINATION ${doc_dir})
install(DIRECTORY assets/scripts DESTINATION ${doc_dir}/assets)

# A program, with the manual page that it writes from its own options.
function(drought_install_program target section)
  install(TARGETS ${target})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:${target}>\" --manual-page COMMAND gzip -9n
    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/${target}.${section}.gz\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${PROJECT_BINARY_DIR}/${target}.${section}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

if(TARGET drought-lab)
  drought_install_program(drought-lab 1)
endif()
if(TARGET drought)
  drought_install_program(drought 6)
  install(FILES assets/drought.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
  install(FILES assets/drought.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()

# The notices of what is compiled in travel with the programs. They are taken from the system's
# packages; the font's licence requires its own.
set(compiled_in libeigen3-dev libutfcpp-dev)
if(TARGET drought-lab OR TARGET drought)
  list(APPEND compiled_in libcli11-dev nlohmann-json3-dev)
endif()
if(TARGET drought)
  list(APPEND compiled_in fonts-play libimgui-dev)
endif()
foreach(package IN LISTS compiled_in)
  set(DROUGHT_NOTICE_${package} /usr/share/doc/${package}/copyright CACHE FILEPATH "The notice of ${package}")
  if(EXISTS ${DROUGHT_NOTICE_${package}})
    install(FILES ${DROUGHT_NOTICE_${package}} DESTINATION ${doc_dir}/notices RENAME ${package}.txt)
  else()
    install(CODE "message(WARNING \"No notice for ${package}: set DROUGHT_NOTICE_${package} before you distribute this\")")
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME drought)
set(CPACK_PACKAGE_CONTACT ${DROUGHT_MAINTAINER})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Switch the piece randomizer in mid-game and watch droughts and repeats change.
drought-lab measures and solves randomizers and roll-and-move board games.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Only for linking the library into another program.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libhwy-dev, liblua5.4-dev, libtomlplusplus-dev")
include(CPack)
