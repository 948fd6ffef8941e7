#include "game/input/gesture.hpp"

#include "tests/support.hpp"

using namespace drought;

namespace {

using Touch = GestureReader::Touch;

/// A finger lands at 0, 0 and goes straight to each point, reported `rate` times a second. Gestures
/// are spelled by the first of Left, Right, Down, Tap, Flick and Up.
std::string gestures_of(std::initializer_list<Touch> path, double rate = 60) {
  GestureReader reader({});
  std::string seen;
  const auto note = [&](Gesture gesture) { seen += "LRDTFU"[static_cast<int>(gesture)]; };
  Touch from;
  for (const Touch& to : path) {
    const int reports = std::max(1, static_cast<int>((to.seconds - from.seconds) * rate));
    for (int i = 1; i <= reports; ++i) {
      const auto part = [&](double a, double b) { return a + (b - a) * i / reports; };
      std::ranges::for_each(
          reader.move({part(from.x, to.x), part(from.y, to.y), part(from.seconds, to.seconds)}),
          note);
    }
    from = to;
  }
  if (const auto last = reader.lift()) note(*last);
  return seen;
}

}  // namespace

TEST_CASE("a drag moves a column for each step, however crooked, and a still finger nothing") {
  CHECK(gestures_of({{3, 1.5, 0.3}}) == "RRR");
  CHECK(gestures_of({{-4, 0, 0.05}}) == "LLLL");
  CHECK(gestures_of({{2, 0, 0.2}, {1, 0, 0.4}}) == "RRL");
  CHECK(gestures_of({{0.8, 0, 0.2}, {0.7, 0, 0.3}, {0.8, 0, 0.4}, {0.7, 0, 0.5}}) == "R");
}

TEST_CASE("a tap may wobble, but a long press is no tap") {
  CHECK(gestures_of({{0.2, 0.2, 0.1}}) == "T");
  CHECK(gestures_of({{0, 0, 2}}).empty());
}

TEST_CASE("a flick drops in the same column, and a careful drag down only lowers") {
  CHECK(gestures_of({{1.6, 4.2, 0.1}}) == "DDDDF");
  CHECK(gestures_of({{2, 0, 0.3}, {2, 0, 1}, {2.3, 2.5, 1.07}}) == "RRDDF");
  CHECK(gestures_of({{0, -3, 0.1}}) == "U");
  CHECK(gestures_of({{0, 4.2, 0.5}}) == "DDDD");
  CHECK(gestures_of({{0, 4.2, 0.1}, {0, 4.2, 0.4}}) == "DDDD");
}

TEST_CASE("a flick is still one where touches are reported five times a second") {
  CHECK(gestures_of({{0, 6.3, 0.6}, {0, 6.3, 0.8}}, 5) == "DDDDDDF");
  CHECK(gestures_of({{0, 6.3, 0.6}, {0, 6.3, 1.4}}, 5) == "DDDDDD");
}
