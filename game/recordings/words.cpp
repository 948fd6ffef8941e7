#include "game/recordings/words.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "randomizers/io/text.hpp"

namespace drought::recordings {
namespace {

/// Removes the first word from a text, and returns it. "gameId" has two words.
std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::ranges::find_if(text, is_letter) - text.begin());
  std::size_t size = std::min<std::size_t>(1, text.size());
  while (size < text.size() && is_letter(text[size]) &&
         (is_lower(text[size]) || !is_lower(text[size - 1])))
    ++size;
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

Topic topic_of_word(std::string_view word) {
  if (is_among(word,
               "game games gameid run runid round match session attempt player spiel partie "
               "partida partita juego jogo"))
    return Topic::game;
  if (is_among(word, "bag bags line row")) return Topic::part_of_game;
  if (is_among(word, "move turn n i step piece count")) return Topic::move;
  return is_among(word, "level lvl lines score time frame drought speed height das combo clears")
             ? Topic::figure
             : Topic::other;
}

}  // namespace

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    text.remove_prefix(lines.emplace_back(text.substr(0, text.find_first_of("\r\n"))).size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

bool is_among(std::string_view word, std::string_view list) {
  const auto same = [](char given, char listed) {
    return given == listed || (is_letter(given) && (given | 0x20) == listed);
  };
  for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
    end = std::find(list.begin() + at, list.end(), ' ') - list.begin();
    if (std::ranges::equal(word, list.substr(at, end - at), same)) return true;
  }
  return false;
}

bool has_lower_case(std::string_view text) { return std::ranges::any_of(text, is_lower); }

bool is_capitalised(std::string_view word) {
  return word.size() > 2 && !is_lower(word[0]) && std::ranges::all_of(word.substr(1), is_lower);
}

bool is_english(std::string_view text) {
  if (text.size() >= 40) return false;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (!is_among(word,
                  "i is it its so to too lost loss list lists lot lots slot slots still tilt till "
                  "solo lol ill sit sits lit oil tool tools toil toss jolt zoo"))
      return false;
  }
  return true;
}

bool is_prose(std::string_view text) {
  int run = 0;
  const auto ends_a_long_word = [&](char c) { return (run = is_letter(c) ? run + 1 : 0) > 3; };
  return std::ranges::any_of(text.substr(0, 40), ends_a_long_word) && is_english(text);
}

Topic topic_of(std::string_view heading) {
  std::vector<Topic> topics;
  for (heading = heading.substr(0, 100); !heading.empty();) {
    const std::string_view word = take_word(heading);
    if (!word.empty() && !is_among(word, "id no nr num number name label index idx"))
      topics.push_back(topic_of_word(word));
  }
  if (topics.empty()) return Topic::other;
  if (topics.size() == 1 || topics[0] == Topic::figure) return topics[0];
  return topics.back() == Topic::figure || topics.back() == Topic::part_of_game ? Topic::figure
                                                                                : Topic::other;
}

bool has_word_among(std::string_view heading, std::string_view list) {
  for (heading = heading.substr(0, 100); !heading.empty();) {
    if (const std::string_view word = take_word(heading); !word.empty() && is_among(word, list))
      return true;
  }
  return false;
}

std::string_view numbered(Topic topic, std::string_view text) {
  if (std::ranges::none_of(text, is_digit)) return {};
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

bool is_total_line(std::string_view line) {
  line = {line.begin(), std::ranges::find(line, '#')};
  if (line.size() < 5 || is_digit(line[0]) || is_letter(line.back())) return false;
  constexpr std::string_view figures = "0123456789 \t,;:=.%\"";
  const std::size_t start = std::min(line.find_first_not_of(" \t,;\""), line.size());
  const std::size_t end = line.find_last_not_of(figures) + 1;
  return end > start && end - start < 20 && std::ranges::any_of(line.substr(end), is_digit) &&
         std::ranges::count(
             std::array{"total", "totals", "grand total", "total pieces", "sum", "count"},
             lower_case(line.substr(start, end - start))) != 0;
}

void compose_accents(std::string& text) {
  if (std::ranges::none_of(text, [](char c) { return (c & 0x80) != 0; })) return;
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &result, UTF8PROC_COMPOSE);
  if (size >= 0) text.assign(reinterpret_cast<const char*>(result), size);
  std::free(result);
}

}  // namespace drought::recordings
