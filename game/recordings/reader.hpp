#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "game/recordings/seen_move.hpp"
#include "randomizers/audit/game_info.hpp"
#include "randomizers/core/alphabet.hpp"
#include "randomizers/io/remedy.hpp"

// These functions read the pieces of real games, however people keep them. Whatever is wrong throws
// BadInput, with the cause and the place.
namespace drought::recordings {

using audit::GameInfo;

/// Where one game of a text ends and the next begins.
enum class Games : std::uint8_t { as_it_shows, one, rows, columns, blocks };
/// Returns the layout that is called "one", "rows", "columns" or "blocks". Throws BadInput if none
/// is.
Games layout_named(std::string_view name);

struct Options {
  /// The digits 0, 1, 2... stand for these pieces, if any are given. A '.' skips a digit.
  std::string order;
  /// The pieces are in the CSV column with this heading or number. If it is empty, they are found.
  std::string column;
  /// A replay is played through whatever that costs.
  bool trusted = false;
  /// The games are named in the CSV column with this heading or number.
  std::string game_column;
  Games games = Games::as_it_shows;
  /// Only the game with this number is read. Games count from 1, and 0 reads them all.
  std::uint64_t game = 0;
  /// The pieces went through hold.
  bool placed = false;
  /// Each game is recorded from its first piece.
  bool from_start = false;
  /// With any symbols but the tetrominoes, the file is a log of drops, and each game is a player.
  Alphabet symbols = tetrominoes;
};

/// The text can be read in more than one way.
class LayoutInDoubt : public NeedsSetting {
 public:
  struct Answer {
    std::string label;
    Options options;
  };

  using NeedsSetting::NeedsSetting;

  /// This is the message without the file's name.
  std::string doubt;
  std::vector<Answer> answers;
};

/// The very first of what should be pieces is something else, such as the name of a drop.
class NotTetrominoes : public BadInput {
 public:
  using BadInput::BadInput;
};

struct Sink {
  /// This is called before each game's pieces, of which there is at least one.
  std::function<void(const GameInfo&)> game;
  std::function<void(std::span<const Symbol>)> pieces;
  /// This is given what the user should know, such as that a title was skipped.
  std::function<void(const std::string&)> note;
  /// If this is set, it is called at the end of a log whose rows could be in another order. It
  /// returns true to be given the whole log again, in that order.
  std::function<bool()> wants_other_order;
  /// If this is set, it is called after the pieces of each game that was recorded with its well,
  /// unless the game has more than SeenGame::max_moves. If it is not set, no well is decoded.
  std::function<void(SeenGame)> wells;
};

/// Reads a file, or standard input for "-".
void read(const std::filesystem::path& file, const Options& options, const Sink& sink);

/// Reads a file from chunks of bytes, of which the last is empty. `name` is for messages.
void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink);

/// All that a file holds.
struct Recording {
  struct Game {
    GameInfo info;
    std::vector<Symbol> pieces;
    /// Only a NestrisChamps recording has the moves.
    std::optional<SeenGame> seen;
  };

  std::vector<Game> games;
  std::vector<std::string> notes;

  /// Returns a sink that adds to this recording, and must not outlive it.
  Sink sink();
  /// Returns true if there is only one game, or only the segments of one of Drought's own.
  bool one_game() const;
  /// Returns a game's pieces from `start` on, and those of the later games if they are `joined`.
  std::vector<Symbol> pieces_from(std::size_t game, std::size_t start, bool joined) const;
};

/// Returns a note that says that the first of so many games is dealt.
std::string first_game_note(std::size_t games);

}  // namespace drought::recordings
