#include "randomizers/catalogue/catalogue.hpp"

#include <algorithm>
#include <map>

#include "randomizers/core/lazy.hpp"
#include "randomizers/io/asset.hpp"
#include "randomizers/io/document.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

std::span<const Asset> randomizer_assets();

namespace {

/// This is for the command line. The site cuts it off.
constexpr const char* how_to_list = " (drought-lab list shows them all)";

std::string_view asset(std::string_view name) {
  return std::ranges::find(randomizer_assets(), name, &Asset::name)->bytes;
}

/// Drops case, spaces and underscores, so that "TGM_2" and "tgm 2" are the same name.
std::string normalised(std::string_view name) {
  std::string plain = lower_case(name);
  std::erase_if(plain, [](char c) { return c == ' ' || c == '_'; });
  return plain;
}

class Builtins {
 public:
  Builtins() {
    const Field index = Field::parse(asset("catalogue"), "catalogue.toml");
    for (const BuiltinGroup group : builtin_groups) {
      for (const Field& entry : index.at(name_of(group)).entries()) {
        names_.push_back(entry.key());
        groups_[group].push_back(entry.key());
        entries_[entry.key()];
        for (const Field& alias : entry.items()) spellings_[normalised(alias.text())] = entry.key();
        spellings_[entry.key()] = entry.key();
      }
    }
  }

  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::string>& names(BuiltinGroup group) const { return groups_.at(group); }

  std::optional<Randomizer> find(std::string_view spelling) {
    const auto found = spellings_.find(normalised(spelling));
    if (found == spellings_.end()) return std::nullopt;
    const std::string& name = found->second;
    return entries_.at(name).get([&] { return parse_randomizer(asset(name), name + ".toml"); });
  }

 private:
  std::vector<std::string> names_;
  std::map<BuiltinGroup, std::vector<std::string>> groups_;
  std::map<std::string, std::string> spellings_;
  std::map<std::string, Lazy<Randomizer>> entries_;
};

Builtins& builtins() {
  static Builtins instance;
  return instance;
}

}  // namespace

std::string_view name_of(BuiltinGroup group) {
  return std::array{"pieces", "watchers", "holes"}[static_cast<int>(group)];
}

const std::vector<std::string>& builtin_names(BuiltinGroup group) {
  return builtins().names(group);
}

const std::vector<std::string>& all_builtin_names() { return builtins().names(); }

bool is_builtin(const Randomizer& randomizer) {
  return builtins().find(randomizer.name()) == randomizer;
}

Randomizer find_randomizer(std::string_view name_or_file) {
  if (auto builtin = builtins().find(name_or_file)) return *builtin;
  if (is_file_among(name_or_file, {})) return load_randomizer(name_or_file);
  throw BadInput(tr("unknown randomizer {name}; {advice}", in_quotes(name_or_file),
                    suggestion(name_or_file, all_builtin_names())) +
                 how_to_list);
}

std::vector<Randomizer> find_randomizers(std::string_view list, BuiltinGroup all) {
  if (std::error_code ignored;
      list.find(',') != std::string_view::npos && std::filesystem::exists(list, ignored)) {
    return {load_randomizer(list)};
  }
  std::vector<Randomizer> found;
  const auto add = [&](const Randomizer& randomizer) {
    if (std::ranges::find(found, randomizer) == found.end()) found.push_back(randomizer);
  };
  for (const std::string& item : split(list, ',')) {
    if (normalised(item) == "all") {
      for (const std::string& name : builtin_names(all)) add(find_randomizer(name));
    } else if (!trimmed(item).empty()) {
      add(find_randomizer(trimmed(item)));
    }
  }
  if (found.empty()) throw BadInput(tr("no randomizer is named") + how_to_list);
  return found;
}

}  // namespace drought
