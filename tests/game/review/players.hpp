#pragma once

#include <deque>
#include <set>

#include "game/bot/decision.hpp"
#include "game/bot/modern_reach.hpp"
#include "game/bot/pilot.hpp"
#include "game/bot/situation.hpp"
#include "game/match/game.hpp"
#include "game/rules/modern.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/tracker.hpp"

// Seeded players, good and bad, for the review to judge.
namespace drought::test {

struct Habits {
  bot::Options bot{.pace = 0};
  /// This share of the pieces goes to a place that is drawn by lot.
  double carelessness = 0;
  /// The pieces with these numbers, from 1, go where they seal off the most empty cells.
  std::set<std::int64_t> blunders;
  std::int64_t lines = 230;
};

inline Setup marathon(const char* rules, int level, const char* randomizer, Seed seed) {
  Setup setup{find_randomizer(randomizer), seed, find_named(rule_sets(), rules)};
  setup.level = level;
  setup.previews = std::min(5, setup.rules->max_previews);
  return setup;
}

/// Plays a game with the bot's moves, apart from those that its habits spoil.
class FlawedPlayer {
 public:
  FlawedPlayer(Game& game, const Habits& habits)
      : game_(game), habits_(habits), bits_(~game.setup().seed), pilot_(habits.bot) {}

  Replay play() {
    game_.release_keys();
    while (!game_.over() && game_.field().lines < habits_.lines) {
      const std::int64_t placed = game_.field().locked;
      const bool blunder = habits_.blunders.contains(placed + 1);
      const bool spoiled = (fraction(bits_) < habits_.carelessness || blunder) && spoil(blunder);
      if (!spoiled && !classic()) place_as_the_review_would();
      while (!game_.over() && (game_.field().locked == placed || !game_.field().active)) {
        if (!spoiled) pilot_.play(game_, false);
        game_.tick();
      }
    }
    game_.quit();
    return game_.recording();
  }

 private:
  bool classic() const { return game_.rule_set().polls_keys; }

  std::vector<bot::Placement> modern_places(Piece piece) const {
    const double rows = ModernRules::rows_per_tick(game_.field().level) * 6;
    return bot::modern_places(game_.field().well, piece, rows);
  }

  /// Returns the fewest keys that bring the falling piece over a place. No time passes between
  /// them.
  std::vector<Action> keys_to(const bot::Placement& place) const {
    const Well& well = game_.field().well;
    const Piece piece = game_.field().active->piece;
    srs::Pose start = srs::spawn_pose(piece);
    start = start.moved({0, -std::min(1, well.room_below(start.cells()))});
    std::deque<std::pair<srs::Pose, std::vector<Action>>> open{{start, {}}};
    for (std::set<std::pair<int, Cell>> met; !open.empty(); open.pop_front()) {
      const auto [pose, keys] = open.front();
      if (!well.fits(pose.cells()) || !met.insert({pose.turns, pose.box}).second) continue;
      const Cells landed = shifted(pose.cells(), {0, -well.room_below(pose.cells())});
      if (bot::placement_of({piece, landed}) == place) return keys;
      const auto turned = [&, from = pose](int quarters) {
        return srs::turn(well, from, quarters).value_or(srs::Turned{from}).pose;
      };
      for (const auto& [key, next] : {std::pair(Action::left, pose.moved({-1, 0})),
                                      {Action::right, pose.moved({1, 0})},
                                      {Action::rotate_right, turned(1)},
                                      {Action::rotate_left, turned(3)},
                                      {Action::soft_drop, pose.moved({0, -1})}})
        open.emplace_back(next, keys).second.push_back(key);
    }
    return {};
  }

  /// The modern pilot judges by other weights, and makes mistakes of its own in the review's eyes.
  void place_as_the_review_would() {
    if (!game_.field().held) game_.tap(Action::hold);
    const Playfield& field = game_.field();
    bot::Sight sight{{bot::board_of(field.well, bot::valued_height), field.held, back_to_back_},
                     game_.previews()};
    sight.pieces.insert(sight.pieces.begin(), field.active->piece);
    std::tie(sight.of_newest, sight.of_unseen) = game_.odds();
    bot::Situation now = bot::situation_of(game_.rules(), false);
    if (const int goal = game_.setup().goal().lines) now.lines_left = goal - field.lines;
    std::vector<bot::Choice> choices;
    for (const bool swap : {false, true}) {
      if (swap && (field.hold_used || field.held == sight.pieces[0])) break;
      for (const bot::Placement& place : modern_places(swap ? *field.held : sight.pieces[0]))
        choices.push_back({swap, place});
    }
    drop(bot::Decision(terms_of(now, {}), sight, choices).best());
  }

  void drop(const std::optional<bot::Choice>& choice) {
    if (choice && choice->swap) game_.tap(Action::hold);
    for (const Action key : choice ? keys_to(choice->move) : std::vector<Action>()) game_.tap(key);
    for (const Lock& lock : game_.tap(Action::hard_drop).locks) {
      if (lock.lines() > 0) back_to_back_ = lock.lines() == 4;
    }
  }

  /// Returns how many empty cells a move leaves sealed off, and how many covered.
  static std::pair<int, int> holes_after(bot::Board board, const bot::Placement& place) {
    board.play(place);
    bot::Board::Columns closed{};
    int covered = 0;
    for (int x = 1; x <= Well::width; ++x) {
      const std::uint64_t column = board.columns()[x];
      closed[x] = ~column & ((std::uint64_t{1} << std::bit_width(column)) - 1);
      covered += std::popcount(closed[x]);
    }
    const auto open = [&](int x) { return ~board.columns()[x] & ~closed[x]; };
    for (int spread = 0; spread < covered; ++spread) {
      for (int x = 1; x <= Well::width; ++x)
        closed[x] &= ~(open(x - 1) | open(x + 1) | open(x) << 1 | open(x) >> 1);
    }
    int sealed = 0;
    for (const std::uint64_t column : closed) sealed += std::popcount(column);
    return {sealed, covered};
  }

  bool spoil(bool blunder) {
    const bot::Board board = bot::board_of(game_.field().well, bot::valued_height);
    const Piece piece = game_.field().active->piece;
    const bot::Timing timing(habits_.bot.limits, game_.field().level);
    const bot::Falling start = bot::spawned(piece, timing, game_.field().locked == 0);
    bot::ClassicReach reach(board, piece, timing);
    std::vector<bot::Placement> places;
    if (classic()) {
      reach.landings(start).list(places);
    } else {
      places = modern_places(piece);
    }
    if (places.empty()) return false;
    const auto holes = [&](const bot::Placement& one) { return holes_after(board, one); };
    const bot::Placement place =
        blunder ? std::ranges::max(places, {}, holes) : places[bits_.below(places.size())];
    if (!classic()) {
      drop(bot::Choice{false, place});
      return true;
    }
    int frame = 0;
    for (const bot::FrameTap& tap : reach.taps_to(start, place)) {
      for (; frame < tap.frame; ++frame) game_.tick();
      if (tap.shift != 0) game_.tap(tap.shift < 0 ? Action::left : Action::right);
      if (tap.turn != 0) game_.tap(tap.turn < 0 ? Action::rotate_left : Action::rotate_right);
    }
    return true;
  }

  Game& game_;
  Habits habits_;
  RandomBits bits_;
  bot::Pilot pilot_;
  bool back_to_back_ = false;
};

inline Replay played(const Setup& setup, const Habits& habits = {}) {
  Game game(setup);
  return FlawedPlayer(game, habits).play();
}

}  // namespace drought::test
