#include "game/recordings/formats/ngf_picture.hpp"

#include <bit>

#include "game/rules/classic.hpp"

namespace drought::recordings::ngf {
namespace {

/// Returns a piece's different orientations, as cells about its pivot.
const std::vector<Cells>& orientations_of(Piece piece) {
  static const auto all = [] {
    std::array<std::vector<Cells>, piece_kinds> found;
    for (int kind = 0; kind < piece_kinds; ++kind) {
      for (int turns = 0; turns < 4; ++turns) {
        const Cells cells = ClassicPose{static_cast<Piece>(kind), turns, {}}.cells();
        if (std::ranges::count(found[kind], cells) == 0) found[kind].push_back(cells);
      }
    }
    return found;
  }();
  return all[index_of(piece)];
}

/// Returns every place of the piece, within the walls, that covers this cell.
std::vector<Cells> places_over(Cell covered, Piece piece) {
  const auto inside = [](Cell cell) { return cell.x >= 0 && cell.x < Well::width && cell.y >= 0; };
  std::vector<Cells> places;
  for (const Cells& orientation : orientations_of(piece)) {
    for (const Cell own : orientation) {
      const Cell pivot{covered.x - own.x, covered.y - own.y};
      const Cells cells = shifted(orientation, pivot);
      if (pivot.y < Well::visible && std::ranges::all_of(cells, inside)) places.push_back(cells);
    }
  }
  return places;
}

/// Returns the cells of `all` that `taken` lacks.
Picture without(Picture all, const Picture& taken) {
  for (int y = 0; y < Well::visible; ++y) all[y] &= ~taken[y];
  return all;
}

/// Returns the filled cells of the highest row that has any.
std::vector<Cell> top_cells(const Picture& picture) {
  std::vector<Cell> cells;
  for (int y = Well::visible - 1; y >= 0 && cells.empty(); --y) {
    for (unsigned row = picture[y]; row != 0; row &= row - 1)
      cells.push_back({std::countr_zero(row), y});
  }
  return cells;
}

Landing landing_at(const Picture& stack, const Cells& cells) {
  Landing landing{cells};
  int kept = 0;
  for (const std::uint16_t row : with_cells(stack, cells)) {
    if (row != Well::full_row) landing.after[kept++] = row;
  }
  landing.lines = Well::visible - kept;
  return landing;
}

}  // namespace

Picture picture_of(const Well& well) {
  Picture picture;
  for (int y = 0; y < Well::visible; ++y) picture[y] = well.row(y);
  return picture;
}

Well grey_well(const Picture& stack) {
  Well well;
  for (int y = 0; y < Well::visible; ++y) {
    for (unsigned row = stack[y]; row != 0; row &= row - 1)
      well.fill({std::countr_zero(row), y}, Block::grey);
  }
  return well;
}

Picture with_cells(Picture stack, const Cells& cells) {
  for (const Cell cell : cells) {
    if (cell.y < Well::visible) stack[cell.y] |= 1 << cell.x;
  }
  return stack;
}

bool shows(const Picture& picture, const Picture& stack, Piece falling) {
  if (without(stack, picture) != Picture{}) return false;
  if (picture == with_cells(stack, ClassicPose{falling}.cells())) return true;
  const Picture piece = without(picture, stack);
  const std::vector<Cell> top = top_cells(piece);
  const auto is_the_piece = [&](const Cells& cells) { return with_cells({}, cells) == piece; };
  return !top.empty() && std::ranges::any_of(places_over(top[0], falling), is_the_piece);
}

std::vector<Picture> stacks_under(const Picture& picture, Piece falling) {
  std::vector<Picture> stacks;
  for (const Cell top : top_cells(picture)) {
    for (const Cells& cells : places_over(top, falling)) {
      const Picture piece = with_cells({}, cells);
      if (without(piece, picture) != Picture{}) continue;
      const Picture stack = without(picture, piece);
      if (std::ranges::count(stack, Well::full_row) == 0 && std::ranges::count(stacks, stack) == 0)
        stacks.push_back(stack);
    }
  }
  return stacks;
}

std::vector<Landing> landings(const Well& well, Piece piece) {
  const Picture stack = picture_of(well);
  std::vector<Landing> all;
  for (const Cells& orientation : orientations_of(piece)) {
    for (int x = 0; x < Well::width; ++x) {
      bool fits_below = false;
      for (int y = 0; y < Well::visible; ++y) {
        const Cells cells = shifted(orientation, {x, y});
        const bool fits = well.fits(cells);
        if (fits && !fits_below) all.push_back(landing_at(stack, cells));
        fits_below = fits;
      }
    }
  }
  return all;
}

Well well_after(Well well, const Placed& placed) {
  for (const Cell cell : placed.cells) {
    if (cell.y < Well::visible) well.fill(cell, block_of(placed.piece));
  }
  well.remove(well.full_rows());
  return well;
}

}  // namespace drought::recordings::ngf
