#pragma once

#include <string>
#include <string_view>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/language/message.hpp"

namespace drought::api {

/// A randomizer of this name only shows what another would be with no memory. Links hold the name.
inline constexpr const char* plain_chance_name = "plain chance";

/// Returns a randomizer's name for a person to read. Files, links and colours go by name().
inline std::string shown_name(const Randomizer& randomizer) {
  // audit::distinct_name adds this to an edited copy of a built-in randomizer.
  constexpr std::string_view yours = " (yours)";
  const std::string& name = randomizer.name();
  if (name.ends_with(yours))
    return tr("{title} (yours)", name.substr(0, name.size() - yours.size()));
  // Translators: This stands for a randomizer's name, in a legend, a table or a sentence.
  return name == plain_chance_name ? tr_in("a randomizer's name", "plain chance") : name;
}

}  // namespace drought::api
