#include "randomizers/dealing/bookmark.hpp"

#include <fmt/format.h>

#include <sstream>

#include "randomizers/core/recipe.hpp"

namespace drought {
namespace {

constexpr std::string_view bookmark_signature = "drought-dealer";

/// Only a script with precise arithmetic needs format 2.
int format_of(const Randomizer& randomizer) {
  return randomizer.scripted() ? static_cast<int>(randomizer.recipe().kind->traits().math) : 1;
}

std::uint64_t check_of(const Randomizer& randomizer, const Bookmark& bookmark) {
  std::vector<Symbol> first(std::min<std::uint64_t>(bookmark.dealt, 256));
  randomizer.dealer(bookmark.seed)->deal(first);
  std::uint64_t check = RandomBits::mix(RandomBits::mix(bookmark.seed) + bookmark.dealt);
  for (const unsigned char byte : randomizer.name()) check = RandomBits::mix(check + byte);
  for (const Symbol piece : first) check = RandomBits::mix(check + piece);
  return check >> 32;
}

}  // namespace

std::string bookmark_text(const Randomizer& randomizer, const Bookmark& bookmark) {
  return fmt::format("{} {} {} {} {}", bookmark_signature, format_of(randomizer), bookmark.seed,
                     bookmark.dealt, check_of(randomizer, bookmark));
}

SavedDealer::SavedDealer(std::string_view text) {
  std::istringstream words{std::string(text)};
  words.imbue(std::locale::classic());
  std::string signature;
  if (!(words >> signature >> format_) || signature != bookmark_signature)
    throw BadInput("this is not a saved dealer");
  if (format_ > static_cast<int>(ScriptMath::precise))
    throw BadInput("this dealer was saved by a newer version of Drought");
  whole_ = static_cast<bool>(words >> bookmark_.seed >> bookmark_.dealt >> check_);
}

bool SavedDealer::has_other_math_than(const Randomizer& randomizer) const {
  return randomizer.scripted() && format_ != format_of(randomizer);
}

Bookmark SavedDealer::bookmark_in(const Randomizer& randomizer) const {
  if (!whole_ || format_ != format_of(randomizer) || check_ != check_of(randomizer, bookmark_))
    throw BadInput("this saved dealer is damaged, or is not from " + randomizer.name());
  return bookmark_;
}

}  // namespace drought
