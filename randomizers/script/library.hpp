#pragma once

#include <lua.hpp>

#include "randomizers/core/kind.hpp"

namespace drought::script {

/// Pushes a table of all that a script can call. These are the Lua functions that give the same
/// result on every run and reach nothing outside, and each is charged for the time that it takes.
void push_library(lua_State* lua, ScriptMath math);

/// Adds `pick`, `chance` and `math.random` to the library table at the top of the stack.
void add_draws(lua_State* lua);

/// Replaces the table at the top of the stack with an empty proxy that reads from it. A script can
/// write only to the proxy, so only that has to be checked for changes.
void replace_with_proxy(lua_State* lua);

}  // namespace drought::script
