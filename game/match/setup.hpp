#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/match/switch_plan.hpp"
#include "game/rules/modes.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/seed_style.hpp"

namespace drought {

/// How far a dig has come. Both counts are 0 in any other mode.
struct Dug {
  int rows = 0;
  int pieces = 0;

  bool operator==(const Dug&) const = default;
};

/// How a game came out.
struct Result {
  enum class Player : std::uint8_t { person, practising, bot };

  std::int64_t score = 0;
  std::int64_t lines = 0;
  std::int64_t ticks = 0;
  Ending ending = Ending::none;
  Player player = Player::person;
  Dug dug;

  bool operator==(const Result&) const = default;
};

/// A randomizer to begin with, and the switches that are planned after it.
struct Dealing {
  Randomizer randomizer;
  SwitchPlan plan;

  bool operator==(const Dealing&) const = default;
};

/// The terms of one game: everything that decides it, apart from what the player does. A new field
/// also needs a line in for_each_field(), in game/replay/setup_fields.hpp.
struct Setup {
  Randomizer randomizer;
  Seed seed = 0;
  const RuleSet* rules = rule_sets().data();
  const Mode* mode = modes.data();
  int level = 1;
  int previews = 3;
  Handling handling;
  /// If there are any, these recorded pieces are dealt in place of the randomizer's.
  Log<Symbol> sequence;
  bool bot = false;
  /// A game is practice if the player could have known its pieces, chose its well, or has undone.
  bool practice = false;
  /// If the game is a challenge, this is the result to beat.
  std::optional<Result> rival;
  SwitchPlan plan;
  /// The game begins with this stack, on top of any garbage.
  Well well;
  /// The player has asked for an earlier game's pieces again, so a restart keeps them too.
  bool same_pieces = false;
  /// These deal the holes in the garbage and, in versus, the bot's pieces and holes. A game fills
  /// in those that its mode needs, and drops the others.
  std::optional<Dealing> holes;
  std::optional<Dealing> opponent;
  std::optional<Dealing> opponent_holes;
  /// In versus, each row of an attack after its first has this chance in 100 of a new hole.
  int messiness = 0;

  Result::Player player() const {
    if (bot) return Result::Player::bot;
    return practice ? Result::Player::practising : Result::Player::person;
  }
  std::string seed_text() const { return SeedStyle(randomizer).text(seed); }
  /// Returns true if the game goes into the player's records.
  bool counts() const { return !bot && !practice && !rival && sequence.empty() && well.empty(); }
  Goal goal() const { return mode->goal(*rules); }
  bool ranked_by_time() const { return mode->ranking == Ranking::by_time; }
  /// Returns the tick that ends the game, or 0 if it has no time limit.
  std::int64_t last_tick() const {
    return std::int64_t{goal().seconds} * rules->tick_rate / 10'000;
  }
};

/// Returns the setup with just the terms of garbage that its mode needs.
Setup completed(Setup setup);
/// Returns the terms of the bot's well in a game of versus.
Setup opponents_setup(const Setup& setup);
/// Returns the randomizer that places a mode's holes unless the player chooses another.
Randomizer usual_holes(const Mode& mode);

/// These are the parts of a game's seed that derive_seed() turns into other seeds. The segments of
/// its pieces count up from 0, and never come near them.
namespace seed_part {
inline constexpr std::uint64_t bots_well = UINT64_MAX / 2;
inline constexpr std::uint64_t holes = bots_well + 1;
inline constexpr std::uint64_t messiness = bots_well + 2;
}  // namespace seed_part

/// Returns a setup's `own` part, and then that `part` of each Dealing that the setup has. This is
/// the order of Game::queues().
template <class AnySetup, class Part>
auto parts_in(AnySetup& setup, Part Setup::* own, Part Dealing::* part) {
  std::vector parts{&(setup.*own)};
  for (auto* dealing : {&setup.holes, &setup.opponent, &setup.opponent_holes}) {
    if (*dealing) parts.push_back(&(dealing->value().*part));
  }
  return parts;
}

template <class AnySetup>
auto plans_in(AnySetup& setup) {
  return parts_in(setup, &Setup::plan, &Dealing::plan);
}

template <class AnySetup>
auto first_randomizers_in(AnySetup& setup) {
  return parts_in(setup, &Setup::randomizer, &Dealing::randomizer);
}

/// Returns the randomizers that a game begins with, and then those of every plan.
template <class AnySetup>
auto randomizers_in(AnySetup& setup) {
  auto randomizers = first_randomizers_in(setup);
  for (auto* plan : plans_in(setup)) {
    for (auto& planned : plan->randomizers) randomizers.push_back(&planned);
  }
  return randomizers;
}

}  // namespace drought
