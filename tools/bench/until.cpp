#include "randomizers/exact/until.hpp"

#include <benchmark/benchmark.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/symbols.hpp"
#include "tools/bench/comparisons.hpp"
#include "tools/bench/plain_until.hpp"

namespace drought::bench {
namespace {

constexpr const char* pity_timer = R"(
function start() return { pulls = 0, owed = false } end
local function hits(state)
  state.pulls = state.pulls + 1
  if not chance(math.min(1, 0.006 + 0.06 * math.max(0, state.pulls - 73))) then return false end
  state.pulls = 0
  return true
end
)";

/// This has no symbols but those that the question needs, so merging gains nothing on it.
constexpr const char* featured_rule = R"(
symbols = { "featured", "other", "miss" }
function step(state)
  if not hits(state) then return "miss" end
  state.owed = not (state.owed or chance(0.5))
  return state.owed and "other" or "featured"
end
)";

constexpr const char* six_prizes = R"(
symbols = { "a", "b", "c", "d", "e", "f", "miss" }
function step(state) return hits(state) and symbols[math.random(6)] or "miss" end
)";

/// Both sides start from the randomizer's chain, which is listed before the timing.
void add_until(const std::string& name, const Randomizer& randomizer, const char* set,
               std::uint32_t copies, bool each = false) {
  const UntilQuestion question{read_set(randomizer.alphabet(), set), copies, each};
  randomizer.chain();
  add("plain-until/" + name, [=] {
    benchmark::DoNotOptimize(plain_until(*randomizer.chain(), question));
    return 1;
  });
  add(
      "until/" + name,
      [=] {
        benchmark::DoNotOptimize(solve(randomizer, question));
        return 1;
      },
      "plain-until/" + name);
}

}  // namespace

void add_untils() {
  const Randomizer featured =
      parse_randomizer(std::string(pity_timer) + featured_rule, "featured.lua");
  add_until("7-featured", featured, "featured", 7);
  add_until("100-featured", featured, "featured", 100);
  add_until("set-of-6", parse_randomizer(std::string(pity_timer) + six_prizes, "six.lua"),
            "a,b,c,d,e,f", 1, true);
  add_until("20-tgm2", find_randomizer("tgm2"), "I", 20);
}

}  // namespace drought::bench
