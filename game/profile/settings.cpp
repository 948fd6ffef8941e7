#include "game/profile/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/play/setup.hpp"
#include "game/replay/handling.hpp"
#include "randomizers/support/format.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace {

constexpr int settings_format = 1;

void read_bindings(const Field* table, int most, Bindings& bindings) {
  if (!table) return;
  table->allow_only(names_of(controls));
  for (const ControlInfo& info : controls) {
    const Field* list = table->find(info.name);
    if (!list) continue;
    std::vector<int>& codes = bindings.of(info.control);
    codes.clear();
    for (const Field& code : list->items()) codes.push_back(code.integer(0, most));
  }
}

template <class T, class Spell>
std::string list_text(const std::vector<T>& values, Spell spell) {
  std::vector<std::string> words(values.size());
  std::ranges::transform(values, words.begin(), spell);
  return "[" + joined(words) + "]";
}

/// One setting a line, always the same ones in the same order.
std::vector<std::string> lines_of(const Settings& settings) {
  std::vector<std::string> lines{fmt::format("format = {}", settings_format),
                                 fmt::format("das = {}", settings.handling.das),
                                 fmt::format("arr = {}", settings.handling.arr),
                                 fmt::format("soft_drop = {}", settings.handling.soft_drop),
                                 fmt::format("keep_charge = {}", settings.handling.keep_charge),
                                 fmt::format("previews = {}", settings.previews),
                                 fmt::format("ghost = {}", settings.ghost),
                                 fmt::format("volume = {}", settings.volume),
                                 fmt::format("colour_blind = {}", settings.colour_blind),
                                 fmt::format("reduced_flashing = {}", settings.reduced_flashing),
                                 "favourites = " + list_text(settings.favourites, toml_string)};
  for (const Bindings* bindings : {&settings.keys, &settings.buttons}) {
    lines.emplace_back(bindings == &settings.keys ? "\n[keys]  # USB scancodes" : "\n[buttons]");
    for (const ControlInfo& info : controls) {
      lines.push_back(fmt::format(
          "{} = {}", info.name,
          list_text(bindings->of(info.control), [](int code) { return std::to_string(code); })));
    }
  }
  return lines;
}

}  // namespace

Settings read_settings(const Field& root) {
  read_format(root, settings_format);
  root.allow_only({"format", "das", "arr", "soft_drop", "keep_charge", "previews", "ghost",
                   "volume", "colour_blind", "reduced_flashing", "favourites", "keys", "buttons"});
  Settings settings{read_handling(root)};
  settings.previews = root.integer_or("previews", settings.previews, 1, 6);
  settings.ghost = root.flag_or("ghost", settings.ghost);
  settings.volume = root.integer_or("volume", settings.volume, 0, Settings::max_volume);
  settings.colour_blind = root.flag_or("colour_blind", settings.colour_blind);
  settings.reduced_flashing = root.flag_or("reduced_flashing", settings.reduced_flashing);
  if (const Field* favourites = root.find("favourites")) {
    settings.favourites.clear();
    for (const Field& name : favourites->items()) settings.favourites.push_back(name.text());
  }
  read_bindings(root.find("keys"), 511, settings.keys);
  read_bindings(root.find("buttons"), 255, settings.buttons);
  return settings;
}

std::string merged_settings_text(const Settings& saved, const Settings& before,
                                 const Settings& after) {
  std::vector<std::string> lines = lines_of(saved);
  const std::vector<std::string> old_lines = lines_of(before);
  const std::vector<std::string> new_lines = lines_of(after);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (new_lines[i] != old_lines[i]) lines[i] = new_lines[i];
  }
  return joined(lines, "\n") + "\n";
}

}  // namespace drought
