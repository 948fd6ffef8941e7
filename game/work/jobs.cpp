#include "game/work/jobs.hpp"

#include <utility>

#include "game/match/playable.hpp"
#include "game/recordings/spelling.hpp"
#include "game/recordings/well_file.hpp"
#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "randomizers/audit/predictor.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

Summary summary_of(const Replay& replay) {
  const Setup& setup = replay.setup;
  const Outcome& outcome = replay.outcome;
  const auto is_another = [&](const Randomizer& one) {
    return one != setup.randomizer && !deals_holes(one);
  };
  return {
      std::string(setup.rules->name),
      std::string(setup.mode->name),
      setup.sequence.empty() ? setup.randomizer.info().title : "",
      std::ranges::any_of(replay.randomizers, is_another) || !setup.plan.switches.empty(),
      setup.rival.has_value(),
      outcome.pieces,
      setup.level,
      {outcome.score, outcome.lines, outcome.ticks, outcome.ending, setup.player(), outcome.dug}};
}

}  // namespace drought

namespace drought::work {
namespace {

Tables answer(const Prepare& job) { return job.randomizer.tables(); }

Outlook answer(const Foresee& job) {
  const Randomizer& randomizer = job.randomizer;
  Outlook outlook{randomizer.tables()};
  Solution exact{.failure = tr("too many large randomizers have been solved already")};
  within_budget(job.steps, [&] { exact = try_to_solve(randomizer); });
  outlook.failure = exact.failure;
  if (!exact.figures) {
    outlook.figures =
        figures_of(sample(randomizer, 0x123456, randomizer.deals_slowly() ? 200'000 : 4'000'000),
                   randomizer.alphabet());
    return outlook;
  }
  outlook.figures = std::move(*exact.figures);
  if (job.with_odds && !deals_holes(randomizer) && randomizer.chain()->can_be_followed()) {
    outlook.chain = {std::make_shared<Randomizer>(randomizer), randomizer.chain()};
    outlook.i_missing = PieceView(*outlook.chain, i_piece).chance_of_missing(Outlook::horizon);
  }
  return outlook;
}

/// No list of pieces has a line that sets a kind.
bool looks_like_definition(std::string_view start) {
  return std::ranges::any_of(split(start, '\n'), [](const std::string& line) {
    const std::size_t sign = line.find('=');
    return sign != std::string::npos && lower_case(trimmed(line.substr(0, sign))) == "kind";
  });
}

Recorded recording_in(const Open& job) {
  return read_recorded(job.bytes, job.name, job.options, AskIfInDoubt::yes);
}

/// Decides which of two errors a bad paste gets. A code has all sorts of letters, and a list of
/// pieces only seven.
bool meant_as_a_recording(std::string_view text) {
  const auto is_piece = [](char c) { return tetrominoes.find(c).has_value(); };
  const auto pieces = std::ranges::count_if(text, is_piece);
  const auto has = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
  return (pieces >= tetrominoes.size() &&
          3 * pieces > 2 * std::ranges::count_if(text, recordings::is_letter)) ||
         std::ranges::any_of(std::array{"115@", "110@", "105@", "115%40", "110%40", "#Q=", "{\"",
                                        "[\"", "tetr.io", "jstris", "nestrischamps"},
                             has);
}

Opened pasted(const Open& job) {
  try {
    return read_challenge(job.bytes);
  } catch (const BadInput&) {
    if (meant_as_a_recording(job.bytes) || recordings::holds_a_well(job.bytes))
      return recording_in(job);
    try {
      Recorded found = recording_in(job);
      const auto& games = found.recording.games;
      if (games.empty() || games[0].pieces.size() >= tetrominoes.size()) return found;
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): it is the code that is at fault
    }
    throw;
  }
}

Opened answer(const Open& job) {
  if (job.as == Open::As::challenge) return read_challenge(job.bytes);
  if (job.as == Open::As::challenge_or_recording) return pasted(job);
  if (job.as != Open::As::replay && looks_like_backup(job.bytes, job.name))
    return unpacked_backup(job.bytes, job.name);
  const std::string start =
      TextDecoder().decode(std::string_view(job.bytes).substr(0, small_file_limit));
  const bool script = ScriptFile::is_named(job.name);
  if (job.as == Open::As::replay || (job.bytes.empty() && !script) || looks_like_replay(start))
    return std::make_shared<Playback>(
        verified_playback(job.bytes, job.name, Trust{job.options.trusted}));
  if (!script && !looks_like_definition(start) && !lower_case(job.name).ends_with(".toml"))
    return recording_in(job);
  if (job.bytes.size() > small_file_limit) {
    throw Unreadable(tr("{file} is larger than the limit of {size} MB for a randomizer",
                        printable(job.name), small_file_limit / megabyte));
  }
  try {
    return tried_out(playable_or_holes(parse_randomizer(job.bytes, job.name)));
  } catch (const BadInput& error) {
    // Translators: A file was taken for a randomizer, and could not be read as one.
    throw BadInput(tr("As a randomizer: {cause}", error.what()));
  }
}

Summary answer(const Summarise& job) { return summary_of(parse_replay(job.bytes, "the replay")); }

Luck answer(const Weigh& job) { return weigh_luck(job.randomizers, job.pieces, job.drought); }

Audit::Answer answer(const Audit& job) { return audit_recording(job.recording, job.placed); }

review::Review answer(const ReviewReplay& job) {
  return review_of(review::played_game(job.replay));
}

review::Review answer(const ReviewRecording& job) {
  return review_of(review::played_game(job.game.pieces, *job.game.seen));
}

EnterInHistory::Answer answer(const EnterInHistory& job) {
  EnterInHistory::Answer entries;
  for (const std::string& bytes : job.replays) {
    std::optional<review::HistoryEntry>& entry = entries.emplace_back();
    try {
      const Replay replay = verified_playback(bytes, "the replay").replay();
      if (!replay.setup.counts()) continue;
      const review::PlayedGame game = review::played_game(replay);
      entry = job.with_luck ? review::HistoryEntry::of(review_of(game))
                            : review::HistoryEntry{game.figures};
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): the Library says what is wrong
    }
  }
  return entries;
}

std::string answer(const PackBackup& job) { return packed_backup(job.content); }

Likelihoods answer(const Observe& job) {
  Likelihoods all;
  for (const Randomizer& randomizer : job.randomizers) {
    auto& chances = all.emplace_back();
    std::optional<audit::Predictor> predictor = audit::Predictor::of(randomizer);
    if (!predictor) continue;
    chances.emplace(job.pieces.size());
    for (std::size_t at = 0; at < job.pieces.size(); ++at) {
      const double chance = predictor->next()[job.pieces[at]];
      if (!predictor->see(job.pieces[at])) break;
      (*chances)[at] = chance;
    }
  }
  return all;
}

}  // namespace

Answer answer_to(const Job& job) {
  return std::visit([](const auto& one) -> Answer { return answer(one); }, job);
}

}  // namespace drought::work
