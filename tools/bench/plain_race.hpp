#pragma once

#include <random>
#include <utility>

#include "tools/race/simulate/outcomes.hpp"

namespace drought::bench {

/// The textbook simulation: one game at a time for two players, written straight from the rules.
/// It is the benchmark's baseline, and the tests' second opinion. It knows no overshoot but "win".
class PlainRace {
 public:
  PlainRace(const race::Board& board, std::uint32_t seed) : board_(board), generator_(seed) {}

  void play(race::Rulebook rules, race::Outcomes& outcomes) {
    players_ = {};
    for (rounds_ = 0;; ++rounds_) {
      for (int seat = 0; seat < 2; ++seat) {
        rules == race::Rulebook::habr ? habr_move(seat) : table_turn(players_[seat]);
        if (players_[seat].square < board_.finish()) continue;
        const std::array traps{players_[seat].traps, players_[1 - seat].traps};
        outcomes.add_game(2 * rounds_ + seat, traps, players_[seat].instant);
        return;
      }
    }
  }

 private:
  using Effect = race::Effect;
  struct Player {
    int square = 0;
    std::uint64_t traps = 0;
    bool skips = false;
    bool instant = false;
  };

  int roll() { return die_(generator_); }
  const race::Square& under(const Player& player) const {
    return board_.squares[std::min(player.square, board_.finish())];
  }

  void jump(Player& player) const {
    if (under(player).effect == Effect::restart) player.square = 0;
    if (under(player).effect == Effect::instant_win)
      player = {board_.finish(), player.traps, false, true};
    if (under(player).effect == Effect::arrow) player.square = under(player).head;
  }

  void table_turn(Player& player) {
    if (std::exchange(player.skips, false)) return;
    Effect effect = Effect::roll_again;
    while (effect == Effect::roll_again || effect == Effect::roll_back) {
      player.square = effect == Effect::roll_again ? player.square + roll()
                                                   : std::max(0, player.square - roll());
      player.traps += under(player).trap ? 1 : 0;
      effect = under(player).effect;
    }
    player.skips = effect == Effect::skip;
    jump(player);
  }

  void habr_move(int seat) {
    players_[seat].square += roll();
    habr_resolve(seat);
  }

  void habr_resolve(int seat) {
    Player& player = players_[seat];
    if (under(player).trap) ++player.traps;
    if (under(player).effect == Effect::roll_again) habr_move(seat);
    if (under(player).effect == Effect::roll_back) {
      player.square = std::max(0, player.square - roll());
      habr_resolve(seat);
    }
    if (under(player).effect == Effect::skip) {
      habr_move(1 - seat);
      ++rounds_;
    }
    jump(player);
  }

  const race::Board& board_;
  std::mt19937 generator_;
  std::uniform_int_distribution<int> die_{1, 6};
  std::array<Player, 2> players_{};
  std::uint64_t rounds_ = 0;
};

}  // namespace drought::bench
