#include <cmath>
#include <set>

#include "tests/game/app/rig.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// A game on a simulated clock, whose frames take a few milliseconds to draw, and whose present
/// blocks until the next refresh.
struct Monitor {
  Monitor(double own_hertz, const RuleSet& rules) : hertz(own_hertz) {
    rig.keys({SDL_SCANCODE_F1});  // the overlay would only slow the test
    rig.choices().rules = &rules;
    rig.start();
  }

  double jitter(double most) { return most * static_cast<double>(random.below(1000)) / 1000; }
  void present() {
    rig.now += 0.002 + jitter(0.003);
    const auto refresh = static_cast<std::int64_t>(std::ceil(rig.now * hertz));
    shown.emplace_back(refresh, rig.game().ticks());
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
      Monitor monitor(hertz, rules);
      monitor.run(seconds);
      int missed = 0;
      int unseen_ticks = 0;
      for (std::size_t i = 1; i < monitor.shown.size(); ++i) {
        missed += static_cast<int>(monitor.shown[i].first - monitor.shown[i - 1].first - 1);
        unseen_ticks += monitor.shown[i].second - monitor.shown[i - 1].second > 1 ? 1 : 0;
      }
      CAPTURE(rules.name, hertz);
      CHECK(missed == 0);
      // Only a game that is faster than its display must put two ticks in a frame.
      CHECK(unseen_ticks <= std::ceil(std::max(0.0, seconds / rules.seconds(1) - seconds * hertz)));
      CHECK(monitor.rig.game().seconds() == near(seconds, 0.04));
    }
  }
}

TEST_CASE("a key shows its effect in the next frame, and costs the game no time") {
  for (const RuleSet& rules : rule_sets()) {
    for (const double hertz : {59.94, 60.0, 144.0}) {
      Monitor monitor(hertz, rules);
      monitor.run(0.1);
      for (int press = 0; press < 24; ++press) {
        const SDL_Scancode code = press % 2 == 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
        const int column = monitor.rig.column();
        const std::size_t frames = monitor.shown.size();
        monitor.rig.key(code, true);
        monitor.turn();
        CAPTURE(rules.name, hertz, press);
        CHECK(monitor.shown.size() == frames + 1);
        CHECK(monitor.rig.column() == column + (press % 2 == 0 ? -1 : 1));
        monitor.rig.key(code, false);
        monitor.run(0.02 + monitor.jitter(0.03));
      }
      CHECK(monitor.rig.game().seconds() == near(monitor.rig.now, 0.05));
    }
  }
}

TEST_CASE("with no vsync, or one that is only claimed, every tick is drawn and the loop sleeps") {
  for (const bool claimed : {false, true}) {
    Monitor monitor(60, rule_sets()[0]);
    monitor.blocks = false;
    monitor.claims_sync = claimed;
    monitor.run(3);
    std::set<std::int64_t> ticks;
    for (const auto& [refresh, tick] : monitor.shown) ticks.insert(tick);
    CHECK(std::ssize(ticks) >= monitor.rig.game().ticks());
    CHECK(monitor.shown.size() < 3 * 75);
  }
}
