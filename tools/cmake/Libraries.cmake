# Under Emscripten, this turns the libraries that libraries.sh has fetched into the targets that
# find_package would give. Their own build systems are not used, as they look for much that a page lacks.
cmake_minimum_required(VERSION 3.24)
enable_language(C)

set(DROUGHT_WEB_LIBRARIES "" CACHE PATH "Where tools/web.sh has put the libraries")
set(from ${DROUGHT_WEB_LIBRARIES})
if(NOT EXISTS ${from}/wanted)
  message(FATAL_ERROR "Build the page with tools/web.sh, which fetches its libraries")
endif()

add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions)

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
provide_headers(hwy hwy::hwy "" HWY_COMPILE_ONLY_STATIC)
provide_headers(tomlplusplus tomlplusplus::tomlplusplus "")
provide_headers(nlohmann_json nlohmann_json::nlohmann_json "")
provide_headers(Eigen3 Eigen3::Eigen eigen3)
provide_headers(cereal cereal::cereal "")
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

compile_library(web_zlib zlib
  adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
target_include_directories(web_zlib SYSTEM PUBLIC ${from}/zlib)
add_library(ZLIB::ZLIB ALIAS web_zlib)
provide(ZLIB)

compile_library(web_utf8proc utf8proc utf8proc.c)
target_include_directories(web_utf8proc SYSTEM PUBLIC ${from}/utf8proc)
add_library(Drought::utf8proc ALIAS web_utf8proc)

file(GLOB lua_sources RELATIVE ${from}/lua5.4/src ${from}/lua5.4/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "^(lua|luac|linit|liolib|loslib|loadlib|ldblib|lcorolib)[.]c$")
compile_library(web_lua lua5.4/src ${lua_sources})
# Debian's patched Lua includes a header that only Debian's own build writes.
file(CONFIGURE OUTPUT lua/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
target_include_directories(web_lua SYSTEM PUBLIC ${from}/lua5.4/src ${PROJECT_BINARY_DIR}/lua)
add_library(Drought::lua ALIAS web_lua)

set(sdl_folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
  filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale
  locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
  render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
  video/dummy video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_folders APPEND /*.c)
compile_library(web_sdl libsdl2/src ${sdl_folders})
target_compile_options(web_sdl PRIVATE -fwrapv-pointer)
target_include_directories(web_sdl SYSTEM PUBLIC ${from}/libsdl2/include)
add_library(SDL2::SDL2 ALIAS web_sdl)
provide(SDL2)

compile_library(web_freetype freetype/src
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
target_compile_definitions(web_freetype PRIVATE
  FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
  FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/freetype_modules.h")
target_link_libraries(web_freetype PRIVATE web_zlib)
target_include_directories(web_freetype SYSTEM PUBLIC ${from}/freetype/include)

compile_library(web_sdl_ttf libsdl2-ttf SDL_ttf.c)
target_include_directories(web_sdl_ttf SYSTEM PUBLIC ${from}/libsdl2-ttf)
target_link_libraries(web_sdl_ttf PUBLIC web_sdl PRIVATE web_freetype)
add_library(SDL2_ttf::SDL2_ttf ALIAS web_sdl_ttf)
provide(SDL2_ttf)
