#pragma once

#include "game/screens/parts/blind_scoring.hpp"
#include "game/session/session.hpp"

namespace drought {

/// Short games under a randomizer that the player must then guess.
class BlindTest {
 public:
  static constexpr int round_pieces = 30;

  struct Round {
    std::vector<Randomizer> among;
    std::size_t truth = 0;
    /// As in deduce(), for more pieces than a round can show.
    std::vector<std::vector<double>> chances;
    // The rest comes with the guess.
    std::optional<std::size_t> guess;
    std::vector<Symbol> seen;
    Deduction deduction;
  };

  BlindTest(Session& session, Profile& profile) : session_(session), profile_(profile) {}

  /// Those that the player has picked. A round needs two.
  std::vector<Randomizer> set() const;
  /// Puts a randomizer of the collection into the set, or takes it out.
  void toggle(const std::string& key);
  /// An errand. One that no observer can follow is taken out of the set instead, and the player is
  /// told.
  void start_round();
  /// Call it every frame.
  void advance();
  /// Once the round's game is over.
  void guess(std::size_t index);

  const Round& round() const { return round_; }
  BlindScore score() const {
    return score_of(chosen_seed() ? seeded_guesses_ : profile_.choices().guesses);
  }
  void clear_score();

 private:
  /// The answers could then be learnt by heart, so the score lasts for this run alone.
  bool chosen_seed() const { return session_.launch().keep_seed; }
  void edit_guesses(const std::function<void(std::vector<Guess>&)>& edit);
  void leave_out(const Randomizer& randomizer);

  Session& session_;
  Profile& profile_;
  Round round_;
  std::uint64_t rounds_ = 0;
  std::vector<Guess> seeded_guesses_;
};

}  // namespace drought
