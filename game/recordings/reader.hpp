#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "randomizers/audit/game_info.hpp"
#include "randomizers/core/alphabet.hpp"

// Reads the pieces of real games, however people keep them. Whatever is wrong throws BadInput, with
// the cause and the place.
namespace drought::recordings {

using audit::GameInfo;

/// Where one game of a text ends and the next begins.
enum class Games : std::uint8_t { as_it_shows, one, rows, columns, blocks };

struct Options {
  /// The pieces that the digits 0, 1, 2... stand for; a '.' skips a digit. Empty for none.
  std::string order;
  /// Which CSV column, by its heading or its number from 1. Empty to work it out.
  std::string column;
  /// A replay is played through whatever that costs.
  bool trusted = false;
  /// The column that names the games, in the same way.
  std::string game_column;
  Games games = Games::as_it_shows;
  /// Only this game, from 1; or 0 for all.
  std::uint64_t game = 0;
  /// The pieces went through hold.
  bool placed = false;
  /// Each game is recorded from its first piece.
  bool from_start = false;
};

/// The text can be read in more than one way. Its message names the flags that choose.
class LayoutInDoubt : public BadInput {
 public:
  struct Answer {
    std::string label;
    Options options;
  };

  LayoutInDoubt(const std::string& message, std::string own_doubt, std::vector<Answer> own_answers)
      : BadInput(message), doubt(std::move(own_doubt)), answers(std::move(own_answers)) {}

  /// Without the flags.
  std::string doubt;
  std::vector<Answer> answers;
};

struct Sink {
  /// Comes before each game's pieces, of which there is at least one.
  std::function<void(const GameInfo&)> game;
  std::function<void(std::span<const Symbol>)> pieces;
  /// Something that the user should know, such as a skipped title.
  std::function<void(const std::string&)> note;
};

/// Reads standard input for "-".
void read(const std::filesystem::path& file, const Options& options, const Sink& sink);

/// As read(), from chunks of bytes, the last of them empty. `name` is for messages.
void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink);

/// All that a file holds.
struct Recording {
  struct Game {
    GameInfo info;
    std::vector<Symbol> pieces;
  };

  std::vector<Game> games;
  std::vector<std::string> notes;

  /// One that adds to this, and must not outlive it.
  Sink sink();
  /// Whether there is only one, or they are the segments of one of Drought's own.
  bool one_game() const;
  /// Those of a game from some position on, and of the segments after it if they are `joined`.
  std::vector<Symbol> pieces_from(std::size_t game, std::size_t start, bool joined) const;
};

/// For the user, when the first of so many games is dealt unasked.
std::string first_game_note(std::size_t games);

/// The pieces of the game that the options pick, or else of the first.
std::vector<Symbol> read_game(const std::filesystem::path& file, const Options& options,
                              std::vector<std::string>& notes);

}  // namespace drought::recordings
