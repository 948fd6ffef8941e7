#include "game/screens/parts/result_text.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// The rules and the mode make one phrase, in which an adjective may have to agree with its noun.
struct GameTitle {
  std::string_view rules;
  std::string_view family;
  Message title;
};

constexpr auto game_titles = std::to_array<GameTitle>({
    {"modern", "marathon", marked("Modern marathon")},
    {"modern", "sprint", marked("Modern sprint")},
    {"modern", "ultra", marked("Modern ultra")},
    {"modern", "zen", marked("Modern zen")},
    {"modern", "dig", marked("Modern dig")},
    {"modern", "versus", marked("Modern versus")},
    {"classic", "marathon", marked("Classic marathon")},
    {"classic", "sprint", marked("Classic sprint")},
    {"classic", "ultra", marked("Classic ultra")},
    {"classic", "zen", marked("Classic zen")},
    {"classic", "dig", marked("Classic dig")},
    {"classic", "versus", marked("Classic versus")},
});

/// Adds the goal or the opponent, if the mode has one that does not go without saying.
std::string with_variant(const std::string& title, const Mode& mode) {
  // Translators: This is a title such as "Versus Expert" or "Modern versus Expert".
  if (mode.is_versus()) return tr_in("versus", "{game} {opponent}", title, opponent_title(mode));
  return mode.name == mode.family() ? title : fmt::format("{} {}", title, mode.variant);
}

std::string with_kind_of_game(const std::string& title, const Summary& summary) {
  if (summary.result.player == Result::Player::bot) return tr("{game} (bot)", title);
  if (summary.result.player == Result::Player::practising) return tr("{game} (practice)", title);
  return summary.challenge ? tr("{game} (challenge)", title) : title;
}

std::string pieces_text(std::int64_t pieces) {
  return tr_n("{count} piece", "{count} pieces", pieces);
}

std::string first_title(const Summary& summary) {
  return summary.randomizer.empty() ? Segment().title() : tr_asset(summary.randomizer);
}

}  // namespace

std::string result_text(const RuleSet& rules, const Mode& mode, const Result& result) {
  if (mode.ranking == Ranking::by_score)
    return tr_n("{count} point", "{count} points", result.score);
  std::string time = clock_text(rules.seconds(result.ticks));
  if (mode.is_versus()) {
    if (result.ending == Ending::goal) return tr("Won in {time}", time);
    if (result.ending == Ending::none) return tr("{time} so far", time);
    return is_top_out(result.ending) ? tr("Lost in {time}", time) : tr("Stopped at {time}", time);
  }
  if (mode.digs()) {
    return result.ending == Ending::goal
               ? fmt::format("{}, {}", time, pieces_text(result.dug.pieces))
               : tr_n("{done} of {count} row", "{done} of {count} rows", mode.variant,
                      result.dug.rows);
  }
  if (result.ending == Ending::goal) return time;
  return tr_n("{done} of {count} line", "{done} of {count} lines", mode.goal(rules).lines,
              result.lines);
}

std::string result_text(const Summary& summary) {
  return result_text(*find_named(rule_sets(), summary.rules), *find_named(modes, summary.mode),
                     summary.result);
}

std::string dealer_title(const Game& game) {
  const Segment& dealing = game.queue().segments().back();
  return dealing.start == 0 ? shortened(dealing.title(), 12) : tr_in("randomizers", "Several");
}

std::string mode_title(const Mode& mode) { return with_variant(tr(mode.title), mode); }

std::string opponent_title(const Mode& mode) {
  constexpr std::array titles{marked_in("opponent", "Beginner"), marked_in("opponent", "Casual"),
                              marked_in("opponent", "Steady"), marked_in("opponent", "Strong"),
                              marked_in("opponent", "Expert")};
  return tr(titles[mode.variant - 1]);
}

std::string game_title(const RuleSet& rules, const Mode& mode) {
  for (const GameTitle& known : game_titles) {
    if (known.rules == rules.name && known.family == mode.family())
      return with_variant(tr(known.title), mode);
  }
  return fmt::format("{}, {}", tr(rules.title), mode_title(mode));
}

std::string pace_text(double pace) {
  if (pace == std::floor(pace))
    return tr_n("{count} piece a second", "{count} pieces a second", std::lround(pace));
  // Translators: The pace has decimals, as in 0.25 or 1.5.
  return tr("{pace} pieces a second", with_decimal_mark(fmt::to_string(pace)));
}

std::string date_text(const std::filesystem::path& file) {
  std::string stem = printable(file.stem().string());
  const std::vector<std::string> parts = split(stem, '_');
  if (parts.size() < 4 || parts[1].size() < 8) return stem;
  return fmt::format("{} {}:{}", day_text(parts[0]), parts[1].substr(0, 2), parts[1].substr(3, 2));
}

std::string summary_label(const Summary& summary) {
  const std::string first = shortened(first_title(summary), 16);
  return with_kind_of_game(
      fmt::format("{}, {}", mode_title(*find_named(modes, summary.mode)),
                  summary.switched ? tr("{randomizer} and others", first) : first),
      summary);
}

std::string summary_text(const Summary& summary, const std::filesystem::path& file) {
  const std::string title = with_kind_of_game(
      game_title(*find_named(rule_sets(), summary.rules), *find_named(modes, summary.mode)),
      summary);
  const std::string first = shortened(first_title(summary), 24);
  const std::string terms =
      summary.switched
          ? tr("{game} from level {level} under {randomizer} and others", title, summary.level,
               first)
          : tr("{game} from level {level} under {randomizer}", title, summary.level, first);
  return fmt::format("{}, {}, {}", terms, pieces_text(summary.pieces), date_text(file));
}

std::string day_text(const std::string& stored) {
  const std::vector<std::string> day = split(stored, '-');
  // Translators: The year has four digits, and the month and the day have two.
  return day.size() == 3 ? tr_in("date", "{year}-{month}-{day}", day[0], day[1], day[2]) : stored;
}

}  // namespace drought
