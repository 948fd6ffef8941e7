#pragma once

#include <map>

#include "game/recordings/tables/layout.hpp"

namespace drought::recordings {

/// Takes the rows of a text with a known layout, and gives a sink its games. It throws a Fault.
///
/// Games that come one after another stream through. Those that stand side by side or take turns
/// are held until the end, at a byte a piece.
class Scanner {
 public:
  Scanner(const Layout& layout, const Spelling& spelling, const Sink& sink);

  void take(const Row& row);
  void finish();

 private:
  struct Game {
    GameInfo info;
    std::vector<Symbol> pieces;
    bool begun = false;
    /// The first row in which it had no piece, which is an error only if it has one later.
    std::optional<Fault> ended;
  };

  void begin_game(GameInfo info);
  std::size_t game_of(const Row& row);
  bool renames(const Row& row);
  /// What the count of moves does at a row. A jump leaves the pieces between unknown.
  enum class Count : std::uint8_t { goes_on, restarts, jumps };
  Count follow_count(const Row& row, bool renamed);
  void read_cell(const Row& row, std::size_t column, Game& game) const;
  void pass_on(Game& game);

  const Layout& layout_;
  const Spelling& spelling_;
  const Sink& sink_;
  std::vector<Game> games_;
  /// The last that each of the naming columns had.
  std::vector<std::string> names_;
  std::map<std::string, std::size_t> by_name_;
  std::optional<std::uint64_t> move_;
  bool noted_a_jump_ = false;
  bool any_begun_ = false;
  bool noted_an_end_ = false;
  /// Where the second cell of the first row stands.
  std::uint64_t second_cell_ = 0;
};

}  // namespace drought::recordings
