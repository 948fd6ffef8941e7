# These are the page's own parts of tools/cmake/Libraries.cmake.
provide_headers(hwy hwy::hwy "" HWY_COMPILE_ONLY_STATIC)
provide_headers(cereal cereal::cereal "")
compile_sdl(audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
  locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
