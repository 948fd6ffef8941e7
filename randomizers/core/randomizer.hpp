#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "randomizers/core/alphabet.hpp"
#include "randomizers/core/dealer.hpp"
#include "randomizers/core/random_bits.hpp"

namespace drought {

class Chain;
struct Recipe;
struct Tables;

/// A named way of dealing. Immutable, cheap to copy and safe to share between threads.
class Randomizer {
 public:
  struct Info {
    std::string name;   ///< as typed in commands: "bag7"
    std::string title;  ///< as shown in the game: "7-bag"
    std::string description;
    std::string source;      ///< where the algorithm comes from
    std::string definition;  ///< the TOML that defines it
  };

  /// A file's name and title are cut to this many characters.
  static constexpr std::size_t max_name = 256;
  /// Exact analysis gives up beyond this many states.
  static constexpr std::uint32_t max_exact_states = 150'000;

  /// `twin`, if given, is solved in place of a recipe that has its own generator.
  Randomizer(Info info, const Recipe& recipe, const Recipe* twin = nullptr);

  const Info& info() const;
  const std::string& name() const { return info().name; }
  const Alphabet& alphabet() const;
  /// The number of pieces in each bag, or 0 if it does not deal in bags.
  int bag_size() const;

  /// Starts the sequence of a seed. The first call compiles the sampling tables.
  std::unique_ptr<Dealer> dealer(Seed seed) const;
  /// Where one of its dealers stands, as a line of text for a saved game.
  std::string save(const Dealer& dealer) const;
  /// A dealer that goes on from there, in any later release and on any platform. It deals the
  /// earlier pieces again to get there. Throws BadInput if the text is damaged, or another
  /// randomizer's.
  std::unique_ptr<Dealer> restore(std::string_view saved) const;
  /// Whether the tables are compiled, so that dealer() now takes no time.
  bool ready() const;
  /// The work that has gone into them, in steps of about a nanosecond.
  double table_steps() const;
  /// Compiles them, for an equal randomizer to adopt. That one is then ready at no cost.
  Tables tables() const;
  void adopt(const Tables& tables) const;

  /// For a copy of a game's own generator: after how many pieces a seed's sequence repeats itself.
  std::optional<std::uint64_t> period(Seed seed) const;
  /// A remark on how this seed is read; usually empty.
  std::string seed_note(Seed seed) const;

  const Recipe& recipe() const;
  /// The exact chain, built on first use; null where the states are too many.
  const Chain* chain() const;

  /// Whether it is a Lua script. If so, dealing and solving throw BadInput when the script fails.
  bool scripted() const;
  /// For a script with no chain: why, and what would give it one. Otherwise empty.
  const std::string& why_unsolved() const;
  /// Whether it is a script that has no table, and so runs for every piece; and if so, why.
  bool deals_slowly() const;
  std::string why_slow() const;

  /// Whether both deal by the same definition.
  bool operator==(const Randomizer& other) const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace drought
