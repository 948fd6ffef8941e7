#pragma once

#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include "randomizers/io/destination.hpp"

namespace drought {

/// While it lives, notes the files that this thread reads and means to write, however they are
/// spelled. One that would be both, or be written twice, throws BadInput.
class FileLedger {
 public:
  FileLedger();
  FileLedger(const FileLedger&) = delete;
  FileLedger& operator=(const FileLedger&) = delete;
  ~FileLedger();

  /// FileReader does this itself.
  static void note_input(const std::filesystem::path& path, const std::string& name);
  /// Call it before the work. It also throws what writing the file would, and BadInput if that
  /// would replace a board, a randomizer or a script. `flag` is for messages.
  static void claim_output(const std::filesystem::path& path, const std::string& flag);
  /// Lets outputs replace those too, as --force asks.
  static void allow_replacing_users_work();

 private:
  enum class Use { read, replaced, added_to };
  struct Entry {
    /// The file's device and number, or for a new file its folder's and its name.
    std::tuple<dev_t, ino_t, std::string> identity;
    Use use;
    std::string name;
  };

  void add(const Destination& file, Use use, const std::string& name);

  std::vector<Entry> entries_;
  bool forced_ = false;
  FileLedger* older_;
};

}  // namespace drought
