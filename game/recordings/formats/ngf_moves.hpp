#pragma once

#include <functional>
#include <span>

#include "game/recordings/formats/ngf_scoreboard.hpp"

namespace drought::recordings::ngf {

/// Adds a frame to those of one piece, unless it repeats the last or there are too many already.
void add_sight(std::vector<Sight>& sights, const Sight& sight);

/// Works out the moves of a game from the frames of each piece.
///
/// A falling piece moves and its stack does not, so the stack is what most of the piece's frames
/// have in common. Animations, flashes and misreads fit no stack, and are passed over. A move is
/// the one landing that turns a piece's stack into the next piece's.
class MoveReader {
 public:
  explicit MoveReader(std::function<void(SeenGame)> give) : give_(std::move(give)) {}

  /// By the counters, `number` pieces came before this one.
  void begin_piece(Piece piece, int number);
  /// Adds frames of the piece that was begun last.
  void see(std::span<const Sight> sights);
  /// Gives out the moves so far. Frames were lost here, and the game goes on.
  void end_part() { give_moves(false); }
  void end_game();

 private:
  struct Turn {
    Piece piece = Piece::I;
    int number = 0;
    std::vector<Sight> sights;
  };

  void end_turn();
  bool follow_last_move(const Turn& turn, int most_votes, ReadMove& next);
  void give_moves(bool game_ended);

  std::function<void(SeenGame)> give_;
  Scoreboard scoreboard_;
  std::vector<ReadMove> moves_;
  /// This is the piece whose frames are coming in.
  std::optional<Turn> turn_;
  /// This is the piece of the last of `moves_`.
  Turn last_turn_;
  /// These are the lines at the last of `moves_`, if they were read or follow from earlier moves.
  std::optional<int> last_lines_;
};

}  // namespace drought::recordings::ngf
