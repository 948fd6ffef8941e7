#include "game/profile/summaries.hpp"

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"

namespace drought {

const Summary* Summaries::find(const Path& file) {
  const auto [entry, added] = known_.try_emplace(file);
  if (added) wanted_.push_back(file);
  return entry->second ? &*entry->second : nullptr;
}

void Summaries::drop_requests() {
  reader_.cancel();
  for (const Path& file : std::exchange(wanted_, {})) known_.erase(file);
}

bool Summaries::poll() {
  std::optional<Summary> read;
  try {
    read = reader_.finished();
  } catch (const std::exception&) {
    wanted_.pop_front();
  }
  if (read) {
    if (known_.contains(wanted_.front())) known_[wanted_.front()] = read;
    wanted_.pop_front();
  }
  if (!reader_.busy() && busy()) {
    reader_.start([file = wanted_.front()] {
      return platform::perform(work::Summarise{platform::read(file)});
    });
  }
  return read.has_value();
}

}  // namespace drought
