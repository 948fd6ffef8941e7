#include "game/rules/rule_sets.hpp"

#include <algorithm>

#include "game/rules/classic.hpp"
#include "game/rules/finesse.hpp"
#include "game/rules/modern.hpp"

namespace drought {
namespace {

template <class Kind, auto... Arguments>
std::unique_ptr<Rules> make(const RuleOptions& options, PieceSource& source) {
  return std::make_unique<Kind>(options, source, Arguments...);
}

using enum Action;
constexpr std::array modern_actions{left,         right,       soft_drop,  hard_drop,
                                    rotate_right, rotate_left, rotate_180, hold};
constexpr std::array classic_actions{left, right, soft_drop, rotate_right, rotate_left};
constexpr std::array classic_statistics{Statistic::tetris_rate, Statistic::burn,
                                        Statistic::last_drought, Statistic::droughts};

template <int Revision>
constexpr RuleSet classic{
    .name = "classic",
    .revision = Revision,
    .title = marked_in("rule set", "Classic"),
    .description = marked("The NES game, frame for frame: one preview, no hold and no hard drop"),
    .tick_rate = 600'988,
    .first_level = 0,
    .last_level = 29,
    .max_previews = 1,
    .marathon_lines = 0,
    .default_randomizer = "nes",
    .has_ghost = false,
    .polls_keys = true,
    .records_by_level = true,
    .actions = classic_actions,
    .statistics = classic_statistics,
    .make = make<ClassicRules, Revision>,
    .rotation = classic_rotation};

/// The current revisions come first. One that is replaced keeps a row after them, for its replays.
constexpr std::size_t current_rows = 2;
constexpr std::array<RuleSet, 4> all_revisions{{
    {.name = "modern",
     .revision = 1,
     .title = marked_in("rule set", "Modern"),
     .description = marked("Wall kicks, hold, ghost, hard drop, T-spins and combos"),
     .tick_rate = 600'000,
     .first_level = 1,
     .last_level = 20,
     .max_previews = 6,
     .marathon_lines = 150,
     .default_randomizer = "bag7",
     .has_ghost = true,
     .polls_keys = false,
     .actions = modern_actions,
     .statistics = {},
     .make = make<ModernRules>,
     .rotation = modern_rotation,
     .fewest_presses = fewest_presses},
    classic<ClassicRules::newest_revision>,
    classic<2>,
    classic<1>,
}};

}  // namespace

bool RuleSet::uses(Action action) const { return std::ranges::count(actions, action) != 0; }

std::span<const RuleSet> rule_sets() { return std::span(all_revisions).first(current_rows); }

const RuleSet* find_rule_set(std::string_view name, std::int64_t revision) {
  for (const RuleSet& rules : all_revisions) {
    if (rules.name == name && rules.revision == revision) return &rules;
  }
  return nullptr;
}

}  // namespace drought
