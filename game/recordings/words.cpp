#include "game/recordings/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <vector>

#include "game/recordings/spelling.hpp"
#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

bool among(std::string_view word, std::string_view list) {
  return !word.empty() &&
         (" " + std::string(list) + " ").find(" " + lower_case(word) + " ") != std::string::npos;
}

/// "gameId" has two.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  char last = 0;
  for (const char c : text.substr(0, 100)) {
    if (is_letter(c) && (!is_letter(last) || (last >= 'a' && c < 'a'))) words.emplace_back();
    if (is_letter(c)) words.back() += c;
    last = c;
  }
  return words;
}

Topic topic_of_word(std::string_view word) {
  if (among(word,
            "game games gameid run runid round match session attempt player spiel partie "
            "partida partita juego jogo"))
    return Topic::game;
  if (among(word, "bag bags line row")) return Topic::part_of_game;
  if (among(word, "move turn n i step piece count")) return Topic::move;
  return among(word, "level lvl lines score time frame drought speed height das combo clears")
             ? Topic::figure
             : Topic::other;
}

}  // namespace

Topic topic_of(std::string_view heading) {
  std::vector<std::string> words = words_in(heading);
  std::erase_if(words, [](const std::string& word) {
    return among(word, "id no nr num number name label index idx");
  });
  if (words.empty()) return Topic::other;
  const Topic topic = topic_of_word(words[0]);
  if (words.size() == 1 || topic == Topic::figure) return topic;
  const Topic last = topic_of_word(words.back());
  return last == Topic::figure || last == Topic::part_of_game ? Topic::figure : Topic::other;
}

std::string_view numbered(Topic topic, std::string_view text) {
  text = text.substr(std::min(text.find_first_not_of(" \t\"#=-*["), text.size()), 40);
  const std::size_t word = std::ranges::find_if_not(text, is_letter) - text.begin();
  const std::size_t number = std::min(text.find_first_not_of(" #_-", word), text.size());
  const std::size_t end =
      std::find_if_not(text.begin() + number, text.end(), is_digit) - text.begin();
  return end > number && topic_of_word(text.substr(0, word)) == topic ? text.substr(0, end) : "";
}

std::optional<std::uint64_t> number_in(std::string_view text) {
  std::uint64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
    return std::nullopt;
  return number;
}

bool is_word_for_count(std::string_view word) {
  return among(word,
               "count counts tally times frequency freq occurrences total totals share percent "
               "amount quantity qty");
}

bool is_total_line(std::string_view line) {
  constexpr std::string_view figures = "0123456789 \t,;:=.%\"";
  const std::size_t start = std::min(line.find_first_not_of(" \t,;\""), line.size());
  const std::size_t end = line.find_last_not_of(figures) + 1;
  return end > start && end - start < 20 && std::ranges::any_of(line.substr(end), is_digit) &&
         std::ranges::count(
             std::array{"total", "totals", "grand total", "total pieces", "sum", "count"},
             lower_case(line.substr(start, end - start))) != 0;
}

std::string composed(std::string text) {
  if (std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; })) return text;
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &result, UTF8PROC_COMPOSE);
  if (size >= 0) text.assign(reinterpret_cast<const char*>(result), size);
  std::free(result);
  return text;
}

bool is_prose(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  const auto english = [](const std::string& word) {
    return among(word,
                 "i is it its so to too lost loss list lists lot lots slot still tilt till "
                 "solo lol ill sit lit oil tool toil");
  };
  const auto long_enough = [](const std::string& word) { return word.size() > 3; };
  return text.size() < 40 && std::ranges::all_of(words, english) &&
         std::ranges::any_of(words, long_enough);
}

}  // namespace drought::recordings
