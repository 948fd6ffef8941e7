#include "randomizers/script/side_effect_guard.hpp"

#include <bit>
#include <cstdint>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/script/sandbox.hpp"

namespace drought::script {
namespace {

/// Compares the top two values exactly. Lua would call 1 and 1.0 equal, and NaN unequal to itself.
bool top_two_are_same(lua_State* lua) {
  if (lua_type(lua, -1) != LUA_TNUMBER) return lua_rawequal(lua, -1, -2) != 0;
  if (lua_isinteger(lua, -1) != 0)
    return lua_isinteger(lua, -2) != 0 && lua_rawequal(lua, -1, -2) != 0;
  if (lua_type(lua, -2) != LUA_TNUMBER || lua_isinteger(lua, -2) != 0) return false;
  return std::bit_cast<std::uint64_t>(lua_tonumber(lua, -1)) ==
         std::bit_cast<std::uint64_t>(lua_tonumber(lua, -2));
}

std::string name_within(const std::string& table, const Key& key) {
  const std::string name = table + key.as_code();
  return shortened(name.starts_with('.') ? name.substr(1) : name, 120);
}

/// Adds the entries of `table` to `count`, and returns true if `other` has every one of them.
bool all_are_in(lua_State* lua, int table, int other, int& count) {
  bool all = true;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 2), ++count) {
    lua_pushvalue(lua, -2);
    lua_rawget(lua, other);
    all = all && top_two_are_same(lua);
  }
  return all;
}

}  // namespace

SideEffectGuard::SideEffectGuard(lua_State* lua) : lua_(lua), kept_(lua_gettop(lua) + 1) {
  lua_newtable(lua);
}

void SideEffectGuard::remember(const std::string& name) {
  std::size_t number = holders_.size();
  for (add(name); number < holders_.size(); ++number) {
    push(static_cast<int>(number));
    lua_newtable(lua_);
    if (lua_istable(lua_, -2)) {
      copy_table(static_cast<int>(number));
    } else {
      copy_upvalues(static_cast<int>(number));
    }
    size_ += holders_[number].values + 1;
    lua_rawseti(lua_, kept_, 2 * static_cast<lua_Integer>(number) + 2);
    lua_pop(lua_, 1);
  }
}

void SideEffectGuard::add(const std::string& name) {
  if (lua_type(lua_, -1) == LUA_TUSERDATA)
    throw Fault(
        tr("{name} is a search in progress, which would change outside the state", in_quotes(name)),
        name);
  const auto number = static_cast<int>(holders_.size());
  if ((lua_istable(lua_, -1) || lua_isfunction(lua_, -1)) &&
      numbers_.try_emplace(lua_topointer(lua_, -1), number).second) {
    holders_.push_back({name});
    lua_rawseti(lua_, kept_, 2 * number + 1);
  } else {
    lua_pop(lua_, 1);
  }
}

void SideEffectGuard::copy_table(int number) {
  std::vector<Key> keys;
  if (!append_keys(lua_, -2, keys))
    throw Fault(tr("a table's keys must be numbers, strings or booleans, unlike those of {name}",
                   in_quotes(holders_[number].name)),
                holders_[number].name);
  holders_[number].values = static_cast<int>(keys.size());
  for (const Key& key : keys) {
    key.push(lua_);
    lua_pushvalue(lua_, -1);
    lua_rawget(lua_, -4);
    lua_pushvalue(lua_, -1);
    add(name_within(holders_[number].name, key));
    lua_rawset(lua_, -3);
  }
}

void SideEffectGuard::copy_upvalues(int number) {
  while (const char* name = lua_getupvalue(lua_, -2, holders_[number].values + 1)) {
    lua_pushvalue(lua_, -1);
    add(*name != 0 ? std::string(name) : holders_[number].name);
    lua_rawseti(lua_, -2, ++holders_[number].values);
  }
}

std::optional<int> SideEffectGuard::number_of(int index) const {
  const auto found = numbers_.find(lua_topointer(lua_, index));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

void SideEffectGuard::push(int number) const { lua_rawgeti(lua_, kept_, 2 * number + 1); }

std::optional<std::string> SideEffectGuard::change() const {
  const int top = lua_gettop(lua_);
  lua_Integer slot = 0;
  for (const Holder& holder : holders_) {
    const bool table = lua_rawgeti(lua_, kept_, ++slot) == LUA_TTABLE;
    lua_rawgeti(lua_, kept_, ++slot);
    std::optional<std::string> name = table ? change_in_table(holder) : change_in_upvalues(holder);
    lua_settop(lua_, top);
    if (name) return name;
  }
  return std::nullopt;
}

std::optional<std::string> SideEffectGuard::change_in_table(const Holder& holder) const {
  const int copy = lua_gettop(lua_);
  const int table = copy - 1;
  int count = 0;
  if (all_are_in(lua_, table, copy, count) && count == holder.values) return std::nullopt;
  if (!holder.name.empty()) return holder.name;
  for (const int side : {table, copy}) {
    std::vector<Key> keys;
    append_keys(lua_, side, keys);
    for (const Key& key : keys) {
      key.push(lua_);
      lua_pushvalue(lua_, -1);
      lua_rawget(lua_, table);
      lua_insert(lua_, -2);
      lua_rawget(lua_, copy);
      if (!top_two_are_same(lua_)) return name_within("", key);
      lua_pop(lua_, 2);
    }
  }
  return LUA_GNAME;
}

std::optional<std::string> SideEffectGuard::change_in_upvalues(const Holder& holder) const {
  for (int upvalue = 1; upvalue <= holder.values; ++upvalue) {
    const char* name = lua_getupvalue(lua_, -2, upvalue);
    lua_rawgeti(lua_, -2, upvalue);
    if (!top_two_are_same(lua_)) return name;
    lua_pop(lua_, 2);
  }
  return std::nullopt;
}

}  // namespace drought::script
