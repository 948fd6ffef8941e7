#include "randomizers/core/randomizer.hpp"

#include "randomizers/core/chain.hpp"
#include "randomizers/core/kind_table.hpp"
#include "randomizers/core/lazy.hpp"
#include "randomizers/dealing/tables.hpp"

namespace drought {
namespace {

/// Which path deals a recipe is part of each seed's sequence: the order and the limits here and
/// in dealing/ must never change.
Tables choose_path(const Recipe& recipe) {
  if (auto rounds = make_round_table(recipe)) return {.rounds = std::move(rounds)};
  return {.chain = make_chain_table(recipe)};
}

}  // namespace

struct Randomizer::Shared {
  Info info;
  Recipe recipe;
  Recipe solved_as;
  std::size_t hash = 0;
  Lazy<Tables> path;
  std::atomic<std::uint64_t> table_steps = 0;
  Lazy<std::optional<Chain>> chain;

  const Tables& chosen_path() {
    return path.get([this] {
      const Watch watch([this](const Headway& headway) {
        table_steps += static_cast<std::uint64_t>(headway.steps);
      });
      return choose_path(recipe);
    });
  }
};

Randomizer::Randomizer(Info info, const Recipe& recipe, const Recipe* twin)
    : shared_(std::make_shared<Shared>()) {
  recipe.alphabet.checked_size();
  shared_->info = std::move(info);
  shared_->hash = std::hash<std::string>()(name() + shared_->info.definition);
  shared_->recipe = recipe;
  shared_->solved_as = twin ? *twin : recipe;
}

const Randomizer::Info& Randomizer::info() const { return shared_->info; }
const Alphabet& Randomizer::alphabet() const { return shared_->recipe.alphabet; }
const Recipe& Randomizer::recipe() const { return shared_->recipe; }

int Randomizer::bag_size() const {
  const int round = recipe().kind->traits().round;
  return round > 1 ? round : 0;
}

std::unique_ptr<Dealer> Randomizer::dealer(Seed seed) const {
  const Tables& path = shared_->chosen_path();
  if (path.rounds) return round_dealer(path.rounds, seed);
  return path.chain ? chain_dealer(path.chain, seed) : stepping_dealer(recipe(), seed);
}

Tables Randomizer::tables() const {
  Tables all = shared_->chosen_path();
  if (const auto& own = recipe().kind->traits().table) all.own = own->bytes();
  all.steps = table_steps();
  return all;
}

void Randomizer::adopt(const Tables& tables) const {
  shared_->path.get([&] {
    if (!tables.own.empty()) recipe().kind->traits().table->adopt(tables.own);
    shared_->table_steps = static_cast<std::uint64_t>(tables.steps);
    return Tables{tables.rounds, tables.chain};
  });
}

bool Randomizer::ready() const { return shared_->path.ready(); }
double Randomizer::table_steps() const { return static_cast<double>(shared_->table_steps.load()); }

std::optional<std::uint64_t> Randomizer::period(Seed seed) const {
  const AnyKind& kind = *recipe().kind;
  if (!kind.traits().own_generator) return std::nullopt;
  if (kind.traits().period != 0) return kind.traits().period;
  // Brent's cycle search.
  RandomChance unused(seed);
  AnyKind::State state = kind.start(seed, unused);
  for (std::uint64_t patience = 1;; patience *= 16) {
    const AnyKind::State marker = state;
    for (std::uint64_t pieces = 1; pieces <= patience; ++pieces) {
      kind.step(state, unused);
      if (state == marker) return pieces;
    }
  }
}

std::string Randomizer::seed_note(Seed seed) const {
  const auto note = recipe().kind->traits().seed_note;
  return note ? note(seed) : "";
}

const Chain* Randomizer::chain() const {
  const std::optional<Chain>& chain = shared_->chain.get([this] {
    return explore(shared_->solved_as, {.max_states = max_exact_states, .rename = true});
  });
  return chain ? &*chain : nullptr;
}

bool Randomizer::operator==(const Randomizer& other) const {
  return shared_ == other.shared_ ||
         (shared_->hash == other.shared_->hash && name() == other.name() &&
          info().definition == other.info().definition);
}

}  // namespace drought
