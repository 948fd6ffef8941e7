#include "game/recordings/formats/fumen_pages.hpp"

#include <charconv>

#include "randomizers/language/message.hpp"

namespace drought::recordings {

std::string unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t lead = text.starts_with("%u") ? 2 : 1;
    const std::size_t size = 3 * lead;
    unsigned code = 0;
    const bool escape =
        text[0] == '%' && text.size() >= size &&
        std::from_chars(text.data() + lead, text.data() + size, code, 16).ptr == text.data() + size;
    if (code >= 0x80) code = '?';
    plain += escape ? static_cast<char>(code) : text[0];
    text.remove_prefix(escape ? size : 1);
  }
  return plain;
}

/// Takes a number of `count` digits, of which the least significant comes first.
int FumenPages::take(int count) {
  if (taken_ + count > data_.size())
    throw BadInput(
        tr_n("this fumen is cut short: it ends within page {page}, after {count} character",
             "this fumen is cut short: it ends within page {page}, after {count} characters",
             data_.size(), page_));
  int value = 0;
  for (int i = count; i-- > 0;)
    value = 64 * value + static_cast<int>(digits.find(data_[taken_ + i]));
  taken_ += count;
  return value;
}

/// A board is written as runs of cells that have each changed by the same amount since the last
/// page.
void FumenPages::read_board() {
  constexpr int changes = 17;
  constexpr int no_change = 8;
  for (int covered = 0; covered < cells_;) {
    const int run = take(2);
    covered += run % cells_ + 1;
    if (covered > cells_ || run / cells_ >= changes)
      throw BadInput(
          tr("this fumen is damaged: the board of page {page} goes wrong at character {number}",
             page_, taken_));
    if (page_ == 1) first_board_.append(run % cells_ + 1, "????????.ILOZTJSX"[run / cells_]);
    if (run == (no_change + 1) * cells_ - 1) unchanged_ = take(1);
  }
}

/// Each five digits of a comment hold four characters, in base 96.
std::string FumenPages::comment() {
  const std::size_t length = take(2);
  std::string text;
  while (text.size() < length) {
    for (int i = 0, group = take(5); i < 4; ++i, group /= 96)
      text += static_cast<char>(' ' + group % 96);
  }
  return unescaped(text.substr(0, length));
}

FumenPage FumenPages::next() {
  constexpr int has_comment = 8;
  constexpr int does_not_lock = 16;
  ++page_;
  if (unchanged_ > 0) {
    --unchanged_;
  } else {
    read_board();
  }
  const int action = take(3);
  const int flags = action / (32 * cells_);
  FumenPage page;
  if ((flags & does_not_lock) == 0) page.placed = tetrominoes.find(" ILOZTJS"[action % 8]);
  if ((flags & has_comment) != 0) page.comment = comment();
  return page;
}

}  // namespace drought::recordings
