// These are a script's only sources of randomness. They go through Chance, so the solver sees them.
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>

#include "randomizers/language/message.hpp"
#include "randomizers/script/library.hpp"
#include "randomizers/script/sandbox.hpp"

namespace drought::script {
namespace {

/// Calls `ask` with the sandbox's Chance, and records the answer so that the step can be run again.
template <class Ask>
int answer(lua_State* lua, const Ask& ask) {
  Sandbox& box = Sandbox::of(lua);
  if (box.chance == nullptr)
    return box.raise([] { return tr("only start and step can draw at random"); });
  box.charge(10);
  box.protect([&] { box.answers.push_back(ask(*box.chance)); });
  return box.answers.back();
}

int below(lua_State* lua, int count) {
  return answer(lua, [&](Chance& chance) { return chance.below(count); });
}

int draw_number(lua_State* lua) {
  const int arguments = lua_gettop(lua);
  if (arguments == 0) {
    constexpr int half = 1 << 26;
    const double high = below(lua, half);
    lua_pushnumber(lua, (high + below(lua, half) / double{half}) / half);
    return 1;
  }
  if (arguments > 2)
    return Sandbox::of(lua).raise([] { return tr("math.random takes one or two numbers"); });
  const lua_Integer least = arguments == 2 ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer most = luaL_checkinteger(lua, arguments);
  if (most < least)
    return Sandbox::of(lua).raise([&] {
      return tr("math.random has nothing to draw from {least} to {most}", std::to_string(least),
                std::to_string(most));
    });
  const lua_Unsigned span = static_cast<lua_Unsigned>(most) - static_cast<lua_Unsigned>(least);
  if (span >= INT_MAX)
    return Sandbox::of(lua).raise([] {
      return tr("math.random draws from at most {limit} numbers", std::to_string(INT_MAX));
    });
  lua_pushinteger(lua, least + below(lua, static_cast<int>(span + 1)));
  return 1;
}

int draw_chance(lua_State* lua) {
  const double wanted = luaL_checknumber(lua, 1);
  // A sum that should come to 1 may pass it by a rounding error.
  constexpr double slack = 1e-9;
  if (std::isnan(wanted) || wanted < -slack || wanted > 1 + slack) {
    const char* given = lua_pushfstring(lua, "%f", wanted);
    return Sandbox::of(lua).raise(
        [&] { return tr("chance takes a number from 0 to 1, not {number}", given); });
  }
  constexpr Weight whole = Weight{1} << 48;
  Weight share = std::llround(std::clamp(wanted, 0.0, 1.0) * whole);
  if (wanted > 0) share = std::max<Weight>(share, 1);
  const std::array weights{whole - share, share};
  lua_pushboolean(lua, answer(lua, [&](Chance& chance) { return chance.pick(weights); }));
  return 1;
}

/// Raises the error for a key whose weight, at the top of the stack, cannot be used.
int refuse_weight(lua_State* lua, const Key& key) {
  Sandbox& box = Sandbox::of(lua);
  const int type = lua_type(lua, -1);
  if (key.type == Key::Type::integer && type == LUA_TSTRING)
    return box.raise([] {
      return tr(
          "pick takes weights, as in {{ I = 2, O = 1 }}; from a list, use "
          "list[math.random(#list)]");
    });
  const char* given = type == LUA_TNUMBER ? lua_tostring(lua, -1) : lua_typename(lua, type);
  key.push(lua);
  const char* name = luaL_tolstring(lua, -1, nullptr);
  return box.raise([&] {
    if (type == LUA_TNUMBER)
      return tr(
          "pick takes weights of 0 or more, as in {{ I = 2, O = 1 }}, but that of {key} is "
          "{number}",
          name, given);
    // Translators: {type} is Lua's name for a type, such as "string".
    return tr(
        "pick takes weights of 0 or more, as in {{ I = 2, O = 1 }}, but that of {key} is a {type}",
        name, given);
  });
}

double weight_of(lua_State* lua, const Key& key) {
  key.push(lua);
  const bool number = lua_rawget(lua, 1) == LUA_TNUMBER;
  const double weight = lua_tonumber(lua, -1);
  if (!number || !std::isfinite(weight) || weight < 0) refuse_weight(lua, key);
  lua_pop(lua, 1);
  return weight;
}

int draw_key(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  Sandbox& box = Sandbox::of(lua);
  box.keys.clear();
  if (!append_keys(lua, 1, box.keys)) return box.raise(rule_of_keys);
  box.charge(15.0 * box.keys.size());
  double largest = 0;
  for (const Key& key : box.keys) largest = std::max(largest, weight_of(lua, key));
  if (largest == 0)
    return box.raise([] { return tr("pick has nothing to pick: no weight is above 0"); });

  // A power of two keeps whole weights in their ratios. Nothing possible is rounded away.
  const int scale = 44 - std::ilogb(largest);
  box.weights.clear();
  for (const Key& key : box.keys) {
    const double weight = weight_of(lua, key);
    box.weights.push_back(weight > 0 ? std::max(1LL, std::llround(std::ldexp(weight, scale))) : 0);
  }
  box.keys[answer(lua, [&](Chance& chance) { return chance.pick(box.weights); })].push(lua);
  return 1;
}

int refuse_seed(lua_State* lua) {
  return Sandbox::of(lua).raise(
      [] { return tr("Drought supplies the seed, so leave out math.randomseed"); });
}

}  // namespace

void add_draws(lua_State* lua) {
  constexpr std::array<luaL_Reg, 3> global{{{"pick", draw_key}, {"chance", draw_chance}}};
  constexpr std::array<luaL_Reg, 3> in_math{{{"random", draw_number}, {"randomseed", refuse_seed}}};
  luaL_setfuncs(lua, global.data(), 0);
  lua_getfield(lua, -1, "math");
  luaL_setfuncs(lua, in_math.data(), 0);
  lua_pop(lua, 1);
}

}  // namespace drought::script
