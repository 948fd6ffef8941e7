#include "randomizers/core/randomizer.hpp"

#include <fmt/format.h>

#include <sstream>

#include "randomizers/core/chain.hpp"
#include "randomizers/core/kind_table.hpp"
#include "randomizers/core/lazy.hpp"
#include "randomizers/dealing/tables.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Which path deals a recipe is part of each seed's sequence: the order and the limits here and
/// in dealing/ must never change.
Tables choose_path(const Recipe& recipe) {
  if (recipe.kind->traits().watching != Watching::no) return {};
  if (auto rounds = make_round_table(recipe)) return {.rounds = std::move(rounds)};
  return {.chain = make_chain_table(recipe)};
}

/// A script's states are listed briefly before it deals, and for longer when it is to be solved.
constexpr Exploration script_to_deal{.max_states = 40'000, .steps = 1.5e9};
constexpr Exploration script_to_solve{.max_states = Randomizer::max_exact_states, .steps = 1e10};

/// A script that can fail gets no table. It runs for each piece, and fails only if it gets there.
Explored list_to_deal(const Recipe& script) {
  try {
    return explore(script, script_to_deal);
  } catch (const ScriptFailure& failure) {
    return {.advice = [failure] {
      // Translators: This says why a script is slow. {error} starts with a file and a line.
      return tr("it can fail, at {error}", failure.what());
    }};
  }
}

Tables choose_path(const std::optional<Chain>& script) {
  if (!script) return {};
  std::shared_ptr<const RoundTable> rounds;
  within_budget(script_to_deal.steps, [&] { rounds = make_round_table(*script); });
  if (rounds) return {.rounds = std::move(rounds)};
  if (auto chain = make_chain_table(*script)) return {.chain = std::move(chain)};
  return {.walk = make_walk_table(*script)};
}

std::unique_ptr<Dealer> dealer_by(const Tables& path, const Recipe& recipe, Seed seed) {
  if (path.rounds) return round_dealer(path.rounds, seed);
  if (path.chain) return chain_dealer(path.chain, seed);
  return path.walk ? walk_dealer(path.walk, seed) : stepping_dealer(recipe, seed);
}

/// A saved dealer is the line "drought-dealer FORMAT SEED DEALT CHECK". A seed's sequence never
/// changes, so that is enough to restore it in any release.
constexpr std::string_view saved_signature = "drought-dealer";

/// A script's format says which arithmetic it deals under. Every other randomizer has format 1.
int saved_format(const Randomizer& randomizer) {
  return randomizer.scripted() ? static_cast<int>(randomizer.recipe().kind->traits().math) : 1;
}

/// The check covers the seed, the position, the randomizer's name and the first pieces.
std::uint64_t saved_check(const Randomizer& randomizer, Seed seed, std::uint64_t dealt) {
  std::vector<Symbol> first(std::min<std::uint64_t>(dealt, 256));
  randomizer.dealer(seed)->deal(first);
  std::uint64_t check = RandomBits::mix(RandomBits::mix(seed) + dealt);
  for (const unsigned char byte : randomizer.name()) check = RandomBits::mix(check + byte);
  for (const Symbol piece : first) check = RandomBits::mix(check + piece);
  return check >> 32;
}

}  // namespace

struct Randomizer::Shared {
  Info info;
  Recipe recipe;
  Recipe solved_as;
  std::size_t hash = 0;
  Lazy<Tables> path;
  std::atomic<std::uint64_t> table_steps = 0;
  Lazy<Explored> listed_to_deal;
  Lazy<Explored> listed;
  Lazy<Randomizer> other_math;

  bool scripted() const { return recipe.kind->traits().scripted; }

  /// Returns this script under the other ScriptMath, for a dealer that was saved under that one.
  const Randomizer& with_other_math() {
    return other_math.get([this] {
      const bool precise = recipe.kind->traits().math == ScriptMath::precise;
      Recipe other = recipe;
      other.kind = recipe.kind->with_math(precise ? ScriptMath::rounded : ScriptMath::precise);
      Randomizer twin(info, other);
      twin.shared_->hash = ~hash;
      return twin;
    });
  }

  const Explored& brief_listing() {
    return listed_to_deal.get([this] { return list_to_deal(recipe); });
  }

  const Explored& listing() {
    if (scripted() && brief_listing().chain) return brief_listing();
    return listed.get([this] {
      return explore(solved_as, scripted()
                                    ? script_to_solve
                                    : Exploration{.max_states = max_exact_states, .rename = true});
    });
  }

  const Tables& chosen_path() {
    return path.get([this] {
      const ProgressListener listener([this](const Progress& progress) {
        table_steps += static_cast<std::uint64_t>(progress.steps);
      });
      return scripted() ? choose_path(brief_listing().chain) : choose_path(recipe);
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
  std::unique_ptr<Dealer> dealer = dealer_by(shared_->chosen_path(), recipe(), seed);
  dealer->maker_ = shared_->hash;
  dealer->first_seed_ = seed;
  return dealer;
}

std::string Randomizer::save(const Dealer& dealer) const {
  if (scripted() && dealer.maker_ == ~shared_->hash) return shared_->with_other_math().save(dealer);
  if (dealer.maker_ != shared_->hash) throw BadInput("this dealer is not from " + name());
  return fmt::format("{} {} {} {} {}", saved_signature, saved_format(*this), dealer.first_seed_,
                     dealer.dealt_, saved_check(*this, dealer.first_seed_, dealer.dealt_));
}

std::unique_ptr<Dealer> Randomizer::restore(std::string_view saved) const {
  std::istringstream words{std::string(saved)};
  words.imbue(std::locale::classic());
  std::string signature;
  int format = 0;
  if (!(words >> signature >> format) || signature != saved_signature)
    throw BadInput("this is not a saved dealer");
  if (format > static_cast<int>(ScriptMath::precise))
    throw BadInput("this dealer was saved by a newer version of Drought");
  const Randomizer& maker =
      scripted() && format != saved_format(*this) ? shared_->with_other_math() : *this;
  Seed seed = 0;
  std::uint64_t dealt = 0;
  std::uint64_t check = 0;
  if (!(words >> seed >> dealt >> check) || format != saved_format(maker) ||
      check != saved_check(maker, seed, dealt))
    throw BadInput("this saved dealer is damaged, or is not from " + name());
  std::unique_ptr<Dealer> restored = maker.dealer(seed);
  std::array<Symbol, 4096> passed{};
  while (restored->dealt_ < dealt)
    restored->deal(
        std::span(passed).first(std::min<std::uint64_t>(passed.size(), dealt - restored->dealt_)));
  return restored;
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
    return Tables{tables.rounds, tables.chain, tables.walk};
  });
}

Watching Randomizer::watching() const { return recipe().kind->traits().watching; }

void Randomizer::prepare() const { shared_->chosen_path(); }

bool Randomizer::ready() const { return shared_->path.ready(); }
double Randomizer::table_steps() const { return static_cast<double>(shared_->table_steps.load()); }

std::optional<std::uint64_t> Randomizer::period(Seed seed) const {
  const AnyKind& kind = *recipe().kind;
  if (!kind.traits().own_generator) return std::nullopt;
  if (kind.traits().period != 0) return kind.traits().period;
  // This is Brent's cycle search.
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
  const std::optional<Chain>& chain = shared_->listing().chain;
  return chain ? &*chain : nullptr;
}

std::string Randomizer::why_unsolved() const { return shared_->listing().advice(); }
bool Randomizer::scripted() const { return shared_->scripted(); }

std::string Randomizer::why_slow() const {
  return deals_slowly() ? shared_->brief_listing().advice() : "";
}

bool Randomizer::deals_slowly() const {
  if (!scripted()) return false;
  const Tables& path = shared_->chosen_path();
  return !path.rounds && !path.chain && !path.walk;
}

bool Randomizer::operator==(const Randomizer& other) const {
  return shared_ == other.shared_ ||
         (shared_->hash == other.shared_->hash && name() == other.name() &&
          info().definition == other.info().definition);
}

}  // namespace drought
