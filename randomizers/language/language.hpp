#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/language/catalogue_file.hpp"

namespace drought {

/// A Language holds the translations of the messages, and the way that numbers are written.
class Language {
 public:
  /// Makes English, which needs no translations.
  Language() = default;
  /// Leaves out each translation that is unusable, so that its message is given in English.
  Language(std::string code, const std::vector<Translation>& catalogue);

  /// Returns a code such as "pt", as flags, addresses and settings have it.
  const std::string& code() const { return code_; }
  /// Returns the language's name for itself, such as "Português".
  const std::string& name() const { return name_; }
  const std::string& decimal_mark() const { return decimal_mark_; }
  /// Returns the English of each message whose translation was left out.
  const std::vector<std::string>& unusable() const { return unusable_; }

  /// Returns a message's translation, in the form for `count` if it is `counted`, or else null.
  const std::string* find(const char* context, std::string_view english, bool counted,
                          std::uint64_t count) const;
  std::string grouped(std::uint64_t number) const;

 private:
  std::string code_ = "en";
  std::string name_ = "English";
  std::string decimal_mark_ = ".";
  std::string group_separator_ = ",";
  std::string plural_rule_;
  std::map<std::string, std::vector<std::string>> forms_;
  std::vector<std::string> unusable_;
};

/// Returns the language that messages are given in. It is English until a host chooses another.
const Language& language();
/// Sets the language of every thread. It must outlive its use.
void use_language(const Language& chosen);
const Language& english();

}  // namespace drought
