#include "tools/race/board/dice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::race {
namespace {

std::vector<std::string> around_the_d(std::string_view text) {
  return split(lower_case(trimmed(text)), 'd');
}

}  // namespace

bool Dice::is_notation(std::string_view text) {
  const std::vector<std::string> parts = around_the_d(text);
  return parts.size() == 2 && !parts[1].empty() &&
         (parts[0] + parts[1]).find_first_not_of("0123456789") == std::string::npos;
}

Dice Dice::parse(std::string_view text) {
  if (!is_notation(text))
    throw BadInput(tr("dice are written like \"2d6\", not {text}", in_quotes(text)));
  const std::vector<std::string> parts = around_the_d(text);
  const std::string count = parts[0].empty() ? "1" : parts[0];
  return {static_cast<int>(parse_count(tr("the number of dice"), count, 1, max_count)),
          static_cast<int>(parse_count(tr("a die's faces"), parts[1], 2, max_faces))};
}

Dice Dice::of(std::vector<Face> listed) {
  const auto size = static_cast<int>(listed.size());
  return {1, size, std::move(listed)};
}

int Dice::highest() const {
  int longest = listed.empty() ? count * faces : 0;
  for (const Face& face : listed) {
    if (face.kind == Face::Kind::move) longest = std::max(longest, std::abs(face.value));
  }
  return longest;
}

bool Dice::can_roll(int total) const {
  if (listed.empty()) return total >= count && total <= highest();
  return std::ranges::count(listed, Face{total}) > 0;
}

std::string Dice::notation() const {
  if (listed.empty()) return fmt::format("{}d{}", count, faces);
  return are_cards() ? "cards" : "spinner";
}

}  // namespace drought::race
