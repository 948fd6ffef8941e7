#pragma once

#include <map>
#include <string>
#include <string_view>

#include "randomizers/script/side_effect_guard.hpp"

namespace drought::script {

/// StateBytes turns a script's state into bytes and back. Equal states give equal bytes, and a
/// table that appears twice in a state is still one table when it is unpacked.
class StateBytes {
 public:
  static constexpr std::size_t max_bytes = 64'000;
  static constexpr std::size_t max_depth = 32;

  /// Pushes a table for its own use, which must stay on the stack.
  StateBytes(lua_State* lua, const SideEffectGuard& guard);

  /// Pops a state and returns its bytes. Throws Fault unless the state is plain data.
  const std::string& pack();
  void push(std::string_view bytes);
  /// Returns the bytes of each field of a packed state, by names such as "state.bag".
  static std::map<std::string, std::string_view> fields(std::string_view bytes);

 private:
  void pack_value();
  void pack_table();
  void push_value(std::string_view& bytes);
  /// Returns the path to the value that is being packed, such as "state.bag[2]".
  std::string field() const;

  lua_State* lua_;
  const SideEffectGuard& guard_;
  /// This is the stack index of a list of the tables that the current push() has made.
  int made_;
  int made_count_ = 0;

  std::string bytes_;
  std::vector<Key> keys_;
  std::vector<const void*> packed_;
  /// These are the tables that are being packed, outermost first, each with its current key.
  std::vector<std::pair<const void*, Key>> path_;
};

}  // namespace drought::script
