#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/dealer.hpp"
#include "randomizers/core/random_bits.hpp"
#include "randomizers/core/watching.hpp"

namespace drought {

class Chain;
struct Recipe;
struct Tables;

/// A Param is a number in a definition that a designer may change: a numeric key of a TOML file, or
/// a numeric field of a script's `params`.
struct Param {
  /// A key within a table has a name like "weights.hit".
  std::string name;
  double value = 0;
  /// The definition writes it as a whole number.
  bool whole = false;

  bool operator==(const Param&) const = default;
};

/// A Randomizer is a named way of dealing. It is immutable, cheap to copy and thread-safe.
class Randomizer {
 public:
  struct Info {
    std::string name;   ///< Commands take this name, such as "bag7".
    std::string title;  ///< The game shows this title, such as "7-bag".
    std::string description;
    std::string source;      ///< This says where the algorithm comes from.
    std::string definition;  ///< This is the TOML that defines the randomizer.
    std::vector<Param> params;
    /// This is true if with_params() has changed the definition from what its file says.
    bool tuned = false;
  };

  /// A file's name and title are cut to this many characters.
  static constexpr std::size_t max_name = 256;
  /// Exact analysis gives up beyond this many states.
  static constexpr std::uint32_t max_exact_states = 150'000;

  /// A recipe with its own generator has no chain. If `twin` is given, that is solved in its place.
  Randomizer(Info info, const Recipe& recipe, const Recipe* twin = nullptr);

  const Info& info() const;
  const std::string& name() const { return info().name; }
  const Alphabet& alphabet() const;
  /// Returns the number of pieces in each bag, or 0 if the randomizer does not deal in bags.
  int bag_size() const;

  /// One that watches the well can deal only in a game. Its dealer() and chain() throw BadInput.
  Watching watching() const;
  bool watches_well() const { return watching() != Watching::no; }

  /// Starts the sequence of a seed. The first call compiles the sampling tables.
  std::unique_ptr<Dealer> dealer(Seed seed) const;
  /// Returns the position of one of this randomizer's dealers, as a line of text for a saved game.
  std::string save(const Dealer& dealer) const;
  /// Returns a dealer that goes on from a saved position, in any later release and on any platform.
  /// It deals the earlier pieces again to get there. Throws BadInput if the text is damaged, or was
  /// saved by another randomizer.
  std::unique_ptr<Dealer> restore(std::string_view saved) const;
  /// Compiles the sampling tables, unless that has been done.
  void prepare() const;
  /// Returns true if the sampling tables have been compiled, so that dealer() takes no time.
  bool ready() const;
  /// Returns the work that has gone into the sampling tables, in steps of about a nanosecond.
  double table_steps() const;
  /// Returns the sampling tables. An equal randomizer that adopts them is ready at no cost.
  Tables tables() const;
  void adopt(const Tables& tables) const;

  /// Returns after how many pieces a seed's sequence repeats, for a kind with its own generator.
  std::optional<std::uint64_t> period(Seed seed) const;
  /// Returns a remark on how this seed is read, which is usually empty.
  std::string seed_note(Seed seed) const;

  const Recipe& recipe() const;
  /// Returns the exact chain, which is built on first use, or null if the states are too many.
  const Chain* chain() const;

  /// Returns true for a Lua script. Dealing and solving throw BadInput when a script fails.
  bool scripted() const;
  /// Says why a script has no chain, and what would give it one. It is empty in any other case.
  std::string why_unsolved() const;
  /// Returns true for a script that has no table and so runs for every piece. why_slow() says why.
  bool deals_slowly() const;
  std::string why_slow() const;

  /// Two randomizers are equal if they have the same name and definition.
  bool operator==(const Randomizer& other) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace drought
