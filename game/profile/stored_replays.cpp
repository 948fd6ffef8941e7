#include "game/profile/stored_replays.hpp"

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "randomizers/io/files.hpp"

namespace drought {

std::shared_ptr<Playback> open_stored(const Store::Path& file) {
  return std::get<std::shared_ptr<Playback>>(platform::perform(work::Open{
      platform::read(file), file.filename().string(), work::Open::As::replay, {.trusted = true}}));
}

void play_through(Playback& playback) {
  for (int steps = 1; !playback.finished(); ++steps) {
    playback.step();
    if (steps % 256 == 0) platform::give_way();
  }
  for (const SwitchPlan* plan : plans_in(playback.replay().setup)) {
    for (const Randomizer& planned : plan->randomizers) platform::prepare_anyway(planned);
  }
  const std::vector<const Queue*> queues = playback.game().queues();
  for (const Queue* queue : queues) {
    if (const auto& upcoming = queue->upcoming().randomizer)
      (queue == queues.back() ? platform::prepare : platform::prepare_anyway)(*upcoming);
  }
}

std::shared_ptr<Playback> open_saved(const Store& store, const Store::Path& file) {
  try {
    std::shared_ptr<Playback> playback = open_stored(file);
    play_through(*playback);
    return playback;
  } catch (const Unreadable&) {
    throw;
  } catch (const BadInput& error) {
    throw BadInput(store.set_aside(file, error.what()));
  }
}

std::shared_ptr<Playback> open_best(const Store& store, const Best& best) {
  for (const Store::Path& file : store.replays_like(best)) {
    std::shared_ptr<Playback> playback = open_stored(file);
    if (playback->length() == best.ticks) return playback;
  }
  return nullptr;
}

}  // namespace drought
