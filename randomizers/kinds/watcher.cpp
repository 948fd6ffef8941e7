// A watcher picks each piece by the player's well, which only a game has. So this kind names the
// rule, and game/match/watcher.cpp deals by it.
#include "randomizers/catalogue/parameters.hpp"
#include "randomizers/language/message.hpp"

namespace drought::kinds {
namespace {

struct WithoutAWell {
  struct State {};

  std::string rule;

  [[noreturn]] void refuse() const {
    throw BadInput(
        tr("{dealer} picks each piece by looking at the player's well, so a seed gives it no "
           "sequence and it has no odds; drought-lab bot can play against it",
           rule));
  }
  State start(Chance& /*chance*/) const { refuse(); }
  Symbol step(State& /*state*/, Chance& /*chance*/) const { refuse(); }
};

}  // namespace

KindPtr watcher(const Parameters& parameters) {
  parameters.keys({"rule"});
  parameters.require_tetrominoes();
  const std::vector<std::string> rules{"hatetris", "bastet"};
  const auto rule = parameters.file().at("rule").choice(rules);
  return make_kind(WithoutAWell{rules[rule]},
                   {.watching = rule == 0 ? Watching::hatetris : Watching::bastet});
}

}  // namespace drought::kinds
