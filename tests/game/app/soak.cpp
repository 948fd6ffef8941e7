// The bot plays a million pieces through the real game loop, with random switches. Prints what a
// frame costs early and late, as a ratio in one run.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "game/app/app.hpp"
#include "randomizers/catalogue/catalogue.hpp"

using namespace drought;

namespace {

class Soak {
 public:
  explicit Soak(const Store::Path& folder) : profile_(folder) {
    session_.start_bot(&modes.back());
    for (const Randomizer& randomizer : randomizers_) {  // so that the overlay has all its rows
      session_.switch_to(randomizer);
      play_to(pieces() + 10, TickClock::normal + 2, 0);
    }
  }

  std::size_t pieces() { return session_.game().queue().taken(); }
  std::size_t segments() { return session_.game().queue().segments().size(); }

  /// Switches on one frame in `switch_every`, or never for 0.
  void play_to(std::size_t total, int speed, int switch_every) {
    session_.clock().set_speed(speed);
    while (pieces() < total) {
      if (switch_every > 0 && random_.below(switch_every) == 0)
        session_.switch_to(randomizers_[random_.below(randomizers_.size())]);
      frame();
    }
  }

  double median_frame_milliseconds() {
    session_.switch_to(randomizers_.front());
    play_to(pieces() + 30, TickClock::normal + 2, 0);
    session_.clock().set_speed(TickClock::normal);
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
  void frame() {
    now_ += 1.0 / 59;
    if (app_.frame()) SDL_RenderPresent(window_.renderer());
  }

  std::vector<Randomizer> randomizers_ = find_randomizers("bag7,uniform,nes,optimal,tgm3,bag7+2");
  RandomBits random_{1};
  Window window_{1280, 720};
  Profile profile_;
  Session session_{profile_, {{.randomizer = randomizers_.front(), .seed = 1}}};
  double now_ = 0;
  App app_{window_, session_, profile_, [this] { return now_; }};
};

}  // namespace

int main() try {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
  Soak soak("/nonexistent");  // it saves nothing
  double first = 0;
  for (const std::size_t total : {0, 100'000, 1'000'000}) {
    soak.play_to(total, TickClock::fastest, 1);
    const double cost = soak.median_frame_milliseconds();
    if (total == 0) first = cost;
    fmt::print("{:>8} pieces, {:>4} segments: {:.2f} ms a frame, {:.2f}x the first\n",
               soak.pieces(), soak.segments(), cost, cost / first);
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
