#include "game/replay/challenge.hpp"

#include "game/match/cost_limits.hpp"
#include "game/replay/code_text.hpp"
#include "game/replay/packed_fields.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr Message code_is_costly =
    marked("this code's randomizers pass the limit of a few seconds' work");

/// Equal randomizers become one, with one set of tables.
void build_tables(Setup& setup) {
  std::vector<Randomizer> built;
  double spent = 0;
  for (Randomizer* one : randomizers_in(setup)) {
    if (const auto same = std::ranges::find(built, *one); same != built.end()) {
      *one = *same;
      continue;
    }
    if (!cost_limits::allows_table(0, spent, 0)) throw BadInput(tr(code_is_costly));
    one->prepare();
    spent += built.emplace_back(*one).table_steps();
  }
}

}  // namespace

std::optional<std::string> challenge_code(const Game& game) {
  if (!can_be_a_challenge(game.setup())) return std::nullopt;
  Setup setup = game.with_whole_plans();
  setup.rival = game.result();
  const int version = version_needed(setup, &SetupField::code_version);
  const auto is_in_code = [&](const SetupField& field) { return field.code_version <= version; };
  return code_text({version, pack_fields(setup, is_in_code)});
}

Setup read_challenge(std::string_view text) {
  const CodeContent code = code_content(text);
  std::optional<Setup> setup;
  const auto unpack = [&] { setup = unpack_fields(code.bytes, code.version); };
  if (!within_budget(cost_limits::most_table_steps(0), unpack)) throw BadInput(tr(code_is_costly));
  if (!can_be_a_challenge(*setup))
    throw BadInput(tr("this code holds no game that Drought could have played"));
  build_tables(*setup);
  return *setup;
}

}  // namespace drought
