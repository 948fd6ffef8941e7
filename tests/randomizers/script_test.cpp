#include <future>

#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/dealing/tables.hpp"
#include "randomizers/exact/solve.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Returns the error message of a step with this body, which starts on line 2.
std::string failure_of(const std::string& body, const std::string& before = "") {
  try {
    deal(script(before + " function step(state)\n" + body + "\nend"), 1, 3);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "no failure";
}

/// Returns the value of a Lua expression, evaluated within a step.
std::string value_of(const std::string& expression, const std::string& before = "") {
  return failure_of(before + " error(tostring(" + expression + "))").substr(std::size("my.lua:2:"));
}

const char* const counting =
    "function step(s) s.n = (s.n or 0) + 1 return symbols[math.random(7)] end";

}  // namespace

TEST_CASE("the example scripts have the figures that they are known for") {
  const Figures no_echo = solve(example("no-echo")).value();
  CHECK((no_echo.repeat_rate == 0 && no_echo.pooled.max == 12));
  const Figures history = solve(example("bag-history")).value();
  CHECK((history.pooled.share(1) == 0 && history.pooled.share(2) > 0));
  // Three and two extras can stand between the first bag's I and the second's.
  const Figures extras = solve(example("bag7+x")).value();
  CHECK(extras.pooled.max == 17);
  CHECK(extras.repeat_rate == Approx(1.0 / 49));
  const Figures loop = solve(example("loop")).value();
  CHECK((loop.entropy_bits == 0 && loop.pooled.max == 9));
  const Figures pity = solve(example("pity")).value();
  CHECK(1 / pity.frequency[0] == near(62.297332, 1e-6));
  CHECK(pity.droughts[0].max == 89);
  const Figures rising = solve(example("rising")).value();
  CHECK(rising.frequency[0] == near(0.25, 1e-9));
  CHECK(rising.droughts[0].max == 11);
}

TEST_CASE("a script's table and its own step deal by the law that is proved") {
  for (const char* name : {"chain", "walk"}) {
    const Randomizer randomizer =
        load_randomizer(source_file("tests/fixtures/script-1") / (name + std::string(".lua")));
    const Tables tables = randomizer.tables();
    CHECK((name == std::string("walk") ? tables.walk != nullptr : tables.chain != nullptr));
    const Figures exact = solve(randomizer).value();
    for (const auto& dealer :
         std::array{randomizer.dealer(3), stepping_dealer(randomizer.recipe(), 3)}) {
      Meter meter(randomizer.alphabet());
      for (int i = 0; i < 40'000; ++i) meter.add(dealer->next());
      const Figures sampled = figures_of(meter.tally(), randomizer.alphabet());
      for (int a = 0; a < 7; ++a) {
        for (int b = 0; b < 7; ++b) CHECK(sampled.pairs[a][b] == near(exact.pairs[a][b], 0.005));
      }
    }
  }
}

TEST_CASE("a script that is a 7-bag is found out, and deals from the same table") {
  const Randomizer shuffled = load_randomizer(source_file("tests/fixtures/script-1/rounds.lua"));
  CHECK(deal(shuffled, 9, 500) == deal(find_randomizer("bag7"), 9, 500));
}

TEST_CASE("a script that cannot be solved is sampled, and told what would solve it") {
  for (const auto& [code, advice] :
       {std::pair("function step()\n return math.random() < 0.5 and 'I' or 'O' end",
                  "line 2 draws from too many numbers"),
        {"function step(s)\n\n local p repeat p = math.random(7) until p ~= s.p s.p = p return "
         "symbols[p] end",
         "line 3 can draw again and again"}}) {
    const Solution solution = try_to_solve(script(code));
    CHECK(!solution.figures);
    CHECK_THAT(solution.failure, StartsWith(advice) && Contains("would make it solvable"));
    CHECK(sample(script(code), 1, 1000).pieces == 1000);
  }
  CHECK_THAT(script("function step(s) for _ = 1, 5 do s.n = (s.n or 0) % 500 + math.random(7) end "
                    "return 'I' end")
                 .why_slow(),
             Contains("too many branches"));
  CHECK_THAT(script(counting).why_slow(), Contains("state.n alone takes at least 40,000 values"));
}

TEST_CASE("threads that share a script get what each would alone") {
  const Randomizer randomizer = load_randomizer(source_file("tests/fixtures/script-1/stepped.lua"));
  auto other = std::async(std::launch::async, [&] { return deal(randomizer, 1, 2000); });
  CHECK(deal(randomizer, 1, 2000) == other.get());
}

TEST_CASE("a change outside the state is an error that names it, and its line") {
  for (const auto& [before, body, name] :
       {std::array{"", "piece = 'I'", "piece"},
        {"n = 0", "n = n + 1", "n"},
        {"n = 1", "n = 1.0", "n"},
        {"n = 1", "n = nil", "n"},
        {"local n = 0", "n = n + 1", "n"},
        {"local t = { a = { 1 } }", "t.a[2] = 5", "t.a"},
        {"local function f() local n = 0 return function() n = n + 1 end end g = f()", "g()", "n"},
        {"", "table.remove(symbols)", "symbols"},
        {"", "string.n = 1", "string"},
        {"", "rawset(_G, 'n', 1)", "n"},
        {"function start() return { all = symbols } end", "state.all[1] = 'O'", "symbols"}}) {
    // The function that the closure changes is on line 1.
    const std::string line = body == std::string("g()") ? "1" : "2";
    CHECK_THAT(failure_of(body + std::string("\nreturn 'I'"), before),
               StartsWith("my.lua:" + line + ": '" + name + "' is changed outside the state"));
  }
  // However rare the branch, a proof finds it.
  CHECK_THROWS_WITH(solve(script("function step() if chance(1e-9) then n = 1 end return 'I' end")),
                    Contains("'n' is changed"));
}

TEST_CASE("a state keeps its types, and tables that were one stay one") {
  const Randomizer randomizer = script(R"(
    function start() local t = {} return { a = t, b = t, x = 1.0, [-300] = false, [0.5] = 'a\0b' } end
    function step(s)
      assert(math.type(s.x) == 'float' and s[-300] == false and s[0.5] == 'a\0b')
      s.a.on = not s.a.on
      return s.b.on and 'I' or 'o'
    end)");
  CHECK(deal(randomizer, 1, 4) == pieces_of("IOIO"));
}

TEST_CASE("what a script does wrong is told with its file and line") {
  for (const auto& [body, cause] :
       {std::pair("return 'X'", "step returned 'X', and must return one of"),
        {"return", "step returned nothing"},
        {"return nil + 1", "attempt to perform arithmetic"},
        {"error({ 5, a = { b = true } })", "the script raised { 5, a = { b = true } }"},
        {"error('one\\ntwo')", "one two"},
        {"state.f = print return 'I'", "state.f is a function"},
        {"state.me = state return 'I'", "state.me is a table that holds itself"},
        {"state[{}] = 1 return 'I'", "keys must be numbers, strings or booleans"},
        {"for i = 1, 9000 do state[i] = i end return 'I'", "limit of 64 kB"},
        {"for _ = 1, 40 do state.t = { state.t } end return 'I'", "32 tables deep"},
        {"return pick({})", "no weight is above 0"},
        {"return pick({ I = -1 })", "that of I is -1"},
        {"return pick({ I = 0 / 0 })", "weights of 0 or more"},
        {"return pick({ 'I' })", "use list[math.random(#list)]"},
        {"chance(30)", "from 0 to 1"},
        {"math.random(0)", "nothing to draw"},
        {"math.random(1 << 40)", "at most 2147483647"},
        {"math.randomseed(1)", "leave out math.randomseed"},
        {"string.format('%p', state)", "differ from run to run"},
        {"return “I”", "such as a curly quote"},
        {"= 1", "unexpected symbol"}}) {
    CHECK_THAT(failure_of(body), StartsWith("my.lua:2: ") && Contains(cause));
  }
  CHECK_THAT(failure_of("", "local n = math.random(3)"),
             StartsWith("my.lua:1: only start and step"));
  CHECK_THAT(failure_of("state = state + 1 return 'I'", "function start() return 0 end"),
             StartsWith("my.lua:2: a new value given to the state"));
  CHECK(failure_of("return symbols[state]", "function start() return 1 end") == "no failure");
  CHECK_THAT(failure_of("", "it = ('ab'):gmatch('.')"), Contains("'it' is a search in progress"));
  CHECK_THROWS_WITH(script("\n\nsymbols = { 'a', 'A' } function step() end"),
                    StartsWith("my.lua:3: in 'symbols'"));
  CHECK_THROWS_WITH(script("local function step() end"),
                    Contains("needs a 'function step(state)'"));
  CHECK_THROWS_WITH(script("\x1bLua"), Contains("binary chunk"));
  CHECK_THROWS_WITH(script(std::string(100'001, ' ')), Contains("limit of 100 kB"));
}

TEST_CASE("a script has no files, loading or clock") {
  for (const std::string name : {"io", "os", "require", "load", "loadfile", "dofile", "package",
                                 "debug", "coroutine", "getmetatable", "collectgarbage"}) {
    CHECK_THAT(failure_of("return " + name + ".x"), Contains("'" + name + "' is not available"));
  }
  CHECK(value_of("string.dump") == "nil");
}

TEST_CASE("no budget can be dodged") {
  for (const std::string greedy :
       {"while true do end", "local t = {} for i = 1, 1e9 do t[i] = {} end",
        "local s = 'a' while true do s = s .. s end", "string.rep('', 1e15)",
        "string.rep('a', 1e9)", "table.move({}, 1, 1e15, 2)", "table.unpack({}, 1, 1e15)",
        "string.find(('a'):rep(99), ('a*'):rep(20) .. 'b')",
        "for _ in ('a'):rep(99):gmatch(('a-'):rep(20) .. 'b') do end",
        "local function f() return 1 + f() end f()",
        "local function f(...) return f(1, ...) end f()",
        "local function f() pcall(f) pcall(f) end f()",
        "table.sort({ 1, 2 }, function() while true do end end)",
        "for _ = 1, 1e4 do local s = ('a'):rep(1000) .. ('b'):rep(900) end"}) {
    for (const std::string& body : {greedy, "pcall(function() " + greedy + " end) return 'I'",
                                    "xpcall(error, function() " + greedy + " end) return 'I'"}) {
      CAPTURE(body);
      CHECK_THAT(failure_of(body), StartsWith("my.lua:2: the script passed its limit"));
    }
  }
  CHECK_THAT(failure_of("", "while true do end"),
             StartsWith("my.lua:1: the script passed its limit"));
}

TEST_CASE("a NaN does not turn the limit on a script's work off") {
  CHECK_THAT(failure_of("pcall(string.rep, 'x', 0/0) for _ = 1, 2e6 do end return 'I'"),
             Contains("passed its limit"));
}

TEST_CASE("work is counted in full with the largest numbers too") {
  for (const std::string costly : {"table.move({}, math.maxinteger - 400, math.maxinteger, 1)",
                                   "math.fmod(1e308, 1e-308)", "('%f'):format(1e308)"}) {
    CAPTURE(costly);
    CHECK_THAT(failure_of("for _ = 1, 2000 do local _ = " + costly + " end return 'I'"),
               Contains("passed its limit"));
  }
}

TEST_CASE("a script can be stopped in the middle of a step") {
  const Randomizer endless = script("function step() while true do end end");
  RandomChance chance(1);
  AnyKind::State state = endless.recipe().kind->start(1, chance);
  const ProgressListener listener([](const Progress& /*progress*/) { throw Cancelled(); });
  CHECK_THROWS_AS(endless.recipe().kind->step(state, chance), Cancelled);
}

TEST_CASE("nothing that a script sees differs from run to run") {
  const std::string table =
      "local t, s = { z = 1, a = 1, 1, [-2] = 1, [true] = 1, B = 1, [0.5] = 1 }, '' ";
  CHECK(value_of("s", table + "for k in pairs(t) do s = s .. tostring(k) .. ' ' end") ==
        "-2 1 0.5 B a z true ");
  CHECK(value_of("s", table + "for k in next, t do s = s .. tostring(k) t[k] = nil end") ==
        "-210.5Baztrue");
  CHECK(value_of("s", table + "for k in pairs(t) do s = s .. tostring(k) t.a = nil end") ==
        "-210.5Bztrue");
  CHECK(
      value_of(
          "table.concat(t)",
          "local t = { 'bb', 'c', 'aa', 'a' } table.sort(t, function(a, b) return #a < #b end)") ==
      "cabbaa");
  CHECK(value_of("tostring({}) .. ('%s %d%%'):format(print, 5)") == "tablefunction 5%");
  CHECK(value_of("('%a'):format(math.exp(1))") == "0x1.5bf0a8b145769p+1");
  CHECK(value_of("select(2, xpcall(error, function(e) return e .. '!' end, 'no', 0))") == "no!");
  CHECK(value_of("select(3, xpcall(math.modf, print, 1.5))") == "0.5");
  CHECK(value_of("('a=1'):gsub('(%w+)=(%w+)', '%2=%1')") == "1=a");
}

TEST_CASE("a script's mathematics gives what plain Lua gives") {
  const std::string table = R"(local all = {}
    for n = 1, 64 do
      for _, value in ipairs({ math.floor(math.log(n) / math.log(2)), math.log(2 ^ n, 2),
          math.log(10 ^ (n % 23), 10), math.floor(math.log(n, 3)), math.exp(math.log(n)),
          math.sin(n * math.pi / 6), math.cos(n), math.tan(n), math.atan(n, -2), math.atan(n),
          math.asin(1 / n), math.acos(-1 / n) }) do all[#all + 1] = ("%.14g"):format(value) end
    end
    local sum = 0
    for _, text in ipairs(all) do for _, byte in ipairs({ text:byte(1, -1) }) do sum = (sum * 31 + byte) % 1000000007 end end
  )";
  const Scratch folder;
  folder.write("plain.lua", table + "io.write(sum)");
  CHECK(value_of("sum", replaced(table, "\n", " ")) == run("lua5.4 plain.lua", folder.path()).out);
  CHECK(value_of("math.floor(math.log(8) / math.log(2))") == "3");
}

TEST_CASE("a script names itself and its symbols, and may add to the library") {
  const Randomizer randomizer = script(R"(
    name, title, symbols = "n", "T", "RGB"
    description = "of " .. #symbols
    function string.last(text) return text:sub(-1) end
    function step() return ("RG"):last() end)");
  CHECK((randomizer.name() == "n" && randomizer.info().title == "T"));
  CHECK(randomizer.info().description == "of 3");
  CHECK(randomizer.alphabet().spell(deal(randomizer, 1, 3)) == "GGG");
  const Randomizer die = parse_randomizer("function step() return 6 end", "d.lua", die_faces);
  CHECK(deal(die, 1, 1)[0] == 5);
}

TEST_CASE("a script is the same however it was saved, and travels as its definition") {
  const std::string code = read(source_file("assets/scripts/no-echo.lua"));
  const Randomizer clean = script(code);
  for (const std::string& saved : {replaced(code, "\n", "\r\n"), replaced(code, "\n", "\r"),
                                   "\xEF\xBB\xBF" + code, as_utf16(code)})
    CHECK(script(saved) == clean);
  CHECK(deal(script("#!/usr/bin/lua\n-- caf\xE9\n" + code), 4, 50) == deal(clean, 4, 50));
  CHECK(parse_randomizer(code, "my.lua.txt") == clean);
  CHECK(parse_randomizer(code, "some/folder/my.lua") == clean);
  CHECK(parse_randomizer(clean.info().definition, "other.toml") == clean);
  CHECK(ScriptFile::of(clean)->code == code);
}
