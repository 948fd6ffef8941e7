#include "tests/languages.hpp"

#include <algorithm>
#include <cctype>

#include "randomizers/io/text.hpp"
#include "tests/support.hpp"

namespace drought::test {
namespace {

std::string made_up(const std::string& english) {
  static const std::vector<std::string> small = each_character("áвçðéƒğĥíĵķłмñöþĸřšţüνŵхýž");
  static const std::vector<std::string> capital = each_character("ÁВÇÐÉФĞĤÍĴĶŁМÑÖÞΩŘŠŢÜΝŴХÝŽ");
  std::string text;
  bool in_name = false;
  for (std::size_t at = 0; at < english.size(); ++at) {
    const char c = english[at];
    if (c == '{' || c == '}') {
      const bool doubled = !in_name && english[at + 1] == c;
      in_name = c == '{' && !doubled;
      text.append(doubled ? 2 : 1, c);
      at += doubled ? 1 : 0;
    } else if (!in_name && c >= 'a' && c <= 'z') {
      text += small[c - 'a'];
      if (std::string_view("aeiou").find(c) != std::string_view::npos) text += small[c - 'a'];
    } else {
      text += !in_name && c >= 'A' && c <= 'Z' ? capital[c - 'A'] : std::string(1, c);
    }
  }
  return text;
}

}  // namespace

const Language& made_up_language() {
  static const Language language = [] {
    // This gives every message of the template, with its English as its translation.
    const Ran compiled =
        run("msgen drought.pot | msgfmt --output-file=- -", source_file("assets/languages"));
    std::vector<Translation> all = read_catalogue(compiled.out);
    for (Translation& message : all) {
      std::ranges::transform(message.forms, message.forms.begin(), made_up);
      if (message.english.empty()) message.forms = {"Plural-Forms: nplurals=2; plural=n != 1;"};
      if (message.context == "decimal mark") message.forms = {"·"};
      if (message.context == "separator of thousands") message.forms = {"’"};
    }
    return Language("xx", all);
  }();
  return language;
}

const Language& language_named(const std::string& code) {
  const Language* found = code == "xx" ? &made_up_language() : find_language(code);
  REQUIRE(found != nullptr);
  return *found;
}

std::vector<std::string> english_words_in(const std::string& text) {
  const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
  const auto is_small = [](unsigned char c) { return std::islower(c) != 0; };
  const auto is_piece = [](char c) {
    return std::string_view("IJLOSTZ").find(c) != std::string_view::npos;
  };
  std::vector<std::string> words;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), is_letter)) != text.end();) {
    const std::string word(at, std::find_if_not(at, text.end(), is_letter));
    at += std::ssize(word);
    if (word.size() > 1 &&
        (std::ranges::any_of(word, is_small) || !std::ranges::all_of(word, is_piece)))
      words.push_back(word);
  }
  // A number that was never put into the language has a point or a comma between its digits.
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if ((text[at] == '.' || text[at] == ',') &&
        std::isdigit(static_cast<unsigned char>(text[at - 1])) != 0 &&
        std::isdigit(static_cast<unsigned char>(text[at + 1])) != 0)
      words.push_back(text.substr(at - 1, 3));
  }
  return words;
}

}  // namespace drought::test
