#pragma once

#include "game/recordings/reader.hpp"
#include "game/work/luck.hpp"

// A recording that has been opened in the game, and what is found in it.
namespace drought {

/// The pieces of real games; or, with none, a question about how to read them.
struct Recorded {
  std::string name;
  recordings::Recording recording;
  std::string doubt;
  std::vector<recordings::LayoutInDoubt::Answer> answers;
  /// The file, to be read again once the question is answered.
  std::string bytes;
};

/// What the audit says of one game, or of all of them together.
struct Finding {
  struct Drought {
    /// Of the recording's games, from 0.
    std::uint64_t game = 0;
    Symbol piece = 0;
    Wait wait;
  };

  std::string headline;
  std::string answer;
  std::string caveats;
  /// A sentence or two on the worst I drought, and on the worst of all if that is another.
  std::string i_luck;
  std::string worst_luck;
  /// Longest first.
  std::vector<Drought> worst;
  /// Those that longest_i_droughts() keeps, in the order they came.
  std::vector<Drought> i_droughts;
};

/// The first is of the games together, and one follows for each if there are several. `placed` is
/// for the games whose order the file does not give.
std::vector<Finding> audit_recording(const recordings::Recording& recording, bool placed);

}  // namespace drought
