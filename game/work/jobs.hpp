#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <variant>

#include "game/recordings/reader.hpp"
#include "game/replay/playback.hpp"
#include "randomizers/dealing/tables.hpp"
#include "randomizers/exact/piece_view.hpp"
#include "randomizers/figures/figures.hpp"

// The work that can take seconds. A job and its answer are plain data, so that a Web Worker can do
// it as well as a thread. A new one needs its lines in game/web/platform/wire.cpp.
namespace drought {

/// What a randomizer does in the long run: solved if it can be, or else sampled.
struct Outlook {
  /// How far ahead the odds of an I are given.
  static constexpr int horizon = 5;

  Tables tables;
  Figures figures;
  /// Why the figures are sampled, unless it is just that the states are too many.
  std::string failure;
  /// These are for the odds, and are empty if sampled. The second has, for each node of the I's
  /// PieceView, the chance of no I within the horizon.
  std::shared_ptr<const Chain> chain;
  PieceView::Mass i_missing;
};

/// The pieces of a real game.
struct Recording {
  std::vector<Symbol> pieces;
  /// What the player should know, such as that a title was skipped.
  std::vector<std::string> notes;
};

/// A replay has been verified, and its randomizers are ready. It may stand at its start or its end.
using Opened = std::variant<std::shared_ptr<Playback>, Randomizer, Recording>;

namespace work {

struct Prepare {
  using Answer = Tables;
  Randomizer randomizer;
};

struct Foresee {
  using Answer = Outlook;
  Randomizer randomizer;
  /// What cannot be solved in so many is sampled.
  double steps = HUGE_VAL;
  bool with_odds = true;
};

struct Open {
  using Answer = Opened;
  enum class As { its_content_says, replay };

  std::string bytes;
  /// For messages.
  std::string name;
  As as = As::its_content_says;
  recordings::Options options;
};

using Job = std::variant<Prepare, Foresee, Open>;
using Answer = std::variant<Tables, Outlook, Opened>;

/// On this thread, however long it takes.
Answer answer_to(const Job& job);

}  // namespace work
}  // namespace drought
