#include "game/recordings/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/text.hpp"

namespace drought::recordings {

Spelling::Spelling(std::string_view order) : has_digits_(!order.empty()) {
  for (int c = 0; c < 128; ++c) pieces_[c] = tetrominoes.find(static_cast<char>(c));
  if (order.empty()) return;
  std::string letters = lower_case(order);
  std::erase(letters, '.');
  if (order.size() > 10 ||
      !std::ranges::is_permutation(letters, lower_case(tetrominoes.letters()))) {
    throw BadInput(
        fmt::format("--order {} must name each of IJLOSTZ once, like TJZOSLI", in_quotes(order)));
  }
  for (std::size_t digit = 0; digit < order.size(); ++digit)
    pieces_['0' + digit] = tetrominoes.find(order[digit]);
}

std::string Spelling::complaint(std::string_view text, bool among_letters) const {
  if (text.empty()) return "this row has no piece";
  if (text == "\xC2\xA0" || text == "\xEF\xBB\xBF") {
    return std::string(text.size() == 2 ? "a no-break space" : "a byte order mark") +
           " stands here, which is not a piece or a separator";
  }
  if (text.size() > 1 || !is_digit(text[0]) || among_letters) {
    const bool invisible = text.size() == 1 && printable(text) != text;
    return (invisible ? fmt::format("the byte {:#04x}", static_cast<unsigned char>(text[0]))
                      : in_quotes(text)) +
           " is not a piece (IJLOSTZ)";
  }
  if (has_digits_)
    return fmt::format(
        "--order has no piece for the digit {}; if they count from 1, write it like .TJZOSLI",
        text);
  return "digits mean different pieces in different games; say which with --order, like --order "
         "TJZOSLI for 0 = T, 1 = J and so on";
}

}  // namespace drought::recordings
