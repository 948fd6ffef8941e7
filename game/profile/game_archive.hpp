#pragma once

#include <array>
#include <memory>
#include <optional>

#include "game/profile/save_slot.hpp"
#include "game/profile/saver.hpp"

namespace drought {

class Profile;

/// Stores games: the unfinished ones, the replays, the records, and the files that the command line
/// asked for. All of it is done in the background, by way of the Journal.
class GameArchive {
 public:
  /// The last game's counts, and each well's last replay, are also written to these, unless they
  /// are empty.
  struct Outputs {
    Store::Path telemetry;
    std::array<Store::Path, 2> replays;
  };

  /// What has been stored of one seat's game.
  struct Entry {
    std::size_t side = 0;
    /// A new game gets its slot when it is first stored.
    std::shared_ptr<SaveSlot> slot;
    /// This is filled in once a game that counts has been added to the records.
    std::shared_ptr<std::optional<Standing>> standing = std::make_shared<std::optional<Standing>>();
    bool filed = false;
    /// This is the name of the replay of a finished game that belongs in the history.
    std::string history_name;
    /// The game's ticks and moves when it was last saved, and when it was last written to Outputs.
    using Place = std::pair<std::int64_t, std::size_t>;
    Place saved_at;
    std::optional<Place> written_at;
  };

  explicit GameArchive(Profile& profile) : profile_(profile) {}

  /// Saves an unfinished game to be resumed. A game with no piece placed is not worth keeping.
  void save(Entry& entry, const Game& game);
  /// Saves after two seconds of play or, unless the game is `running`, as soon as it has changed.
  void save_if_due(Entry& entry, const Game& game, bool running);
  /// Puts a finished game among the replays and the records. It does so once for each entry.
  void file(Entry& entry, const Game& game);
  void add_to_history(review::History games);
  void write_outputs(Entry& entry, const Game& game);
  /// Call this as the program ends. If no game was played, the counts that it writes are those of
  /// the replay on screen, if there is one.
  void close(const Game* on_screen);

  Outputs outputs;

 private:
  /// Returns the path of the game's file among the unfinished ones, which is also its key.
  std::string slot_path(Entry& entry, const Game& game) const;
  void write(const Store::Path& file, const Writing& writing);

  Profile& profile_;
  bool wrote_telemetry_ = false;
  bool advised_backup_ = false;
};

}  // namespace drought
