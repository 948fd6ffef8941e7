#include "game/rules/rule_sets.hpp"

#include <algorithm>

#include "game/rules/classic.hpp"
#include "game/rules/modern.hpp"

namespace drought {
namespace {

template <class Kind>
std::unique_ptr<Rules> make(const Terms& terms, PieceSource& source) {
  return std::make_unique<Kind>(terms, source);
}

using enum Action;
constexpr std::array modern_actions{left,           right,     soft_drop, hard_drop,
                                    turn_clockwise, turn_back, turn_half, hold};
constexpr std::array classic_actions{left, right, soft_drop, turn_clockwise, turn_back};
constexpr std::array classic_statistics{Statistic::tetris_rate, Statistic::burn,
                                        Statistic::last_drought, Statistic::droughts};

constexpr std::array<RuleSet, 2> all{{
    {.name = "modern",
     .title = "Modern",
     .description = "Wall kicks, hold, ghost, hard drop, T-spins and combos",
     .tick_rate = 600'000,
     .first_level = 1,
     .last_level = 20,
     .max_previews = 6,
     .marathon_lines = 150,
     .default_randomizer = "bag7",
     .has_ghost = true,
     .actions = modern_actions,
     .statistics = {},
     .make = make<ModernRules>,
     .shape = [](Piece piece) { return srs::spawn_pose(piece).cells(); }},
    {.name = "classic",
     .title = "Classic",
     .description = "The NES to the frame: one preview, no hold, no mercy",
     .tick_rate = 600'988,
     .first_level = 0,
     .last_level = 29,
     .max_previews = 1,
     .marathon_lines = 0,
     .default_randomizer = "nes",
     .has_ghost = false,
     .actions = classic_actions,
     .statistics = classic_statistics,
     .make = make<ClassicRules>,
     .shape = [](Piece piece) { return ClassicPose{piece}.cells(); }},
}};

}  // namespace

bool RuleSet::uses(Action action) const { return std::ranges::count(actions, action) != 0; }

std::span<const RuleSet> rule_sets() { return all; }

}  // namespace drought
