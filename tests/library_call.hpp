#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace drought::test {

/// These are all the functions that a script can call.
inline constexpr std::array library_functions{
    "assert",         "chance",         "error",          "ipairs",        "next",
    "pairs",          "pcall",          "pick",           "print",         "rawequal",
    "rawget",         "rawlen",         "rawset",         "select",        "tonumber",
    "tostring",       "type",           "xpcall",         "math.abs",      "math.acos",
    "math.asin",      "math.atan",      "math.ceil",      "math.cos",      "math.deg",
    "math.exp",       "math.floor",     "math.fmod",      "math.log",      "math.max",
    "math.min",       "math.modf",      "math.rad",       "math.random",   "math.sin",
    "math.sqrt",      "math.tan",       "math.tointeger", "math.type",     "math.ult",
    "string.byte",    "string.char",    "string.find",    "string.format", "string.gmatch",
    "string.gsub",    "string.len",     "string.lower",   "string.match",  "string.rep",
    "string.reverse", "string.sub",     "string.upper",   "table.concat",  "table.insert",
    "table.move",     "table.pack",     "table.remove",   "table.sort",    "table.unpack",
    "utf8.char",      "utf8.codepoint", "utf8.codes",     "utf8.len",      "utf8.offset"};

/// Returns Lua that calls a library function and catches any error. Each choice picks an argument.
inline std::string library_call(std::size_t function, std::span<const unsigned char> choices) {
  constexpr std::array arguments{"0/0",
                                 "-(0/0)",
                                 "1/0",
                                 "-1/0",
                                 "1e308",
                                 "-1e308",
                                 "5e-324",
                                 "2^63",
                                 "1e15",
                                 "math.maxinteger",
                                 "math.mininteger",
                                 "math.maxinteger - 500",
                                 "'1e999'",
                                 "-1",
                                 "0",
                                 "1",
                                 "nil",
                                 "''",
                                 "'x'",
                                 "'%99.99f'",
                                 "{}",
                                 "{ 1, 0/0, 1/0 }",
                                 "{ I = 1e308, O = 1e308, T = 5e-324 }",
                                 "print"};
  std::string call = std::string("pcall(") + library_functions[function % library_functions.size()];
  for (const unsigned char choice : choices) (call += ", ") += arguments[choice % arguments.size()];
  return call + ")";
}

}  // namespace drought::test
