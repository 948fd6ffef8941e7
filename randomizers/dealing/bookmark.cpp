#include "randomizers/dealing/bookmark.hpp"

#include <fmt/format.h>

#include <sstream>

namespace drought {
namespace {

constexpr std::string_view bookmark_signature = "drought-dealer";
constexpr int bookmark_format = 1;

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
  return fmt::format("{} {} {} {} {}", bookmark_signature, bookmark_format, bookmark.seed,
                     bookmark.dealt, check_of(randomizer, bookmark));
}

Bookmark read_bookmark(const Randomizer& randomizer, std::string_view text) {
  std::istringstream words{std::string(text)};
  words.imbue(std::locale::classic());
  std::string signature;
  int format = 0;
  if (!(words >> signature >> format) || signature != bookmark_signature)
    throw BadInput("this is not a saved dealer");
  if (format > bookmark_format)
    throw BadInput("this dealer was saved by a newer version of Drought");
  Bookmark bookmark;
  std::uint64_t check = 0;
  if (!(words >> bookmark.seed >> bookmark.dealt >> check) ||
      check != check_of(randomizer, bookmark))
    throw BadInput("this saved dealer is damaged, or is not from " + randomizer.name());
  return bookmark;
}

}  // namespace drought
