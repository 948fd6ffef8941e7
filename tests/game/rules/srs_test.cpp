#include "game/rules/srs.hpp"

#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

using Offsets = std::vector<Cell>;

struct Turn {
  int from;
  int to;
  /// After (0, 0), with y up.
  Offsets usual;
  Offsets for_i;
};

// Written out turn by turn, as the published tables are; the game derives half of them.
const std::vector<Turn> all_turns{
    {0, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {1, 0, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {1, 2, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {2, 1, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    {2, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {3, 2, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {3, 0, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    {0, 3, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {0, 2, {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}, {{0, 1}}},
    {2, 0, {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}, {{0, -1}}},
    {1, 3, {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}, {{1, 0}}},
    {3, 1, {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}, {{-1, 0}}}};

/// Turns a piece in a well that is solid but for room at some offsets. Returns the one it took.
std::optional<Cell> offset_taken(Piece piece, const Turn& turn, std::span<const Cell> open) {
  constexpr Cell box{3, 8};
  std::vector<Cell> room;
  for (const Cell offset : open) {
    for (const Cell cell : srs::Pose{piece, turn.to, box + offset}.cells()) room.push_back(cell);
  }
  Well well;
  for (int index = 0; index < Well::width * Well::visible; ++index) {
    const Cell cell{index % Well::width, index / Well::width};
    if (std::ranges::count(room, cell) == 0) well.fill(cell, Block::O);
  }
  const auto turned = srs::turn(well, {piece, turn.from, box}, (turn.to - turn.from + 4) % 4);
  if (!turned) return std::nullopt;
  return turned->pose.box + Cell{-box.x, -box.y};
}

void check_kicks(Piece piece, const Turn& turn) {
  Offsets listed = piece == Piece::I ? turn.for_i : turn.usual;
  listed.insert(listed.begin(), {0, 0});
  for (int index = 0; index < 49; ++index) {
    const Cell offset{index % 7 - 3, index / 7 - 3};
    const bool kicks = std::ranges::count(listed, offset) != 0;
    CAPTURE(offset.x, offset.y);
    CHECK((offset_taken(piece, turn, {&offset, 1}) ==
           (kicks ? std::optional(offset) : std::nullopt)));
  }
  // Room at two offsets can add up to room at an earlier third, but a later one never wins.
  for (auto first = listed.begin(); first != listed.end(); ++first) {
    for (auto later = first + 1; later != listed.end(); ++later) {
      CHECK((std::ranges::find(listed, offset_taken(piece, turn, std::array{*first, *later})) <=
             first));
    }
  }
}

}  // namespace

TEST_CASE("every turn tries the published kicks, in their order, and no others") {
  for (const Symbol piece : pieces_of("IJLSTZ")) {
    for (const Turn& turn : all_turns) {
      CAPTURE(tetrominoes.name(piece), turn.from, turn.to);
      check_kicks(static_cast<Piece>(piece), turn);
    }
  }
}

TEST_CASE("each piece turns clockwise within its box") {
  // The four states side by side, from the top row down.
  const std::vector<std::vector<std::string>> pictures{
      {".... ..#. .... .#..", "#### ..#. .... .#..", ".... ..#. #### .#..", ".... ..#. .... .#.."},
      {"#.. .## ... .#.", "### .#. ### .#.", "... .#. ..# ##."},
      {"..# .#. ... ##.", "### .#. ### .#.", "... .## #.. .#."},
      {"## ## ## ##", "## ## ## ##"},
      {".## .#. ... #..", "##. .## .## ##.", "... ..# ##. .#."},
      {".#. .#. ... .#.", "### .## ### ##.", "... .#. .#. .#."},
      {"##. ..# ... .#.", ".## .## ##. ##.", "... .#. .## #.."}};
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const std::vector<std::string>& rows = pictures[piece];
    for (int turns = 0; turns < 4; ++turns) {
      for (const Cell cell : srs::Pose{static_cast<Piece>(piece), turns}.cells()) {
        CAPTURE(tetrominoes.name(piece), turns, cell.x, cell.y);
        CHECK(rows.at(rows.size() - 1 - cell.y).at(turns * (rows.size() + 1) + cell.x) == '#');
      }
    }
  }
}
