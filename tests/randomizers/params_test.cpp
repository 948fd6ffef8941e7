#include "randomizers/catalogue/params.hpp"

#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/exact/solve.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

constexpr const char* deals_by_rate =
    "\nfunction step() return chance(params.rate) and 'I' or 'O' end";

double share_of_i(const Randomizer& randomizer, const char* values) {
  return solve(with_params(randomizer, read_params(values)))->frequency[0];
}

}  // namespace

TEST_CASE("a script's parameter is changed however its table is written") {
  for (const std::string declaration :
       {"params = { rate = 0.5 }", "params={name='rate = 1, }',rate=1/2;list={rate=3}}",
        "params = {\n [\"rate\"] = math.min(\n1, 0.5), -- }\n}",
        "--[==[ params = { rate = 1 } ]] ]==]\nlocal s = [[params = { rate = 1 }]]\nparams = { "
        "rate = 9, rate = 5e-1 }"}) {
    CAPTURE(declaration);
    CHECK(share_of_i(script(declaration + deals_by_rate), "rate=25%") == Approx(0.25));
  }
  CHECK(share_of_i(script("params = { odds = 2 }\nlocal rate = 1 / params.odds\nfunction step() "
                          "return chance(rate) and 'I' or 'O' end"),
                   "odds=8") == Approx(0.125));
}

TEST_CASE("any other params still loads, and a parameter that cannot be changed says why") {
  for (const std::string declaration :
       {"params = 'text'", "params = { 1, 2, name = 'x' }", "params = print"})
    CHECK(script(declaration + "\nfunction step() return 'I' end").info().params.empty());
  for (const auto& [declaration, cause] :
       {std::pair("params = {}\nparams.rate = 0.5", "between the braces"),
        {"params = { rate = 50 }\nparams.rate = params.rate / 100", "between the braces"},
        {"local params = { rate = 0.5 }", "without 'local'"},
        {"params = { rats = 0.5 }", "did you mean 'rats'"}})
    CHECK_THROWS_WITH(share_of_i(script(declaration + std::string(deals_by_rate)), "rate=0.1"),
                      Contains(cause));
}

TEST_CASE("every number in a TOML file is a parameter, and the rest of the file stays as it was") {
  const std::string file =
      "format = 1\r\nkind = 'weighted' # 1\r\nsymbols = ['é', 'b']\r\nweights = { 'é' = 1_0, b = "
      "3e1 }\r\n";
  const Randomizer weighted = define(file);
  CHECK(weighted.info().params.size() == 2);
  CHECK(definition_with(weighted, read_params("B=10,weights.é=0.5")) ==
        replaced(replaced(file, "3e1", "10.0"), "1_0", "0.5"));
  CHECK(deal(with_params(find_randomizer("bag7"), read_params("copies=2")), 1, 50) ==
        deal(find_randomizer("bag14"), 1, 50));
  CHECK_THROWS_WITH(with_params(find_randomizer("bag7"), read_params("copies=1.5")),
                    Contains("whole number"));
  for (const char* text :
       {"copies", "copies=", "copies=1,5", "copies=nan", "copies=1e999", "a=1,a=2"})
    CHECK_THROWS_AS(read_params(text), BadInput);
}

TEST_CASE("a value goes to the randomizers that have its parameter") {
  const std::vector<Randomizer> both =
      with_params(find_randomizers("optimal,bag7"), read_params("max_drought=10"));
  CHECK((solve(both[0])->pooled.max == 10U && both[0].info().tuned && !is_builtin(both[0])));
  CHECK(is_builtin(both[1]));
}

TEST_CASE("rising.lua deals as it did before its constant became a parameter") {
  const std::string code = ScriptFile::of(example("rising"))->code;
  CHECK(deal(example("rising"), 5, 5000) ==
        deal(script(replaced(code, "* params.rise", "* 0.084744091852")), 5, 5000));
}
