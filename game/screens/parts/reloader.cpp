#include "game/screens/parts/reloader.hpp"

#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"

namespace drought {

Reloader::Reading Reloader::read_again(const std::filesystem::path& file, const Reading& last) {
  Reading now;
  // An editor may take the file away for a moment, and a pipe cannot be read twice.
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return now;
  try {
    now.bytes = read_file(file, small_file_limit);
    now.settled = now.bytes == last.bytes;
    if (now.settled && !last.settled)
      now.randomizer = playable(parse_randomizer(*now.bytes, printable(file.filename().string())));
  } catch (const BadInput& error) {
    if (now.bytes) now.error = error.what();
  }
  return now;
}

std::optional<Randomizer> Reloader::advance(double seconds, const std::filesystem::path& file) {
  if (file != file_) {
    file_ = file;
    last_ = {};
    reader_.cancel();
  }
  if (std::optional<Reading> now = reader_.finished()) {
    last_ = std::move(*now);
    if (!last_.error.empty()) throw BadInput(last_.error);
    return last_.randomizer;
  }
  constexpr double seconds_between = 0.25;
  waited_ += seconds;
  if (!file.empty() && !reader_.busy() && waited_ >= seconds_between) {
    waited_ = 0;
    reader_.start([file, last = last_] { return read_again(file, last); });
  }
  return std::nullopt;
}

}  // namespace drought
