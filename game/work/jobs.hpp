#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <variant>

#include "game/match/playback.hpp"
#include "game/work/luck.hpp"
#include "game/work/recorded.hpp"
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

/// A replay has been verified, and its randomizers are ready. It may stand at its start or its end.
/// A Setup is a challenge's, and is ready too.
using Opened = std::variant<std::shared_ptr<Playback>, Randomizer, Recorded, Setup>;

/// For each of some randomizers, the chance that it gave each piece in view of those before it.
/// From a piece that it could not have dealt, they are 0. Empty if it has too many states to
/// follow.
using Likelihoods = std::vector<std::optional<std::vector<double>>>;

/// What a list says of a replay.
struct Summary {
  std::string rules;
  std::string mode;
  /// The title of the first, and whether any other may have dealt.
  std::string randomizer;
  bool switched = false;
  bool challenge = false;
  std::int64_t pieces = 0;
  Result result;
};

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
  enum class As { its_content_says, replay, challenge, challenge_or_recording };

  std::string bytes;
  /// For messages.
  std::string name;
  As as = As::its_content_says;
  recordings::Options options;
};

/// It takes the replay at its word, and does not play it through.
struct Summarise {
  using Answer = Summary;
  std::string bytes;
};

/// The arguments of weigh_luck().
struct Weigh {
  using Answer = Luck;
  std::vector<Randomizer> randomizers;
  std::vector<std::uint64_t> pieces;
  std::uint64_t drought = 0;
};

struct Observe {
  using Answer = Likelihoods;
  std::vector<Randomizer> randomizers;
  /// From the start of a game.
  std::vector<Symbol> pieces;
};

/// The arguments of audit_recording().
struct Audit {
  using Answer = std::vector<Finding>;
  recordings::Recording recording;
  bool placed = false;
};

using Job = std::variant<Prepare, Foresee, Open, Summarise, Weigh, Observe, Audit>;
using Answer = std::variant<Tables, Outlook, Opened, Summary, Luck, Likelihoods, Audit::Answer>;

/// On this thread, however long it takes.
Answer answer_to(const Job& job);

}  // namespace work
}  // namespace drought
