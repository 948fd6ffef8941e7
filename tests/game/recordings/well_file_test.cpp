#include "game/recordings/well_file.hpp"

#include "game/recordings/formats/fumen_pages.hpp"
#include "randomizers/io/text.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using recordings::holds_a_well;
using recordings::read_well;

namespace {

/// Returns the rows of a file's stack, top first, each ending in a line feed.
std::string stack_in(const std::string& bytes) {
  const Well well = read_well(bytes, "f").well;
  std::string text;
  for (int y = Well::height; y-- > 0;) {
    if (text.empty() && well.row(y) == 0) continue;
    for (int x = 0; x < Well::width; ++x) {
      const std::optional<Block> block = well.at({x, y});
      text += block ? block_letters[static_cast<int>(*block)] : '.';
    }
    text += '\n';
  }
  return text;
}

std::string repeated(const std::string& row, int count) {
  std::string text;
  while (count-- > 0) text += row;
  return text;
}

/// Returns a fumen of one page whose board ends in these cells. The last ten are under the floor.
std::string fumen_with(const std::string& last_cells, std::size_t size = 240) {
  std::string text = size == 240 ? "v115@" : "v110@";
  for (const char cell : std::string(size - last_cells.size(), '.') + last_cells) {
    const std::size_t run = (7 + std::string_view("?.ILOZTJSX").find(cell)) * size;
    text += {recordings::FumenPages::digits[run % 64], recordings::FumenPages::digits[run / 64]};
  }
  return text + "AAA";
}

}  // namespace

TEST_CASE("a well is read from text as people save it") {
  const std::string stack = "T.........\nXXIJLOSZ.X\n";
  for (const std::string& text : std::vector<std::string>{
           stack, lower_case(stack), replaced(stack, "\n", "\r\n"), replaced(stack, "\n", "\r"),
           "\xEF\xBB\xBF" + stack, as_utf16(stack), "\n \n" + stack + "\n\n", "# My well\n" + stack,
           repeated("..........\n", 60) + stack, "T . . . . . . . . . \n# # I J L O S Z . #\t",
           "T_________\nGgIJLOSZ_#", replaced(stack, "\n", "  # a note\n"),
           "|T.........|\n|XXIJLOSZ.X|", replaced(stack, "\n", "\n\n")}) {
    CAPTURE(text);
    CHECK(stack_in(text) == stack);
    CHECK(holds_a_well(text));
  }
  CHECK(stack_in(repeated("XXXXXXXXX.\n", 20)) == repeated("XXXXXXXXX.\n", 20));
}

TEST_CASE("a fumen gives its first board, and its first quiz") {
  const std::string fumen = read(source_file("tests/fixtures/recordings/board-and-quiz.fumen"));
  for (const std::string& text :
       {fumen, as_utf16(fumen), "https://fumen.zui.jp/?" + replaced(fumen, "@", "%40")}) {
    CHECK(stack_in(text) == repeated("XXXXXXXXX.\n", 8));
    CHECK(tetrominoes.spell(read_well(text, "f").quiz) == "TSZJLOTSZJLOSZTJLOSZJI");
    CHECK(holds_a_well(text));
  }
  for (const std::size_t size : {240, 220}) {
    const std::string coloured = fumen_with("T.........XXIJLOSZ.XXXXXX.XXXX", size);
    CHECK(stack_in(coloured) == "T.........\nXXIJLOSZ.X\n");
    CHECK(read_well(coloured, "f").quiz.empty());
  }
}

TEST_CASE("a well that cannot be played is refused with the place and the cause") {
  const std::string row = "XXXX.XXXXX\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {row + "XXXX.XXXX\n", "f: line 2: this row's width is 9"},
           {"\r\n" + row + "XXXX.XéXXX", "f: line 3: 'é' is not a cell"},
           {repeated("XXXX XXXXX\n", 4),
            "f: line 1: this row's width is 9, but a well's is 10; an empty cell is a dot"},
           {repeated("XXXXXXXXX-\n", 4), "f: line 1: '-' is not a cell"},
           {repeated("..........\n", 3), "f: this well is empty"},
           {row + "XXXXXXXXXX", "f: line 2: this row is full"},
           {repeated(row, 21), "f: line 1: the stack is 21 rows high"},
           {row + repeated("..........\n", 20), "f: line 1: the stack is 21 rows high"},
           {repeated(row, 2).append("\n").append(row), "f: line 4: there is a gap"},
           {repeated(row, 100'000), "larger than the limit of 1 MB"},
           {fumen_with("XXXXXXXXXX.........."), "f: row 1 from the floor: this row is full"},
           {fumen_with("X" + std::string(219, '.')), "the stack is 21 rows high"},
           {fumen_with("?.........."), "this fumen is damaged"}}) {
    CHECK_THROWS_WITH(read_well(text, "f"), Contains(message));
    CHECK(holds_a_well(text));
  }
  CHECK_THROWS_WITH(read_well("\n", "f"), Contains("f holds no well"));
  CHECK_THROWS_WITH(read_well("v115@VgI8", "f"), Contains("cut short"));
}

TEST_CASE("a list of pieces is not taken for a well") {
  for (const char* text : {"", "TSZOLJITSZ\nOLJITSZOLJ", "TSZOLJITS.", "Z, T, O, S.\nL, I, J.",
                           "1. TSZOLJI\n2. TSZOLJI", "time,piece\n0.5,T\n1.5,S", "T-S-Z-O-L",
                           "##########\nIJLOSTZ", "v115@vhBxOYWAFLDmClcJSAVDEHBEooRBUoAVBJHBAA1wB",
                           "v115@Vg", "format = 1\nseed = 1\nwell = '''\nXXXX.XXXXX\n'''"}) {
    CAPTURE(text);
    CHECK_FALSE(holds_a_well(text));
  }
  CHECK(holds_a_well("LLLIIIIOO.\nLJJJSSZOO."));
}
