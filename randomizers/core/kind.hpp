#pragma once

#include <concepts>
#include <cstring>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/chance.hpp"
#include "randomizers/core/groups.hpp"

namespace drought {

class AnyKindTable;
class Tracker;

/// What a script's start and step throw when they fail.
class ScriptFailure : public BadInput {
 public:
  using BadInput::BadInput;
};

/// How a script's `math.log` and its kin are worked out. Each value is also the format of the
/// stored scripts and saved dealers that use it.
enum class ScriptMath : std::uint8_t {
  rounded = 1,  ///< to 40 bits
  precise = 2,
};

/// What a kind can say about itself, beyond its step.
struct Traits {
  /// It deals in runs of this many pieces (a bag's size), or 0. Whether it forgets everything
  /// between them is read from its chain.
  int round = 0;
  /// Its states are known to be too many to list.
  bool sampled_only = false;
  /// Set by make_kind: its `start` takes the seed, and it asks nothing of Chance.
  bool own_generator = false;
  /// For a kind with its own generator, whose period is too long to find by dealing: that period.
  std::uint64_t period = 0;
  /// For a kind with its own generator: the built-in randomizer that it is a seeded copy of.
  std::string twin;
  /// Its game shows a seed as six hex digits.
  bool hex_seeds = false;
  /// A remark on how the kind reads a seed; empty for most seeds.
  std::string (*seed_note)(Seed) = nullptr;
  /// For a kind that can `standardise`: the pieces that it may rename into one another.
  Groups alike;
  /// Though it can `standardise`, it is solved with all its states.
  bool unfolded = false;
  /// It starts with each group's pieces in any order, all equally likely.
  bool shuffles_names = false;
  /// Its first piece is as likely to be any, so checking `never_first` takes no step.
  bool opens_evenly = false;
  /// Its step is a user's: it is slow, it may fail, and all else is found by trying it.
  bool scripted = false;
  ScriptMath math = ScriptMath::precise;
  /// Its slow table, if it has one. The page then has that made in a Web Worker.
  std::shared_ptr<AnyKindTable> table;
  /// How an audit follows it, if it deals tetrominoes. Without one, it takes the chain.
  std::shared_ptr<const Tracker> tracker;
};

/// A kind with its type erased. States travel as their bytes.
class AnyKind {
 public:
  using State = std::string;

  explicit AnyKind(Traits traits) : traits_(std::move(traits)) {}
  virtual ~AnyKind() = default;

  const Traits& traits() const { return traits_; }
  virtual State start(Seed seed, Chance& chance) const = 0;
  virtual Symbol step(State& state, Chance& chance) const = 0;
  /// step(), many times behind one virtual call.
  virtual void steps(State& state, RandomChance& chance, std::span<Symbol> pieces) const = 0;
  /// Whether it can be solved up to renaming the pieces that it treats alike.
  virtual bool renames() const = 0;
  /// Renames the pieces in `state` into a standard order, and says how. It may also wipe from the
  /// state whatever can have no effect.
  virtual Renaming standardise(State& state) const = 0;
  /// What sets most of these states apart, if it can tell.
  virtual std::string why_so_many(std::span<const State* const> /*states*/) const { return {}; }
  /// Returns the same script under this arithmetic, or null if the kind is not a script.
  virtual std::shared_ptr<const AnyKind> with_math(ScriptMath /*math*/) const { return nullptr; }

 private:
  Traits traits_;
};

using KindPtr = std::shared_ptr<const AnyKind>;

/// A kind is a small copyable `State`, a `start` and a `step`. `start` takes a Chance, or the Seed
/// if the kind brings its own generator. It may add `Renaming standardise(State&)`, and
/// `bool steps(State&, RandomChance&, std::span<Symbol>)`: a faster way to the very same pieces,
/// which returns false, having done nothing, where it does not apply.
template <class K>
concept Kind = requires(const K kind, K::State state, Chance& chance) {
  { kind.step(state, chance) } -> std::convertible_to<Symbol>;
};

namespace detail {

template <class K>
concept HasOwnGenerator = requires(const K kind, Seed seed) { kind.start(seed); };

template <Kind K>
class ErasedKind final : public AnyKind {
  using Own = K::State;
  static_assert(std::is_empty_v<Own> || std::has_unique_object_representations_v<Own>,
                "states are compared by their bytes: use integers, with no padding");
  static constexpr bool can_rename = requires(const K kind, Own own) { kind.standardise(own); };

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

  /// Flattened, so that the step calls no virtual function.
  [[gnu::flatten]] void steps(State& state, RandomChance& chance,
                              std::span<Symbol> pieces) const override {
    // Local copies, which the stores of single bytes cannot alias.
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

template <Kind K>
KindPtr make_kind(K kind, Traits traits = {}) {
  traits.own_generator = detail::HasOwnGenerator<K>;
  return std::make_shared<detail::ErasedKind<K>>(std::move(kind), std::move(traits));
}

// The names that release 1's manual taught.
using RulePtr = KindPtr;
template <Kind K>
RulePtr make_rule(K kind, Traits traits = {}) {
  return make_kind(std::move(kind), std::move(traits));
}

}  // namespace drought
