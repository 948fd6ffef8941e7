#pragma once

#include <string>

#include "game/replay/toml_fields.hpp"

namespace drought {

std::string replay_text(const Replay& replay);
/// Anyone can forge a checksum, so the fuzzer is let past it.
enum class Checksum : bool { ignored, checked };
/// Throws BadInput if the text is cut short or altered. The outcome is checked only by verify().
Replay parse_replay(std::string_view text, std::string_view file, Checksum sum = Checksum::checked);
/// Returns true if a file that starts with this text is meant to be a replay.
bool looks_like_replay(std::string_view start);

/// The parts of a replay's text that tell whether two files are stages of one game.
struct PlayedText {
  /// Returns nothing unless the text is laid out as replay_text() writes it.
  static std::optional<PlayedText> of(std::string_view text);
  bool leads_to(const PlayedText& later) const {
    return head == later.head && tables == later.tables && later.moves.starts_with(moves);
  }

  std::string_view head;
  std::string_view moves;
  std::string_view tables;
};

}  // namespace drought
