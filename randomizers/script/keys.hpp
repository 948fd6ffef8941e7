#pragma once

#include <lua.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// Lua's own order of keys changes from run to run. Whatever walks a table for a script uses this
// one.
namespace drought::script {

/// A number, string or boolean. Its text stays with Lua.
struct Key {
  enum class Type { integer, fraction, string, boolean };

  Type type = Type::integer;
  lua_Integer integer = 0;
  lua_Number fraction = 0;
  std::string_view text;

  static std::optional<Key> at(lua_State* lua, int index);
  void push(lua_State* lua) const;
  std::string as_text() const;
  /// As it follows its table in code: ".left" or "[2]".
  std::string as_code() const;

  bool operator<(const Key& other) const {
    return std::tie(type, integer, fraction, text) <
           std::tie(other.type, other.integer, other.fraction, other.text);
  }
};

inline constexpr const char* rule_of_keys = "a table's keys must be numbers, strings or booleans";

/// Appends a table's keys in order. Returns false if one breaks the rule.
bool append_keys(lua_State* lua, int table, std::vector<Key>& keys);

}  // namespace drought::script
