#include "game/rules/modern.hpp"

#include "randomizers/io/text.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using enum Action;

namespace {

struct Table {
  explicit Table(std::string_view letters, const RuleOptions& options = {},
                 const Handling& handling = {})
      : source(letters), rules(options, source) {
    rules.set_handling(handling);
    rules.begin();
  }
  void apply(Input input) {
    if (!rules.over()) events += rules.apply(input);
  }
  void tick() {
    if (!rules.over()) events += rules.tick();
  }
  void taps(std::initializer_list<Action> actions) {
    for (const Action action : actions) tap(*this, action);
  }
  const Playfield& field() const { return rules.field(); }
  Cell at() const { return corner(field().active->cells); }
  Lock last_lock() const { return events.locks.back(); }

  Scripted source;
  ModernRules rules;
  Events events;
};

constexpr Handling sonic{.soft_drop = Handling::instant};

}  // namespace

TEST_CASE("turns match another implementation of SRS on random boards") {
  const auto file = reference_file("srs_turns.tsv");
  if (!file) return;
  int checked = 0;
  for (const std::string& line : split(read(*file), '\n')) {
    if (line.empty() || line[0] == '#') continue;
    CAPTURE(line);
    const std::vector<std::string> fields = split(line, '\t');
    Well well;
    const std::vector<std::string> rows = split(fields[5], ',');
    for (int cell = 0; cell < 100; ++cell) {
      if ((std::stoi(rows[cell / 10]) >> cell % 10 & 1) != 0)
        well.fill({cell % 10, cell / 10}, Block::O);
    }
    const srs::Pose pose{static_cast<Piece>(pieces_of(fields[0])[0]),
                         std::stoi(fields[1]),
                         {std::stoi(fields[3]), std::stoi(fields[4])}};
    const auto turned = srs::turn(well, pose, (std::stoi(fields[2]) - pose.turns + 4) % 4);
    REQUIRE((turned ? turned->kick : -1) == std::stoi(fields[6]));
    for (const Cell cell : turned ? turned->pose.cells() : Cells{}) {
      if (turned)
        REQUIRE_THAT(";" + fields[7] + ";",
                     Contains(";" + std::to_string(cell.x) + "," + std::to_string(cell.y) + ";"));
    }
    ++checked;
  }
  CHECK(checked == 1136);
}

TEST_CASE("a piece spawns in row 20 and steps down at once") {
  for (const char* letter : {"I", "J", "L", "S", "T", "Z"})
    CHECK(Table(letter).at() == Cell{3, 19});
  CHECK(Table("O").at() == Cell{4, 19});
  CHECK(Table("T", {.well = well_of(std::vector<std::string>(20, "....#....."))}).at() ==
        Cell{3, 20});
}

TEST_CASE("a fresh I can turn above a full well") {
  Table table("II", {.well = well_of(std::vector<std::string>(20, ".#########"))});
  table.taps({rotate_right});
  CHECK(table.field().ending == Ending::none);
  CHECK(table.field().active->cells[0].x == table.field().active->cells[3].x);
}

TEST_CASE("a half turn kicks off the floor") {
  Table table("T", {}, sonic);
  table.taps({soft_drop, rotate_180});
  CHECK(table.field().active->cells == srs::Pose{Piece::T, 2, {3, 0}}.cells());
}

TEST_CASE("gravity follows the guideline's curve up to 20 rows a tick") {
  for (const auto& [level, ticks] : {std::pair(1, 600), {2, 476}, {5, 214}, {10, 39}, {15, 5}}) {
    Table table("O", {.level = level});
    wait(table, ticks - 1);
    CHECK(table.at().y > 9);
    table.tick();
    CHECK(table.at().y <= 9);
  }
  Table fastest("O", {.level = 400});
  fastest.tick();
  CHECK(fastest.at().y == 0);
}

TEST_CASE("soft drop is twenty times gravity, pays a point a row and does not lock") {
  Table table("OO");
  table.apply({soft_drop, true});
  wait(table, 30);
  CHECK(table.at().y == 8);
  wait(table, 40);
  CHECK(table.field().score == 19);
  CHECK(table.field().locked == 0);
}

TEST_CASE("a piece locks 30 ticks after the one on which it landed or spawned resting") {
  Table table("OOO", {.level = 20, .well = well_of(std::vector<std::string>(17, "....##...."))});
  wait(table, 30);
  CHECK(table.field().locked == 0);
  table.tick();
  CHECK(table.field().locked == 1);
  wait(table, 29);
  CHECK(table.field().locked == 1);
  table.tick();
  CHECK(table.field().locked == 2);
}

TEST_CASE("the fifteenth reset is the last, and failed or airborne moves cost none") {
  Table table("OO", {}, sonic);
  for (int i = 0; i < 20; ++i) table.taps({left, right});
  table.taps({left, left, left, left, soft_drop, left, left, left});
  for (int move = 0; move < 14; ++move) {
    wait(table, 29);
    table.taps({move % 2 == 0 ? right : left});
  }
  CHECK(table.field().locked == 0);
  table.taps({right});
  CHECK(table.field().locked == 1);
}

TEST_CASE("gravity does not build up while a piece rests") {
  Table table("OO", {.level = 5, .well = well_of({"....#....."})}, sonic);
  table.taps({soft_drop});
  wait(table, 25);
  table.taps({right});
  wait(table, 21);
  CHECK(table.at().y == 1);
  table.tick();
  CHECK(table.at().y == 0);
}

TEST_CASE("inputs within one tick keep their order") {
  Table table("OO");
  table.taps({hard_drop, left});
  CHECK(corner(table.last_lock().placed.cells) == Cell{4, 0});
  CHECK(table.at().x == 3);
}

TEST_CASE("DAS waits, repeats at the ARR, and keeps its charge between pieces") {
  Table table("OOO", {}, {.das = 10, .arr = 3});
  table.apply({right, true});
  wait(table, 10);
  CHECK(table.at().x == 5);
  table.tick();
  CHECK(table.at().x == 6);
  wait(table, 2);
  CHECK(table.at().x == 6);
  table.taps({hard_drop});
  table.tick();
  CHECK(table.at().x == 5);

  Table instant("O", {}, {.das = 0, .arr = 0});
  instant.apply({left, true});
  instant.tick();
  CHECK(instant.at().x == 0);
}

TEST_CASE("the newer direction wins, and the older resumes as the player prefers") {
  for (const bool keep : {true, false}) {
    Table table("O", {}, {.das = 5, .arr = 0, .keep_charge = keep});
    table.apply({left, true});
    wait(table, 6);
    table.apply({right, true});
    wait(table, 6);
    CHECK(table.at().x == 8);
    table.apply({right, false});
    table.tick();
    CHECK(table.at().x == (keep ? 0 : 8));
  }
}

TEST_CASE("hold works once a piece, and brings it back unturned") {
  Table table("TIO");
  table.taps({rotate_right, hold, hold});
  CHECK(table.field().active->piece == Piece::I);
  table.taps({hard_drop, hold});
  CHECK(table.field().held == Piece::O);
  CHECK(table.field().active->cells == Table("T").field().active->cells);
}

TEST_CASE("every piece of a sequence is played, whatever is held") {
  for (const Action first : {hold, left}) {
    Table table("IOT");
    table.taps({first, hard_drop, hard_drop, hold});
    CHECK(table.field().ending == Ending::none);
    table.taps({hard_drop});
    CHECK(table.field().locked == 3);
    CHECK(table.field().ending == Ending::out_of_pieces);
  }
}

TEST_CASE("a T turned into its slot is a T-spin, and one dropped in is not") {
  const Well slot = well_of({"...#......", "###...####", "####.#####"});
  Table table("TO", {.level = 2, .well = slot}, sonic);
  table.taps({rotate_right, soft_drop});
  const std::int64_t before = table.field().score;
  table.taps({rotate_right, hard_drop});
  CHECK(table.last_lock().spin == Spin::full);
  CHECK(table.field().score - before == 2 * 1200);

  Table dropped("TO", {.well = slot});
  dropped.taps({rotate_right, hard_drop});
  CHECK(dropped.last_lock().spin == Spin::none);
}

TEST_CASE(
    "a T-spin with an open corner by its point is a mini, unless it came by the fifth offset") {
  const Well wall = well_of({".#########"});
  const srs::Pose pose{Piece::T, 1, {-1, 0}};
  CHECK(srs::spin_of(wall, pose, false) == Spin::mini);
  CHECK(srs::spin_of(wall, pose, true) == Spin::full);
  CHECK(srs::spin_of({}, pose, true) == Spin::none);
}

TEST_CASE("back-to-back, combos and perfect clears score as the guideline has it") {
  Scoring scoring;
  const auto award = [&](int lines, Spin spin = Spin::none, bool perfect = false) {
    Lock lock{.rows = (1U << lines) - 1, .spin = spin, .perfect = perfect};
    return scoring.award(lock, 3) / 3;
  };
  CHECK(award(4) == 800);
  CHECK(award(1, Spin::mini) == 300 + 50);
  CHECK(award(0, Spin::full) == 400);
  CHECK(award(3, Spin::full) == 2400);
  CHECK(award(4, Spin::none, true) == 1200 + 50 + 2000);
  CHECK(award(2) == 300 + 100);
  CHECK(award(0) == 0);
  CHECK(award(4) == 800);
}

TEST_CASE("the level rises every ten lines, after the clear is scored") {
  Table table("IIII", {.well = well_of(std::vector<std::string>(12, "#####.####"))});
  std::int64_t before = 0;
  for (int i = 0; i < 3; ++i) {
    table.taps({rotate_right});
    before = table.field().score + 2 * table.at().y;
    table.taps({hard_drop});
  }
  CHECK(table.last_lock().perfect);
  CHECK(table.field().level == 2);
  CHECK(table.field().score - before == 1200 + 100 + 2000);
}

TEST_CASE("a game ends by block out or lock out") {
  Table blocked("OO", {.well = well_of(std::vector<std::string>(19, "....##...."))});
  blocked.taps({hard_drop});
  CHECK(blocked.field().ending == Ending::block_out);
  Table locked("OO", {.well = well_of(std::vector<std::string>(20, "######...."))});
  locked.taps({left, left, left, hard_drop});
  CHECK(locked.field().ending == Ending::lock_out);
}

TEST_CASE("under any input, cells are conserved and every piece locks, supported and in time") {
  for (Seed seed = 0; seed < 300; ++seed) {
    RandomBits random(seed);
    const bool stalling = seed % 2 == 0;  // never drops, so only the rules can lock a piece
    const Handling handling{static_cast<int>(random.below(12)), static_cast<int>(random.below(3)),
                            static_cast<int>(random.below(3) * 20)};
    Table table(tetrominoes.spell(deal(find_randomizer("uniform"), seed, 200)),
                {.level = 5 + static_cast<int>(random.below(16))}, handling);
    int age = 0;
    while (table.field().ending == Ending::none) {
      const Well before = table.field().well;
      const auto action = static_cast<Action>(random.below(action_count));
      if (random.below(4) == 0) {
        table.tick();
        ++age;
      } else if (!stalling || (action != hard_drop && action != soft_drop)) {
        table.apply({action, random.below(2) == 0});
      }
      for (const Lock& lock : std::exchange(table.events, {}).locks) {
        REQUIRE(before.fits(lock.placed.cells));
        REQUIRE(before.room_below(lock.placed.cells) == 0);
        REQUIRE(table.field().well.filled_cells() ==
                4 * table.field().locked - 10 * table.field().lines);
        age = 0;
      }
      if (age > 3000) FAIL("a piece is stalling, with seed " << seed);
    }
  }
}

TEST_CASE("DAS cut rests a held direction after a turn and after a new piece") {
  for (const Action interruption : {rotate_right, hard_drop}) {
    Table table("OO", {}, {.das = 2, .arr = 1, .das_cut = 5});
    table.apply({left, true});
    wait(table, 6);
    tap(table, interruption);
    const int column = table.at().x;
    wait(table, 5);
    CHECK(table.at().x == column);
    wait(table, 1);
    CHECK(table.at().x == column - 1);
  }
}

TEST_CASE("a held soft drop goes on with the next piece only if it is carried") {
  for (const bool carried : {true, false}) {
    Table table("OOO", {}, {.soft_drop = Handling::instant, .carry_soft_drop = carried});
    table.apply({soft_drop, true});
    while (table.field().locked == 0) table.tick();
    wait(table, 2);
    CHECK(table.at().y == (carried ? 2 : 19));
    tap(table, soft_drop);
    CHECK(table.at().y == 2);
  }
}
