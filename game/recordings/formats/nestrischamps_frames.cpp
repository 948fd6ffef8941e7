// A recording is what a screen reader saw of an NES game, in frames of one size. The statistics
// beside the well count each piece as it spawns, so the order in which they rise is the order of
// the deal.

#include <algorithm>
#include <numeric>

#include "game/recordings/formats.hpp"
#include "game/recordings/formats/ngf_frame.hpp"
#include "game/recordings/formats/ngf_moves.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace ngf {
namespace {

/// A recording's first byte may be printable, but no text has a well's run of zeroes.
bool is_ngf(const Source& source) {
  const std::string_view head = source.head();
  constexpr std::size_t shortest_frame = 64;
  constexpr int last_plausible_version = 15;
  if (head.size() < shortest_frame) return false;
  const int version = version_of(head);
  if (version < (has_wide_head(head) ? 4 : 1) || version > last_plausible_version) return false;
  const std::size_t size = frame_size(head);
  for (std::size_t at = size; at < std::min(head.size(), 3 * size); at += size) {
    if (head[at] != head[0] && version <= newest_version) return false;
  }
  return head.size() >= size &&
         head.substr(0, 3 * size).find(std::string(4, '\0')) != std::string_view::npos;
}

/// Turns the counters of one game's frames into pieces. If the sink wants wells, each piece's
/// frames are passed on to a MoveReader.
class CounterReader {
 public:
  explicit CounterReader(const Sink& sink) : sink_(sink) {
    if (sink.wells) moves_.emplace(sink.wells);
  }

  void see(const Frame& frame, std::string_view bytes) {
    if (std::ranges::count(frame.counters, frame.modulus - 1) != 0) return;
    Counters counters = frame.counters;
    for (std::size_t i = 0; base_ && i < counters.size(); ++i) {
      const int laps = (base_->counters[i] + wrap_reach - counters[i]) / frame.modulus;
      counters[i] += laps * frame.modulus;
    }
    if (run_.frames > 0 && counters != run_.counters) end_run(counters);
    run_.counters = counters;
    ++run_.frames;
    ++run_.previews[frame.preview];
    if (moves_) add_sight(sights_, Sight(bytes));
  }

  /// Returns how often so many frames were lost that the order of some pieces is unknown.
  int finish() {
    if (run_.frames > 0) end_run(run_.counters);
    if (moves_) moves_->end_game();
    return breaks_;
  }

 private:
  /// A counter that has gone round its field comes back at most this far ahead.
  static constexpr int wrap_reach = 32;
  static constexpr int most_runs_below = 20;
  /// A run is a series of frames with the same counters.
  struct FrameRun {
    Counters counters{};
    int frames = 0;
    std::array<int, unread_preview + 1> previews{};
  };

  static int total(const Counters& counters) {
    return std::reduce(counters.begin(), counters.end());
  }
  static bool any_above(const Counters& a, const Counters& b) {
    return !std::ranges::equal(a, b, std::less_equal{});
  }

  /// A counter that is changing can be misread for a frame, up or down.
  void end_run(Counters next) {
    const FrameRun run = std::exchange(run_, {});
    const std::vector<Sight> sights = std::exchange(sights_, {});
    if (base_ && any_above(base_->counters, run.counters)) {
      // Counters stay down if a new game has begun under the old number, or the base was itself
      // misread.
      const bool new_game =
          total(run.counters) == 1 && total(base_->counters) > 7 && total(next) == 2;
      if (!new_game && ++runs_below_ < most_runs_below) return;
      breaks_ += new_game ? 0 : 1;
      begun_ = false;
      if (moves_) moves_->end_game();
      base_.reset();
    }
    runs_below_ = 0;
    if (run.frames < 3 && any_above(run.counters, next)) return;
    if (base_ || total(run.counters) == 1) deal(run.counters, base_.value_or(FrameRun()));
    if (moves_ && begun_) moves_->see(sights);
    base_ = run;
  }

  /// If several pieces came at once, the one that was previewed came first.
  void deal(Counters rise, const FrameRun& base) {
    dealt_ = total(base.counters);
    std::ranges::transform(rise, base.counters, rise.begin(), std::minus{});
    const auto seen = std::span(base.previews).first(unread_preview);
    const auto previewed = std::ranges::max_element(seen) - seen.begin();
    if (seen[previewed] > 0 && rise[previewed] > 0) {
      give(previewed, 1);
      --rise[previewed];
    }
    const auto most = std::ranges::max_element(rise) - rise.begin();
    if (rise[most] == total(rise)) {
      give(most, rise[most]);
    } else {
      breaks_ += std::exchange(begun_, false) ? 1 : 0;
      if (moves_) moves_->end_part();
    }
  }

  void give(std::size_t counter, int times) {
    if (times == 0) return;
    if (!std::exchange(begun_, true)) {
      sink_.game({.order = audit::Order::dealt,
                  .from_start = breaks_ > 0 ? std::optional(false) : std::nullopt});
    }
    sink_.pieces(std::vector<Symbol>(times, *tetrominoes.find(nes_pieces[counter])));
    for (int i = 0; moves_ && i < times; ++i)
      moves_->begin_piece(piece_numbered(counter), dealt_++);
  }

  const Sink& sink_;
  FrameRun run_;
  std::optional<FrameRun> base_;
  bool begun_ = false;
  int breaks_ = 0;
  int runs_below_ = 0;
  std::optional<MoveReader> moves_;
  /// These are the frames of `run_`, if the moves are being read.
  std::vector<Sight> sights_;
  /// By the counters, this many pieces came before the one that is given next.
  int dealt_ = 0;
};

/// Throws BadInput unless the frame, which has this number and starts at this byte, can be read.
void check_frame(std::string_view frame, int version, const std::string& file, std::uint64_t number,
                 std::uint64_t byte) {
  if (version_of(frame) != version) {
    throw BadInput(
        tr("{file} is damaged: frame {frame}, at byte {byte}, is no NestrisChamps frame of version "
           "{version}",
           file, number, byte, std::to_string(version)));
  }
  if (type_of(frame) == das_trainer_type) {
    throw BadInput(
        tr("{file}: frame {frame}, at byte {byte}, is from DAS Trainer, which has no piece "
           "counters; use the site's JSON for this game",
           file, number, byte));
  }
  if (type_of(frame) != ordinary_type) {
    throw BadInput(
        tr("{file}: frame {frame}, at byte {byte}, is from a minimal NestrisChamps capture, which "
           "has no piece counters; use the site's JSON for this game",
           file, number, byte));
  }
}

void read_ngf(Source& source, const Options& /*options*/, const Sink& sink) {
  const int version = version_of(source.head());
  if (version > newest_version) {
    throw BadInput(
        tr("{file} is a NestrisChamps recording of version {version}, which is newer than Drought "
           "reads; use the site's JSON for this game",
           source.name(), std::to_string(version)));
  }
  const std::size_t size = frame_size(source.head());
  std::uint64_t frames = 0;
  std::optional<CounterReader> counters;
  int game = -1;
  int breaks = 0;
  std::string bytes;
  for (std::string more; !(more = source.next_bytes()).empty();) {
    bytes += more;
    std::string_view left = bytes;
    for (; left.size() >= size; left.remove_prefix(size), ++frames) {
      check_frame(left, version, source.name(), frames + 1, frames * size);
      const Frame frame(left);
      if (std::exchange(game, frame.game) != frame.game) {
        if (counters) breaks += counters->finish();
        counters.emplace(sink);
      }
      counters->see(frame, left);
    }
    bytes.erase(0, bytes.size() - left.size());
  }
  if (!bytes.empty()) {
    throw BadInput(
        tr_n("{file} is cut short: frame {frame}, at byte {byte}, has {given} of its {count} byte",
             "{file} is cut short: frame {frame}, at byte {byte}, has {given} of its {count} bytes",
             size, source.name(), frames + 1, frames * size, bytes.size()));
  }
  if (counters) breaks += counters->finish();
  if (breaks > 0) {
    sink.note(
        tr_n("Frames were lost in {count} place, and the order of some pieces with them. The parts "
             "between count as games.",
             "Frames were lost in {count} places, and the order of some pieces with them. The "
             "parts between count as games.",
             breaks));
  }
}

}  // namespace
}  // namespace ngf

const Format nestrischamps_frames{ngf::is_ngf, ngf::read_ngf};

}  // namespace drought::recordings
