#include "randomizers/script/library.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "randomizers/language/message.hpp"
#include "randomizers/script/portable_math.hpp"
#include "randomizers/script/sandbox.hpp"

namespace drought::script {
namespace {

using Names = std::initializer_list<const char*>;

void charge(lua_State* lua, double instructions) { Sandbox::of(lua).charge(instructions); }
double length_of(lua_State* lua, int index) { return static_cast<double>(lua_rawlen(lua, index)); }

/// Subtracts as whole numbers, since doubles cannot tell the largest of them apart.
double distance(lua_Integer from, lua_Integer to) {
  const auto gap = [](lua_Unsigned low, lua_Unsigned high) {
    return static_cast<double>(high - low);
  };
  return to >= from ? gap(from, to) : -gap(to, from);
}

lua_Integer last_place(lua_State* lua) { return static_cast<lua_Integer>(lua_rawlen(lua, 1)); }

/// Printing or dividing a huge or tiny number takes time in proportion to its exponent.
void charge_for_exponents(lua_State* lua) {
  constexpr int ordinary = 64;
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    const double number = lua_tonumber(lua, index);
    if (std::isfinite(number) && number != 0) charge(lua, std::abs(std::ilogb(number)) - ordinary);
  }
}

/// Runs the library function that the calling wrapper holds as its upvalue, in the same frame.
int original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

std::string_view text_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* text = luaL_checklstring(lua, index, &size);
  return {text, size};
}

int key_after(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const std::optional<Key> last = Key::at(lua, 2);
  std::optional<Key> least;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
    const std::optional<Key> key = Key::at(lua, -2);
    if (!key) return Sandbox::of(lua).raise(rule_of_keys);
    if ((!last || *last < *key) && (!least || *key < *least)) least = key;
    charge(lua, 2);
  }
  if (!least) {
    lua_pushnil(lua);
    return 1;
  }
  least->push(lua);
  lua_pushvalue(lua, -1);
  lua_rawget(lua, 1);
  return 2;
}

/// This is the iterator of `pairs`. Its upvalues are the first key, and a map from key to next key.
int next_listed(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  for (;; lua_pop(lua, 1)) {
    charge(lua, 2);
    if (lua_isnil(lua, 2)) {
      lua_copy(lua, lua_upvalueindex(1), 2);
    } else {
      lua_rawget(lua, lua_upvalueindex(2));
    }
    if (lua_isnil(lua, 2)) return 1;
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, 1) != LUA_TNIL) return 2;
  }
}

int ordered_pairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  std::vector<Key>& keys = Sandbox::of(lua).keys;
  keys.clear();
  if (!append_keys(lua, 1, keys)) return Sandbox::of(lua).raise(rule_of_keys);
  charge(lua, 15.0 * keys.size());
  if (keys.empty()) {
    lua_pushnil(lua);
  } else {
    keys[0].push(lua);
  }
  lua_createtable(lua, 0, static_cast<int>(keys.size()));
  for (std::size_t i = 1; i < keys.size(); ++i) {
    keys[i - 1].push(lua);
    keys[i].push(lua);
    lua_rawset(lua, -3);
  }
  lua_pushcclosure(lua, next_listed, 2);
  lua_pushvalue(lua, 1);
  lua_pushnil(lua);
  return 3;
}

/// Returns true if the value at stack index 3 sorts before this item of the list.
bool goes_before(lua_State* lua, lua_Integer item) {
  const bool ordered_by_script = !lua_isnil(lua, 2);
  if (ordered_by_script) lua_pushvalue(lua, 2);
  lua_pushvalue(lua, 3);
  lua_rawgeti(lua, 1, item);
  if (ordered_by_script) lua_call(lua, 2, 1);
  const int before =
      ordered_by_script ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
  lua_settop(lua, 3);
  return before != 0;
}

/// Lua's own sort picks its pivots by the clock. This insertion sort is repeatable and stable.
int stable_sort(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const lua_Integer size = last_place(lua);
  for (lua_Integer item = 2; item <= size; ++item) {
    lua_rawgeti(lua, 1, item);
    lua_Integer place = 1;
    for (lua_Integer end = item; place < end; charge(lua, 4)) {
      const lua_Integer middle = (place + end) / 2;
      if (goes_before(lua, middle)) {
        end = middle;
      } else {
        place = middle + 1;
      }
    }
    charge(lua, static_cast<double>(item - place));
    for (lua_Integer moved = item; moved > place; --moved) {
      lua_rawgeti(lua, 1, moved - 1);
      lua_rawseti(lua, 1, moved);
    }
    lua_rawseti(lua, 1, place);
  }
  return 0;
}

int catching_call(lua_State* lua) {
  luaL_checkany(lua, 1);
  const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
  charge(lua, status == LUA_OK ? 5 : 100);
  luaL_checkstack(lua, 2, nullptr);
  lua_pushboolean(lua, static_cast<int>(status == LUA_OK));
  lua_insert(lua, 1);
  return lua_gettop(lua);
}

/// This `xpcall` runs the handler after the error, as Lua counts no instructions during an error.
int handled_call(lua_State* lua) {
  luaL_checktype(lua, 2, LUA_TFUNCTION);
  lua_pushcfunction(lua, catching_call);
  lua_pushvalue(lua, 1);
  lua_rotate(lua, 3, 2);
  lua_call(lua, lua_gettop(lua) - 3, LUA_MULTRET);
  if (lua_toboolean(lua, 3) != 0) return lua_gettop(lua) - 2;
  lua_pushvalue(lua, 2);
  lua_insert(lua, -2);
  lua_call(lua, 1, 1);
  return 2;
}

void hide_address(lua_State* lua, int index) {
  if (!lua_istable(lua, index) && !lua_isfunction(lua, index)) return;
  lua_pushstring(lua, luaL_typename(lua, index));
  lua_replace(lua, index);
}

int charged_by_text(lua_State* lua) {
  double bytes = 0;
  for (int index = 1; index <= lua_gettop(lua); ++index)
    bytes += 8 + (lua_type(lua, index) == LUA_TSTRING ? length_of(lua, index) : 0);
  charge(lua, 10 + bytes / 4);
  return original(lua);
}

int without_addresses(lua_State* lua) {
  for (int index = 1; index <= lua_gettop(lua); ++index) hide_address(lua, index);
  return charged_by_text(lua);
}

int format_without_addresses(lua_State* lua) {
  const std::string_view format = text_at(lua, 1);
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == std::string_view::npos) break;
    if (format[at] == 'p')
      return Sandbox::of(lua).raise([] { return tr("%p would differ from run to run"); });
  }
  charge_for_exponents(lua);
  return without_addresses(lua);
}

/// Charges a search in advance for its worst case: every way to share the text among its repeats.
int charged_by_pattern(lua_State* lua) {
  const auto size = static_cast<double>(text_at(lua, 1).size());
  const std::string_view pattern = text_at(lua, 2);
  double ways = size + 1;
  int repeats = 1;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::string_view varying = i > 0 && pattern[i - 1] == '%' ? "b123456789" : "*+-?";
    const bool after_percent_sign = i > 1 && pattern.substr(i - 2, 2) == "%%";
    if (!after_percent_sign && varying.find(pattern[i]) == std::string_view::npos) continue;
    ++repeats;
    ways *= (size + repeats) / repeats;
  }
  charge(lua, ways * static_cast<double>(pattern.size() + 16) / 128);
  return charged_by_text(lua);
}

/// This is the iterator of `gmatch`, whose first search has been charged for. Its upvalues are
/// Lua's own iterator, the charge for this call, and the charge for a whole new search.
int charged_match(lua_State* lua) {
  charge(lua, lua_tonumber(lua, lua_upvalueindex(2)));
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_insert(lua, 1);
  lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
  // Once the iterator has found nothing, calling it again would repeat the whole search.
  if (lua_gettop(lua) == 0) lua_copy(lua, lua_upvalueindex(3), lua_upvalueindex(2));
  return lua_gettop(lua);
}

int charged_matches(lua_State* lua) {
  const double before = Sandbox::of(lua).instructions();
  charged_by_pattern(lua);
  lua_pushnumber(lua, 0);
  lua_pushnumber(lua, Sandbox::of(lua).instructions() - before);
  lua_pushcclosure(lua, charged_match, 3);
  return 1;
}

int charged_by_count(lua_State* lua) {
  charge(lua, lua_tonumber(lua, 2));
  return charged_by_text(lua);
}

/// Charges for the range of a list that arguments `First` and `First + 1` give, or for all of it.
template <int First>
int charged_by_range(lua_State* lua) {
  const lua_Integer last = luaL_optinteger(lua, First + 1, last_place(lua));
  charge(lua, 3 * (distance(luaL_optinteger(lua, First, 1), last) + 2));
  return original(lua);
}

/// Charges for the items that `insert` or `remove` shifts when it has this many arguments.
template <int Arguments>
int charged_by_shift(lua_State* lua) {
  if (lua_gettop(lua) == Arguments) charge(lua, distance(lua_tointeger(lua, 2), last_place(lua)));
  return original(lua);
}

int charged_by_exponents(lua_State* lua) {
  charge_for_exponents(lua);
  return original(lua);
}

/// Scripts of format 1 use the system's functions, rounded to hide how systems differ.
int rounded(lua_State* lua) {
  charge(lua, 5);
  original(lua);
  int exponent = 0;
  const double fraction = std::frexp(lua_tonumber(lua, -1), &exponent);
  lua_pushnumber(lua, std::ldexp(std::round(std::ldexp(fraction, 40)), exponent - 40));
  return 1;
}

int give_number(lua_State* lua, double result) {
  charge(lua, 5);
  lua_pushnumber(lua, result);
  return 1;
}

template <double (*Function)(double)>
int of_one_number(lua_State* lua) {
  return give_number(lua, Function(luaL_checknumber(lua, 1)));
}

int arc_tangent(lua_State* lua) {
  const double up = luaL_checknumber(lua, 1);
  return give_number(lua, portable::atan2(up, luaL_optnumber(lua, 2, 1)));
}

/// A base is treated as plain Lua treats it, so that the results are the same.
int logarithm(lua_State* lua) {
  const double number = luaL_checknumber(lua, 1);
  if (lua_isnoneornil(lua, 2)) return give_number(lua, portable::log(number));
  const double base = luaL_checknumber(lua, 2);
  if (base == 2) return give_number(lua, portable::log2(number));
  if (base == 10) return give_number(lua, portable::log10(number));
  return give_number(lua, portable::log(number) / portable::log(base));
}

int do_nothing(lua_State* /*lua*/) { return 0; }

// remove(), replace() and wrap() work on the table at the top of the stack.

void remove(lua_State* lua, Names names) {
  for (const char* name : names) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
  }
}

void replace(lua_State* lua, const char* name, lua_CFunction function) {
  lua_pushcfunction(lua, function);
  lua_setfield(lua, -2, name);
}

void wrap(lua_State* lua, Names names, lua_CFunction wrapper) {
  for (const char* name : names) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
  }
}

void add_strings(lua_State* lua) {
  luaL_requiref(lua, "string", luaopen_string, 0);
  remove(lua, {"dump", "pack", "packsize", "unpack"});
  wrap(lua, {"byte", "char", "lower", "reverse", "sub", "upper"}, charged_by_text);
  wrap(lua, {"find", "gsub", "match"}, charged_by_pattern);
  wrap(lua, {"gmatch"}, charged_matches);
  wrap(lua, {"format"}, format_without_addresses);
  wrap(lua, {"rep"}, charged_by_count);
  replace_with_proxy(lua);
  lua_pushliteral(lua, "");
  lua_getmetatable(lua, -1);
  lua_pushvalue(lua, -3);
  lua_setfield(lua, -2, "__index");
  lua_pop(lua, 2);
  lua_setfield(lua, -2, "string");

  luaL_requiref(lua, "utf8", luaopen_utf8, 0);
  wrap(lua, {"char", "codepoint", "len", "offset"}, charged_by_text);
  replace_with_proxy(lua);
  lua_setfield(lua, -2, "utf8");
}

void add_tables(lua_State* lua) {
  luaL_requiref(lua, "table", luaopen_table, 0);
  replace(lua, "sort", stable_sort);
  wrap(lua, {"move", "unpack"}, charged_by_range<2>);
  wrap(lua, {"concat"}, charged_by_range<3>);
  wrap(lua, {"insert"}, charged_by_shift<3>);
  wrap(lua, {"remove"}, charged_by_shift<2>);
  replace_with_proxy(lua);
  lua_setfield(lua, -2, "table");
}

void add_mathematics(lua_State* lua, ScriptMath math) {
  luaL_requiref(lua, "math", luaopen_math, 0);
  // These are removed because only some builds of Lua have them.
  remove(lua, {"atan2", "cosh", "frexp", "ldexp", "log10", "pow", "sinh", "tanh"});
  if (math == ScriptMath::rounded) {
    wrap(lua, {"acos", "asin", "atan", "cos", "exp", "log", "sin", "tan"}, rounded);
  } else {
    replace(lua, "acos", of_one_number<portable::acos>);
    replace(lua, "asin", of_one_number<portable::asin>);
    replace(lua, "atan", arc_tangent);
    replace(lua, "cos", of_one_number<portable::cos>);
    replace(lua, "exp", of_one_number<portable::exp>);
    replace(lua, "log", logarithm);
    replace(lua, "sin", of_one_number<portable::sin>);
    replace(lua, "tan", of_one_number<portable::tan>);
  }
  wrap(lua, {"fmod"}, charged_by_exponents);
  lua_setfield(lua, -2, "math");
  add_draws(lua);
  lua_getfield(lua, -1, "math");
  replace_with_proxy(lua);
  lua_setfield(lua, -2, "math");
}

}  // namespace

void replace_with_proxy(lua_State* lua) {
  lua_newtable(lua);
  lua_newtable(lua);
  lua_rotate(lua, -3, 2);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
}

void push_library(lua_State* lua, ScriptMath math) {
  luaL_requiref(lua, LUA_GNAME, luaopen_base, 0);
  remove(lua,
         {"collectgarbage", "dofile", "getmetatable", "load", "loadfile", "setmetatable", "warn"});
  replace(lua, "next", key_after);
  replace(lua, "pairs", ordered_pairs);
  replace(lua, "pcall", catching_call);
  replace(lua, "xpcall", handled_call);
  replace(lua, "print", do_nothing);
  wrap(lua, {"tostring"}, without_addresses);
  wrap(lua, {"tonumber"}, charged_by_text);
  add_strings(lua);
  add_tables(lua);
  add_mathematics(lua, math);
}

}  // namespace drought::script
