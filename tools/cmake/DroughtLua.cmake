# CMake's own module gives no target. A seed's sequence needs this version's integers.
if(NOT TARGET Drought::lua)
  find_package(Lua 5.4 EXACT REQUIRED)
  add_library(Drought::lua INTERFACE IMPORTED GLOBAL)
  target_include_directories(Drought::lua INTERFACE ${LUA_INCLUDE_DIR})
  target_link_libraries(Drought::lua INTERFACE ${LUA_LIBRARIES})
endif()
