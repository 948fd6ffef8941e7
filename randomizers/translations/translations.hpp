#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/language/language.hpp"

namespace drought {

/// Returns English, and then a language for each catalogue in assets/languages/.
std::span<const Language> languages();
std::vector<std::string> language_codes();
/// Returns the language for a tag such as "pt", "pt-BR" or "pt_PT.UTF-8", or null if there is none.
const Language* find_language(std::string_view tag);
/// Returns the first language that suits any of a system's or a browser's tags, or else English.
const Language& best_language(std::span<const std::string> tags);

}  // namespace drought
