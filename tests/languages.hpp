#pragma once

#include <string>
#include <vector>

#include "randomizers/language/language.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought::test {

/// Returns a made-up language that is a third longer than English and has no plain Latin letter, so
/// that text which was never marked for translation stands out.
const Language& made_up_language();
/// Returns the language with this code, where "xx" is the made-up one.
const Language& language_named(const std::string& code);
/// Returns the words and numbers of a text that are not in the made-up language. Pieces are no
/// words.
std::vector<std::string> english_words_in(const std::string& text);

/// Puts a language in use for as long as it lives.
struct Speaking {
  explicit Speaking(const Language& language) { use_language(language); }
  explicit Speaking(const std::string& code) : Speaking(language_named(code)) {}
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() { use_language(english()); }
};

}  // namespace drought::test
