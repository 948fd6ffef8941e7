#pragma once

#include <string>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/core/recipe.hpp"

namespace drought::script {

struct Loaded {
  /// The recipe's steps throw ScriptFailure, with the file and line, if the script fails.
  Recipe recipe;
  /// This is what the script's globals say about it. Fields that it does not set are empty.
  Randomizer::Info info;
};

/// Runs the top level of a Lua script, which must be UTF-8. `file` is for messages, and `fallback`
/// is the alphabet of a script that names none. Throws BadInput.
Loaded load(std::string code, std::string file, const Alphabet& fallback, ScriptMath math);

}  // namespace drought::script
