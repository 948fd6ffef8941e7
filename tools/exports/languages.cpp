#include "tools/exports/languages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "randomizers/io/asset.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/io/users_work.hpp"
#include "randomizers/report/json.hpp"

namespace drought {
std::span<const Asset> export_assets();
}  // namespace drought

namespace drought::exports {
namespace {

/// JSON's escapes are JavaScript's and C#'s too. A '<' could end a script in a web page.
std::string json_literal(const std::string& text) {
  return joined(split(Json(text).dump(-1, ' ', true, Json::error_handler_t::replace), '<'),
                "\\u003c");
}

/// Quotes text. Only printable ASCII stays as it is, apart from a backslash, a quote and `unsafe`.
template <class Char>
std::string escaped_literal(const std::basic_string<Char>& text,
                            fmt::format_string<std::uint32_t> escape, std::uint32_t unsafe = 0) {
  std::string quoted = "\"";
  for (const std::make_unsigned_t<Char> code : text) {
    const bool plain = code >= ' ' && code <= '~' && code != '"' && code != '\\' && code != unsafe;
    quoted +=
        plain ? std::string(1, static_cast<char>(code)) : fmt::format(escape, std::uint32_t{code});
  }
  return quoted + '"';
}

std::string lua_literal(const std::string& text) { return escaped_literal(text, "\\{:03}"); }

/// A '?' could start a trigraph.
std::string c_literal(const std::string& text) { return escaped_literal(text, "\\{:03o}", '?'); }

/// Python would read JSON's pair of surrogates as two characters.
std::string python_literal(const std::string& text) {
  return escaped_literal(utf8::utf8to32(text), "\\U{:08x}");
}

constexpr std::array<Language, 6> all_languages{
    {{"json", ".json", json_literal, "[{}]", "[{}]"},
     {"js", ".js", json_literal, "[{}]", "[{}]"},
     {"csharp", ".cs", json_literal, "{{{}}}", "new[] {{{}}}"},
     {"lua", ".lua", lua_literal, "{{{}}}", "{{{}}}", 1},
     {"python", ".py", python_literal, "[{}]", "[{}]"},
     {"c", ".h", c_literal, "{{{}}}", "{{{}}}"}}};

/// Makes a class's name, so that "bag7+1" gives "Bag7Plus1Randomizer".
std::string class_name(const std::string& name) {
  std::string result;
  bool starts_word = true;
  for (const unsigned char c : name) {
    const bool usable = c < 128 && std::isalnum(c) != 0;
    if (usable) result += static_cast<char>(starts_word ? std::toupper(c) : c);
    if (c == '+') result += "Plus";
    starts_word = !usable;
  }
  return (result.empty() || std::isdigit(result[0]) != 0 ? "My" : "") + result + "Randomizer";
}

/// Makes the start of C's names, so that "bag7+1" gives "bag7_plus_1".
std::string c_prefix(const std::string& name) {
  std::string spaced;
  for (const unsigned char c : lower_case(name)) {
    spaced += c < 128 && std::isalnum(c) != 0 ? static_cast<char>(c) : ' ';
    if (c == '+') spaced += "plus ";
  }
  std::vector<std::string> words = split(spaced, ' ');
  std::erase(words, "");
  if (words.empty() || std::isdigit(words[0][0]) != 0) words.insert(words.begin(), "my");
  return joined(words, "_");
}

class Writer {
 public:
  Writer(const Language& language, const Portable& table) : language_(language), table_(table) {}

  std::map<std::string, std::string> parts() const {
    if (language_.name == "c") return c_parts();
    return {{"NAME", language_.literal(table_.info.name)},
            {"DESIGN", table_.design()},
            {"DESCRIPTION", language_.literal(table_.info.description)},
            {"CLASS", class_name(table_.info.name)},
            {"SYMBOLS", texts(table_.symbols)},
            {"NEVER_FIRST", texts(table_.never_first)},
            {"SHUFFLES", lines(places(table_.shuffles))},
            {"ORDERS", long_table(places(table_.orders))},
            {"STATES", states()}};
  }

 private:
  /// C has no empty or ragged arrays, so its tables are flat, and always have an order.
  std::map<std::string, std::string> c_parts() const {
    std::string shuffles;
    for (const std::vector<int>& group : table_.shuffles)
      shuffles += fmt::format("{}, {}, ", group.size(), fmt::join(group, ", "));
    std::vector<std::int64_t> barred;
    barred.reserve(table_.symbols.size());
    for (const std::string& symbol : table_.symbols)
      barred.push_back(std::ranges::count(table_.never_first, symbol));
    std::vector<std::vector<int>> orders = table_.orders;
    if (orders.empty()) {
      orders.emplace_back(table_.symbols.size());
      std::iota(orders[0].begin(), orders[0].end(), 0);
    }
    std::string moves;
    std::string starts = "\n  0,";
    std::size_t count = 0;
    for (std::size_t state = 0; state < table_.states.size(); ++state) {
      moves += "\n  ";
      for (const auto& [weight, place, next, order] : table_.states[state])
        moves += fmt::format("{{{:.12g},{},{},{}}},", weight, place, next, order);
      starts += fmt::format("{}{},", state % 16 == 15 ? "\n  " : " ",
                            count += table_.states[state].size());
    }
    return {{"PREFIX", c_prefix(table_.info.name)},
            {"NAME", language_.literal(table_.info.name)},
            {"DESIGN", table_.design()},
            {"SYMBOL_COUNT", std::to_string(table_.symbols.size())},
            {"SYMBOLS", texts(table_.symbols)},
            {"FLAT_SHUFFLES", shuffles},
            {"NEVER_FIRST_FLAGS", fmt::format("{}", fmt::join(barred, ", "))},
            {"ORDERS_OR_NONE", lines(places(orders))},
            {"MOVES", list(moves + "\n")},
            {"STARTS", list(starts + "\n")}};
  }

  std::string list(const std::string& items) const {
    return fmt::format(fmt::runtime(language_.list), items);
  }
  std::string inner(const std::string& items) const {
    return fmt::format(fmt::runtime(language_.inner_list), items);
  }

  /// Each row is numbers with commas between them.
  std::string lines(std::vector<std::string> rows) const {
    for (std::string& row : rows) row = inner(row);
    return list(rows.empty() ? "" : "\n  " + joined(rows, ",\n  ") + "\n");
  }

  std::string long_table(const std::vector<std::string>& rows) const {
    return language_.name == "lua" ? "[[\n" + joined(rows, "\n") + "\n]]" : lines(rows);
  }

  std::string texts(std::vector<std::string> all) const {
    std::ranges::transform(all, all.begin(), language_.literal);
    return list(joined(all));
  }

  std::vector<std::string> places(const std::vector<std::vector<int>>& all) const {
    std::vector<std::string> rows;
    for (const std::vector<int>& row : all) {
      std::string items;
      for (const int place : row)
        items += fmt::format("{}{}", items.empty() ? "" : ", ", place + language_.first);
      rows.push_back(items);
    }
    return rows;
  }

  std::string states() const {
    const int first = language_.first;
    std::vector<std::string> rows;
    for (const std::vector<Portable::Move>& moves : table_.states) {
      std::vector<std::string> items;
      for (const auto& [weight, place, next, order] : moves) {
        items.push_back(fmt::format("{:.12g},{},{}", weight, place + first, next + first));
        if (!table_.orders.empty()) items.back() += fmt::format(",{}", order + first);
      }
      if (language_.name == "csharp") items.insert(items.begin(), std::to_string(moves.size()));
      rows.push_back(joined(items));
    }
    // C# compiles one long list as data, but each of many short ones as code.
    return language_.name == "csharp" ? list("\n  " + joined(rows, ",\n  ") + "\n")
                                      : long_table(rows);
  }

  const Language& language_;
  const Portable& table_;
};

}  // namespace

std::span<const Language> languages() { return all_languages; }

std::string written_in(const Language& language, const Portable& table) {
  const std::map<std::string, std::string> parts = Writer(language, table).parts();
  const std::string_view pattern =
      std::ranges::find(export_assets(), language.name, &Asset::name)->bytes;
  std::string text;
  bool names_a_part = false;
  for (const std::string& piece : split(pattern, '@')) {
    text += names_a_part ? parts.at(piece) : piece;
    names_a_part = !names_a_part;
  }
  return with_checksum(std::move(text));
}

}  // namespace drought::exports
