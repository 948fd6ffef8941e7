find_package(hwy REQUIRED)
find_package(ZLIB REQUIRED)
# Debian 12's utf8proc has no CMake file.
if(NOT TARGET Drought::utf8proc)
  find_path(DROUGHT_UTF8PROC_DIR utf8proc.h REQUIRED)
  find_library(DROUGHT_UTF8PROC_LIBRARY utf8proc REQUIRED)
  add_library(Drought::utf8proc INTERFACE IMPORTED GLOBAL)
  target_include_directories(Drought::utf8proc INTERFACE ${DROUGHT_UTF8PROC_DIR})
  target_link_libraries(Drought::utf8proc INTERFACE ${DROUGHT_UTF8PROC_LIBRARY})
endif()

drought_library(drought_rules rules/)

drought_library(drought_bot bot/)
drought_compile_alone(bot/dig.cpp bot/stack.cpp bot/survive.cpp bot/value_network_rate.cpp)
drought_embed(drought_bot network_assets
  ${PROJECT_SOURCE_DIR}/assets/networks/classic.txt ${PROJECT_SOURCE_DIR}/assets/networks/modern.txt)
target_link_libraries(drought_bot PUBLIC drought_rules PRIVATE hwy::hwy)

drought_library(drought_match match/)
target_link_libraries(drought_match PUBLIC drought_audit drought_bot)

drought_library(drought_replay replay/)
target_link_libraries(drought_replay PUBLIC drought_match drought_report PRIVATE ZLIB::ZLIB)

add_subdirectory(recordings)

drought_library(drought_review review/)
target_link_libraries(drought_review PUBLIC drought_recordings)

drought_library(drought_work work/)
target_link_libraries(drought_work PUBLIC drought_review PRIVATE ZLIB::ZLIB)

# platform/ declares what the desktop and the page each do in a way of their own.
if(EMSCRIPTEN)
  drought_library(drought_platform web/platform/)
  target_link_libraries(drought_platform PRIVATE cereal::cereal)
else()
  drought_library(drought_platform desktop/platform/)
  # The tests of the screens put tasks of their own in the place of these.
  drought_compile_alone(desktop/platform/task.cpp)
endif()
target_link_libraries(drought_platform PUBLIC drought_translations drought_work Threads::Threads)

drought_library(drought_forecast forecast/)
target_link_libraries(drought_forecast PUBLIC drought_platform)

drought_library(drought_profile profile/)
target_link_libraries(drought_profile PUBLIC drought_platform)
drought_optimise_lightly(drought_profile)

drought_library(drought_launch launch/)
target_link_libraries(drought_launch PUBLIC drought_recordings drought_translations)

if(NOT DROUGHT_GAME)
  return()
endif()

find_package(SDL2 REQUIRED)
find_package(SDL2_ttf REQUIRED)

set(DROUGHT_IMGUI_DIR "" CACHE PATH "A Dear ImGui checkout to build in place of the system's library")
if(DROUGHT_IMGUI_DIR)
  file(GLOB imgui_sources ${DROUGHT_IMGUI_DIR}/imgui*.cpp)
  add_library(drought_imgui STATIC ${imgui_sources})
  target_compile_options(drought_imgui PRIVATE -w)
  set_target_properties(drought_imgui PROPERTIES UNITY_BUILD OFF)
  target_include_directories(drought_imgui SYSTEM PUBLIC ${DROUGHT_IMGUI_DIR})
else()
  # ImGui has no build files of its own, so each distribution describes it differently.
  find_package(imgui CONFIG QUIET)
  if(imgui_FOUND)
    add_library(drought_imgui ALIAS imgui::imgui)
  else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
    add_library(drought_imgui ALIAS PkgConfig::imgui)
  endif()
endif()

set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts)
find_file(DROUGHT_FONT Play-Regular.ttf PATHS ${font_folders} PATH_SUFFIXES truetype/play TTF play REQUIRED)
find_file(DROUGHT_BOLD_FONT Play-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES truetype/play TTF play REQUIRED)

drought_library(drought_theme theme/)
drought_embed(drought_theme font_assets ${DROUGHT_FONT} ${DROUGHT_BOLD_FONT})

drought_library(drought_views views/)
target_link_libraries(drought_views PUBLIC drought_profile drought_theme SDL2::SDL2 SDL2_ttf::SDL2_ttf)

drought_library(drought_overlay overlay/)
target_link_libraries(drought_overlay PUBLIC drought_forecast drought_profile drought_theme SDL2::SDL2 PRIVATE drought_imgui)

drought_library(drought_screens input/ screens/ screens/parts/)
target_link_libraries(drought_screens PUBLIC drought_forecast drought_views)
drought_optimise_lightly(drought_screens)

drought_library(drought_app app/)
target_link_libraries(drought_app PUBLIC drought_launch drought_overlay drought_screens)
drought_optimise_lightly(drought_app)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  drought_program(drought desktop/)
  target_link_libraries(drought PRIVATE drought_app drought_cli)
endif()
