// The hidden test '[calibration]' prints the manual's figures for logs.
#include "tools/api/log_audit.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/params.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;
using audit::LogFindings;
using Kind = audit::LogMisfit::Kind;

namespace {

const Randomizer& loot() {
  static const Randomizer design = example("loot");
  return design;
}

Randomizer loot_with(const std::string& from, const std::string& to) {
  return script(replaced(ScriptFile::of(loot())->code, from, to));
}

/// These say who is in a log, and when each player's part of it begins and ends.
struct Habits {
  const char* name = "";
  int players = 1;
  std::size_t pulls = 0;
  bool from_start = false;
  /// The log begins after so many of a player's pulls, and at random up to as many again.
  std::size_t earlier = 0;
  bool stop_on_winning = false;
};

LogFindings audited(const Randomizer& dealt_by, const Randomizer& design, const Habits& habits,
                    Seed seed) {
  audit::LogAudit audit(design, {});
  const Symbol prize = design.alphabet().find_name("featured").value_or(0);
  RandomBits bits(seed);
  for (int player = 0; player < habits.players; ++player) {
    const std::size_t skipped = habits.earlier + bits.below(habits.earlier + 1);
    std::vector<Symbol> draws = deal(dealt_by, bits.next(), skipped + habits.pulls);
    draws.erase(draws.begin(), draws.begin() + skipped);
    if (const auto win = std::ranges::find(draws, prize);
        habits.stop_on_winning && win != draws.end())
      draws.erase(win + 1, draws.end());
    audit.begin_game({.label = std::to_string(player), .from_start = habits.from_start});
    audit.add(draws);
  }
  return std::move(audit).finish();
}

int accusations(const Randomizer& dealt_by, const Randomizer& design, const Habits& habits,
                int logs) {
  int count = 0;
  for (int log = 0; log < logs; ++log)
    count += audited(dealt_by, design, habits, log).fits() ? 0 : 1;
  return count;
}

const std::array<Habits, 5> all_habits{
    {{"One player, with 50,000 pulls", 1, 50'000},
     {"500 new players, with 100 pulls each", 500, 100, true},
     {"The same, without `--from-start`", 500, 100},
     {"500 players who each had 60 to 120 pulls before the log began", 500, 100, false, 60},
     {"500 new players who stop when they win", 500, 180, true, 0, true}}};

struct Read {
  std::vector<std::string> players;
  std::vector<std::string> notes;
};

/// Returns each stretch of a log as "name: draws".
Read read_log(std::string text, recordings::Options options = {},
              const Alphabet& symbols = Alphabet::named({"hit", "miss"})) {
  options.symbols = symbols;
  recordings::Recording all;
  recordings::read_chunks([&] { return std::exchange(text, {}); }, "log", options, all.sink());
  Read result{{}, all.notes};
  for (const auto& [info, draws, seen] : all.games)
    result.players.push_back(info.label + ": " + symbols.spell(draws));
  return result;
}

}  // namespace

TEST_CASE("a log in which the featured one wins 30 % of its even chances is caught, and says so") {
  const Randomizer rigged = with_params(loot(), read_params("featured=0.3"));
  for (const Habits& habits : all_habits) {
    CAPTURE(habits.name);
    const LogFindings findings = audited(rigged, loot(), habits, 1);
    REQUIRE(!findings.fits());
    CHECK_THAT(audit::answer_text(findings),
               Contains("a toss-up between legendary and featured") && Contains("50.0 %"));
  }
}

TEST_CASE("other rigs are caught by the check that is meant for them") {
  const Habits long_log{"", 20, 20'000, true};
  const auto found = [&](const Randomizer& rigged, const Randomizer& design, Kind kind) {
    return std::ranges::count(audited(rigged, design, long_log, 1).misfits, kind,
                              &audit::LogMisfit::kind) > 0;
  };
  CHECK(found(loot_with("state.owed or ", ""), loot(), Kind::impossible));
  CHECK(found(with_params(loot(), read_params("base=0.003")), loot(), Kind::base_rate));
  CHECK(found(with_params(loot(), read_params("rise=0.08")), loot(), Kind::raised_rate));
  const Randomizer flat =
      define("kind = 'weighted'\nsymbols = ['hit', 'miss']\nweights = { hit = 1, miss = 3 }");
  CHECK(found(define("kind = 'markov'\nsymbols = ['hit', 'miss']\nafter = { hit = { hit = 4, miss "
                     "= 6 }, miss = { hit = 2, miss = 8 } }"),
              flat, Kind::follows));
  const Randomizer secret_pity = script(R"(symbols = { "hit", "miss" }
    function step(s) s.n = ((s.n or 0) >= 20 or chance(0.25)) and 0 or (s.n or 0) + 1 return s.n == 0 and "hit" or "miss" end)");
  CHECK(found(secret_pity, flat, Kind::waits));

  const Randomizer beginners_luck = script(R"(symbols = { "hit", "miss" }
    function step(s) s.n = math.min(11, (s.n or 0) + 1) return chance(s.n <= 10 and 0.6 or 0.25) and "hit" or "miss" end)");
  CHECK(found(beginners_luck, flat, Kind::opening));
  audit::LogAudit patched(flat, {});
  patched.begin_game({"1"});
  for (const char* hits : {"hit=1.2", "hit=0.81"})
    patched.add(deal(with_params(flat, read_params(hits)), 1, 10'000));
  const LogFindings of_patch = std::move(patched).finish();
  CHECK(of_patch.misfits.at(0).kind == Kind::period);

  audit::LogAudit audit(flat, {});
  for (int player = 0; player < 200; ++player) {
    audit.begin_game({std::to_string(player)});
    audit.add(player == 77 ? std::vector<Symbol>(100, 1) : deal(flat, player, 100));
  }
  const LogFindings findings = std::move(audit).finish();
  CHECK((!findings.fits() && findings.misfits[0].player == 77U && findings.worst.player == 77));
}

TEST_CASE("honest logs are not accused, however their players behave") {
  const Randomizer small = with_params(loot(), read_params("soft_pity=8,rise=0.2"));
  int accused = 0;
  for (Habits habits : all_habits) {
    habits.players = (habits.players + 9) / 10;
    habits.pulls = habits.players == 1 ? 3000 : 20;
    accused += accusations(small, small, habits, 20);
  }
  for (const char* keys :
       {"kind = 'bag'\npieces = 'ABBCCCC'\nextras = 1", "kind = 'optimal'\nmax_drought = 4",
        "kind = 'weighted'\nweights = { A = 1, B = 30, C = 300 }"}) {
    const Randomizer design = define("symbols = 'ABC'\n" + std::string(keys));
    accused += accusations(design, design, {"", 10, 100, false, 5}, 20) +
               accusations(design, design, {"", 100, 2000, true, 0, true}, 20);
  }
  CHECK(accused <= 2);
}

TEST_CASE("a deck that is too large to follow whole is told from dice") {
  const Randomizer deck = load_randomizer(source_file("tests/fixtures/dice-deck-36.toml"));
  const Randomizer dice = script(
      "symbols = { 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 } function step() return math.random(6) + "
      "math.random(6) end");
  CHECK(audited(deck, deck, {"", 3, 300, false, 10}, 1).fits());
  CHECK(!audited(dice, deck, {"", 3, 300, false, 10}, 1).fits());
}

TEST_CASE("the unluckiest player's odds allow for how many players there are") {
  const Randomizer coin =
      define("kind = 'weighted'\nsymbols = ['hit', 'miss']\nweights = { hit = 1, miss = 3 }");
  for (const int players : {1, 30}) {
    audit::LogAudit audit(coin, {});
    for (int player = 0; player < players; ++player) {
      audit.begin_game({std::to_string(player)});
      std::vector<Symbol> draws(12, 1);
      if (player > 0) draws[3] = draws[8] = 0;
      audit.add(draws);
    }
    const LogFindings findings = std::move(audit).finish();
    CHECK(findings.worst_chance == Approx(1 - std::pow(1 - std::pow(0.75, 12), players)));
  }
}

TEST_CASE("a log is read the same however it is laid out") {
  const std::vector<std::string> expected{"Ann: miss miss hit", "Bo: hit miss"};
  for (
      const char* text :
      {"player,drop\nAnn,miss\nBo,hit\nAnn,miss\nBo,miss\nAnn,hit\n",
       "\xEF\xBB\xBF"
       "Drops of "
       "May\r\n\r\nuserId;Session;Result\r\nAnn;1;MISS\r\n;1;Miss\r\nBo;2;hit\r\nann;3;hit\r\nBo;4;"
       "miss\r\n",
       "account\tpull\trarity\titem\nAnn\t3\thit\tSword\nBo\t2\tmiss\tMud\nAnn\t1\tmiss\tMud\nAnn\t"
       "2\tmiss\tMud\nBo\t1\thit\tBow\n",
       "time,player,drop\n2026-05-02 9:00,Ann,hit\n2026-05-01 10:00,Ann,miss\n2026-05-01 "
       "10:00,Ann,miss\n2026-05-01 9:59,Bo,miss\n2026-4-30 23:00,Bo,hit\n",
       "date,player,drop\n01/28/2026 1:00 PM,Ann,hit\n01/28/2026 9:00 AM,Ann,miss\n01/28/2026 8:00 "
       "AM,Bo,miss\n01/27/2026 8:00 AM,Ann,miss\n01/26/2026 8:00 AM,Bo,hit\n",
       "player,pull,drop\nAnn,1,miss\nAnn,2,miss\nBo,1,hit\nAnn,3,hit\nAnn,2,miss\nBo,2,miss\n",
       "Ann,miss\nAnn,miss\nBo,hit\nBo,miss\nAnn,hit\n",
       "Ann: miss\nBo: hit\nAnn: miss\nBo: miss\nAnn: hit\n",
       "Ann: miss miss\nBo: hit, miss\nAnn: hit\n",
       "player,pull 1,pull 2,pull 3\nAnn,miss,miss,hit\nBo,hit,miss,\n",
       "Ann,miss,miss,hit\nBo,hit,miss\n",
       R"([{"name": "Ann", "sequence": ["miss", "miss", "hit"]}, {"name": "Bo", "sequence": "hit miss"}])"}) {
    CAPTURE(text);
    CHECK(read_log(text).players == expected);
  }
  CHECK(read_log("Ann,Bo\nmiss,hit\nmiss,miss\nhit,\n", {.games = recordings::Games::columns})
            .players == expected);
  for (const char* text :
       {"drop\nmiss\nhit\nmiss\n", "miss\u00A0hit miss.", "```\nmiss hit miss\n```\n",
        "miss,hit\nmiss\n", "n,pity,drop\n1,1,miss\n2,2,hit\n3,1,miss\n"})
    CHECK(read_log(text).players == std::vector<std::string>{"1: miss hit miss"});
  CHECK(read_log("Ann: miss\nBo: hit\nCy: miss\n").players ==
        std::vector<std::string>{"Ann: miss", "Bo: hit", "Cy: miss"});
  CHECK(read_log("1: miss\n2: hit\n3: miss\n").players ==
        std::vector<std::string>{"1: miss hit miss"});
  for (const char* text : {"player,drop\nAnn,miss\n```Bo,hit\nAnn,hit\n",
                           "```csv\nplayer,drop\nAnn,miss\n```Bo,hit\nAnn,hit\n```\n",
                           "Ann: miss\n```Bo: hit\nAnn: hit\n"}) {
    CAPTURE(text);
    CHECK(read_log(text).players == std::vector<std::string>{"Ann: miss hit", "```Bo: hit"});
  }
  CHECK(read_log("turn,player,roll\n1,1,6\n2,2,3\n3,1,2\n", {}, die_faces).players ==
        std::vector<std::string>{"1: 62", "2: 3"});
}

TEST_CASE("missing pulls part a log, and what is in doubt or wrong is named") {
  const Read gap = read_log("pull,drop\n1,miss\n2,miss\n3,hit\n7,miss\n8,hit\n9,hit\n");
  CHECK(gap.players == std::vector<std::string>{"1: miss miss hit", "1: miss hit hit"});
  CHECK_THAT(gap.notes.at(0), Contains("skips some pulls"));
  for (const auto& [text, cause] :
       {std::pair("player,drop\nAnn,miss\nAnn,hit\nAnn,hti\n",
                  "line 4, column 5: 'hti' is not one of"),
        {"player,drop\nAnn,miss\nAnn,\nAnn,hit\n", "line 3: this row has no drop"},
        {"banner,drop\nx,miss\nx,hit\ny,miss\ny,hit\nx,miss\n",
         "'banner' changes as if it named the players"},
        {"left,right\nmiss,hit\nhit,hit\n", "more than one column"},
        {"player,drop\nAnn,gold\nAnn,mud\n", "is not one of the design's symbols"},
        {R"({"player": "Ann", "drop": "hit"})", "as CSV"}})
    CHECK_THROWS_WITH(read_log(text), Contains(cause));
}

TEST_CASE("a log with its newest rows first fits, whichever way the rows of one ten-pull run") {
  const std::vector<Symbol> draws = deal(loot(), 1, 2000);
  for (const bool ties_reversed : {false, true}) {
    std::string log = "time,drop\n";
    for (std::size_t row = draws.size(); row-- > 0;) {
      const std::size_t pull = ties_reversed ? row : row / 10 * 10 + 9 - row % 10;
      log += fmt::format("{},{}\n", 1'700'000'000 + pull / 10, loot().alphabet().name(draws[pull]));
    }
    const api::LogAuditResult result = api::run(api::LogAuditRequest{
        loot(), [&] { return std::exchange(log, {}); }, "log", {.from_start = true}});
    CHECK((result.findings->fits() && result.findings->draws == 2000));
  }
}

TEST_CASE(
    "a log whose time falls once fits, whether its halves were swapped or its clock set back") {
  const std::vector<Symbol> draws = deal(loot(), 1, 2000);
  for (const bool swapped : {false, true}) {
    std::string log = "time,drop\n";
    for (std::size_t row = 0; row < draws.size(); ++row) {
      const std::size_t time = (row + 1000) % 2000;
      log += fmt::format("{},{}\n", 1'700'000'000 + time / 2,
                         loot().alphabet().name(draws[swapped ? time : row]));
    }
    const api::LogAuditResult result = api::run(api::LogAuditRequest{
        loot(), [&] { return std::exchange(log, {}); }, "log", {.from_start = true}});
    CHECK((result.findings->fits() && result.findings->draws == 2000));
    CHECK(std::ranges::count(result.remarks, "The rows were put in the order of 'time'.") ==
          (swapped ? 1 : 0));
  }
}

TEST_CASE("audit tests a log against the design that -r gives, and a player's name stays text") {
  const Scratch folder;
  std::string log = "player,drop\n";
  for (int pull = 0; pull < 95; ++pull) log += "=<b>{},miss\nBo,hit\n";
  folder.write("log.csv", log);
  const std::string command =
      "drought-lab audit log.csv -r " + source_file("assets/scripts/pity.lua").string();
  const Json all = Json::parse(run(command + " --format json --plot log.svg", folder.path()).out);
  CHECK((all["overall"]["fits_nothing"] == true && all["overall"]["games"] == 2 &&
         all["results"][0]["max_drought"] == 95));
  CHECK_THAT(all["overall"]["verdict"].get<std::string>(),
             Contains("could not have dealt miss to '=<b>{}' at pull 90"));
  CHECK_THAT(read(folder / "log.svg"), Contains("&lt;b&gt;") && !Contains("<b>"));
  CHECK_THAT(run(command + " --format csv", folder.path()).out, Contains(",'=<b>{},"));
  check_refused("audit log.csv", 2, "give its design with -r", folder.path());
}

TEST_CASE("the manual's table of logs", "[.calibration]") {
  constexpr int logs = 1000;
  const Randomizer rigged = with_params(loot(), read_params("featured=0.3"));
  const Randomizer slight = with_params(loot(), read_params("featured=0.4"));
  for (const Habits& habits : all_habits) {
    const int accused = accusations(loot(), loot(), habits, logs);
    fmt::print("| {} | {} | {} | {} |\n", habits.name, accused,
               accusations(rigged, loot(), habits, 100), accusations(slight, loot(), habits, 100));
    CHECK(accused <= logs / 100);
  }
}

TEST_CASE("a long cell of drops is read, wherever the first look at the file cuts it") {
  const Scratch folder;
  folder.write("loot.lua", read(source_file("assets/scripts/loot.lua")));
  std::string drops;
  for (int i = 0; i < 6000; ++i) drops += " common rare";
  for (const std::size_t shift : {0, 2, 5, 9}) {
    folder.write("log.csv",
                 "name,sequence,note\n" + std::string(3 + shift, 'x') + "," + drops + ",1\n");
    CHECK(results_of("audit log.csv -r loot.lua", folder.path())[0]["pieces"] == 12'000);
  }
}
