#include "randomizers/translations/translations.hpp"

#include <algorithm>

#include "randomizers/io/asset.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

std::span<const Asset> catalogue_assets();

namespace {

/// Turns "pt-BR" and "pt_BR.UTF-8" alike into "pt_br".
std::string plain_tag(std::string_view tag) {
  std::string plain = lower_case(trimmed(tag.substr(0, tag.find_first_of(".@"))));
  std::ranges::replace(plain, '-', '_');
  return plain;
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> all = [] {
    std::vector<Language> read(1);
    for (const Asset& asset : catalogue_assets())
      read.emplace_back(std::string(asset.name), read_catalogue(asset.bytes));
    return read;
  }();
  return all;
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  for (const Language& one : languages()) codes.push_back(one.code());
  return codes;
}

const Language* find_language(std::string_view tag) {
  const std::string whole = plain_tag(tag);
  for (const std::string& wanted : {whole, whole.substr(0, whole.find('_'))}) {
    for (const Language& one : languages()) {
      if (plain_tag(one.code()) == wanted) return &one;
    }
  }
  return nullptr;
}

const Language& best_language(std::span<const std::string> tags) {
  for (const std::string& tag : tags) {
    if (const Language* found = find_language(tag)) return *found;
  }
  return languages().front();
}

}  // namespace drought
