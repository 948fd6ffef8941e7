#pragma once

#include <algorithm>
#include <random>
#include <utility>

#include "tools/race/simulate/outcomes.hpp"

namespace drought::bench {

/// The textbook simulation of a board with house rules: one game at a time, written straight from
/// the manual, and sharing no rule with the product. It is a baseline, and the tests' second
/// opinion.
class PlainFamilyRace {
 public:
  PlainFamilyRace(const race::Board& board, int players, std::uint32_t seed)
      : board_(board),
        generator_(seed),
        die_(1, board.dice.faces),
        faces_(board.dice.count),
        players_(players) {}

  void play(race::Outcomes& outcomes) {
    std::ranges::fill(players_, Player());
    const std::size_t count = players_.size();
    for (std::uint64_t round = 0;; ++round) {
      for (std::size_t seat = 0; seat < count; ++seat) {
        take_turn(seat);
        const bool won = players_[seat].square == board_.finish();
        if (!won && !std::ranges::all_of(players_, &Player::held)) continue;
        std::array<std::uint64_t, race::max_players> traps{};
        for (std::size_t i = 0; i < count; ++i) traps[i] = players_[(seat + i) % count].traps;
        won ? outcomes.add_game(round * count + seat, {traps.data(), count}, players_[seat].instant)
            : outcomes.add_draw({traps.data(), count});
        return;
      }
    }
  }

 private:
  using Effect = race::Effect;
  struct Player {
    int square = 0;
    int skips = 0;
    std::uint64_t traps = 0;
    bool held = false;
    bool instant = false;
    /// The last square asks for this, which is roll_again, roll_back or none.
    Effect asked = Effect::none;
  };

  int roll() {
    int total = 0;
    for (int& face : faces_) total += face = die_(generator_);
    return total;
  }

  void take_turn(std::size_t seat) {
    Player& player = players_[seat];
    if (player.held) return;
    if (player.skips > 0) {
      --player.skips;
      return;
    }
    int earned_so_far = 0;
    for (bool due = true; due || player.asked != Effect::none;) {
      if (player.asked == Effect::none) due = false;
      const int total = roll();
      due = due || total == board_.again_on;
      if (total == board_.again_on && ++earned_so_far == board_.restart_after) {
        player = {.traps = player.traps};
        return;
      }
      const Player before = player;
      if (move(player, total)) meet(seat, before);
      if (player.square == board_.finish() || player.skips > 0 || player.held) return;
    }
  }

  /// Returns false if the roll is lost.
  bool move(Player& player, int total) {
    int squares = std::exchange(player.asked, Effect::none) == Effect::roll_back ? -total : total;
    const bool jumped = player.square == 0 && jump(player);
    if (!jumped && !advance(player, squares)) return false;
    while (look(player, squares)) {
    }
    return true;
  }

  bool jump(Player& player) {
    if (board_.first_rolls.empty()) return false;
    std::ranges::sort(faces_);
    const auto first = board_.first_rolls.find(faces_);
    if (first != board_.first_rolls.end()) player.square = first->second;
    return player.square != 0;
  }

  bool advance(Player& player, int& squares) const {
    int to = player.square + squares;
    if (to > board_.finish()) {
      if (board_.overshoot == race::Overshoot::stay) return false;
      to = board_.overshoot == race::Overshoot::win ? board_.finish() : 2 * board_.finish() - to;
      squares = -squares;
    }
    player.square = std::max(0, to);
    return true;
  }

  /// Returns true if the player has come to another square that takes effect.
  bool look(Player& player, int& squares) const {
    const race::Square& square = board_.squares[player.square];
    if (square.trap) ++player.traps;
    switch (square.effect) {
      case Effect::none: break;
      case Effect::roll_again:
      case Effect::roll_back: player.asked = square.effect; break;
      case Effect::skip: player.skips = square.turns; break;
      case Effect::hold: player.held = true; break;
      case Effect::restart: player.square = 0; break;
      case Effect::instant_win:
        player = {.square = board_.finish(), .traps = player.traps, .instant = true};
        break;
      case Effect::arrow: player.square = square.head; return board_.arrows_chain;
      case Effect::repeat_move: return advance(player, squares);
    }
    return false;
  }

  void meet(std::size_t seat, const Player& before) {
    Player& player = players_[seat];
    if (board_.occupied == race::Occupied::share && !player.held) return;
    for (std::size_t i = 1; i < players_.size(); ++i) {
      Player& other = players_[seat + i - (seat + i < players_.size() ? 0 : players_.size())];
      if (other.square != player.square) continue;
      if (board_.squares[player.square].effect == Effect::hold) {
        other.held = other.held && !player.held;
        continue;
      }
      if (board_.occupied == race::Occupied::stay) {
        player = {.square = before.square, .traps = before.traps};
      } else {
        other.square = board_.occupied == race::Occupied::swap ? before.square : 0;
      }
      return;
    }
  }

  const race::Board& board_;
  std::mt19937 generator_;
  std::uniform_int_distribution<int> die_;
  race::Faces faces_;
  std::vector<Player> players_;
};

}  // namespace drought::bench
