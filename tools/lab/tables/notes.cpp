#include "tools/lab/tables/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought::lab {

// The notes that are left in English are those that only the command line shows in these words.
std::string sentence_of(const api::Note& note) {
  using enum api::Note::Kind;
  const auto& [kind, subject, detail, count] = note;
  switch (kind) {
    case remark: break;
    case solved_as_twin:
      return tr("{randomizer} is solved as {twin}, of which it is a seeded copy.", subject, detail);
    case never_dealt:
      return count == 1
                 ? tr("{randomizer}: {symbol} is never dealt; the max drought is of the others.",
                      subject, detail)
                 : tr("{randomizer}: {symbols} are never dealt; the max drought is of the others.",
                      subject, detail);
    case entropy_out_of_reach:
      return tr("{randomizer} hides too much for its entropy and best guess to be worked out.",
                subject);
    case solved_by_merging:
      return tr(
          "{randomizer} has too many states to solve whole, so each symbol was solved with the "
          "others merged. That leaves out only the pairs, the entropy and the best guess.",
          subject);
    case unsolvable:
      return fmt::format("{}: {}; as it is, use drought-lab measure.", subject, detail);
    case too_many_states:
      return fmt::format(
          "{}: too many states to solve (the limit is {}); sample with drought-lab measure "
          "instead.",
          subject, grouped(count));
    case exact_figures_too_slow:
      return subject + ": the exact figures would take a while; drought-lab exact gives them.";
    case sampled_as_too_large:
      return tr(
          "{randomizers}: sampled, since this question has too many states, or too long a wait, to "
          "solve.",
          subject);
    case sampled_script: return tr("{randomizer} was sampled: {reason}.", subject, detail);
    case value_failed: return fmt::format("With {}: {}", subject, detail);
    case slow_script:
      return tr("{randomizer}: the script ran for every piece ({reason}).", subject, detail);
    case never_seen: return tr("{randomizer} never dealt {symbols}.", subject, detail);
    case past_period:
      return tr_n(
          "{randomizer} has a period of {count} piece, so more pieces than that tell nothing new.",
          "{randomizer} has a period of {count} pieces, so more pieces than that tell nothing new.",
          count, subject);
    case odds_unknown:
      return subject + " has too many states to follow, so the bot played without its odds.";
    case same_every_game:
      return subject + " leaves nothing to chance, so every game under it was the same.";
    case fewer_previews:
      return subject + (count == 0 ? " decides at the last moment, so the bot had no preview."
                                   : " decides one piece ahead, so the bot had one preview.");
    case file_skipped: return fmt::format("A file was skipped: {}.", detail);
    case stopped_after_pieces:
      return fmt::format("{} stopped after {}.", subject, counted(count, "piece"));
    case stopped_after_games:
      return fmt::format("{} stopped after {}{}.", subject, counted(count, "game"),
                         count == 0 ? "" : "; the long ones were the likeliest to be cut off");
    case games_capped:
      return fmt::format(
          "Games were capped at {} (--max-lines), so a mean marked >= is a lower bound.",
          counted(count, "line"));
    case board_too_easy: return "A lower --board would tell these apart.";
    case simulated_instead:
      return "This race has too many states, or games too long, to solve in a few seconds, so it "
             "was simulated; --exact tries for longer.";
    case traps_out_of_reach:
      return "Comparing the players' traps is out of the solver's reach here; --games estimates "
             "it.";
    case tail_too_slow:
    case tail_out_of_reach:
      return fmt::format(
          "Following games for {} is out of the solver's reach here; {}.", counted(count, "round"),
          kind == tail_too_slow ? "--exact tries for longer" : "--games estimates it");
  }
  return fmt::format("{}: {}.", subject, detail);
}

std::vector<std::string> sentences_of(std::span<const api::Note> notes) {
  std::vector<std::string> sentences(notes.size());
  std::ranges::transform(notes, sentences.begin(), sentence_of);
  return sentences;
}

}  // namespace drought::lab
