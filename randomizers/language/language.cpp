#include "randomizers/language/language.hpp"

#include <utf8.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "randomizers/language/message.hpp"
#include "randomizers/language/plural_rule.hpp"

namespace drought {
namespace {

std::atomic<const Language*> language_in_use = nullptr;
thread_local int english_scopes = 0;

std::string lookup_key(std::string_view context, std::string_view english, bool counted) {
  return std::string(context).append(1, counted ? '\5' : '\4').append(english);
}

/// Returns the expression from a header's line "Plural-Forms: nplurals=2; plural=n != 1;".
std::string plural_rule_in(std::string_view header) {
  constexpr std::string_view key = "plural=";
  const std::size_t at = header.find(key, header.find("Plural-Forms:"));
  if (at == std::string_view::npos) return {};
  header.remove_prefix(at + key.size());
  return std::string(header.substr(0, header.find_first_of(";\n")));
}

/// A form must name the values that the English does. One plural form may do without the count, as
/// "once" does.
bool is_usable(const Translation& message) {
  const bool counted = !message.english_plural.empty();
  const ValueNames wanted =
      value_names(counted ? message.english_plural : message.english, counted);
  const auto fits = [&](const std::string& form) {
    const ValueNames named = value_names(form, counted);
    return !form.empty() && utf8::is_valid(form.begin(), form.end()) && named.well_formed &&
           named.size == wanted.size &&
           std::all_of(named.names.begin(), named.names.begin() + named.size,
                       [&](std::string_view name) { return wanted.has(name); });
  };
  return !message.forms.empty() && std::ranges::all_of(message.forms, fits);
}

}  // namespace

Language::Language(std::string code, const std::vector<Translation>& catalogue)
    : code_(std::move(code)), name_(code_) {
  for (const Translation& message : catalogue) {
    if (message.english.empty()) {
      if (!message.forms.empty()) plural_rule_ = plural_rule_in(message.forms.front());
    } else if (is_usable(message)) {
      forms_[lookup_key(message.context, message.english, !message.english_plural.empty())] =
          message.forms;
    } else {
      unusable_.push_back(message.english);
    }
  }
  const auto read = [this](std::string& into, const Message& message) {
    if (const std::string* found = find(message.context, message.english, false, 1)) into = *found;
  };
  // Translators: Give your own language's name for itself, such as "Deutsch". Menus show it.
  read(name_, marked_in("the name of this language", "English"));
  // Translators: This stands between the whole part of a number and its fraction, as in 0.25.
  read(decimal_mark_, marked_in("decimal mark", "."));
  // Translators: This stands between thousands, as in 3,000. For a space, use a no-break space.
  read(group_separator_, marked_in("separator of thousands", ","));
}

const std::string* Language::find(const char* context, std::string_view english, bool counted,
                                  std::uint64_t count) const {
  if (forms_.empty()) return nullptr;
  const auto found = forms_.find(lookup_key(context != nullptr ? context : "", english, counted));
  if (found == forms_.end()) return nullptr;
  const auto form = counted ? plural_form(plural_rule_, count) : 0;
  return form && *form < found->second.size() ? &found->second[*form] : nullptr;
}

std::string Language::grouped(std::uint64_t number) const {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, group_separator_);
  return digits;
}

const Language& english() {
  static const Language source;
  return source;
}

const Language& language() {
  const Language* chosen = language_in_use;
  return chosen != nullptr && english_scopes == 0 ? *chosen : english();
}

void use_language(const Language& chosen) { language_in_use = &chosen; }

InEnglish::InEnglish() { ++english_scopes; }
InEnglish::~InEnglish() { --english_scopes; }

}  // namespace drought
