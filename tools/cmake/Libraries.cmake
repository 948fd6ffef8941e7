# For the page and for Windows, this turns the libraries that tools/libraries.sh has fetched into the
# targets that find_package would give. Their own build systems are not used, as they look for much that
# Drought does not need.
cmake_minimum_required(VERSION 3.24)
enable_language(C)

set(DROUGHT_LIBRARIES "" CACHE PATH "Where tools/libraries.sh has put the libraries")
set(from ${DROUGHT_LIBRARIES})
if(NOT EXISTS ${from}/wanted)
  message(FATAL_ERROR "Build with tools/web.sh or tools/windows.sh, which fetch the libraries")
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions)
endif()

# Makes find_package succeed for a package without searching for it.
function(provide package)
  string(TOLOWER ${package} name)
  file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake "")
endfunction()

# Defines a header-only library. Any further arguments are its preprocessor definitions.
function(provide_headers package target folder)
  provide(${package})
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${from}/usr/include/${folder})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

provide_headers(fmt fmt::fmt "" FMT_HEADER_ONLY)
provide_headers(tomlplusplus tomlplusplus::tomlplusplus "")
provide_headers(nlohmann_json nlohmann_json::nlohmann_json "")
provide_headers(Eigen3 Eigen3::Eigen eigen3)
set(DROUGHT_UTFCPP_DIR ${from}/usr/include/utf8cpp)
set(DROUGHT_IMGUI_DIR ${from}/imgui CACHE PATH "" FORCE)
set(DROUGHT_FONT ${from}/usr/share/fonts/truetype/play/Play-Regular.ttf)
set(DROUGHT_BOLD_FONT ${from}/usr/share/fonts/truetype/play/Play-Bold.ttf)

# Defines a static library. The further arguments are glob patterns for its sources within `folder`.
function(compile_library target folder)
  list(TRANSFORM ARGN PREPEND ${from}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${target} STATIC ${sources})
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
endfunction()

compile_library(fetched_zlib zlib
  adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
target_include_directories(fetched_zlib SYSTEM PUBLIC ${from}/zlib)
add_library(ZLIB::ZLIB ALIAS fetched_zlib)
provide(ZLIB)

compile_library(fetched_utf8proc utf8proc utf8proc.c)
target_include_directories(fetched_utf8proc SYSTEM PUBLIC ${from}/utf8proc)
target_compile_definitions(fetched_utf8proc PUBLIC UTF8PROC_STATIC)
add_library(Drought::utf8proc ALIAS fetched_utf8proc)

file(GLOB lua_sources RELATIVE ${from}/lua5.4/src ${from}/lua5.4/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "^(lua|luac|linit|liolib|loslib|loadlib|ldblib|lcorolib)[.]c$")
compile_library(fetched_lua lua5.4/src ${lua_sources})
# Debian's patched Lua includes a header that only Debian's own build writes.
file(CONFIGURE OUTPUT lua/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
target_include_directories(fetched_lua SYSTEM PUBLIC ${from}/lua5.4/src ${PROJECT_BINARY_DIR}/lua)
add_library(Drought::lua ALIAS fetched_lua)

# Compiles the parts of SDL that every platform has, and the further folders of its sources.
function(compile_sdl)
  set(folders . atomic audio audio/disk audio/dummy cpuinfo events file haptic joystick locale misc power
    render render/opengles2 render/software sensor sensor/dummy stdlib thread timer video video/dummy
    video/yuv2rgb ${ARGN})
  list(TRANSFORM folders APPEND /*.c)
  compile_library(fetched_sdl libsdl2/src ${folders})
  target_compile_options(fetched_sdl PRIVATE -fwrapv-pointer)
  target_include_directories(fetched_sdl SYSTEM PUBLIC ${from}/libsdl2/include)
endfunction()

if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/tools/web/Libraries.cmake)
else()
  include(${PROJECT_SOURCE_DIR}/tools/windows/Libraries.cmake)
endif()
add_library(SDL2::SDL2 ALIAS fetched_sdl)
provide(SDL2)

compile_library(fetched_freetype freetype/src
  autofit/autofit.c gzip/ftgzip.c psnames/psnames.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c
  base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c base/ftmm.c
  base/ftstroke.c base/ftsystem.c)
file(CONFIGURE OUTPUT freetype_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
target_compile_definitions(fetched_freetype PRIVATE
  FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
  FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/freetype_modules.h")
target_link_libraries(fetched_freetype PRIVATE fetched_zlib)
target_include_directories(fetched_freetype SYSTEM PUBLIC ${from}/freetype/include)

compile_library(fetched_sdl_ttf libsdl2-ttf SDL_ttf.c)
target_include_directories(fetched_sdl_ttf SYSTEM PUBLIC ${from}/libsdl2-ttf)
target_link_libraries(fetched_sdl_ttf PUBLIC fetched_sdl PRIVATE fetched_freetype)
add_library(SDL2_ttf::SDL2_ttf ALIAS fetched_sdl_ttf)
provide(SDL2_ttf)
