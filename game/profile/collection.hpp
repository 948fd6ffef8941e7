#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "game/platform/background.hpp"
#include "randomizers/core/randomizer.hpp"

namespace drought {

/// The randomizers that the player can pick: the built-in ones, then their own files.
class Collection {
 public:
  struct Entry {
    /// The favourites know the entry by this, which is a built-in randomizer's name or a file's.
    std::string key;
    /// This is empty if the file is broken.
    std::optional<Randomizer> randomizer;
    std::string error;
    /// The randomizer was read from here, unless this is empty.
    std::filesystem::path file;
  };

  Collection();

  /// Lists and reads the player's files again, in the background. `names` are those that the
  /// player has given them.
  void refresh(std::function<std::vector<std::filesystem::path>()> list,
               std::map<std::string, std::string> names);
  /// Returns true if the entries have changed.
  bool poll();
  /// Offers a randomizer that is not in the player's folder, such as a file named on the command
  /// line. It takes the place of what the same file held before.
  void add(const Randomizer& randomizer, const std::filesystem::path& file = {});
  /// Returns an empty path if the randomizer has no file.
  std::filesystem::path file_of(const Randomizer& randomizer) const;

  const std::vector<Entry>& entries() const { return entries_; }
  /// Returns the entries of the files in the player's folder.
  std::span<const Entry> own() const { return std::span(entries_).subspan(fixed_); }
  /// Returns the working randomizers that have these keys, in the keys' order.
  std::vector<Randomizer> with_keys(const std::vector<std::string>& keys) const;
  std::vector<Randomizer> working() const;
  /// Returns the randomizer with the title that it has here, which the player may have changed.
  Randomizer titled(const Randomizer& randomizer) const;
  /// Returns the randomizers from the files that the player has named or dropped in this run.
  std::vector<Randomizer> guests() const;
  /// Returns the key that will find a randomizer in another run. That is empty unless it is built
  /// in or in the player's folder.
  std::string key_of(const Randomizer& randomizer) const;
  /// Returns true while the player's files are being read.
  bool reading() const { return reader_.busy(); }

 private:
  void tell_titles_apart();

  std::vector<Entry> entries_;
  /// This many entries come before those of the player's folder.
  std::size_t fixed_ = 0;
  /// These are the names of the guests. A page moves a dropped file into the player's folder.
  std::set<std::string> guests_;
  Background<std::vector<Entry>> reader_;
};

}  // namespace drought
