#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// These functions give a message in the language that is in use. docs/architecture.md has the rules
// for writing one. A message names its values, which are given in the order of their first mention:
//
//   tr("Piece {number} ruled out {randomizer}.", index + 1, title)
//   tr_n("{count} game of {mode}", "{count} games of {mode}", games, title)
//
// A wrong number of values does not compile. Write "{{" and "}}" for a brace that is only a brace.
namespace drought {

/// The names of a message's values, in the order of their first mention.
struct ValueNames {
  static constexpr std::size_t most = 10;

  std::array<std::string_view, most> names{};
  std::size_t size = 0;
  /// This is false if a brace has no partner, or if there are more than `most` names.
  bool well_formed = true;

  constexpr std::size_t index_of(std::string_view name) const {
    std::size_t index = 0;
    while (index < size && names[index] != name) ++index;
    return index;
  }
  constexpr bool has(std::string_view name) const { return index_of(name) < size; }
};

/// Lists the values that a message names. In one with plural forms, `count` always comes first.
constexpr ValueNames value_names(std::string_view text, bool counted) {
  ValueNames found;
  if (counted) found.names[found.size++] = "count";
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '{' && text[at] != '}') continue;
    if (at + 1 < text.size() && text[at + 1] == text[at]) {
      ++at;
      continue;
    }
    const std::size_t end = text.find('}', at + 1);
    if (text[at] == '}' || end == std::string_view::npos || end == at + 1) return {{}, 0, false};
    const std::string_view name = text.substr(at + 1, end - at - 1);
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") != std::string_view::npos)
      return {{}, 0, false};
    if (!found.has(name)) {
      if (found.size == ValueNames::most) return {{}, 0, false};
      found.names[found.size++] = name;
    }
    at = end;
  }
  return found;
}

/// A value for a message. Text goes in as it is, and a whole number is grouped as the language
/// groups it. Give a fraction through decimal() or percent(), and a seed through std::to_string.
class MessageValue {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  MessageValue(std::string_view text) : text_(text) {}
  MessageValue(const std::string& text) : text_(text) {}
  MessageValue(const char* text) : text_(text) {}
  template <std::integral Number>
    requires(!std::same_as<Number, bool> && !std::same_as<Number, char>)
  MessageValue(Number number) : whole_(true), size_(static_cast<std::uint64_t>(number)) {
    if constexpr (std::signed_integral<Number>) negative_ = number < 0;
    if (negative_) size_ = 0 - size_;
  }
  // NOLINTEND(google-explicit-constructor)

  std::string text() const;
  std::uint64_t magnitude() const { return size_; }

 private:
  std::string_view text_;
  bool whole_ = false;
  bool negative_ = false;
  std::uint64_t size_ = 0;
};

/// The compiler stops at a call of this function, which is never defined.
void the_values_do_not_match_the_message();

/// A message's English, which the compiler has found to name so many values.
template <std::size_t Values, bool Counted = false>
struct English {
  consteval English(const char* literal) : text(literal) {  // NOLINT(google-explicit-constructor)
    const ValueNames names = value_names(literal, Counted);
    if (!names.well_formed || names.size != Values) the_values_do_not_match_the_message();
  }

  const char* text;
};

/// A message with no values that waits in a table until tr() is called on it.
struct Message {
  const char* context = nullptr;
  const char* english = "";

  bool empty() const { return *english == '\0'; }
};

constexpr Message marked(English<0> english) { return {nullptr, english.text}; }
constexpr Message marked_in(const char* context, English<0> english) {
  return {context, english.text};
}

/// The functions below are all made of this one. `plural` and `context` may be null.
std::string translated(const char* context, const char* english, const char* plural,
                       std::span<const MessageValue> values);

inline std::string tr(const Message& message) {
  return translated(message.context, message.english, nullptr, {});
}

template <class... Values>
std::string tr(English<sizeof...(Values)> english, const Values&... values) {
  return translated(nullptr, english.text, nullptr,
                    std::array<MessageValue, sizeof...(Values)>{values...});
}

/// The context tells apart two messages that are the same in English, as "Hold" the key and the
/// box.
template <class... Values>
std::string tr_in(const char* context, English<sizeof...(Values)> english,
                  const Values&... values) {
  return translated(context, english.text, nullptr,
                    std::array<MessageValue, sizeof...(Values)>{values...});
}

/// Gives the plural form that `count` needs. The values follow the order of `many`.
template <class... Values>
std::string tr_n(const char* one, English<sizeof...(Values) + 1, true> many,
                 std::integral auto count, const Values&... values) {
  return translated(nullptr, one, many.text,
                    std::array<MessageValue, sizeof...(Values) + 1>{count, values...});
}

template <class... Values>
std::string tr_n_in(const char* context, const char* one, English<sizeof...(Values) + 1, true> many,
                    std::integral auto count, const Values&... values) {
  return translated(context, one, many.text,
                    std::array<MessageValue, sizeof...(Values) + 1>{count, values...});
}

/// Translates the title, description or source of a built-in randomizer or example, or the name of
/// a built-in board. Any other text, such as a user's own title, comes back as it is.
std::string tr_asset(std::string_view text);

/// These return text like "a, b and c", and "a, b or c".
std::string and_list(std::span<const std::string> items);
std::string or_list(std::span<const std::string> items);

/// While one of these lives, its thread speaks English. Whatever is written to a file, to JSON or
/// to CSV must not change with the language.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  ~InEnglish();
};

}  // namespace drought
