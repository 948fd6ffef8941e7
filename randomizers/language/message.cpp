#include "randomizers/language/message.hpp"

#include "randomizers/language/language.hpp"

namespace drought {
namespace {

/// Puts the values into a text that is well formed, and that names no others.
std::string filled(std::string_view text, const ValueNames& names,
                   std::span<const MessageValue> values) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{' && text[at + 1] != '{') {
      const std::size_t end = text.find('}', at);
      const std::size_t index = names.index_of(text.substr(at + 1, end - at - 1));
      if (index < values.size()) result += values[index].text();
      at = end;
    } else {
      result += text[at];
      if (text[at] == '{' || text[at] == '}') ++at;
    }
  }
  return result;
}

/// Joins all the items but the last with commas.
std::string all_but_last(std::span<const std::string> items) {
  std::string result = items.front();
  for (const std::string& item : items.subspan(1, items.size() - 2)) result += ", " + item;
  return result;
}

}  // namespace

std::string MessageValue::text() const {
  if (!whole_) return std::string(text_);
  return (negative_ ? "-" : "") + language().grouped(size_);
}

std::string translated(const char* context, const char* english, const char* plural,
                       std::span<const MessageValue> values) {
  const bool counted = plural != nullptr;
  const std::uint64_t count = counted ? values.front().magnitude() : 1;
  const std::string* found = language().find(context, english, counted, count);
  const std::string_view fallback = count == 1 ? english : plural;
  const std::string_view text = found != nullptr ? *found : fallback;
  return filled(text, value_names(counted ? plural : english, counted), values);
}

std::string tr_asset(std::string_view text) {
  const std::string* found = language().find("built-in", text, false, 1);
  return found != nullptr ? *found : std::string(text);
}

std::string and_list(std::span<const std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  // Translators: This ends a list, as in "I, O and T".
  return tr("{others} and {last}", all_but_last(items), items.back());
}

std::string or_list(std::span<const std::string> items) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  // Translators: This ends a list, as in "I, O or T".
  return tr("{others} or {last}", all_but_last(items), items.back());
}

}  // namespace drought
