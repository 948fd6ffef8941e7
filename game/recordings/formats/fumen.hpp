#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/core/alphabet.hpp"

namespace drought::recordings {

/// How a fumen begins.
struct FumenStart {
  /// These are the cells of the first page's board, as `FumenPages::first_board` gives them.
  std::string board;
  /// These are the pieces of the first quiz, with any that later pages add to it.
  std::vector<Symbol> quiz;
};

/// Returns the start of the first fumen in a text, if there is one. `name` is for messages.
std::optional<FumenStart> first_fumen(std::string_view text, const std::string& name);

}  // namespace drought::recordings
