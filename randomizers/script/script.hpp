#pragma once

#include <string>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/core/recipe.hpp"

namespace drought::script {

struct Loaded {
  /// Its steps throw ScriptFailure, with the file and line, if the script fails.
  Recipe recipe;
  /// What the script says of itself; empty where it says nothing.
  Randomizer::Info info;
};

/// Runs the top level of a Lua script, which must be UTF-8. `file` is for messages, and `usual` is
/// the alphabet of a script that names none. Throws BadInput.
Loaded load(std::string code, std::string file, const Alphabet& usual, ScriptMath math);

}  // namespace drought::script
