#pragma once

#include <map>
#include <set>

#include "game/profile/saver.hpp"
#include "game/profile/store.hpp"

namespace drought {

/// Makes sure that whatever the screen shows as done is either in storage or completed at the next
/// start. A change is first written whole as a note, before the frame that shows it is drawn. The
/// Saver then makes its edits, and removes the note. Any game that finds a note completes it.
class Journal {
 public:
  struct Commit {
    /// This names what is saved, as in "Could not save the settings". It is already translated.
    std::string what;
    /// A commit joins an unfinished one that has the same key, so that the two keep their order.
    std::string key;
    Change change;
    /// This is called on the frame thread once the change is stored.
    std::function<void(const Store::Before&)> then;
    /// This runs on the Saver's thread, before each try at the edits.
    std::function<void()> prepare;
  };

  Journal(const Store& store, Saver& saver) : store_(store), saver_(saver) {}

  void commit(Commit commit);
  /// Returns true if a change with this key has been committed, and is not yet stored.
  bool is_open(const std::string& key) const { return open_.contains(key); }
  /// Returns a number that rises whenever one of this window's changes has been stored.
  std::uint64_t stored() const { return stored_; }

  /// Completes the notes that earlier runs have left, on this thread. It tells the player nothing,
  /// since advance() tries again whatever has failed.
  void recover() const;
  /// Call this every frame. It takes on the notes of other windows, if they have stayed too long.
  void advance(double seconds);

 private:
  struct Open {
    Change change;
    Store::Path note;
  };

  const Store& store_;
  Saver& saver_;
  std::map<std::string, Open> open_;
  std::uint64_t stored_ = 0;
  double since_looked_ = 0;
  /// These are the notes of others that the last look found, and those given to the Saver.
  std::set<Store::Path> seen_;
  std::set<Store::Path> adopted_;
};

}  // namespace drought
