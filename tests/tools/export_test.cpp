#include <set>

#include "randomizers/exact/odds.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Each prints so many games of so many symbols, a game to a line, from one seeded generator. That
/// gives 1 now and then, as Unity's does. Every third symbol comes from a dealer that has just been
/// loaded from a save. Each argument is then loaded, and printed as it is saved again, or refused.
constexpr const char* js_user = R"(
import { dealer } from "./r.mjs";
let x = 12345;
const random = () => (x = (x * 48271) % 2147483647) % 1001 / 1000;
for (let game = 0; game < GAMES; game++) {
  let next = dealer(random);
  const deal = (_, i) => (next = i % 3 === 0 ? dealer(random, next.save()) : next)();
  console.log(Array.from({ length: PIECES }, deal).join(" "));
}
dealer()();
for (const saved of process.argv.slice(2)) {
  try { const next = dealer(() => 0.5, saved); console.log(next.save(), next(), next.save()); } catch { console.log("refused"); }
})";

constexpr const char* lua_user = R"(
local x, randomizer = 12345, require("r")
local function random() x = x * 48271 % 2147483647 return x % 1001 / 1000 end
for _ = 1, GAMES do
  local deal, all = randomizer.dealer(random), {}
  for i = 1, PIECES do
    if i % 3 == 1 then deal = randomizer.dealer(random, randomizer.save(deal)) end
    all[i] = deal()
  end
  print(table.concat(all, " "))
end
randomizer.dealer()()
for _, saved in ipairs(arg) do
  local loaded, deal = pcall(randomizer.dealer, function() return 0.5 end, saved)
  print(loaded and table.concat({ randomizer.save(deal), deal(), randomizer.save(deal) }, " ") or "refused")
end)";

constexpr const char* csharp_user = R"(
using System;
using System.Linq;
class User {
  static void Main(string[] saves) {
    Console.OutputEncoding = new System.Text.UTF8Encoding(false);
    long x = 12345;
    Func<double> random = () => (x = x * 48271 % 2147483647) % 1001 / 1000.0;
    for (int game = 0; game < GAMES; game++) {
      Func<string> next = CLASS.Dealer(random);
      Console.WriteLine(string.Join(" ", Enumerable.Range(0, PIECES).Select(i => (next = i % 3 == 0 ? CLASS.Dealer(random, CLASS.Save(next)) : next)())));
    }
    CLASS.Dealer()();
    foreach (string saved in saves) {
      try {
        var next = CLASS.Dealer(() => 0.5, saved);
        Console.WriteLine(CLASS.Save(next) + " " + next() + " " + CLASS.Save(next));
      } catch (ArgumentException) { Console.WriteLine("refused"); }
    }
  }
})";

constexpr const char* python_user = R"(
import sys
from r import dealer
x = 12345
def random():
    global x
    x = x * 48271 % 2147483647
    return x % 1001 / 1000
for game in range(GAMES):
    deal = dealer(random)
    print(*((deal := dealer(random, deal.save()) if i % 3 == 0 else deal)() for i in range(PIECES)))
dealer()()
for saved in sys.argv[1:]:
    try:
        deal = dealer(random=lambda: 0.5, saved=saved)
        print(deal.save(), deal(), deal.save())
    except ValueError:
        print("refused")
)";

constexpr const char* c_user = R"(
#include "r.h"
#include "r.h"
static double next_number(void *x) { return (double)((*(int64_t *)x = *(int64_t *)x * 48271 % 2147483647) % 1001) / 1000; }
static double half(void *unused) { (void)unused; return 0.5; }
int main(int count, char **saves) {
  int64_t x = 12345;
  PREFIX_dealer dealer;
  char saved[PREFIX_save_size];
  for (int game = 0; game < GAMES; game++) {
    PREFIX_start(&dealer, next_number, &x);
    for (int i = 0; i < PIECES; i++) {
      PREFIX_save(&dealer, saved);
      PREFIX_start(&dealer, next_number, &x);
      if (!PREFIX_load(&dealer, saved)) return 1;
      printf("%s%c", PREFIX_next(&dealer), i + 1 < PIECES ? ' ' : '\n');
    }
  }
  PREFIX_start(&dealer, NULL, NULL);
  PREFIX_next(&dealer);
  for (int i = 1; i < count; i++) {
    PREFIX_start(&dealer, half, NULL);
    if (!PREFIX_load(&dealer, saves[i])) { puts("refused"); continue; }
    PREFIX_save(&dealer, saved);
    printf("%s %s ", saved, PREFIX_next(&dealer));
    PREFIX_save(&dealer, saved);
    puts(saved);
  }
  return 0;
})";

struct Names {
  std::string class_name;
  std::string prefix;
};

/// Returns the lines that the exports print, which must be the same in all five languages.
std::vector<std::string> games_of(const std::string& randomizer, const Names& names, int games,
                                  int pieces, const std::string& saves = "") {
  const Scratch folder;
  const auto write_user = [&](const char* file, std::string code) {
    for (const auto& [from, to] : {std::pair("GAMES", std::to_string(games)),
                                   {"PIECES", std::to_string(pieces)},
                                   {"CLASS", names.class_name},
                                   {"PREFIX", names.prefix}}) {
      while (code.find(from) != std::string::npos) code = replaced(code, from, to);
    }
    folder.write(file, code);
  };
  write_user("user.mjs", js_user);
  write_user("user.lua", lua_user);
  write_user("user.cs", csharp_user);
  write_user("user.py", python_user);
  write_user("user.c", c_user);
  const std::string exporting = "drought-lab export -r '" + randomizer + "' ";
  const std::string c_commands =
      "-o r.h && strictly='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror' && "
      "g++ -x c++ -fsyntax-only $strictly user.c && gcc -std=c99 $strictly user.c && ./a.out";
  std::vector<std::string> outputs;
  for (const std::string& command :
       {exporting + "--to js -o r.mjs && node user.mjs", exporting + "-o r.lua && lua5.4 user.lua",
        std::string("luajit user.lua"), std::string("lua5.1 user.lua"),
        exporting + "--to csharp >r.cs && mcs -warnaserror user.cs r.cs && mono user.exe",
        exporting + "-o r.py && python3 -X utf8 user.py", exporting + c_commands}) {
    const Ran ran = run((command + " ").append(saves), folder.path());
    CAPTURE(command, ran.err);
    REQUIRE(ran.status == 0);
    outputs.push_back(ran.out);
    CHECK((ran.out == outputs[0]));
  }
  return split(trimmed(outputs[0]), '\n');
}

}  // namespace

TEST_CASE("each export runs in its own language, and the audit knows what it deals") {
  for (const auto& [name, names] : {std::pair("optimal", Names{"OptimalRandomizer", "optimal"}),
                                    {"bag7+1", {"Bag7Plus1Randomizer", "bag7_plus_1"}},
                                    {"tgm2", {"Tgm2Randomizer", "tgm2"}},
                                    {"nes-console", {"NesConsoleRandomizer", "nes_console"}}}) {
    const Scratch folder;
    folder.write("dealt.txt", games_of(name, names, 1, 20'000).at(0));
    const Json result =
        results_of("audit dealt.txt -r optimal,bag7,bag7+1,bag7+2,tgm1,tgm2,nes,nes-console",
                   folder.path())
            .at(0);
    CHECK(result["best_fit"] == name);
    CHECK(result["fits_nothing"] == false);
    CHECK(result["repeat_rate"].get<double>() ==
          near(solve(find_randomizer(name))->repeat_rate, 0.005));
  }
}

TEST_CASE("an exported loot table keeps its pity through saves, as its audit shows") {
  const std::string design = source_file("assets/scripts/loot.lua").string();
  const Scratch folder;
  folder.write("dealt.txt", games_of(design, {"LootRandomizer", "loot"}, 1, 30'000).at(0));
  CHECK(results_of("audit dealt.txt --from-start -r " + design, folder.path()).at(0)["best_fit"] ==
        "loot");
}

TEST_CASE(
    "a save from a release goes on in every language, and one from another design is refused") {
  const Path fixtures = source_file("tests/fixtures/export-save-1");
  for (const auto& [design, names] :
       {std::pair((fixtures / "loot.lua").string(), Names{"LootRandomizer", "loot"}),
        {"optimal", {"OptimalRandomizer", "optimal"}}}) {
    // A line has a save, the symbol that a generator of 0.5 deals next, and the save after that.
    std::vector<std::string> expected =
        split(trimmed(read(fixtures / (names.prefix + ".txt"))), '\n');
    std::string saves;
    for (const std::string& line : expected) saves += line.substr(0, line.find(' ') + 1);
    const std::vector<std::string> parts =
        split(expected.back().substr(0, expected.back().find(' ')), ':');
    for (const std::vector<std::string>& wrong : std::vector<std::vector<std::string>>{
             {"1", parts[1], parts[2], "0123456789abcdef"},
             {"2", parts[1], parts[2], parts[3]},
             {"1", "999999", parts[2], parts[3]},
             {"1", "-1", parts[2], parts[3]},
             {"1", parts[1], std::string(parts[2].size(), '0'), parts[3]},
             {"1", parts[1], parts[2] + "0", parts[3]},
             {"1", parts[1], parts[2], parts[3].substr(1)},
             {"1", parts[1]},
             {""}}) {
      saves += "'" + joined(wrong, ":") + "' ";
      expected.emplace_back("refused");
    }
    CHECK(games_of(design, names, 0, 1, saves) == expected);
  }
  const auto design_of = [&](const std::string& flags) {
    return Json::parse(run("drought-lab export --to json -r " + flags, fixtures).out)["design"];
  };
  CHECK(design_of("loot.lua") != design_of("loot.lua --set base=0.0061"));
}

TEST_CASE("an export opens as its randomizer does, and users' text in it stays text") {
  const Scratch folder;
  const Path file = folder.write("odd.toml", R"(
    name = "9 \"*/ --]] @NAME@ </script>\\"
    description = "\u2028 é"
    kind = "optimal"
    symbols = ["a\"", "b\\", "é😀", "@?!"]
    max_drought = 5
    max_run = { "é😀,@?!" = 2 }
    never_first = ["a\""])");
  const Randomizer randomizer = load_randomizer(file);
  constexpr int games = 3000;
  PerSymbol<int> openings{};
  double least = 1;
  for (const std::string& game :
       games_of(file.string(), {"My9NAMEScriptRandomizer", "my_9_name_script"}, games, 12)) {
    const std::vector<Symbol> pieces = read_symbols(randomizer.alphabet(), game);
    ++openings[pieces.at(0)];
    Odds odds(*randomizer.chain());
    for (const Symbol piece : pieces) {
      least = std::min(least, odds.next()[piece]);
      odds.see(piece);
    }
  }
  CHECK(least > 0);
  for (int symbol = 0; symbol < 4; ++symbol)
    CHECK(openings[symbol] / double{games} == near(Odds(*randomizer.chain()).next()[symbol], 0.03));
  const Json table =
      Json::parse(run("drought-lab export -r odd.toml --to json", folder.path()).out);
  CHECK(table["name"] == randomizer.name());
  CHECK(table["symbols"][1] == "b\\");
}

TEST_CASE("optimal is exported in under 200 kB, and what cannot be solved is refused") {
  for (const std::string language : {"json", "js", "csharp", "lua", "python", "c"}) {
    const std::size_t size = run("drought-lab export -r optimal --to " + language).out.size();
    CHECK((size > 10'000 && size < 200'000));
  }
  CHECK(Json::parse(run("drought-lab export -r tetrio --to json").out)["states"] ==
        Json::parse(run("drought-lab export -r bag7 --to json").out)["states"]);
  check_refused("export -r tgm3 --to js", 2, "cannot be solved");
  check_refused("export -r bag7", 2, "--to");
  check_refused("export -r bag7 --to java", 2, "java");
  check_refused("export --to js", 2, "-r");
}

TEST_CASE("the Lua export deals a new game at each launch, in LOVE and every Lua, at any size") {
  const Scratch folder;
  folder.write("large.toml", "kind = 'bag'\nsymbols = 'ABCDE'\npieces = '" + std::string(7, 'A') +
                                 std::string(8, 'B') + std::string(9, 'C') + std::string(10, 'D') +
                                 std::string(11, 'E') + "'");
  REQUIRE(run("mkdir game && drought-lab export -r large.toml -o game/large.lua", folder.path())
              .status == 0);
  REQUIRE(std::ranges::count(read(folder / "game/large.lua"), '\n') > 80'000);
  folder.write("game/conf.lua", R"(function love.conf(t)
    for _, name in ipairs({ "audio", "graphics", "joystick", "sound", "window" }) do t.modules[name] = false end
  end)");
  folder.write("game/main.lua", R"(local randomizer = require("large")
    for _ = 1, 2 do
      local deal, all = randomizer.dealer(), {}
      for i = 1, 45 do all[i] = deal() end
      print(table.concat(all))
    end
    os.exit(0))");
  for (const std::string launch : {"love game", "cd game && luajit main.lua",
                                   "cd game && lua5.1 main.lua", "cd game && lua5.4 main.lua"}) {
    std::set<std::string> games;
    for (int time = 0; time < 2; ++time) {
      const Ran ran = run("export HOME=$PWD; " + launch, folder.path());
      CAPTURE(launch, ran.err);
      REQUIRE(ran.status == 0);
      for (const std::string& game : split(trimmed(ran.out), '\n')) {
        CHECK((game.size() == 45 && std::ranges::count(game, 'E') == 11));
        games.insert(game);
      }
    }
    CHECK(games.size() == 4);
  }
}
