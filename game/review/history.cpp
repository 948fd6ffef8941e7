#include "game/review/history.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

#include "randomizers/io/format.hpp"

namespace drought::review {
namespace {

constexpr std::string_view history_signature = "drought-history";
constexpr int history_format = 1;

/// The word for a game's luck is a number, or one of these.
constexpr std::string_view not_reviewed = "?";
constexpr std::string_view without_luck = "-";

std::optional<std::pair<std::string, HistoryEntry>> entry_in(std::istringstream& line) {
  HistoryEntry entry;
  GameFigures& figures = entry.figures;
  Result& result = figures.result;
  std::string rules;
  std::string mode;
  std::string luck;
  std::string name;
  bool finished = false;
  line >> rules >> mode >> figures.start_level >> result.score >> result.lines >> result.ticks >>
      finished >> figures.pieces >> figures.tetrises >> luck >> std::ws;
  std::getline(line, name, '\r');
  figures.rules = find_named(rule_sets(), rules);
  figures.mode = find_named(modes, mode);
  result.ending = finished ? Ending::goal : Ending::quit;
  entry.reviewed = luck != not_reviewed;
  if (entry.reviewed && luck != without_luck) {
    const auto [end, error] =
        std::from_chars(luck.data(), luck.data() + luck.size(), entry.luck_points.emplace());
    if (error != std::errc() || end != luck.data() + luck.size()) return std::nullopt;
  }
  const auto is_count = [](std::int64_t value) { return value >= 0 && value < INT64_MAX / 8; };
  if (line.fail() || figures.rules == nullptr || figures.mode == nullptr ||
      figures.start_level < 0 ||
      !std::ranges::all_of(std::array{result.score, result.lines, figures.pieces, figures.tetrises},
                           is_count) ||
      result.ticks < 0 || result.ticks > Replay::max_ticks || figures.burned_lines() < 0)
    return std::nullopt;
  return {{name, entry}};
}

}  // namespace

void merge_into(History& history, const History& more) {
  for (const auto& [name, entry] : more) {
    if (entry.reviewed || !history.contains(name)) history[name] = entry;
  }
}

std::string history_text(const History& history) {
  std::string text = fmt::format("{} {}\n", history_signature, history_format);
  for (const auto& [name, entry] : history) {
    if (name.find_first_of("\r\n") != std::string::npos) continue;
    const GameFigures& figures = entry.figures;
    const Result& result = figures.result;
    std::string luck(entry.reviewed ? without_luck : not_reviewed);
    if (entry.luck_points) luck = std::to_string(*entry.luck_points);
    text +=
        fmt::format("{} {} {} {} {} {} {:d} {} {} {} {}\n", figures.rules->name, figures.mode->name,
                    figures.start_level, result.score, result.lines, result.ticks,
                    result.ending == Ending::goal, figures.pieces, figures.tetrises, luck, name);
  }
  return text;
}

History read_history(const std::string& text, const std::string& file) {
  std::istringstream lines(text);
  std::string signature;
  int format = 0;
  if (!(lines >> signature >> format) || signature != history_signature) return {};
  if (format > history_format) throw NewerFormat(file);
  History history;
  std::istringstream words;
  // A last line that has no end may have been cut short.
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    words.clear();
    words.str(line);
    if (auto entry = entry_in(words)) history.insert(history.end(), std::move(*entry));
  }
  return history;
}

}  // namespace drought::review
