#pragma once

#include <cstring>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/chance.hpp"
#include "randomizers/core/groups.hpp"
#include "randomizers/core/watching.hpp"

namespace drought {

class AnyKindTable;
class Tracker;

/// A script's start and step throw this when they fail.
class ScriptFailure : public BadInput {
 public:
  using BadInput::BadInput;
};

/// ScriptMath says how a script's `math.log`, `math.sin` and so on are computed. Each value is also
/// the format number of the stored scripts and saved dealers that use it.
enum class ScriptMath : std::uint8_t {
  rounded = 1,  ///< The system's results are rounded to 40 bits.
  precise = 2,
};

/// Traits are what a kind can say about itself, beyond its step. Every one is optional.
struct Traits {
  /// The kind deals in rounds of this many pieces, such as a bag's size, or 0 if it has no rounds.
  int round = 0;
  /// The kind has too many states to list, so the solver does not try.
  bool sampled_only = false;
  /// make_kind() sets this if the kind's `start` takes the seed. Such a kind never uses Chance.
  bool own_generator = false;
  /// A kind with its own generator gives its period here, if that is too long to find by dealing.
  std::uint64_t period = 0;
  /// A kind with its own generator names the built-in randomizer that has the same probabilities.
  std::string twin;
  /// The kind's original game shows a seed as six hex digits.
  bool hex_seeds = false;
  /// This returns a remark on how the kind reads a seed, which is empty for most seeds.
  std::string (*seed_note)(Seed) = nullptr;
  /// A kind's `standardise` may swap the names of pieces that are in the same one of these groups.
  Groups alike;
  /// The kind has `standardise`, but is to be solved with all its states and no renaming.
  bool unfolded = false;
  /// The kind's `start` shuffles each group's pieces, with all orders equally likely.
  bool shuffles_names = false;
  /// Every piece is equally likely to come first, so `never_first` can be checked without a step.
  bool opens_evenly = false;
  /// A kind that watches the well has no sequence, so its `start` and `step` throw BadInput.
  Watching watching = Watching::no;
  /// The kind is a user's Lua script, so its step is slow and may fail.
  bool scripted = false;
  ScriptMath math = ScriptMath::precise;
  /// This is the kind's own table, if that is slow to make. The page makes it in a Web Worker.
  std::shared_ptr<AnyKindTable> table;
  /// An audit follows the kind with this tracker. If there is none, it uses the kind's chain.
  std::shared_ptr<const Tracker> tracker;
};

/// AnyKind is a kind with its type erased. A state is passed as its bytes.
class AnyKind {
 public:
  using State = std::string;

  explicit AnyKind(Traits traits) : traits_(std::move(traits)) {}
  virtual ~AnyKind() = default;

  const Traits& traits() const { return traits_; }
  virtual State start(Seed seed, Chance& chance) const = 0;
  virtual Symbol step(State& state, Chance& chance) const = 0;
  /// Does the same as calling step() for each piece, with only one virtual call.
  virtual void steps(State& state, RandomChance& chance, std::span<Symbol> pieces) const = 0;
  /// Returns true if the kind is solved up to renaming the pieces that it treats alike.
  virtual bool renames() const { return false; }
  /// Renames the pieces in `state` into a standard order, and returns that renaming. It may also
  /// clear any part of the state that can no longer have an effect.
  virtual Renaming standardise(State& /*state*/) const { return {}; }
  /// Returns true if the kind has merge().
  virtual bool merges() const { return false; }
  /// Makes `state` forget which of these symbols is which, for a question that takes them as one.
  virtual void merge(State& /*state*/, SymbolSet /*symbols*/) const {}
  /// Returns the name of the part of the state that takes the most values among these, and how many
  /// it takes. The name is empty if the state has no parts.
  virtual std::pair<std::string, std::size_t> why_so_many(
      std::span<const State* const> /*states*/) const {
    return {};
  }
  /// Returns the same script under this arithmetic, or null if the kind is not a script.
  virtual std::shared_ptr<const AnyKind> with_math(ScriptMath /*math*/) const { return nullptr; }

 private:
  Traits traits_;
};

using KindPtr = std::shared_ptr<const AnyKind>;

namespace detail {

template <class K>
concept HasOwnGenerator = requires(const K kind, Seed seed) { kind.start(seed); };

template <class K>
class ErasedKind final : public AnyKind {
  using Own = K::State;
  static_assert(
      HasOwnGenerator<K> || requires(const K kind, Chance& chance) { kind.start(chance); },
      "a kind needs the method 'State start(Chance&) const'");
  static_assert(
      requires(const K kind, Own own, Chance& chance) { kind.step(own, chance); },
      "a kind needs the method 'Symbol step(State&, Chance&) const'");
  static_assert(std::is_empty_v<Own> || std::has_unique_object_representations_v<Own>,
                "states are compared by their bytes: use integers, with no padding");
  static constexpr bool can_rename = requires(const K kind, Own own) { kind.standardise(own); };
  static constexpr bool can_merge =
      requires(const K kind, Own own) { kind.merge(own, SymbolSet()); };

 public:
  ErasedKind(K kind, Traits traits) : AnyKind(std::move(traits)), kind_(std::move(kind)) {}

  State start(Seed seed, Chance& chance) const override {
    State state;
    if constexpr (HasOwnGenerator<K>) {
      store(kind_.start(seed), state);
    } else {
      store(kind_.start(chance), state);
    }
    return state;
  }

  Symbol step(State& state, Chance& chance) const override {
    Own own = load(state);
    const Symbol piece = kind_.step(own, chance);
    store(own, state);
    return piece;
  }

  /// Flattening inlines the step, so that its calls to Chance are not virtual.
  [[gnu::flatten]] void steps(State& state, RandomChance& chance,
                              std::span<Symbol> pieces) const override {
    // Local copies can stay in registers, because the stores to `pieces` cannot alias them.
    Own own = load(state);
    RandomChance local = chance;
    bool done = false;
    if constexpr (requires { kind_.steps(own, local, pieces); })
      done = kind_.steps(own, local, pieces);
    for (Symbol& piece : pieces.first(done ? 0 : pieces.size())) piece = kind_.step(own, local);
    chance = local;
    store(own, state);
  }

  bool renames() const override { return can_rename && !traits().unfolded; }

  Renaming standardise(State& state) const override {
    Renaming renaming;
    if constexpr (can_rename) {
      Own own = load(state);
      renaming = kind_.standardise(own);
      store(own, state);
    }
    return renaming;
  }

  bool merges() const override { return can_merge; }

  void merge(State& state, [[maybe_unused]] SymbolSet symbols) const override {
    if constexpr (can_merge) {
      Own own = load(state);
      kind_.merge(own, symbols);
      store(own, state);
    }
  }

 private:
  static constexpr std::size_t bytes = std::is_empty_v<Own> ? 0 : sizeof(Own);

  static Own load(const State& state) {
    Own own{};
    std::memcpy(static_cast<void*>(&own), state.data(), bytes);
    return own;
  }
  static void store(const Own& own, State& state) {
    state.resize(bytes);
    std::memcpy(state.data(), &own, bytes);
  }

  K kind_;
};

}  // namespace detail

/// A kind is a small copyable `State`, a `start` and a `step`. `start` takes a Chance, or the Seed
/// if the kind has its own generator. A kind may add `Renaming standardise(State&)` and
/// `void merge(State&, SymbolSet)`, which AnyKind describes. It may also add
/// `bool steps(State&, RandomChance&, std::span<Symbol>)`, a faster way to the very same
/// pieces, which does nothing and returns false where it does not apply.
template <class K>
KindPtr make_kind(K kind, Traits traits = {}) {
  traits.own_generator = detail::HasOwnGenerator<K>;
  return std::make_shared<detail::ErasedKind<K>>(std::move(kind), std::move(traits));
}

}  // namespace drought
