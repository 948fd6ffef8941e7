#include <set>

#include "randomizers/exact/odds.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Each prints so many games of so many symbols, a game to a line, from one seeded generator.
/// It gives 1 now and then, as Unity's does.
constexpr const char* js_user = R"(
import { dealer } from "./r.mjs";
let x = 12345;
const random = () => (x = (x * 48271) % 2147483647) % 1001 / 1000;
for (let game = 0; game < GAMES; game++) console.log(Array.from({ length: PIECES }, dealer(random)).join(" "));
dealer()();)";

constexpr const char* lua_user = R"(
local x, randomizer = 12345, require("r")
local function random() x = x * 48271 % 2147483647 return x % 1001 / 1000 end
for _ = 1, GAMES do
  local deal, all = randomizer.dealer(random), {}
  for i = 1, PIECES do all[i] = deal() end
  print(table.concat(all, " "))
end
randomizer.dealer()())";

constexpr const char* csharp_user = R"(
using System;
using System.Linq;
class User {
  static void Main() {
    Console.OutputEncoding = new System.Text.UTF8Encoding(false);
    long x = 12345;
    for (int game = 0; game < GAMES; game++) {
      var next = CLASS.Dealer(() => (x = x * 48271 % 2147483647) % 1001 / 1000.0);
      Console.WriteLine(string.Join(" ", Enumerable.Range(0, PIECES).Select(_ => next())));
    }
    CLASS.Dealer()();
  }
})";

/// What the exports deal, which must be the same in all three languages.
std::vector<std::string> games_of(const std::string& randomizer, const std::string& class_name,
                                  int games, int pieces) {
  const Scratch folder;
  const auto user = [&](const char* code) {
    return replaced(replaced(code, "GAMES", std::to_string(games)), "PIECES",
                    std::to_string(pieces));
  };
  folder.write("user.mjs", user(js_user));
  folder.write("user.lua", user(lua_user));
  folder.write("user.cs", replaced(user(csharp_user), "CLASS", class_name));
  const std::string exporting = "drought-lab export -r '" + randomizer + "' ";
  const Ran js = run(exporting + "--to js -o r.mjs && node user.mjs", folder.path());
  const Ran lua = run(exporting + "-o r.lua && lua5.4 user.lua", folder.path());
  const Ran csharp =
      run(exporting + "--to csharp >r.cs && mcs -warnaserror user.cs r.cs && mono user.exe",
          folder.path());
  INFO(js.err << lua.err << csharp.err);
  REQUIRE(js.status + lua.status + csharp.status == 0);
  CHECK((js.out == lua.out && js.out == csharp.out));
  for (const std::string host : {"luajit", "lua5.1"})
    CHECK((run(host + " user.lua", folder.path()).out == js.out));
  return split(trimmed(js.out), '\n');
}

}  // namespace

TEST_CASE("each export runs under node, mono, Lua and LuaJIT, and the audit knows what it deals") {
  for (const auto& [name, class_name] : {std::pair("optimal", "OptimalRandomizer"),
                                         {"bag7+1", "Bag7Plus1Randomizer"},
                                         {"tgm2", "Tgm2Randomizer"},
                                         {"nes-console", "NesConsoleRandomizer"}}) {
    const Scratch folder;
    folder.write("dealt.txt", games_of(name, class_name, 1, 20'000).at(0));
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

TEST_CASE("an export opens as its randomizer does, and users' text in it stays text") {
  const Scratch folder;
  const Path file = folder.write("odd.toml", R"(
    name = "9 \"*/ --]] @NAME@ </script>\\"
    description = "\u2028 é"
    kind = "optimal"
    symbols = ["a\"", "b\\", "é", "@"]
    max_drought = 5
    max_run = { "é,@" = 2 }
    never_first = ["a\""])");
  const Randomizer randomizer = load_randomizer(file);
  constexpr int games = 3000;
  PerSymbol<int> openings{};
  double least = 1;
  for (const std::string& game : games_of(file.string(), "My9NAMEScriptRandomizer", games, 12)) {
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
  for (const std::string language : {"json", "js", "csharp", "lua"}) {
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
