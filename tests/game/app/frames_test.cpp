#include <cmath>
#include <set>

#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// A game on a simulated clock, whose frames take a few milliseconds to draw, and whose present
/// blocks until the next refresh.
struct Screen {
  Screen(double own_hertz, const RuleSet& rules) : hertz(own_hertz) {
    rig.keys({SDL_SCANCODE_F1});  // the overlay would only slow the test
    rig.session.change_plan([&](Setup& setup) { setup.rules = &rules; });
    rig.session.start(false);
  }

  double jitter(double most) { return most * static_cast<double>(random.below(1000)) / 1000; }
  void present() {
    rig.now += 0.002 + jitter(0.003);
    const auto refresh = static_cast<std::int64_t>(std::ceil(rig.now * hertz));
    shown.emplace_back(refresh, rig.session.game().ticks());
    if (blocks) rig.now = refresh / hertz + jitter(0.001);
  }
  void turn() {
    rig.app.turn({[this](int milliseconds) { rig.now += milliseconds / 1000.0; },
                  [this] { present(); }, [this] { return claims_sync ? std::floor(hertz) : 0; }});
    rig.profile.saver().flush();  // a real disk is slow by this clock, and the loop wakes for it
  }
  void run(double seconds) {
    for (const double end = rig.now + seconds; rig.now < end;) turn();
  }

  Rig rig{640, 360};
  double hertz;
  bool blocks = true;
  bool claims_sync = true;
  RandomBits random{1};
  /// The number of each refresh that had a new frame, and the game's tick in it.
  std::vector<std::pair<std::int64_t, std::int64_t>> shown;
};

}  // namespace

TEST_CASE("every refresh gets a frame, and the game keeps time, under either rule set") {
  constexpr double seconds = 6;
  for (const RuleSet& rules : rule_sets()) {
    for (const double hertz : {59.94, 60.0, 144.0}) {
      Screen screen(hertz, rules);
      screen.run(seconds);
      int missed = 0;
      int unseen_ticks = 0;
      for (std::size_t i = 1; i < screen.shown.size(); ++i) {
        missed += static_cast<int>(screen.shown[i].first - screen.shown[i - 1].first - 1);
        unseen_ticks += screen.shown[i].second - screen.shown[i - 1].second > 1 ? 1 : 0;
      }
      CAPTURE(rules.name, hertz);
      CHECK(missed == 0);
      // Only a game that is faster than its display must put two ticks in a frame.
      CHECK(unseen_ticks <= std::ceil(std::max(0.0, seconds / rules.seconds(1) - seconds * hertz)));
      CHECK(screen.rig.session.game().seconds() == near(seconds, 0.04));
    }
  }
}

TEST_CASE("a key shows its effect in the next frame, and costs the game no time") {
  for (const RuleSet& rules : rule_sets()) {
    for (const double hertz : {59.94, 60.0, 144.0}) {
      Screen screen(hertz, rules);
      screen.run(0.1);
      for (int press = 0; press < 24; ++press) {
        const SDL_Scancode code = press % 2 == 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
        const int column = screen.rig.column();
        const std::size_t frames = screen.shown.size();
        screen.rig.key(code, true);
        screen.turn();
        CAPTURE(rules.name, hertz, press);
        CHECK(screen.shown.size() == frames + 1);
        CHECK(screen.rig.column() == column + (press % 2 == 0 ? -1 : 1));
        screen.rig.key(code, false);
        screen.run(0.02 + screen.jitter(0.03));
      }
      CHECK(screen.rig.session.game().seconds() == near(screen.rig.now, 0.05));
    }
  }
}

TEST_CASE("with no vsync, or one that is only claimed, every tick is drawn and the loop sleeps") {
  for (const bool claimed : {false, true}) {
    Screen screen(60, rule_sets()[0]);
    screen.blocks = false;
    screen.claims_sync = claimed;
    screen.run(3);
    std::set<std::int64_t> ticks;
    for (const auto& [refresh, tick] : screen.shown) ticks.insert(tick);
    CHECK(std::ssize(ticks) >= screen.rig.session.game().ticks());
    CHECK(screen.shown.size() < 3 * 75);
  }
}
