# These are Windows's own parts of tools/cmake/Libraries.cmake.
provide_headers(CLI11 CLI11::CLI11 "")

compile_library(fetched_hwy highway/hwy aligned_allocator.cc per_target.cc print.cc targets.cc)
target_include_directories(fetched_hwy SYSTEM PUBLIC ${from}/highway)
target_compile_definitions(fetched_hwy PRIVATE HWY_WANT_AVX3_DL)
add_library(hwy::hwy ALIAS fetched_hwy)
provide(hwy)

compile_sdl(audio/directsound audio/wasapi audio/winmm core/windows dynapi filesystem/windows haptic/windows
  hidapi joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale/windows misc/windows
  power/windows render/direct3d render/direct3d11 render/direct3d12 render/opengl sensor/windows
  thread/windows timer/windows video/windows)
target_sources(fetched_sdl PRIVATE ${from}/libsdl2/src/thread/generic/SDL_syscond.c)
target_include_directories(fetched_sdl PRIVATE ${from}/libsdl2/src/video/khronos)
# DECLSPEC would export every function from the program. The game has a main() of its own.
target_compile_definitions(fetched_sdl PUBLIC DECLSPEC= SDL_MAIN_HANDLED PRIVATE HAVE_LIBC)
# MinGW claims the SDK of Windows 10, but lacks its header for gamepads. XInput serves instead.
target_compile_definitions(fetched_sdl PRIVATE _INC_WINSDKVER _WIN32_MAXVER=0x0603)
target_link_libraries(fetched_sdl PRIVATE imm32 setupapi version winmm)

if(DROUGHT_TESTS)
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(fetched_catch STATIC ${PROJECT_BINARY_DIR}/catch_main.cpp)
  target_compile_options(fetched_catch PRIVATE -O0)
  target_include_directories(fetched_catch SYSTEM PUBLIC ${from}/usr/include)
  add_library(Catch2::Catch2WithMain ALIAS fetched_catch)
  list(APPEND CMAKE_MODULE_PATH ${from}/usr/lib/cmake/Catch2)
  provide(Catch2)
endif()
