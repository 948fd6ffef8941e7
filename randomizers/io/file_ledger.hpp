#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "randomizers/io/destination.hpp"

namespace drought {

/// While a ledger lives, it notes the files that this thread reads and means to write, however
/// they are spelt. A file that would be both read and written, or written twice, throws BadInput.
class FileLedger {
 public:
  FileLedger();
  FileLedger(const FileLedger&) = delete;
  FileLedger& operator=(const FileLedger&) = delete;
  ~FileLedger();

  /// FileReader calls this for every file that it opens.
  static void note_input(const std::filesystem::path& path, const std::string& name);
  /// Call this before the work. It also throws what writing the file would throw, and NeedsSetting
  /// if a board, a randomizer or a script would be lost. In messages, `label` precedes the path.
  static void claim_output(const std::filesystem::path& path, const std::string& label);
  /// Lets outputs replace boards, randomizers and scripts, as the setting "force" asks.
  static void allow_replacing_users_work();

 private:
  enum class Use { read, replaced, added_to };
  struct Entry {
    /// A file that does not exist yet is known by its folder's identity and its own name.
    decltype(Destination::identity) identity;
    std::string new_name;
    Use use;
    std::string name;
  };

  void add(const Destination& file, Use use, const std::string& name);

  std::vector<Entry> entries_;
  bool forced_ = false;
  FileLedger* older_;
};

}  // namespace drought
