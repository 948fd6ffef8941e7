#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "randomizers/script/keys.hpp"

namespace drought::script {

/// All that a script can reach besides its state: globals, the locals at the top of its file, and
/// the tables in those. A proof holds only if none of it changes.
class Outside {
 public:
  /// Keeps a table on the stack, which must stay there.
  explicit Outside(lua_State* lua);

  /// Pops a value, and remembers all that can be reached from it as it is now. The globals have no
  /// name. Throws Fault.
  void remember(const std::string& name);
  /// The name of something that is no longer as it was.
  std::optional<std::string> change() const;
  /// How many values that compares.
  std::size_t size() const { return size_; }

  /// A table's number is the same in every run of the script.
  std::optional<int> number_of(int index) const;
  void push(int number) const;

 private:
  /// A table or a function.
  struct Holder {
    std::string name;
    int values = 0;
  };

  void add(const std::string& name);
  void copy_table(int number);
  void copy_upvalues(int number);
  std::optional<std::string> change_in_table(const Holder& holder) const;
  std::optional<std::string> change_in_upvalues(const Holder& holder) const;

  lua_State* lua_;
  /// Has each holder, and then a table of what it held.
  int kept_;
  std::vector<Holder> holders_;
  std::unordered_map<const void*, int> numbers_;
  std::size_t size_ = 0;
};

}  // namespace drought::script
