#include "game/bot/route.hpp"

#include <cstdlib>

namespace drought::bot {
namespace {

class Rehearsal : private PieceSource {
 public:
  Rehearsal(const Controls& game, const Choice& choice, int gap)
      : rules_(game.rules().copy_for(*this)),
        locked_(game.rules().field().locked),
        target_(choice.move.cells()),
        gap_(gap) {
    if (choice.swap) tap(Action::hold);
  }

  /// `turns` counts clockwise rotations, and -1 stands for one rotation to the left.
  std::optional<Route> steer(int turns) {
    for (int left = std::abs(turns); left > 0 && falling(); --left) {
      // Turning moves a piece by up to a column, so only one with further to go sets off at once.
      const int way = way_to_go(2);
      tap(turns < 0 ? Action::rotate_left : Action::rotate_right);
      if (way != 0) shift(way);
      pass_time();
    }
    if (!falling() || outline(cells()) != outline(target_)) return std::nullopt;
    for (int way = way_to_go(1); way != 0; way = way_to_go(1)) {
      const int before = corner(cells()).x;
      shift(way);
      pass_time();
      if (!falling() || corner(cells()).x == before) return std::nullopt;
    }
    if (corner(cells()).y - rules_->field().well.room_below(cells()) != corner(target_).y)
      return std::nullopt;
    return route_;
  }

 private:
  std::optional<Piece> take() override { return std::nullopt; }

  const Cells& cells() const { return rules_->field().active->cells; }
  bool falling() const {
    const Playfield& field = rules_->field();
    return field.active && field.locked == locked_ && field.ending == Ending::none;
  }

  /// Returns -1 or 1 if the piece's middle is at least `least` columns from the target's, or else
  /// 0.
  int way_to_go(int least) const {
    int quarters = 0;
    for (int i = 0; i < 4; ++i) quarters += target_[i].x - cells()[i].x;
    if (std::abs(quarters) < 4 * least) return 0;
    return quarters < 0 ? -1 : 1;
  }

  void tick() {
    if (falling()) rules_->tick();
    ++route_.ticks;
  }

  /// One tick passes at once, and the rest of the gap before the next tap.
  void pass_time() {
    if (gap_ == 0) return;
    next_tap_ = route_.ticks + gap_;
    tick();
  }

  void shift(int way) { tap(way < 0 ? Action::left : Action::right); }

  void tap(Action action) {
    while (route_.ticks < next_tap_) tick();
    route_.taps.push_back({route_.ticks, action});
    for (const bool pressed : {true, false}) {
      if (falling()) rules_->apply({action, pressed});
    }
  }

  std::unique_ptr<Rules> rules_;
  std::int64_t locked_;
  Cells target_;
  int gap_;
  int next_tap_ = 0;
  Route route_;
};

}  // namespace

std::optional<Route> find_route(const Controls& game, const Choice& choice, int gap) {
  std::optional<Route> best;
  for (const int turns : {0, 1, -1, 2}) {
    std::optional<Route> route = Rehearsal(game, choice, gap).steer(turns);
    if (route && (!best || route->taps.size() < best->taps.size())) best = std::move(route);
  }
  return best;
}

}  // namespace drought::bot
