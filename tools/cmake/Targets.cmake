# These functions give every target of the project the same settings.

if(MINGW)
  include(${PROJECT_SOURCE_DIR}/tools/windows/Utf8Paths.cmake)
endif()

function(drought_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_definitions(${target} PRIVATE DROUGHT_VERSION="${PROJECT_VERSION}")
  # Highway leaves out the AVX-512 target that has a popcount unless asked.
  target_compile_definitions(${target} PRIVATE HWY_WANT_AVX3_DL)
  # The SIMD code keeps vectors in arrays and needs their width at compile time, which Arm's SVE and
  # RISC-V's vectors do not have. Arm gets NEON.
  target_compile_definitions(${target} PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
  # Sampling tables are built in doubles. A fused multiply-add would round differently on some
  # processors, and a seed would no longer keep its sequence.
  target_compile_options(${target} PRIVATE -ffp-contract=off
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${DROUGHT_WERROR}>:-Werror>
    # g++ 12 sees overlapping copies in ordinary std::string concatenation (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # Recent clang objects to libstdc++ 12's stable_sort and to Catch2's __COUNTER__.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations -Wno-c2y-extensions -Wno-unknown-warning-option>)
  if(MINGW)
    target_include_directories(${target} SYSTEM PUBLIC $<BUILD_INTERFACE:${mended_headers}>)
    # On Windows, g++ spills AVX registers to a stack that is not aligned for them (GCC bug 54412).
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    target_compile_definitions(${target} PRIVATE _POSIX_THREAD_SAFE_FUNCTIONS)  # This declares localtime_r.
    # The limits on nesting in users' files were set for the 8 MB of stack that Linux gives.
    target_link_options(${target} PRIVATE LINKER:--stack,8388608)
  endif()
  target_link_libraries(${target} PRIVATE fmt::fmt)
  # Reading the same headers for every file would be most of a build, so the presets compile each
  # target as one unit. A target is never cut into batches, because adding a file would then regroup
  # the others, and their private names could clash.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Keeps files out of their target's unity build. Files that use Highway need this, as they include
# themselves once for each instruction set.
function(drought_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Optimises a target only lightly, which shortens the first build. It is for code with no hot loop.
# On a page, such code is made as small as it can be.
function(drought_optimise_lightly target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Oz>)
  else()
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Adds sources to a target. A name that ends in a slash stands for that folder's .cpp files.
function(drought_sources target)
  foreach(source IN LISTS ARGN)
    if(source MATCHES "/$")
      file(GLOB source CONFIGURE_DEPENDS ${source}*.cpp)
    endif()
    target_sources(${target} PRIVATE ${source})
  endforeach()
endfunction()

function(drought_library target)
  add_library(${target} STATIC)
  drought_sources(${target} ${ARGN})
  drought_configure(${target})
endfunction()

function(drought_program target)
  add_executable(${target})
  drought_sources(${target} ${ARGN})
  drought_configure(${target})
endfunction()

# Compiles files into `target`, as `std::span<const drought::Asset> drought::<function>()`.
function(drought_embed target function)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/tools/cmake/Embed.cmake)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} "-DFILES=${ARGN}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${ARGN} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# On Linux, compilers run through ccache if it is installed. A launcher that the user has chosen is
# kept, and so is the build of any project that includes Drought.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_HOST_SYSTEM_NAME STREQUAL Linux AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(ccache_program ccache NO_CACHE)
  if(ccache_program)
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CURRENT_LIST_DIR}/cached.sh)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_CURRENT_LIST_DIR}/cached.sh)
  endif()
endif()
