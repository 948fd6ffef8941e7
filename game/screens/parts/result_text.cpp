#include "game/screens/parts/result_text.hpp"

#include <fmt/format.h>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

/// A game that was stopped might yet have caught up, unless the other has finished a sprint.
bool is_settled(const Game& winner, const Game& loser) {
  if (winner.setup().ranked_by_time() && winner.field().ending == Ending::goal) return true;
  return winner.over() && loser.over() && loser.field().ending != Ending::quit;
}

/// A bot's well goes by its randomizer, if it has had no other and the other well has not the same.
std::string name_of_well(const Game& own, const Game& other, bool on_the_left) {
  if (!other.setup().bot) return "The bot";
  const Segment& dealing = own.queue().upcoming();
  if (dealing.start == 0 && dealing.title() != other.queue().upcoming().title())
    return shortened(dealing.title(), 14);
  return on_the_left ? "The left" : "The right";
}

std::string with_kind_of_game(const std::string& title, const Summary& summary) {
  if (summary.result.player == Result::Player::bot) return fmt::format("{} (bot)", title);
  if (summary.result.player == Result::Player::practising)
    return fmt::format("{} (practice)", title);
  return summary.challenge ? fmt::format("{} (challenge)", title) : title;
}

std::string randomizers_text(const Summary& summary, std::size_t width) {
  const std::string first = shortened(summary.randomizer, width);
  return summary.switched ? fmt::format("{} and others", first) : first;
}

}  // namespace

std::string result_text(const RuleSet& rules, const Mode& mode, const Result& result) {
  if (mode.ranking == Ranking::by_score) return counted(result.score, "point");
  std::string time = clock_text(rules.seconds(result.ticks));
  if (mode.is_versus()) {
    if (result.ending == Ending::goal) return fmt::format("Won in {}", time);
    if (result.ending == Ending::none) return fmt::format("{} so far", time);
    const bool lost = result.ending == Ending::block_out || result.ending == Ending::lock_out;
    return fmt::format(fmt::runtime(lost ? "Lost in {}" : "Stopped at {}"), time);
  }
  if (mode.digs()) {
    return result.ending == Ending::goal
               ? fmt::format("{}, {}", time, counted(result.dug.pieces, "piece"))
               : fmt::format("{} of {} rows", result.dug.rows, mode.variant);
  }
  if (result.ending == Ending::goal) return time;
  return fmt::format("{} of {} lines", grouped(result.lines), mode.goal(rules).lines);
}

std::string result_text(const Summary& summary) {
  return result_text(*find_named(rule_sets(), summary.rules), *find_named(modes, summary.mode),
                     summary.result);
}

Margin margin_of(const Setup& setup, const Result& first, const Result& second) {
  const auto by = [](std::int64_t lead, const std::string& text) {
    return Margin{static_cast<int>(std::clamp<std::int64_t>(lead, -1, 1)), text};
  };
  if (!setup.ranked_by_time())
    return by(first.score - second.score, counted(std::abs(first.score - second.score), "point"));
  const std::int64_t sooner = second.ticks - first.ticks;
  const std::string seconds = fmt::format("{:.2f} s", setup.rules->seconds(std::abs(sooner)));
  if (first.ending == Ending::goal && second.ending == Ending::goal) return by(sooner, seconds);
  if (setup.mode->is_versus()) {
    if (first.ending == Ending::goal || second.ending == Ending::goal)
      return {first.ending == Ending::goal ? 1 : -1};
    return by(-sooner, seconds);  // If neither won, it is better to have lasted longer.
  }
  if (setup.mode->digs())
    return by(first.dug.rows - second.dug.rows,
              counted(std::abs(first.dug.rows - second.dug.rows), "row"));
  const std::int64_t goal = setup.goal().lines;
  const std::int64_t lines = std::min(first.lines, goal) - std::min(second.lines, goal);
  return by(lines, counted(std::abs(lines), "line"));
}

std::string lead_text(const Game& left, const Game& right) {
  const bool both_over = left.over() && right.over();
  // A sprint is lost by topping out, however many lines were cleared, but won only by finishing.
  const bool top_out_decides =
      both_over && left.setup().ranked_by_time() && left.topped_out() != right.topped_out();
  const Game& survivor = left.topped_out() ? right : left;
  if (top_out_decides && !survivor.setup().bot && survivor.field().ending != Ending::goal)
    return "Nobody wins";
  const Margin margin = margin_of(left.setup(), left.result(), right.result());
  if (!top_out_decides && margin.sign == 0)
    return is_settled(left, right) && is_settled(right, left) ? "A tie" : "Neck and neck";

  const bool left_ahead = top_out_decides ? right.topped_out() : margin.sign > 0;
  const Game& ahead = left_ahead ? left : right;
  const Game& behind = left_ahead ? right : left;
  const bool settled = is_settled(ahead, behind);
  if (!ahead.setup().bot) {
    if (top_out_decides) return "You win";
    if (settled) return fmt::format("You win by {}", margin.text);
    return both_over ? fmt::format("You were ahead by {}", margin.text)
                     : fmt::format("You lead by {}", margin.text);
  }
  const std::string name = name_of_well(ahead, behind, left_ahead);
  if (top_out_decides) return fmt::format("{} wins", name);
  if (settled) return fmt::format("{} wins by {}", name, margin.text);
  return both_over ? fmt::format("{} was ahead by {}", name, margin.text)
                   : fmt::format("{} leads by {}", name, margin.text);
}

std::string dealer_title(const Game& game) {
  const Segment& dealing = game.queue().segments().back();
  return dealing.start == 0 ? shortened(dealing.title(), 12) : "Several";
}

std::string mode_title(const Mode& mode) {
  if (mode.is_versus()) return fmt::format("{} {}", mode.title, opponent_title(mode));
  return mode.name == mode.family() ? std::string(mode.title)
                                    : fmt::format("{} {}", mode.title, mode.variant);
}

const char* opponent_title(const Mode& mode) {
  return std::array{"Beginner", "Casual", "Steady", "Strong", "Expert"}[mode.variant - 1];
}

std::string game_title(const RuleSet& rules, const Mode& mode) {
  if (mode.is_versus()) return fmt::format("{} versus {}", rules.title, opponent_title(mode));
  return fmt::format("{} {}", rules.title, lower_case(mode_title(mode)));
}

std::string pace_text(double pace) {
  return pace == 1 ? "1 piece a second" : fmt::format("{} pieces a second", pace);
}

std::string date_text(const std::filesystem::path& file) {
  std::string stem = printable(file.stem().string());
  const std::vector<std::string> parts = split(stem, '_');
  if (parts.size() < 4 || parts[1].size() < 8) return stem;
  return fmt::format("{} {}:{}", parts[0], parts[1].substr(0, 2), parts[1].substr(3, 2));
}

std::string summary_label(const Summary& summary) {
  return with_kind_of_game(fmt::format("{}, {}", mode_title(*find_named(modes, summary.mode)),
                                       randomizers_text(summary, 16)),
                           summary);
}

std::string summary_text(const Summary& summary, const std::filesystem::path& file) {
  const std::string title =
      game_title(*find_named(rule_sets(), summary.rules), *find_named(modes, summary.mode));
  return fmt::format("{} from level {} under {}, {}, {}", with_kind_of_game(title, summary),
                     summary.level, randomizers_text(summary, 24), counted(summary.pieces, "piece"),
                     date_text(file));
}

}  // namespace drought
