#include "randomizers/script/instance.hpp"

#include <cmath>

#include "randomizers/io/symbols.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/script/library.hpp"

namespace drought::script {
namespace {

/// Returns the value on top of the stack as a symbol's name, if it is text or a whole number.
std::optional<std::string> name_at_top(lua_State* lua) {
  const std::optional<Key> key = Key::at(lua, -1);
  if (key && key->type == Key::Type::string) return std::string(key->text);
  if (key && key->type == Key::Type::integer) return std::to_string(key->integer);
  return std::nullopt;
}

void push_list(lua_State* lua, const std::vector<std::string>& names) {
  lua_newtable(lua);
  lua_Integer count = 0;
  for (const std::string& name : names) {
    lua_pushlstring(lua, name.data(), name.size());
    lua_rawseti(lua, -2, ++count);
  }
}

/// Sets a new global. `symbols = "RGB"` becomes a list at once, for the lines that follow it.
int set_global(lua_State* lua) {
  const std::optional<Key> key = Key::at(lua, 2);
  if (key && key->text == "symbols" && lua_type(lua, 3) == LUA_TSTRING) {
    Sandbox& box = Sandbox::of(lua);
    box.charge(20.0 * lua_rawlen(lua, 3));
    box.protect([&] { box.names = names_in(Key::at(lua, 3)->text); });
    lua_pop(lua, 1);
    push_list(lua, box.names);
  }
  lua_rawset(lua, 1);
  return 0;
}

}  // namespace

Instance::Instance(std::string_view code, const Alphabet& fallback, ScriptMath math)
    : alphabet_(fallback) {
  push_library(lua_, math);
  const int library = lua_gettop(lua_);
  std::vector<std::string> names(fallback.size());
  for (int symbol = 0; symbol < fallback.size(); ++symbol) names[symbol] = fallback.name(symbol);
  push_list(lua_, names);
  lua_setfield(lua_, library, "symbols");

  lua_pushvalue(lua_, library);
  replace_with_proxy(lua_);
  globals_ = lua_gettop(lua_);
  lua_pushvalue(lua_, globals_);
  lua_setfield(lua_, library, LUA_GNAME);
  lua_getmetatable(lua_, globals_);
  lua_pushcfunction(lua_, set_global);
  lua_setfield(lua_, -2, "__newindex");
  lua_pop(lua_, 1);

  run_top_level(code);
  read_alphabet();
  lua_pushvalue(lua_, globals_);
  guard_.remember("");
  for (const char* name : {"symbols", "math", "string", "table", "utf8"}) {
    lua_getfield(lua_, library, name);
    guard_.remember(name);
  }
}

void Instance::run_top_level(std::string_view code) {
  sandbox_.load(code);
  lua_pushvalue(lua_, globals_);
  lua_setupvalue(lua_, -2, 1);
  sandbox_.call(0);
  if (push_global("step") != LUA_TFUNCTION)
    throw Fault(
        tr("a script needs a 'function step(state)', without 'local', that returns a piece"), 1);
  if (const int start = push_global("start"); start != LUA_TFUNCTION && start != LUA_TNIL)
    throw Fault(tr("'start' must be a function that returns the first state"), "start");
  lua_settop(lua_, globals_);
}

int Instance::push_global(const char* name) { return lua_getfield(lua_, globals_, name); }

void Instance::read_alphabet() {
  const std::string rule = tr(R"('symbols' must be a list of names, such as {{ "red", "green" }})");
  if (push_global("symbols") != LUA_TTABLE) throw Fault(rule, "symbols");
  std::vector<std::string> names;
  for (; lua_rawgeti(lua_, -1, std::ssize(names) + 1) != LUA_TNIL; lua_pop(lua_, 1)) {
    const std::optional<std::string> name = name_at_top(lua_);
    if (!name) throw Fault(rule, "symbols");
    names.push_back(*name);
  }
  if (names.empty()) throw Fault(rule, "symbols");
  lua_settop(lua_, globals_);
  try {
    alphabet_ = alphabet_of(names, alphabet_);
  } catch (const BadInput& error) {
    throw Fault(tr("in 'symbols', {fault}", error.what()), "symbols");
  }
}

std::string Instance::text(const char* name) {
  const int type = push_global(name);
  std::optional<std::string> found = name_at_top(lua_);
  lua_pop(lua_, 1);
  // Any other type is ignored, since a script may have its own use for a global such as `name`.
  return type == LUA_TSTRING ? *found : "";
}

std::vector<Param> Instance::params() {
  std::vector<Param> found;
  std::vector<Key> keys;
  if (push_global("params") == LUA_TTABLE) append_keys(lua_, -1, keys);
  for (const Key& key : keys) {
    key.push(lua_);
    const bool number = lua_rawget(lua_, -2) == LUA_TNUMBER;
    if (number && key.type == Key::Type::string && std::isfinite(lua_tonumber(lua_, -1)))
      found.push_back({printable(key.text), lua_tonumber(lua_, -1), lua_isinteger(lua_, -1) != 0});
    lua_pop(lua_, 1);
  }
  lua_pop(lua_, 1);
  return found;
}

void Instance::call(int arguments, Chance& chance) {
  sandbox_.chance = &chance;
  sandbox_.call(arguments);
  if (const std::optional<std::string> name = guard_.change()) {
    throw Fault(tr(
        "{name} is changed outside the state, where a proof could not see it; make it local to the "
        "function, or keep it in 'state' (a list needs copying, as by {{ table.unpack(list) }})",
        in_quotes(*name)));
  }
}

void Instance::pack(std::string& state) {
  state = bytes_.pack();
  work_ = 1000 + 10 * sandbox_.instructions() + 40.0 * (guard_.size() + state.size());
}

void Instance::start(std::string& state, Chance& chance) {
  sandbox_.on_return = nullptr;
  if (push_global("start") == LUA_TFUNCTION) call(0, chance);
  if (lua_isnil(lua_, -1)) {
    lua_pop(lua_, 1);
    lua_newtable(lua_);
  }
  pack(state);
}

Symbol Instance::step(std::string& state, Chance& chance) {
  bytes_.push(state);
  sandbox_.on_return = nullptr;
  if (const std::optional<Key> before = Key::at(lua_, -1)) {
    sandbox_.on_return = [before](lua_State* frame) {
      const std::optional<Key> after = Key::at(frame, -1);
      if (after && !(*after < *before) && !(*before < *after)) return;
      throw Fault(
          tr("a new value given to the state itself would be lost; make it a table, such as {{ n = "
             "0 }}"));
    };
  }
  push_global("step");
  lua_pushvalue(lua_, -2);
  call(1, chance);
  const std::optional<std::string> name = name_at_top(lua_);
  const std::optional<Symbol> piece = name ? alphabet_.find_name(*name) : std::nullopt;
  if (!piece) {
    const std::string symbols = shortened(alphabet_.spell_set(), 120);
    if (name)
      throw Fault(tr("step returned {text}, and must return one of 'symbols': {symbols}",
                     in_quotes(*name), symbols));
    if (lua_isnil(lua_, -1))
      throw Fault(
          tr("step returned nothing, and must return one of 'symbols': {symbols}", symbols));
    // Translators: {type} is Lua's name for a type, such as "table".
    throw Fault(tr("step returned a {type}, and must return one of 'symbols': {symbols}",
                   luaL_typename(lua_, -1), symbols));
  }
  lua_pop(lua_, 1);
  pack(state);
  return *piece;
}

}  // namespace drought::script
