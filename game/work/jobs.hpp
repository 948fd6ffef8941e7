#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <variant>

#include "game/match/playback.hpp"
#include "game/review/history.hpp"
#include "game/work/backup_file.hpp"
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
  /// The odds of an I are given for this many pieces ahead.
  static constexpr int horizon = 5;

  Tables tables;
  Figures figures;
  /// This says why the figures are sampled, unless it is just that the states are too many.
  std::string failure;
  /// These two are for the odds, and are empty if the figures are sampled. `i_missing` has, for
  /// each node of the I's PieceView, the chance of no I within the horizon.
  std::shared_ptr<const Chain> chain;
  PieceView::Mass i_missing;
};

/// What a file turned out to hold. A replay has been verified, and stands at its start or its end.
/// A Setup is a challenge's. The randomizers of both are ready to deal.
using Opened = std::variant<std::shared_ptr<Playback>, Randomizer, Recorded, Setup, Backup>;

/// Element [r][n] is the chance that randomizer r gave piece n, in view of the pieces before it. It
/// is 0 from a piece that r could not have dealt. Element [r] is empty if r cannot be followed.
using Likelihoods = std::vector<std::optional<std::vector<double>>>;

/// What a list says of a replay.
struct Summary {
  std::string rules;
  std::string mode;
  /// This is the title of the first randomizer, in English, or is empty for recorded pieces.
  /// `switched` says whether any other may have dealt.
  std::string randomizer;
  bool switched = false;
  bool challenge = false;
  std::int64_t pieces = 0;
  int level = 0;
  Result result;
};
Summary summary_of(const Replay& replay);

namespace work {

struct Prepare {
  using Answer = Tables;
  Randomizer randomizer;
};

struct Foresee {
  using Answer = Outlook;
  Randomizer randomizer;
  /// What cannot be solved in this many steps is sampled.
  double steps = HUGE_VAL;
  bool with_odds = true;
};

struct Open {
  using Answer = Opened;
  enum class As { its_content_says, replay, challenge, challenge_or_recording };

  std::string bytes;
  /// This stands for the file in messages.
  std::string name;
  As as = As::its_content_says;
  recordings::Options options;
};

/// This job takes the replay at its word, and does not play it through.
struct Summarise {
  using Answer = Summary;
  std::string bytes;
};

/// This job calls weigh_luck().
struct Weigh {
  using Answer = Luck;
  std::vector<Randomizer> randomizers;
  std::vector<std::uint64_t> pieces;
  std::uint64_t drought = 0;
};

struct Observe {
  using Answer = Likelihoods;
  std::vector<Randomizer> randomizers;
  /// These are a game's pieces from its start.
  std::vector<Symbol> pieces;
};

/// This job calls audit_recording().
struct Audit {
  using Answer = std::vector<Finding>;
  recordings::Recording recording;
  bool placed = false;
};

/// The replay must have been played or verified.
struct ReviewReplay {
  using Answer = review::Review;
  Replay replay;
};

struct ReviewRecording {
  using Answer = review::Review;
  /// This game must have been recorded with its wells.
  recordings::Recording::Game game;
};

/// This job gives nothing for a replay that is damaged, or of a game that can set no record.
struct EnterInHistory {
  using Answer = std::vector<std::optional<review::HistoryEntry>>;
  std::vector<std::string> replays;
  bool with_luck = false;
};

/// This job calls packed_backup().
struct PackBackup {
  using Answer = std::string;
  std::string content;
};

using Job = std::variant<Prepare, Foresee, Open, Summarise, Weigh, Observe, Audit, ReviewReplay,
                         ReviewRecording, EnterInHistory, PackBackup>;
using Answer = std::variant<Tables, Outlook, Opened, Summary, Luck, Likelihoods, Audit::Answer,
                            review::Review, EnterInHistory::Answer, std::string>;

/// Does a job on this thread, however long it takes.
Answer answer_to(const Job& job);

}  // namespace work
}  // namespace drought
