#include "game/recordings/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "game/recordings/words.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

struct Lookalike {
  std::string_view letter;
  char latin;
  std::string_view alphabet;
};
constexpr std::array<Lookalike, 15> lookalikes{{{"\u0422", 'T', "Cyrillic"},
                                                {"\u0442", 't', "Cyrillic"},
                                                {"\u041E", 'O', "Cyrillic"},
                                                {"\u043E", 'o', "Cyrillic"},
                                                {"\u0406", 'I', "Cyrillic"},
                                                {"\u0456", 'i', "Cyrillic"},
                                                {"\u0405", 'S', "Cyrillic"},
                                                {"\u0455", 's', "Cyrillic"},
                                                {"\u0408", 'J', "Cyrillic"},
                                                {"\u0458", 'j', "Cyrillic"},
                                                {"\u03A4", 'T', "Greek"},
                                                {"\u039F", 'O', "Greek"},
                                                {"\u03BF", 'o', "Greek"},
                                                {"\u0399", 'I', "Greek"},
                                                {"\u0396", 'Z', "Greek"}}};

const Lookalike* lookalike_at(std::string_view text) {
  if (text.empty() || (text[0] & 0x80) == 0) return nullptr;
  for (const Lookalike& one : lookalikes) {
    if (text.starts_with(one.letter)) return &one;
  }
  return nullptr;
}

std::optional<Symbol> piece_named(std::string_view given) {
  if (given.size() > 20) return std::nullopt;
  std::string name = lower_case(given);
  std::erase_if(name, [](char c) { return c == '-' || c == '_' || c == ' '; });
  const std::size_t whole = name.size();
  for (const std::string_view noun :
       {"piece", "block", "tetromino", "tetrimino", "mino", "shape"}) {
    if (name.ends_with(noun)) name.resize(name.size() - noun.size());
  }
  if (name == "square") name = "o";
  for (const std::string_view nickname : {"line", "bar", "longbar", "stick", "straight"}) {
    if (name == nickname) name = "i";
  }
  return name.size() == 1 && whole > 1 ? tetrominoes.find(name[0]) : std::nullopt;
}

/// Returns true if the mark stands between pieces all through the text. A dash or a stroke can also
/// mean a piece that was missed or is in doubt, as in "T S - O" and "J/L", or belong to a date or a
/// word. So it joins only bare runs of letters, and only where nothing else does.
bool joins(std::string_view mark, std::string_view text) {
  const bool doubtful = mark == "-" || mark == "/";
  if (mark == "/" && std::ranges::count_if(text, is_letter) == 2) return false;
  int parts = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find(mark, at), text.size());
    const std::string_view part = trimmed(text.substr(at, end - at));
    if (part.empty() && at > 0 && end < text.size()) return false;
    if (doubtful && (!std::ranges::all_of(part, is_letter) || is_prose(part))) return false;
    parts += part.empty() ? 0 : 1;
    at = end + mark.size();
  }
  return parts > 1;
}

/// Returns the mark that joins the pieces of a text, if one begins at this place.
std::string_view joiner_at(std::string_view text, std::size_t at) {
  for (const std::string_view mark : {"->", "\u2192", ">", "|", "-", "/"}) {
    if (text.substr(at).starts_with(mark)) return joins(mark, text) ? mark : "";
  }
  return {};
}

}  // namespace

std::string in_latin(std::string_view text) {
  std::string latin;
  while (!text.empty()) {
    const Lookalike* alike = lookalike_at(text);
    latin += alike ? alike->latin : text[0];
    text.remove_prefix(alike ? alike->letter.size() : 1);
  }
  return latin;
}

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

std::optional<std::size_t> Spelling::read(std::string_view text,
                                          std::vector<Symbol>& pieces) const {
  const std::size_t before = pieces.size();
  if (text.size() > 1 && text.ends_with('.') && is_letter(text[text.size() - 2]) && !is_prose(text))
    text.remove_suffix(1);
  std::optional<std::string_view> joiner;
  const auto is_joined_at = [&](std::size_t at) {
    if (!joiner) joiner = joiner_at(text, at);
    return !joiner->empty() && text.substr(at).starts_with(*joiner);
  };
  for (std::size_t at = 0, word = 0; at < text.size(); ++at) {
    if (const auto one = piece(text[at])) {
      pieces.push_back(*one);
    } else if (is_separator(text[at])) {
      word = at + 1;
    } else if (is_joined_at(at)) {
      at += joiner->size() - 1;
      word = at + 1;
    } else if (const auto whole = piece_named(trimmed(text))) {
      pieces.resize(before);
      pieces.push_back(*whole);
      break;
    } else {
      const std::size_t end =
          std::find_if(text.begin() + at, text.end(), is_separator) - text.begin();
      const auto named = piece_named(text.substr(word, end - word));
      if (!named) return at;
      pieces.resize(pieces.size() - (at - word));
      pieces.push_back(*named);
      at = end - 1;
    }
  }
  return std::nullopt;
}

std::size_t Spelling::count(std::string_view text) const {
  std::vector<Symbol> pieces;
  return read(in_latin(text), pieces) ? 0 : pieces.size();
}

std::string Spelling::complaint(std::string_view text, bool among_letters) const {
  if (text.empty()) return "this row has no piece";
  if (const Lookalike* alike = lookalike_at(text); alike && alike->letter == text) {
    return fmt::format("'{}' is a {} letter that only looks like {}; type it as a Latin one", text,
                       alike->alphabet, alike->latin);
  }
  if (text.size() == 1 && (text[0] & 0x80) != 0) {
    return fmt::format("the byte {:#04x} is not a piece, nor even UTF-8 text",
                       static_cast<unsigned char>(text[0]));
  }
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
