#pragma once

#include "game/platform/background.hpp"
#include "game/profile/profile.hpp"

namespace drought {

/// What is known of the player's games when the history is opened.
struct StoredHistory {
  /// This must be called in a platform::Task.
  explicit StoredHistory(const Store& store);

  /// These have the games whose replays are still there, and the names of those yet to be read.
  review::History known;
  std::vector<std::string> unread;
};

/// A HistoryLoader completes the history in the background. It first reads the figures of each new
/// replay, and then reviews the games, the newest first. It stores what it finds.
class HistoryLoader {
 public:
  using Wanted = std::function<bool(const review::GameFigures&)>;

  HistoryLoader(Profile& profile, StoredHistory stored)
      : profile_(profile), games_(std::move(stored.known)), unread_(std::move(stored.unread)) {}

  const review::History& games() const { return games_; }
  std::size_t unread() const { return unread_.size(); }
  bool busy() const { return worker_.busy() || !done_; }
  /// Call this every frame. Games that are `wanted` are reviewed before the others. Returns true if
  /// there is something new to show.
  bool poll(const Wanted& wanted);
  /// Stores what has been found since the last time.
  void store();

 private:
  using Entries = std::vector<std::optional<review::HistoryEntry>>;

  void take(const Entries& entries);
  void start_next(const Wanted& wanted);

  Profile& profile_;
  review::History games_;
  std::vector<std::string> unread_;
  review::History unstored_;
  /// These name the games that the worker has.
  std::vector<std::string> asked_;
  bool done_ = false;
  Background<Entries> worker_;
};

}  // namespace drought
