#pragma once

#include <map>
#include <string>

#include "game/review/review.hpp"

namespace drought::review {

/// What the history knows of one of the player's games.
struct HistoryEntry {
  GameFigures figures;
  /// The figures are quick to find, so the review may come later.
  bool reviewed = false;
  std::optional<std::int64_t> luck_points;

  static HistoryEntry of(const Review& review) {
    return {review.figures, true, review.luck_points};
  }
};

/// A History has games by the names of their replays, which puts the oldest first. All of it can be
/// worked out again from the replays, so its file only saves time.
using History = std::map<std::string, HistoryEntry>;

/// Adds the games that are new, or that have been reviewed since.
void merge_into(History& history, const History& more);

std::string history_text(const History& history);
/// Leaves out any line that makes no sense. Throws NewerFormat for a later version's file.
History read_history(const std::string& text, const std::string& file);

}  // namespace drought::review
