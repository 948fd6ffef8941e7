#include "game/screens/parts/reloader.hpp"

#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

Reloader::Reading Reloader::read_again(const std::filesystem::path& file, const Reading& last,
                                       const Randomizer& in_use) {
  Reading now;
  // An editor may take the file away for a moment, and a pipe cannot be read twice.
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return now;
  try {
    now.bytes = read_file(file, small_file_limit);
    now.settled = now.bytes == last.bytes;
    if (!now.settled || last.settled) return now;
    const Randomizer read = parse_randomizer(*now.bytes, printable(file.filename().string()));
    // If the version in use fails, the game has its own word for that.
    if (read != in_use)
      now.randomizer = tried_out((deals_holes(in_use) ? fit_for_holes : playable)(read));
  } catch (const BadInput& error) {
    if (now.bytes) now.error = error.what();
  }
  return now;
}

std::optional<Randomizer> Reloader::advance(double seconds, const Randomizer& in_use,
                                            Profile& profile) {
  if (const std::filesystem::path file = profile.collection().file_of(in_use); file != file_) {
    file_ = file;
    last_ = {};
    reader_.cancel();
  }
  waited_ += seconds;
  if (constexpr double seconds_between = 0.25;
      !file_.empty() && !reader_.busy() && waited_ >= seconds_between) {
    waited_ = 0;
    reader_.start([file = file_, last = last_, in_use] { return read_again(file, last, in_use); });
  }
  std::optional<Reading> now = reader_.finished();
  if (!now) return std::nullopt;
  last_ = std::move(*now);
  if (!last_.error.empty())
    profile.warn(with_full_stop(printable(last_.error)) + " " + tr("Nothing has changed."),
                 in_use.name());
  if (!last_.randomizer || last_.randomizer == in_use) return std::nullopt;
  profile.notices().withdraw(in_use.name());
  profile.collection().add(*last_.randomizer, file_);
  return last_.randomizer;
}

void Reloader::announce(Profile& profile) const {
  profile.notices().tell(tr("Reloaded {file}", printable(file_.filename().string())));
}

}  // namespace drought
