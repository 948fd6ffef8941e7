#include "game/profile/pace.hpp"

#include "game/profile/stored_replays.hpp"
#include "randomizers/io/bad_input.hpp"

namespace drought {
namespace {

/// Returns the splits of a record's replay or, if that is gone, as if its lines had come evenly.
std::vector<std::int64_t> splits_of(const Store& store, const Best& best, int lines) {
  try {
    if (const std::shared_ptr<Playback> playback = open_best(store, best)) {
      play_through(*playback);
      return playback->game().technique().splits();
    }
  } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): the list of replays will say why
  }
  std::vector<std::int64_t> even(lines);
  for (int line = 0; line < lines; ++line) even[line] = best.ticks * (line + 1) / lines;
  return even;
}

}  // namespace

void Pace::start(const Store& store, const Setup& setup) {
  started_ = true;
  if (!setup.ranked_by_time() || setup.mode->is_versus() || setup.bot || !setup.sequence.empty() ||
      !setup.well.empty())
    return;
  // The records are read only once, since they may change before the task is run again.
  reader_.start([store, setup, records = std::optional<Records>()]() mutable {
    if (!records) records = store.records();
    const Best* best = records->find(Best::kind_of(setup));
    return best ? splits_of(store, *best, setup.goal().count()) : Splits();
  });
}

void Pace::poll() {
  try {
    if (auto splits = reader_.finished()) best_ = std::move(*splits);
  } catch (const std::exception&) {
    best_.clear();  // The fault is told when the game is added to the records.
  }
}

std::optional<double> Pace::behind(const Game& game) const {
  const Splits& own = game.technique().splits();
  if (own.empty() || own.size() > best_.size()) return std::nullopt;
  return game.setup().rules->seconds(own.back() - best_[own.size() - 1]);
}

}  // namespace drought
