#include "randomizers/io/seed_style.hpp"

#include <fmt/format.h>

#include "randomizers/core/recipe.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

SeedStyle::SeedStyle(const Randomizer& alone) : hex_(alone.recipe().kind->traits().hex_seeds) {}

Seed SeedStyle::parse(std::string_view text) const {
  const std::string_view digits = trimmed(text);
  const auto only = [&](std::string_view allowed) {
    return digits.find_first_not_of(allowed) == std::string_view::npos;
  };
  if (!hex_ || digits.size() != 6 || !only("0123456789abcdefABCDEF")) return parse_seed(text);
  if (!only("0123456789"))
    throw BadInput(tr("write the seed {seed} as 0x{seed}, to show that it is in hex", digits));
  throw BadInput(
      tr("the seed {seed} is ambiguous, as this randomizer's game shows its seeds in hex; write "
         "0x{seed} "
         "for the game's seed {seed}, or {decimal} for the decimal number",
         digits, this->text(parse_seed(digits))));
}

Seed SeedStyle::fresh() const { return hex_ ? 0x100000 + fresh_seed() % 0xF00000 : fresh_seed(); }

std::string SeedStyle::text(Seed seed) const {
  return hex_ ? fmt::format("0x{:06X}", seed) : std::to_string(seed);
}

}  // namespace drought
