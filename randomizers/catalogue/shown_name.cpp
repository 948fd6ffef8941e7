#include "randomizers/catalogue/shown_name.hpp"

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/language/language.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

std::string shown_name(const Randomizer& randomizer) {
  if (language().code() != english().code() && is_builtin(randomizer))
    return tr_asset(randomizer.info().title);
  // audit::distinct_name adds this to an edited copy of a built-in randomizer.
  constexpr std::string_view yours = " (yours)";
  const std::string& name = randomizer.name();
  if (name.ends_with(yours))
    return tr("{title} (yours)", name.substr(0, name.size() - yours.size()));
  // Translators: This stands for a randomizer's name, in a legend, a table or a sentence.
  return name == plain_chance_name ? tr_in("a randomizer's name", "plain chance") : name;
}

}  // namespace drought
