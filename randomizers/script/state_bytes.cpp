#include "randomizers/script/state_bytes.hpp"

#include <algorithm>
#include <cstring>

#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/script/sandbox.hpp"

namespace drought::script {
namespace {

/// Each value begins with a Form. The size of a packed state counts toward the work that decides a
/// script's dealing path, so this encoding must not change. `again` refers to a table that is
/// earlier in the state, and `constant` to one that the SideEffectGuard watches.
enum class Form : char { nil, boolean, small, integer, fraction, string, table, again, constant };

/// A table is packed as its head, and then its keys and values in turn.
struct TableHead {
  std::uint16_t bytes = 0;
  /// `listed` counts the keys that run 1, 2, 3 and so on, and `others` counts the rest.
  std::uint16_t listed = 0;
  std::uint16_t others = 0;
};

template <class T>
void append(std::string& bytes, Form form, T value) {
  bytes += static_cast<char>(form);
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

template <class T>
T take(std::string_view& bytes) {
  T value{};
  take_bytes(bytes, sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

void append_key(std::string& bytes, const Key& key) {
  switch (key.type) {
    case Key::Type::boolean: append(bytes, Form::boolean, key.integer != 0); break;
    case Key::Type::fraction: append(bytes, Form::fraction, key.fraction); break;
    case Key::Type::integer:
      if (key.integer >= 0 && key.integer <= UINT8_MAX) {
        append(bytes, Form::small, static_cast<std::uint8_t>(key.integer));
      } else {
        append(bytes, Form::integer, key.integer);
      }
      break;
    case Key::Type::string:
      append(bytes, Form::string, static_cast<std::uint16_t>(key.text.size()));
      bytes += key.text;
  }
}

Key take_key(Form form, std::string_view& bytes) {
  switch (form) {
    case Form::boolean: return {Key::Type::boolean, take<std::uint8_t>(bytes)};
    case Form::small: return {Key::Type::integer, take<std::uint8_t>(bytes)};
    case Form::integer: return {Key::Type::integer, take<lua_Integer>(bytes)};
    case Form::fraction: return {.type = Key::Type::fraction, .fraction = take<lua_Number>(bytes)};
    default:
      return {.type = Key::Type::string, .text = take_bytes(bytes, take<std::uint16_t>(bytes))};
  }
}

void skip_value(std::string_view& bytes) {
  switch (const auto form = take<Form>(bytes)) {
    case Form::table: take_bytes(bytes, take<TableHead>(bytes).bytes); break;
    case Form::again:
    case Form::constant: take<int>(bytes); break;
    default: take_key(form, bytes);
  }
}

}  // namespace

StateBytes::StateBytes(lua_State* lua, const SideEffectGuard& guard)
    : lua_(lua), guard_(guard), made_(lua_gettop(lua) + 1) {
  lua_newtable(lua);
}

const std::string& StateBytes::pack() {
  bytes_.clear();
  packed_.clear();
  pack_value();
  return bytes_;
}

void StateBytes::pack_value() {
  if (const std::optional<Key> plain = Key::at(lua_, -1)) {
    append_key(bytes_, *plain);
  } else if (lua_isnil(lua_, -1)) {
    bytes_ += static_cast<char>(Form::nil);
  } else if (!lua_istable(lua_, -1)) {
    throw Fault(
        tr("{field} is a function; a state holds numbers, strings, booleans and tables of them",
           field()));
  } else if (const std::optional<int> number = guard_.number_of(-1)) {
    append(bytes_, Form::constant, *number);
  } else {
    pack_table();
  }
  if (bytes_.size() > max_bytes) {
    path_.resize(std::min<std::size_t>(path_.size(), 1));
    throw Fault(
        tr("{field} takes the state past its limit of {limit} kB", field(), max_bytes / 1000));
  }
  lua_pop(lua_, 1);
}

void StateBytes::pack_table() {
  const void* table = lua_topointer(lua_, -1);
  if (const auto before = std::ranges::find(packed_, table); before != packed_.end()) {
    if (std::ranges::any_of(path_, [&](const auto& open) { return open.first == table; }))
      throw Fault(tr("{field} is a table that holds itself", field()));
    append(bytes_, Form::again, static_cast<int>(before - packed_.begin()));
    return;
  }
  if (path_.size() == max_depth)
    throw Fault(tr_n("{field} is past the limit of {count} table deep",
                     "{field} is past the limit of {count} tables deep", max_depth, field()));
  packed_.push_back(table);
  const std::size_t first = keys_.size();
  if (!append_keys(lua_, -1, keys_))
    throw Fault(
        tr("{field} breaks a rule: a table's keys must be numbers, strings or booleans", field()));

  TableHead head;
  append(bytes_, Form::table, head);
  const std::size_t start = bytes_.size();
  for (std::size_t i = first; i < keys_.size(); ++i) {
    const Key key = keys_[i];
    ++(key.type == Key::Type::integer && key.integer == head.listed + 1 ? head.listed
                                                                        : head.others);
    append_key(bytes_, key);
    path_.emplace_back(table, key);
    key.push(lua_);
    lua_rawget(lua_, -2);
    pack_value();
    path_.pop_back();
  }
  keys_.resize(first);
  head.bytes = static_cast<std::uint16_t>(bytes_.size() - start);
  std::memcpy(&bytes_[start - sizeof head], &head, sizeof head);
}

std::string StateBytes::field() const {
  std::string name = "state";
  for (const auto& [table, key] : path_) name += key.as_code();
  return shortened(name, 80);
}

void StateBytes::push(std::string_view bytes) {
  made_count_ = 0;
  push_value(bytes);
}

void StateBytes::push_value(std::string_view& bytes) {
  switch (const auto form = take<Form>(bytes)) {
    case Form::nil: lua_pushnil(lua_); break;
    case Form::constant: guard_.push(take<int>(bytes)); break;
    case Form::again: lua_rawgeti(lua_, made_, take<int>(bytes) + 1); break;
    case Form::table: {
      const auto head = take<TableHead>(bytes);
      lua_createtable(lua_, head.listed, head.others);
      lua_pushvalue(lua_, -1);
      lua_rawseti(lua_, made_, ++made_count_);
      for (int i = 0; i < head.listed + head.others; ++i) {
        push_value(bytes);
        push_value(bytes);
        lua_rawset(lua_, -3);
      }
      break;
    }
    default: take_key(form, bytes).push(lua_);
  }
}

std::map<std::string, std::string_view> StateBytes::fields(std::string_view bytes) {
  std::map<std::string, std::string_view> all;
  if (take<Form>(bytes) != Form::table) return all;
  for (take<TableHead>(bytes); !bytes.empty();) {
    const Key key = take_key(take<Form>(bytes), bytes);
    const std::string_view value = bytes;
    skip_value(bytes);
    all["state" + key.as_code()] = value.substr(0, value.size() - bytes.size());
  }
  return all;
}

}  // namespace drought::script
