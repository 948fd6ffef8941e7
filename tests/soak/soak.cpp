// The bot plays a million pieces through the real game loop, with random switches. What it counted
// and recorded must be what the library deals, and its memory must not follow the frames. It also
// prints what a frame costs early and late, as a ratio in one run.
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>

#include "game/app/app.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/play_screen.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

class Soak {
 public:
  explicit Soak(const Store::Path& folder) : profile_(folder) {
    screens_.main_menu().start(Players::bot);
    SDL_Event to_live_page{};  // which is the costliest to draw
    to_live_page.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_F2}};
    app_.handle(to_live_page);
    for (const Randomizer& randomizer : randomizers_) {  // so that the overlay has all its rows
      screens_.choose(randomizer);
      play_to(pieces() + 10, TickClock::normal + 2, 0);
    }
  }

  const Game& game() { return match().game(); }
  std::size_t pieces() { return match().game().queue().taken(); }
  std::size_t segments() { return match().game().queue().segments().size(); }

  /// Switches on one frame in `switch_every`, or never for 0.
  void play_to(std::size_t total, int speed, int switch_every) {
    match().clock().set_speed(speed);
    while (pieces() < total && !game().over()) {
      if (switch_every > 0 && random_.below(switch_every) == 0)
        screens_.choose(randomizers_[random_.below(randomizers_.size())]);
      frame();
    }
  }

  double median_frame_milliseconds() {
    screens_.choose(randomizers_.front());
    play_to(pieces() + 30, TickClock::normal + 2, 0);
    match().clock().set_speed(TickClock::normal);
    std::vector<double> times(301);
    for (double& time : times) {
      const auto start = std::chrono::steady_clock::now();
      frame();
      time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                 .count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
  }

 private:
  Match& match() { return dynamic_cast<PlayScreen&>(screens_.stage()).match(); }

  void frame() {
    now_ += 1.0 / 59;
    if (app_.frame()) SDL_RenderPresent(window_.renderer());
  }

  std::vector<Randomizer> randomizers_ = find_randomizers("bag7,uniform,nes,optimal,tgm3,bag7+2");
  RandomBits random_{1};
  Window window_{1280, 720};
  Profile profile_;
  Screens screens_{profile_, {.randomizer = randomizers_.front(), .mode = zen_mode, .seed = 1}};
  double now_ = 0;
  App app_{window_, screens_, false, [this] { return now_; }};
};

/// Each segment is its seed's own sequence, and the live counts are those of the segments.
void check_pieces(const Game& game) {
  const std::vector<PlayedSegment> segments = played_segments(game.queue().history());
  for (const auto& [segment, pieces, skipped] : segments)
    REQUIRE(std::ranges::equal(pieces, deal(*segment.randomizer, segment.seed, pieces.size())));
  std::uint64_t counted = 0;
  for (const Usage& usage : game.telemetry().usages()) {
    Tally expected;
    for (const PlayedSegment& played : segments) {
      if (played.segment.randomizer == usage.source.randomizer) expected += played.tally();
    }
    CHECK(usage.tally == expected);
    if (usage.source.name() == "bag7") CHECK(usage.tally.pooled().max <= 12);
    counted += usage.tally.pieces;
  }
  CHECK(counted == game.queue().taken());
}

long peak_megabytes() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

}  // namespace

TEST_CASE("after a million pieces and many switches, the game's counts and memory are in order") {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
  const Scratch folder;
  Soak soak(folder.path());
  double first = 0;
  long megabytes = 0;
  for (const std::size_t total : {0, 100'000, 1'000'000}) {
    soak.play_to(total, TickClock::fastest, 1);
    const double cost = soak.median_frame_milliseconds();
    if (total == 0) first = cost;
    fmt::print("{:>8} pieces, {:>4} segments: {:.2f} ms a frame, {:.2f}x the first; {} MB\n",
               soak.pieces(), soak.segments(), cost, cost / first, peak_megabytes());
    REQUIRE(!soak.game().over());
    check_pieces(soak.game());
    // The bot's moves are dropped past a million, and after that a piece costs one byte.
    CHECK(soak.game().recorded() == (total < 1'000'000));
    if (soak.game().recorded()) {
      CHECK_NOTHROW(verified_playback(replay_text(soak.game().recording()), "soak"));
      megabytes = peak_megabytes();
    }
  }
  CHECK(peak_megabytes() <= megabytes + 16);
}
