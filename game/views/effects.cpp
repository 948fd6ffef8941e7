#include "game/views/effects.hpp"

#include "game/views/well_grid.hpp"
#include "randomizers/core/random_bits.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr double lock_seconds = 0.16;
constexpr double clear_seconds = 0.28;
constexpr double spark_seconds = 0.55;

std::vector<std::string> callout_of(const Lock& lock) {
  constexpr std::array spins{marked("T-SPIN"), marked("T-SPIN SINGLE"), marked("T-SPIN DOUBLE"),
                             marked("T-SPIN TRIPLE")};
  constexpr std::array mini_spins{marked("MINI T-SPIN"), marked("MINI T-SPIN SINGLE"),
                                  marked("MINI T-SPIN DOUBLE"), marked("MINI T-SPIN TRIPLE")};
  std::vector<std::string> lines;
  if (lock.perfect) lines.emplace_back(tr("PERFECT CLEAR"));
  if (lock.lines() == 4) {
    lines.emplace_back(tr("TETRIS"));
  } else if (lock.spin != Spin::none) {
    lines.push_back(tr((lock.spin == Spin::mini ? mini_spins : spins)[lock.lines()]));
  }
  if (lock.back_to_back) lines.emplace_back(tr("BACK-TO-BACK"));
  if (lock.combo > 1) lines.push_back(tr("COMBO {number}", lock.combo - 1));
  return lines;
}

void draw_landing(Canvas& canvas, const WellGrid& grid, const Lock& lock, double left,
                  bool reduced) {
  const Colour colour = canvas.colour_of(lock.placed.piece);
  for (const Cell cell : lock.placed.cells) {
    if (cell.y >= Well::visible) continue;
    const Rect square = grid.square(cell);
    if (!reduced && lock.rows.none())
      canvas.card(square.grown(-1), palette::white.faded(0.5 * left), 3);
    if (std::ranges::count(lock.placed.cells, cell + Cell{0, 1}) != 0) continue;
    const int trail = std::min({lock.dropped, 8, Well::visible - 1 - cell.y});
    for (int above = 1; above <= trail; ++above) {
      canvas.fill(grid.square(cell + Cell{0, above}), colour.faded(0.2 * left * (9 - above) / 8));
    }
  }
}

void draw_sparks(Canvas& canvas, const WellGrid& grid, const Lock& lock, int y, double age) {
  RandomBits scatter(y);
  const auto unit = [&] { return static_cast<double>(scatter.below(1000)) / 1000; };
  for (int spark = 0; spark < 24; ++spark) {
    const double across = unit();
    const double size = (2 + 4 * unit()) * grid.zoom();
    const double x = grid.inside.x + across * grid.inside.w + (across - 0.5) * 3 * grid.cell * age;
    const double rise = ((40 + 190 * unit()) * age - 330 * age * age) * grid.zoom();
    const Colour colour = canvas.colour_of(lock.placed.piece).mixed(palette::white, unit());
    canvas.fill({x, grid.square({0, y}).centre_y() - rise, size, size},
                colour.faded(1 - age / spark_seconds));
  }
}

void draw_clear(Canvas& canvas, const WellGrid& grid, const Lock& lock, double age, bool reduced) {
  const double left = 1 - age / clear_seconds;
  for (int y = 0; y < Well::visible; ++y) {
    if (!lock.rows[y]) continue;
    const double height = grid.cell * left;
    canvas.fill({grid.inside.x, grid.square({0, y}).centre_y() - height / 2, grid.inside.w, height},
                reduced ? palette::faint.faded(0.25 * left) : palette::white.faded(0.85 * left));
    if (!reduced) draw_sparks(canvas, grid, lock, y, age);
  }
}

}  // namespace

void Effects::add(const Events& events) {
  std::vector<std::string> callout;
  for (const Lock& lock : events.locks) {
    locks_.push_back({lock});
    callout = callout_of(lock);
  }
  for (Recent& recent : locks_)
    recent.lock.placed.cells = shifted(recent.lock.placed.cells, {0, events.risen});
  if (events.level_rose) callout.emplace_back(tr("LEVEL UP"));
  if (callout.empty()) return;
  callout_ = std::move(callout);
  callout_age_ = 0;
}

void Effects::advance(double seconds) {
  callout_age_ += seconds;
  for (Recent& recent : locks_) recent.age += seconds;
  std::erase_if(locks_, [](const Recent& recent) { return recent.age >= spark_seconds; });
}

void Effects::draw(Canvas& canvas, const Rect& well, bool reduced_flashing) const {
  const WellGrid grid(well);
  const double zoom = grid.zoom();
  for (const auto& [lock, age] : locks_) {
    if (age < lock_seconds)
      draw_landing(canvas, grid, lock, 1 - age / lock_seconds, reduced_flashing);
    draw_clear(canvas, grid, lock, age, reduced_flashing);
  }
  if (callout_age_ >= callout_seconds) return;
  const double opacity = 3 * (1 - callout_age_ / callout_seconds);
  double y = grid.inside.y + (170 - 14 * callout_age_) * zoom;
  for (const std::string& line : callout_) {
    const bool first = &line == callout_.data();
    canvas.text(grid.inside.centre_x(), y, line,
                {(first ? 30 : 18) * zoom, (first ? palette::text : palette::warm).faded(opacity),
                 Align::centre, true, grid.inside.w - 16});
    y += (first ? 32 : 24) * zoom;
  }
}

}  // namespace drought
