#include "game/replay/challenge.hpp"

#include <algorithm>

#include "game/match/cost_limits.hpp"
#include "game/match/playable.hpp"
#include "game/replay/code_text.hpp"
#include "game/replay/packing.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"

// Codes name rule sets and modes by their places in rule_sets() and `modes`, so those only grow.
namespace drought {
namespace {

constexpr const char* code_is_newer = "this code is from a newer version of Drought";
constexpr const char* code_is_costly =
    "this code's randomizers pass the limit of a few seconds' work";

/// A built-in one goes by its name alone.
void pack_randomizer(Packer& out, const Randomizer& randomizer) {
  out.text(randomizer.name());
  out.text(is_builtin(randomizer) ? "" : randomizer.info().definition);
}

Randomizer unpack_randomizer(Unpacker& in) {
  const std::string name(in.text());
  const std::string_view definition = in.text();
  in.expect(definition.size() <= small_file_limit);
  if (definition.empty()) {
    // Any other name would be taken for a file's.
    if (std::ranges::count(builtin_names(), name) == 0) throw BadInput(code_is_newer);
    return find_randomizer(name);
  }
  try {
    return playable(parse_randomizer(definition, shortened(name, Randomizer::max_name) + ".toml"));
  } catch (const NewerFormat&) {
    throw BadInput(code_is_newer);
  } catch (const BadInput& error) {
    throw BadInput(std::string("this code's randomizer is at fault: ") + error.what());
  }
}

Result unpack_result(Unpacker& in) {
  const auto count = [&](std::int64_t most) {
    return static_cast<std::int64_t>(in.number(0, most));
  };
  return {count(INT64_MAX), count(INT64_MAX), count(Replay::max_ticks),
          static_cast<Ending>(count(static_cast<int>(Ending::quit))),
          static_cast<Result::Player>(count(static_cast<int>(Result::Player::bot)))};
}

Setup unpack_setup(Unpacker& in) {
  const std::uint64_t rules = in.number();
  const std::uint64_t revision = in.number(0, INT64_MAX);
  const std::uint64_t mode = in.number();
  if (rules >= rule_sets().size() || mode >= modes.size()) throw BadInput(code_is_newer);
  const RuleSet* revised =
      find_rule_set(rule_sets()[rules].name, static_cast<std::int64_t>(revision));
  if (!revised) throw BadInput(code_is_newer);
  Setup setup{unpack_randomizer(in), in.number(), revised, &modes[mode]};
  setup.level = static_cast<int>(in.number(revised->first_level, revised->last_level));
  setup.previews = static_cast<int>(in.number(1, revised->max_previews));
  setup.rival = unpack_result(in);
  for (std::uint64_t left = in.number(0, Replay::max_planned); left > 0; --left)
    setup.plan.randomizers.push_back(unpack_randomizer(in));
  for (std::uint64_t from = 0; !in.left.empty();) {
    from += in.number(1, UINT32_MAX);
    in.expect(setup.plan.admit({from, in.number()}));
  }
  return setup;
}

void make_ready(Setup& setup) {
  setup.randomizer.dealer(0);
  double spent = setup.randomizer.table_steps();
  for (Randomizer& planned : setup.plan.randomizers) {
    if (planned == setup.randomizer) {
      planned = setup.randomizer;
      continue;
    }
    if (!fair_cost::allows_table(0, spent, 0)) throw BadInput(code_is_costly);
    planned.dealer(0);
    spent += planned.table_steps();
  }
}

}  // namespace

std::optional<std::string> challenge_code(const Game& game) {
  const Setup& setup = game.setup();
  if (!setup.sequence.empty()) return std::nullopt;
  Packer out;
  out.numbers(find_named(rule_sets(), setup.rules->name) - rule_sets().data(),
              setup.rules->revision, setup.mode - modes.data());
  pack_randomizer(out, setup.randomizer);
  const auto [score, lines, ticks, ending, player] = game.result();
  const Plan plan = game.queue().whole_plan();
  out.numbers(setup.seed, setup.level, setup.previews, score, lines, ticks, ending, player,
              plan.randomizers.size());
  for (const Randomizer& planned : plan.randomizers) pack_randomizer(out, planned);
  std::uint64_t last = 0;
  for (const Plan::Switch& one : plan.switches)
    out.numbers(one.from - std::exchange(last, one.from), one.randomizer);
  return code_text(out.bytes);
}

Setup read_challenge(std::string_view code) {
  const std::string bytes = code_bytes(code);
  Unpacker in{bytes, "this code holds no game that Drought could have played"};
  std::optional<Setup> setup;
  if (!within_budget(fair_cost::most_table_steps(0), [&] { setup = unpack_setup(in); }))
    throw BadInput(code_is_costly);
  make_ready(*setup);
  return *setup;
}

}  // namespace drought
