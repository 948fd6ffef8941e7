#pragma once

#include <algorithm>
#include <cstdint>

#include "game/match/playable.hpp"
#include "game/match/setup.hpp"

// The one list of a Setup's fields. The replay file, the challenge code and the page's workers all
// walk it. Each knows how to store a field by its type, so a new field of a known type is one line.

namespace drought {

inline constexpr int newest_replay_format = 7;
inline constexpr int newest_code_version = 3;

struct SetupField {
  /// Stands for the code version of a field that codes do not carry.
  static constexpr int never = INT32_MAX;

  /// The field's key in a replay file.
  const char* key;
  /// The first replay format, and the first version of challenge codes, that have the field.
  int replay_format = 1;
  int code_version = 1;
  /// A field of type int must lie in this range.
  int least = 0;
  int most = 0;
  /// This refuses a randomizer that has the wrong symbols for the field.
  Randomizer (*admit)(Randomizer) = playable;
};

/// Calls `visit(SetupField, value)` for each field that the mode has. A code holds the fields in
/// this order, and its plan runs to its end, so a new field goes just before the plan.
template <class AnySetup, class Visit>
void for_each_field(AnySetup& setup, Visit visit) {
  // This binding stops the build until a field that has been added to Setup is listed here.
  auto& [randomizer, seed, rules, mode, level, previews, handling, sequence, bot, practice, rival,
         plan, well, same_pieces, holes, opponent, opponent_holes, messiness] = setup;
  using Field = SetupField;
  visit(Field{"rules"}, rules);
  visit(Field{"mode"}, mode);
  visit(Field{"randomizer"}, randomizer);
  visit(Field{"seed"}, seed);
  visit(Field{.key = "level", .least = rules->first_level, .most = rules->last_level}, level);
  visit(Field{.key = "previews", .least = 1, .most = rules->max_previews}, previews);
  visit(Field{"handling", 1, Field::never}, handling);
  visit(Field{"bot", 1, Field::never}, bot);
  visit(Field{"practice", 3, Field::never}, practice);
  visit(Field{"rival", 3, 1}, rival);
  visit(Field{"sequence", 1, 2}, sequence);
  visit(Field{"well", 6, 2}, well);
  visit(Field{"same_pieces", 6, Field::never}, same_pieces);
  if (mode->has_garbage()) visit(Field{"holes", 7, 3, 0, 0, fit_for_holes}, holes);
  if (mode->digs() && rival) {
    visit(Field{"rival_rows", 7, 3, 0, mode->variant}, rival->dug.rows);
    visit(Field{"rival_pieces", 7, 3, 0, INT32_MAX}, rival->dug.pieces);
  }
  if (mode->is_versus()) {
    visit(Field{"opponent", 7, 3}, opponent);
    visit(Field{"opponent_holes", 7, 3, 0, 0, fit_for_holes}, opponent_holes);
    visit(Field{"messiness", 7, 3, 0, 100}, messiness);
  }
  visit(Field{"plan", 3, 1}, plan);
}

/// Returns the lowest replay format or code version that can hold the setup, so that older releases
/// can open whatever uses nothing new. A field that has its type's default value needs no room.
inline int version_needed(const Setup& setup, int SetupField::* version) {
  int needed = 1;
  for_each_field(setup, [&]<class T>(const SetupField& field, const T& value) {
    if constexpr (requires { value == T(); }) {
      if (value == T()) return;
    }
    if (field.*version != SetupField::never) needed = std::max(needed, field.*version);
  });
  return needed;
}

}  // namespace drought
