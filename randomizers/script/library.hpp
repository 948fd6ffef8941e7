#pragma once

#include <lua.hpp>

#include "randomizers/core/kind.hpp"

namespace drought::script {

/// Pushes a table of all that a script can call: what Lua has that is the same on every run and
/// reaches nothing outside, charged for the time that it takes.
void push_library(lua_State* lua, ScriptMath math);

/// Adds pick, chance and math.random to that table.
void add_draws(lua_State* lua);

/// Replaces a table with an empty one that reads from it. A script may add to the empty one, and
/// only that needs watching.
void push_front_for(lua_State* lua);

}  // namespace drought::script
