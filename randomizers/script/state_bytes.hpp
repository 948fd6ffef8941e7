#pragma once

#include <map>
#include <string>
#include <string_view>

#include "randomizers/script/outside.hpp"

namespace drought::script {

/// Turns a script's state into bytes and back. Equal states give equal bytes, and tables that were
/// one and the same still are.
class StateBytes {
 public:
  static constexpr std::size_t max_bytes = 64'000;
  static constexpr std::size_t max_depth = 32;

  /// Keeps a table on the stack, which must stay there.
  StateBytes(lua_State* lua, const Outside& outside);

  /// Pops a state. Throws Fault unless it is plain data.
  const std::string& pack();
  void push(std::string_view bytes);
  /// The bytes of each field of a state, by its name in code.
  static std::map<std::string, std::string_view> fields(std::string_view bytes);

 private:
  void pack_value();
  void pack_table();
  void push_value(std::string_view& bytes);
  [[noreturn]] void refuse(const std::string& cause) const;

  lua_State* lua_;
  const Outside& outside_;
  /// The tables made by this push(), in order.
  int made_;
  int made_count_ = 0;

  std::string bytes_;
  std::vector<Key> keys_;
  std::vector<const void*> packed_;
  /// The tables that are being packed, and the key at which each is.
  std::vector<std::pair<const void*, Key>> path_;
};

}  // namespace drought::script
