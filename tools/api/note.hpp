#pragma once

#include <cstdint>
#include <string>

namespace drought::api {

/// Something that the reader of a result should know. The host puts it into words.
struct Note {
  enum class Kind : std::uint8_t {
    /// The detail is a remark on the subject, which the randomizer library has worded.
    remark,
    /// The subject is a seeded copy of the randomizer in the detail, which was solved in its place.
    solved_as_twin,
    /// The subject can never deal the symbols in the detail. The count is their number.
    never_dealt,
    entropy_out_of_reach,
    /// The subject was solved a symbol at a time, with the other symbols merged.
    solved_by_merging,
    /// The detail says why the subject cannot be solved.
    unsolvable,
    /// The subject is a list of randomizers with more states than the count.
    too_many_states,
    exact_figures_too_slow,
    /// The waits of the subject, which may be a list, were sampled. For a script, the detail says
    /// why it cannot be solved.
    sampled_as_too_large,
    sampled_script,
    /// The subject is a value of a sweep, and the detail is a sentence on why it has no figures.
    value_failed,
    /// The detail says why the subject's script had to run for every piece.
    slow_script,
    /// The sample has none of the symbols in the detail.
    never_seen,
    /// The sample is longer than the subject's period, which is the count.
    past_period,
    stopped_after_pieces,
    stopped_after_games,
    /// Some of the bot's games were ended at the count of lines.
    games_capped,
    /// Most games were capped for every randomizer, so the means tell them apart poorly.
    board_too_easy,
    /// The subject has too many states for the bot to follow its odds.
    odds_unknown,
    /// The subject has no chance in it, so the bot's games under it are all one game.
    same_every_game,
    /// The subject watches the well, and shows only as many previews as the count.
    fewer_previews,
    /// The detail says why a file of a folder was left out.
    file_skipped,
    simulated_instead,
    traps_out_of_reach,
    /// Games as long as the count were not followed, for lack of time or in any case.
    tail_too_slow,
    tail_out_of_reach,
  };

  Kind kind = Kind::remark;
  /// The name of the randomizer that the note is about, if it is about one.
  std::string subject;
  std::string detail;
  std::uint64_t count = 0;
};

}  // namespace drought::api
