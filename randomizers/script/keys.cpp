#include "randomizers/script/keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/text.hpp"

namespace drought::script {

std::optional<Key> Key::at(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return Key{Type::boolean, lua_toboolean(lua, index)};
    case LUA_TNUMBER:
      if (lua_isinteger(lua, index) != 0) return Key{Type::integer, lua_tointeger(lua, index)};
      return Key{.type = Type::fraction, .fraction = lua_tonumber(lua, index)};
    case LUA_TSTRING: {
      std::size_t size = 0;
      const char* text = lua_tolstring(lua, index, &size);
      return Key{.type = Type::string, .text = {text, size}};
    }
    default: return std::nullopt;
  }
}

void Key::push(lua_State* lua) const {
  switch (type) {
    case Type::integer: lua_pushinteger(lua, integer); break;
    case Type::fraction: lua_pushnumber(lua, fraction); break;
    case Type::string: lua_pushlstring(lua, text.data(), text.size()); break;
    case Type::boolean: lua_pushboolean(lua, static_cast<int>(integer)); break;
  }
}

std::string Key::as_text() const {
  switch (type) {
    case Type::integer: return fmt::to_string(integer);
    case Type::fraction: return fmt::to_string(fraction);
    case Type::boolean: return fmt::to_string(integer != 0);
    default: return shortened(text, 40);
  }
}

std::string Key::as_code() const {
  return type == Type::string ? "." + as_text() : "[" + as_text() + "]";
}

bool append_keys(lua_State* lua, int table, std::vector<Key>& keys) {
  table = lua_absindex(lua, table);
  const auto first = std::ssize(keys);
  for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
    lua_pop(lua, 1);
    const std::optional<Key> key = Key::at(lua, -1);
    if (!key) return false;
    keys.push_back(*key);
  }
  std::sort(keys.begin() + first, keys.end());
  return true;
}

}  // namespace drought::script
