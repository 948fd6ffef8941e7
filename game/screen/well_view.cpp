#include "game/screen/layout.hpp"
#include "game/screen/views.hpp"

namespace drought {
namespace {

/// Two rows above the well are drawn too, where pieces come in.
constexpr int rows_drawn = Well::visible + 2;

void draw_frame(Canvas& canvas, const Well& stack) {
  const Rect& well = layout::well;
  bool in_danger = false;
  for (int y = Well::visible - 4; y < Well::visible; ++y)
    in_danger = in_danger || stack.row(y) != 0;
  canvas.card(well.grown(4), in_danger ? palette::line.mixed(palette::alarm, 0.6) : palette::line,
              7);
  canvas.card(well.grown(2), palette::well, 5);
  const Colour grid = palette::well.mixed(palette::line, 0.24);
  for (int x = 1; x < Well::width; ++x)
    canvas.fill({well.x + x * layout::cell - 0.5, well.y, 1, well.h}, grid);
  for (int y = 1; y < Well::visible; ++y)
    canvas.fill({well.x, well.y + y * layout::cell - 0.5, well.w, 1}, grid);
}

void draw_stack(Canvas& canvas, const Playfield& field) {
  const Colour tint = field.ending == Ending::none ? Colour{222, 222, 228} : Colour{120, 124, 138};
  for (int y = 0; y < rows_drawn; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      const int from_middle = std::max(x - Well::width / 2, Well::width / 2 - 1 - x);
      if (field.wiping[y] && from_middle < field.wiped) continue;
      if (const auto piece = field.well.at({x, y}))
        canvas.block(layout::square({x, y}), *piece, tint);
    }
  }
}

}  // namespace

void draw_well(Canvas& canvas, const Game& game, bool ghost) {
  const Playfield& field = game.field();
  draw_frame(canvas, field.well);
  draw_stack(canvas, field);
  if (!field.active) return;
  const auto& [piece, cells] = *field.active;
  if (ghost && game.setup().rules->has_ghost && !game.over()) {
    for (const Cell cell : shifted(cells, {0, -field.well.room_below(cells)})) {
      if (cell.y < rows_drawn) canvas.ghost(layout::square(cell), canvas.colour_of(piece));
    }
  }
  const Colour tint = palette::white.mixed(palette::faint, field.lock_percent / 130.0);
  for (const Cell cell : cells) {
    if (cell.y < rows_drawn) canvas.block(layout::square(cell), piece, tint);
  }
}

}  // namespace drought
