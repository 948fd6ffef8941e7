#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "randomizers/script/keys.hpp"

namespace drought::script {

/// A SideEffectGuard watches all that a script can reach besides its state: globals, the locals at
/// the top of its file, and the tables in those. A proof holds only if none of that changes.
class SideEffectGuard {
 public:
  /// Pushes a table for the guard's own use, which must stay on the stack.
  explicit SideEffectGuard(lua_State* lua);

  /// Pops a value, and copies all that can be reached from it. `name` is for messages, and is empty
  /// for the table of globals. Throws Fault if something cannot be watched.
  void remember(const std::string& name);
  /// Returns the name of something that has changed since it was copied, if anything has.
  std::optional<std::string> change() const;
  /// Returns how many values change() compares.
  std::size_t size() const { return size_; }

  /// Returns the number of the watched table at a stack index, which is the same in every run.
  std::optional<int> number_of(int index) const;
  void push(int number) const;

 private:
  /// A Holder is a table or a function, which holds values as its entries or its upvalues.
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
  /// This is the stack index of a list that has each holder, followed by a copy of its values.
  int kept_;
  std::vector<Holder> holders_;
  std::unordered_map<const void*, int> numbers_;
  std::size_t size_ = 0;
};

}  // namespace drought::script
