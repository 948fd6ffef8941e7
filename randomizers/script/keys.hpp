#pragma once

#include <lua.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "randomizers/language/message.hpp"

// Lua's own order of keys changes from run to run, so tables are always walked in Key's order.
namespace drought::script {

/// A Key is a Lua number, string or boolean. Lua still owns a string's text.
struct Key {
  enum class Type { integer, fraction, string, boolean };

  Type type = Type::integer;
  lua_Integer integer = 0;
  lua_Number fraction = 0;
  std::string_view text;

  static std::optional<Key> at(lua_State* lua, int index);
  void push(lua_State* lua) const;
  std::string as_text() const;
  /// Returns the key as it would follow its table in code: ".left" or "[2]".
  std::string as_code() const;

  bool operator<(const Key& other) const {
    return std::tie(type, integer, fraction, text) <
           std::tie(other.type, other.integer, other.fraction, other.text);
  }
};

inline std::string rule_of_keys() {
  return tr("a table's keys must be numbers, strings or booleans");
}

/// Appends a table's keys in order. Returns false if one is not a number, string or boolean.
bool append_keys(lua_State* lua, int table, std::vector<Key>& keys);

}  // namespace drought::script
