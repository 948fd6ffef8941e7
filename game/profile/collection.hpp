#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "game/platform/background.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// The randomizers that the player can pick: the built-in ones, then their own files.
class Collection {
 public:
  struct Entry {
    /// What the favourites call it: a built-in's name, or a file's.
    std::string key;
    /// Empty if the file is broken.
    std::optional<Randomizer> randomizer;
    std::string error;
    /// Where it was read from, if anywhere.
    std::filesystem::path file;
  };

  Collection();

  /// Lists and reads the player's files again, in the background.
  void refresh(std::function<std::vector<std::filesystem::path>()> list);
  /// Returns whether the entries have changed.
  bool poll();
  /// Offers one that is in no folder, such as a file named on the command line. It takes
  /// the place of what the same file held before.
  void add(const Randomizer& randomizer, const std::filesystem::path& file = {});
  /// Empty if it has none.
  std::filesystem::path file_of(const Randomizer& randomizer) const;

  const std::vector<Entry>& entries() const { return entries_; }
  /// The working randomizers with these keys, in their order.
  std::vector<Randomizer> with_keys(const std::vector<std::string>& keys) const;
  std::vector<Randomizer> working() const;
  /// Those from files outside the folder, which the player has named or dropped.
  std::vector<Randomizer> guests() const;
  /// The key that will find it in another run. Empty unless it is built in, or in the folder.
  std::string key_of(const Randomizer& randomizer) const;
  /// Whether the player's files have yet to be read.
  bool reading() const { return reader_.busy(); }

 private:
  std::vector<Entry> entries_;
  /// How many entries come before the folder's.
  std::size_t fixed_ = 0;
  Background<std::vector<Entry>> reader_;
};

}  // namespace drought
