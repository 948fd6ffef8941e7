#include <fmt/format.h>

#include <cmath>

#include "game/views/views.hpp"
#include "game/views/well_grid.hpp"

namespace drought {
namespace {

void draw_frame(Canvas& canvas, const WellGrid& grid, const Well& stack) {
  const Rect& well = grid.inside;
  bool in_danger = false;
  for (int y = Well::visible - 4; y < Well::visible; ++y)
    in_danger = in_danger || stack.row(y) != 0;
  canvas.card(well.grown(WellGrid::border),
              in_danger ? palette::line.mixed(palette::alarm, 0.6) : palette::line, 7);
  canvas.card(well.grown(2), palette::well, 5);
  const Colour ruling = palette::well.mixed(palette::line, 0.24);
  for (int x = 1; x < Well::width; ++x)
    canvas.fill({well.x + x * grid.cell - 0.5, well.y, 1, well.h}, ruling);
  for (int y = 1; y < Well::visible; ++y)
    canvas.fill({well.x, well.y + y * grid.cell - 0.5, well.w, 1}, ruling);
}

void draw_blocks(Canvas& canvas, const WellGrid& grid, const Playfield& field) {
  const Colour tint = field.ending == Ending::none ? Colour{222, 222, 228} : Colour{120, 124, 138};
  for (int y = 0; y < WellGrid::rows_drawn; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      const int from_middle = std::max(x - Well::width / 2, Well::width / 2 - 1 - x);
      if (field.wiping[y] && from_middle < field.wiped) continue;
      if (const auto block = field.well.at({x, y})) canvas.block(grid.square({x, y}), *block, tint);
    }
  }
}

/// The meter rises along the outside of the well's left wall, and is red where its rows are ready
/// to enter.
void draw_waiting_garbage(Canvas& canvas, const WellGrid& grid, const Game& game) {
  const double width = WellGrid::border + std::clamp(grid.cell / 6, 2.0, 4.0);
  for (int y = 0; y < std::min(game.rows_waiting(), Well::visible); ++y) {
    const Rect row = grid.square({0, y});
    canvas.fill({row.x - width, row.y + 1, width, row.h - 1},
                y < game.garbage()->waiting(game.ticks()) ? palette::alarm : palette::warm);
  }
}

}  // namespace

void draw_well(Canvas& canvas, const Rect& area, const Game& game, bool ghost) {
  const WellGrid grid(area);
  const Playfield& field = game.field();
  draw_frame(canvas, grid, field.well);
  draw_blocks(canvas, grid, field);
  draw_waiting_garbage(canvas, grid, game);
  if (!field.active) return;
  const auto& [piece, cells] = *field.active;
  if (ghost && game.setup().rules->has_ghost && !game.over()) {
    for (const Cell cell : shifted(cells, {0, -field.well.room_below(cells)})) {
      if (cell.y < WellGrid::rows_drawn) canvas.ghost(grid.square(cell), canvas.colour_of(piece));
    }
  }
  const Colour tint = palette::white.mixed(palette::faint, field.lock_percent / 130.0);
  for (const Cell cell : cells) {
    if (cell.y < WellGrid::rows_drawn) canvas.block(grid.square(cell), piece, tint);
  }
}

void draw_stack(Canvas& canvas, const Rect& area, const Well& stack) {
  const WellGrid grid(area);
  draw_frame(canvas, grid, stack);
  draw_blocks(canvas, grid, {.well = stack});
}

void draw_countdown(Canvas& canvas, const Rect& area, double seconds_left) {
  const WellGrid grid(area);
  const double beats = seconds_left * 2;
  canvas.text(grid.inside.centre_x(), grid.inside.y + 8 * grid.cell,
              fmt::format("{:.0f}", std::ceil(beats)),
              {110 * grid.zoom(), palette::text.faded(0.35 + beats - std::floor(beats)),
               Align::centre, true});
}

}  // namespace drought
