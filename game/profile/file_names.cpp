#include "game/profile/file_names.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <mutex>

#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

std::string local_time(std::time_t seconds) {
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return fmt::format("{:%Y-%m-%d_%H-%M-%S}", local);
}

constexpr std::string_view bot_tag = "_bot";
constexpr std::string_view practice_tag = "_practice";
constexpr std::string_view challenge_tag = "_challenge";

std::string_view tag_of(const Setup& setup) {
  if (setup.bot) return bot_tag;
  if (setup.practice) return practice_tag;
  return setup.rival ? challenge_tag : "";
}

}  // namespace

std::string timestamp() { return local_time(std::time(nullptr)); }

std::int64_t unique_time() {
  using namespace std::chrono;
  static std::mutex mutex;
  static std::int64_t last = 0;
  // A browser's clock has no finer part than a millisecond, so the last three digits are drawn.
  const auto now = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
  const std::scoped_lock lock(mutex);
  last = std::max<std::int64_t>(last + 1, 1000 * now + static_cast<int>(fresh_seed() % 1000));
  return last;
}

std::string unique_timestamp() {
  const std::int64_t time = unique_time();
  return fmt::format("{}-{:06}", local_time(time / 1'000'000), time % 1'000'000);
}

std::string replay_stem(const Replay& replay, const std::string& time) {
  const Setup& setup = replay.setup;
  return fmt::format("{}_{}_{}_{}{}", time, setup.rules->name, setup.mode->name,
                     replay.outcome.score, tag_of(setup));
}

bool is_tagged(std::string_view name) {
  const std::string_view stem = name.substr(0, name.rfind('.'));
  return stem.ends_with(bot_tag) || stem.ends_with(practice_tag) || stem.ends_with(challenge_tag);
}

}  // namespace drought
