#pragma once

#include "game/recordings/reader.hpp"
#include "game/rules/well.hpp"
#include "game/work/luck.hpp"

// A recording that has been opened in the game, and what is found in it.
namespace drought {

/// What a file of recorded games holds. If it has no games, it has a well or else a doubt.
struct Recorded {
  std::string name;
  recordings::Recording recording;
  /// This is the stack that the first game begins with.
  Well well;
  /// If the text can be read in more than one way, this says how, and the player picks an answer.
  std::string doubt;
  std::vector<recordings::LayoutInDoubt::Answer> answers;
  /// While there is a doubt, the file is kept here to be read again.
  std::string bytes;

  std::string title() const;
  std::vector<Symbol> first_pieces() const;
};

enum class AskIfInDoubt : bool { no, yes };

/// Throws BadInput. A layout that is in doubt is such an error, unless the player can be asked.
Recorded read_recorded(const std::string& bytes, const std::string& name,
                       const recordings::Options& options, AskIfInDoubt ask);

/// What the audit says of one game, or of all of them together.
struct Finding {
  struct Drought {
    /// This is an index into the recording's games.
    std::uint64_t game = 0;
    Symbol piece = 0;
    Wait wait;
  };

  std::string headline;
  std::string answer;
  std::string caveats;
  /// `i_luck` speaks of the worst I drought, and `worst_luck` of the worst of all if that is
  /// another.
  std::string i_luck;
  std::string worst_luck;
  /// These are the worst droughts of any piece, longest first.
  std::vector<Drought> worst;
  /// These are the droughts that longest_i_droughts() keeps, in the order they came.
  std::vector<Drought> i_droughts;
};

/// Returns a finding for the games together, and then one for each if there are several. `placed`
/// applies to the games whose order the file does not give.
std::vector<Finding> audit_recording(const recordings::Recording& recording, bool placed);

}  // namespace drought
