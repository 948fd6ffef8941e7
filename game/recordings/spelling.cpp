#include "game/recordings/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/remedy.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

// Ten Cyrillic and five Greek letters, of two bytes each, look like these Latin ones.
constexpr std::string_view lookalikes =
    "\u0422\u0442\u041E\u043E\u0406\u0456\u0405\u0455\u0408\u0458\u03A4\u039F\u03BF\u0399\u0396";
constexpr std::string_view latin_letters = "TtOoIiSsJjTOoIZ";
constexpr std::size_t cyrillic_lookalikes = 10;

/// Returns the number of the lookalike that a text starts with.
std::optional<std::size_t> lookalike_at(std::string_view text) {
  if (text.size() < 2 || (text[0] & 0xE0) != 0xC0) return std::nullopt;
  const std::size_t at = lookalikes.find(text.substr(0, 2));
  return at == std::string_view::npos ? std::nullopt : std::optional(at / 2);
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
  if (is_among(name, "line bar longbar stick straight")) name = "i";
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

std::string_view first_word(std::string_view text) {
  text.remove_prefix(std::ranges::find_if_not(text, is_separator) - text.begin());
  return {text.begin(), std::ranges::find_if(text, is_separator)};
}

}  // namespace

Style::Style(std::string_view pieces) {
  const std::string_view word = first_word(pieces);
  capitals = !has_lower_case(word);
  grouped = trimmed(pieces).find(' ') != std::string_view::npos &&
            std::ranges::count_if(word, is_letter) > 1;
}

std::optional<std::size_t> remark_in(std::string_view text, const std::optional<Style>& first) {
  if (std::ranges::none_of(text, [](char c) { return c == ' ' || is_lower(c); }))
    return std::nullopt;
  const std::string_view all = trimmed(text);
  const bool spaced = all.find(' ') != std::string_view::npos;
  if (first && ((spaced && !first->grouped) || is_capitalised(first_word(all))) && is_prose(all))
    return all.data() - text.data();
  // After capitals, small letters give away even a short word, or a name like "Lois".
  const std::size_t small = std::ranges::find_if(text, is_lower) - text.begin();
  if (small == text.size() || !first.value_or(Style(text)).capitals) return std::nullopt;
  const std::size_t start = text.find_last_of(" \t,;", small) + 1;
  const std::string_view rest = trimmed(text.substr(start));
  const bool name = is_capitalised(first_word(rest)) && !piece_named(first_word(rest));
  return name || (std::ranges::count_if(rest, is_letter) > 2 && is_english(rest))
             ? std::optional(start)
             : std::nullopt;
}

std::string in_latin(std::string_view text) {
  std::string latin;
  while (!text.empty()) {
    const std::optional<std::size_t> alike = lookalike_at(text);
    latin += alike ? latin_letters[*alike] : text[0];
    text.remove_prefix(alike ? 2 : 1);
  }
  return latin;
}

std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < std::min<std::size_t>(text.size(), 4) && (text[size] & 0xC0) == 0x80) ++size;
  return text.substr(0, characters(text.substr(0, size)) == 1 ? size : 1);
}

Spelling::Spelling(std::string_view order, const Alphabet& symbols)
    : symbols_(symbols), order_(order) {
  if (symbols != tetrominoes) {
    if (!order.empty()) throw BadInput(tr("an order of digits is only for tetrominoes"));
    for (int symbol = 0; symbol < symbols.size(); ++symbol) {
      std::string name = symbols.name(symbol);
      compose_accents(name);
      names_[name] = names_[lower_case(name)] = symbol;
    }
    return;
  }
  for (int c = 0; c < 128; ++c) pieces_[c] = tetrominoes.find(static_cast<char>(c));
  if (order.empty()) return;
  std::string letters = lower_case(order);
  std::erase(letters, '.');
  if (order.size() > 10 ||
      !std::ranges::is_permutation(letters, lower_case(tetrominoes.letters()))) {
    throw BadInput(
        tr("the order {order} must name each of IJLOSTZ once, like TJZOSLI", in_quotes(order)));
  }
  for (std::size_t digit = 0; digit < order.size(); ++digit)
    pieces_['0' + digit] = tetrominoes.find(order[digit]);
}

std::optional<Symbol> Spelling::named(std::string_view word) const {
  auto found = names_.find(word);
  if (found == names_.end()) {
    std::string plain(word);
    compose_accents(plain);
    found = names_.find(lower_case(plain));
  }
  return found == names_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Spelling::read_names(std::string_view text,
                                                std::vector<Symbol>& pieces) const {
  // A name may have a quote or a semicolon in it, though those also separate names.
  if (const std::optional<Symbol> only = text.size() < 100 ? named(text) : std::nullopt) {
    pieces.push_back(*only);
    return std::nullopt;
  }
  constexpr std::string_view no_break_space = "\u00A0";
  const auto is_gap = [](char c) { return c == ' ' || c == '\t' || c == ',' || c == '\n'; };
  for (std::size_t at = 0; at < text.size();) {
    if (text.substr(at).starts_with(no_break_space)) at += no_break_space.size();
    const std::string_view rest = text.substr(at, 100);
    if (rest.empty() || (rest == "." && at > 0)) break;
    std::string_view word(rest.begin(), std::ranges::find_if(rest, is_gap));
    word = word.substr(0, word.find(no_break_space));
    std::optional<Symbol> symbol = named(word);
    if (!symbol && word.size() > 1 && word == rest && word.ends_with('.'))
      symbol = named(word.substr(0, word.size() - 1));
    if (!symbol) {
      word = symbols_.separator().empty()
                 ? first_character(rest)
                 : std::string_view(word.begin(), std::ranges::find_if(word, is_separator));
      symbol = named(word);
    }
    if (symbol) pieces.push_back(*symbol);
    if (!symbol && !is_separator(rest[0]) && !is_gap(rest[0])) return at;
    at += symbol ? word.size() : 1;
  }
  return std::nullopt;
}

void Spelling::refuse_name(std::string_view place, std::string_view text) const {
  const std::string_view word =
      symbols_.separator().empty() ? first_character(text) : first_word(text);
  throw BadInput(fmt::format("{}: {}", place,
                             tr("{name} is not one of the design's symbols, which are {symbols}",
                                in_quotes(word), shortened(symbols_.spell_set(), 120))));
}

std::optional<std::size_t> Spelling::read(std::string_view text,
                                          std::vector<Symbol>& pieces) const {
  if (by_name()) return read_names(text, pieces);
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
  return read(by_name() ? std::string(text) : in_latin(text), pieces) ? 0 : pieces.size();
}

void Spelling::refuse(std::string_view place, std::string_view text, bool among_letters) const {
  const auto message = [&](const std::string& cause) {
    return fmt::format("{}: {}", place, cause);
  };
  if (const auto alike = lookalike_at(text); alike && text.size() == 2) {
    const std::string_view latin = latin_letters.substr(*alike, 1);
    throw BadInput(message(
        *alike < cyrillic_lookalikes
            ? tr("{letter} is a Cyrillic letter that only looks like {latin}; type it as a Latin "
                 "one",
                 in_quotes(text), latin)
            : tr("{letter} is a Greek letter that only looks like {latin}; type it as a Latin one",
                 in_quotes(text), latin)));
  }
  if (text == "\u00A0")
    throw BadInput(message(tr("a no-break space is not a piece or a separator")));
  if (text == "\uFEFF")
    throw BadInput(message(tr("a byte order mark is not a piece or a separator")));
  if (const int byte = text[0] & 0xFF; text.size() == 1 && printable(text) != text) {
    const std::string hex = fmt::format("{:#04x}", byte);
    throw BadInput(message(byte < 0x80
                               ? tr("the byte {byte} is not a piece (IJLOSTZ)", hex)
                               : tr("the byte {byte} is not a piece, nor even UTF-8 text", hex)));
  }
  if (text.size() > 1 || !is_digit(text[0]) || (among_letters && !has_digits()))
    throw BadInput(message(tr("{text} is not a piece (IJLOSTZ)", in_quotes(text))));
  if (!has_digits()) {
    throw NeedsSetting(message(tr("digits mean different pieces in different games, so they need "
                                  "an order, like TJZOSLI for 0 = T, 1 = J and so on")),
                       {{"order", ""}});
  }
  if (text == "7" && order_.size() == 7) {
    throw NeedsSetting(
        message(tr("the order has no piece for the digit 7, so the digits may count from 1")),
        {{"order", "." + order_}});
  }
  throw BadInput(message(tr("the order has no piece for the digit {digit}", text)));
}

}  // namespace drought::recordings
