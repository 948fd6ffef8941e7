find_package(Catch2 REQUIRED)
find_package(hwy REQUIRED)
include(Catch)

set(DROUGHT_REFERENCE_DIR ${PROJECT_SOURCE_DIR}/../shared/reference CACHE PATH
  "Other projects' test data. Tests that need it are skipped without it.")

# The tests run the programs by name. Cross-compiled, each stands behind a script for the emulator.
set(programs ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(seconds_per_test 600)
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(seconds_per_test 3600) # Some tests take many times as long under qemu.
  set(programs ${CMAKE_CURRENT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  foreach(program drought drought-lab drought-tune)
    if(TARGET ${program})
      file(GENERATE OUTPUT ${programs}/${program}
        CONTENT "#!/bin/sh\nexec ${emulator} '$<TARGET_FILE:${program}>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endif()
  endforeach()
endif()

if(WIN32)
  set(system system/windows)
  set(chosen_tests TEST_SPEC "~[posix]~[.]")
else()
  set(system system/posix)
endif()

drought_library(drought_test_support languages.cpp support.cpp ${system}_shell.cpp)
target_link_libraries(drought_test_support PUBLIC drought_replay drought_translations Catch2::Catch2WithMain)
target_compile_definitions(drought_test_support PRIVATE
  REFERENCE_DIR="${DROUGHT_REFERENCE_DIR}" SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BIN_DIR="${programs}" LAB_FILE="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/drought-lab${CMAKE_EXECUTABLE_SUFFIX}")

function(drought_tests target)
  drought_program(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE drought_test_support)
  # Each test file has helpers of its own, so they are compiled apart, and share their headers.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_precompile_headers(${target} PRIVATE support.hpp <nlohmann/json.hpp>)
  target_compile_options(${target} PRIVATE -O1)  # the tests compile in half the time
  catch_discover_tests(${target} ${chosen_tests}
    PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" TIMEOUT ${seconds_per_test})
endfunction()

drought_tests(drought-tests randomizers/ ${system}_test.cpp tools/
  game/bot/ game/forecast/ game/match/ game/profile/ game/recordings/ game/replay/ game/review/
  game/rules/)
target_link_libraries(drought-tests PRIVATE drought_audit drought_forecast drought_launch drought_profile
  drought_lab_page hwy::hwy Drought::lua)
add_dependencies(drought-tests drought-lab drought-tune)

drought_program(drought-costly-replays costly/)
target_link_libraries(drought-costly-replays PRIVATE drought_replay)
set_target_properties(drought-costly-replays PROPERTIES EXCLUDE_FROM_ALL ON)

if(DROUGHT_FUZZ)
  drought_program(drought-fuzz fuzz/readers.cpp)
  target_link_libraries(drought-fuzz
    PRIVATE drought_lab_page drought_recordings drought_profile -fsanitize=fuzzer)
endif()

if(NOT WIN32)
  add_test(NAME "every message has its translations, and none is stale"
    COMMAND ${PROJECT_SOURCE_DIR}/tools/messages.sh --check)
  add_test(NAME "the commands in the manual work"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh ${programs})
endif()

if(DROUGHT_GAME)
  drought_tests(drought-window-tests game/app/ game/screens/ game/views/)
  target_link_libraries(drought-window-tests PRIVATE drought_app)
  add_dependencies(drought-window-tests drought)
endif()
if(DROUGHT_GAME AND NOT WIN32)
  drought_program(drought-soak soak/)
  target_link_libraries(drought-soak PRIVATE drought_app drought_test_support)
  add_test(NAME "the real window plays, switches and saves under real key presses"
    # A server that resets when its last client leaves turns away the next.
    COMMAND xvfb-run -a -s "-screen 0 1280x720x24 -noreset"
      ${CMAKE_CURRENT_SOURCE_DIR}/game/app/end_to_end.sh ${programs})
endif()
