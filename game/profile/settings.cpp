#include "game/profile/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "game/match/setup.hpp"
#include "game/profile/hand_edited.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought {
namespace {

constexpr int settings_format = 1;

/// One value in the file, tied to where a Settings keeps it.
struct Setting {
  std::string table;
  std::string name;
  /// If this throws, it has changed nothing.
  std::function<void(const Field&)> read;
  std::function<std::string()> text;
};

Setting number(const char* name, int& value, int least, int most) {
  return {"", name, [=, &value](const Field& field) { value = field.integer(least, most); },
          [&value] { return std::to_string(value); }};
}

Setting flag(const char* name, bool& value) {
  return {"", name, [&value](const Field& field) { value = field.flag(); },
          [&value] { return fmt::format("{}", value); }};
}

template <class T, class Read, class Spell>
Setting list(std::string table, std::string name, std::vector<T>& values, Read read, Spell spell) {
  return {std::move(table), std::move(name),
          [&values, read](const Field& field) {
            std::vector<T> all;
            for (const Field& item : field.items()) all.push_back(read(item));
            values = std::move(all);
          },
          [&values, spell] {
            std::vector<std::string> words(values.size());
            std::ranges::transform(values, words.begin(), spell);
            return "[" + joined(words) + "]";
          }};
}

/// Returns the settings in the order in which a new file has them.
std::vector<Setting> settings_in(Settings& settings) {
  Handling& handling = settings.handling;
  std::vector<Setting> all{
      number("das", handling.das, 0, Handling::max_das),
      number("arr", handling.arr, 0, Handling::max_arr),
      number("soft_drop", handling.soft_drop, 0, Handling::max_soft_drop),
      flag("keep_charge", handling.keep_charge),
      number("das_cut", handling.das_cut, 0, Handling::max_das_cut),
      flag("carry_soft_drop", handling.carry_soft_drop),
      number("drop_guard", settings.drop_guard, 0, Settings::max_drop_guard),
      flag("restart_guard", settings.restart_guard),
      flag("hide_paused", settings.hide_paused),
      flag("countdown", settings.countdown),
      number("previews", settings.previews, 1, rule_sets()[0].max_previews),
      flag("ghost", settings.ghost),
      number("volume", settings.volume, 0, Settings::max_volume),
      flag("colour_blind", settings.colour_blind),
      flag("reduced_flashing", settings.reduced_flashing),
      list("", "favourites", settings.favourites, std::mem_fn(&Field::text), toml_string),
      {"", "language", [&settings](const Field& field) { settings.language = field.text(); },
       [&settings] { return toml_string(settings.language); }}};
  for (const bool keys : {true, false}) {
    const auto read = [keys](const Field& code) {
      return static_cast<int>(code.integer(0, keys ? 511 : 255));
    };
    for (const ControlInfo& info : controls) {
      all.push_back(list(keys ? "keys" : "buttons", std::string(info.name),
                         (keys ? settings.keys : settings.buttons).of(info.control), read,
                         [](int code) { return std::to_string(code); }));
    }
  }
  return all;
}

bool is_bindings(const std::string& table) { return table == "keys" || table == "buttons"; }

/// Returns true for a control that was added after the first release. An older file may have given
/// its keys to another control.
bool is_later_control(const Setting& setting) {
  return !setting.table.empty() &&
         row_of(find_named(controls, setting.name)->control) > row_of(Shortcut::full_screen);
}

class SettingsReader {
 public:
  SettingsFile read(const HandEdited& file, const std::string& name) {
    for (const HandEdited::Statement& statement : file.statements()) take(statement);
    if (!understood_ && !result_.faults.empty()) throw BadInput(result_.faults.front());
    if (!has_format_ && understood_)
      result_.faults.push_back(
          tr("{file} has no 'format' line, and is read as format {number}", name, settings_format));
    for (const Setting& setting : known_) {
      if (failed_.contains(&setting) || (!seen_.contains(&setting) && is_later_control(setting)))
        give_way(setting);
    }
    for (const auto& [setting, place] : places_) doubt(*setting, place);
    return result_;
  }

 private:
  void complain(const std::string& place, const std::string& cause) {
    result_.faults.push_back(place + ": " + cause);
  }

  void take(const HandEdited::Statement& statement) {
    const auto& [table, key, place, value, first, end, heading] = statement;
    understood_ = understood_ || value.has_value();
    if (heading && !is_bindings(table)) {
      complain(place, tr("unknown table {table}; {advice}", in_quotes(table),
                         suggestion(table, std::vector<std::string>{"keys", "buttons"})));
    } else if (heading && !value) {
      complain(place, tr("the heading should be just [{table}], and is read so", table));
    }
    if (heading || (!table.empty() && !is_bindings(table))) return;
    try {
      if (table.empty() && key == "format") {
        has_format_ = true;
        if (!value) throw BadInput(place + ": " + tr("'format' is not valid TOML"));
        format_in(*value, settings_format);
      } else if (table.empty() && is_bindings(key) && value) {
        for (const Field& entry : value->entries())
          take(key, lower_case(entry.key()), entry.place(), entry);
      } else {
        take(table, key, place, value);
      }
    } catch (const NewerFormat&) {
      throw;
    } catch (const BadInput& error) {
      result_.faults.emplace_back(error.what());
    }
  }

  void take(const std::string& table, const std::string& key, const std::string& place,
            const std::optional<Field>& value) {
    const auto setting = std::ranges::find_if(
        known_, [&](const Setting& one) { return one.table == table && one.name == key; });
    if (setting == known_.end()) {
      complain(place, why_unknown(table, key));
      return;
    }
    understood_ = true;
    if (!seen_.insert(&*setting).second)
      complain(place, tr("{key} is given twice, and the last counts", in_quotes(key)));
    try {
      if (!value) throw BadInput(place + ": " + tr("this line is not valid TOML"));
      setting->read(*value);
      failed_.erase(&*setting);
      places_[&*setting] = place;
    } catch (const BadInput& error) {
      failed_.insert(&*setting);
      result_.faults.push_back(
          // Translators: {fault} says what is wrong with a line of the settings file.
          tr("{fault}; using {key} = {value}", error.what(), key, setting->text()));
    }
  }

  std::string why_unknown(const std::string& table, const std::string& key) const {
    std::vector<std::string> names;
    for (const Setting& one : known_) {
      if (one.table == table) names.push_back(one.name);
      if (one.name == key && one.table.empty())
        return tr("{key} belongs above [keys] and [buttons]", in_quotes(key));
    }
    return tr("unknown key {key}; {advice}", in_quotes(key), suggestion(key, names));
  }

  Bindings& bindings_of(const Setting& setting) {
    return setting.table == "keys" ? result_.settings.keys : result_.settings.buttons;
  }

  /// Warns of a value that is kept, but can hardly be what was meant.
  void doubt(const Setting& setting, const std::string& place) {
    if (setting.name == "favourites") {
      for (const std::string& name : result_.settings.favourites) {
        if (std::ranges::count(all_builtin_names(), name) == 0 && !name.ends_with(".toml") &&
            !name.ends_with(".lua") && is_nearly_one_of(name, all_builtin_names()))
          complain(place, tr("{name} is no built-in randomizer; {advice}", in_quotes(name),
                             suggestion(name, all_builtin_names())));
      }
    }
    if (const std::string& code = result_.settings.language;
        setting.name == "language" && code != Settings().language && find_language(code) == nullptr)
      complain(place,
               tr("there is no language {code}, so the system's is used; the languages are {codes}",
                  in_quotes(code), and_list(language_codes())));
    if (setting.table.empty()) return;
    const Bindings& bindings = bindings_of(setting);
    const Control control = find_named(controls, setting.name)->control;
    for (const int code : bindings.of(control)) {
      if (const Control first = *bindings.bound_to(code); first != control)
        complain(place, tr("{code} is already bound to {control}", std::to_string(code),
                           in_quotes(controls[row_of(first)].name)));
    }
  }

  /// A control that has fallen back to its default keys takes none from another.
  void give_way(const Setting& setting) {
    if (setting.table.empty()) return;
    Bindings& bindings = bindings_of(setting);
    std::vector<int>& own = bindings.of(find_named(controls, setting.name)->control);
    for (const int code : std::exchange(own, {})) {
      if (!bindings.bound_to(code)) own.push_back(code);
    }
  }

  SettingsFile result_;
  const std::vector<Setting> known_ = settings_in(result_.settings);
  std::set<const Setting*> seen_;
  std::set<const Setting*> failed_;
  std::map<const Setting*, std::string> places_;
  bool has_format_ = false;
  bool understood_ = false;
};

}  // namespace

SettingsFile read_settings(std::string_view bytes, const std::string& file) {
  return SettingsReader().read(HandEdited(bytes, file), file);
}

std::string settings_text(const Settings& settings) {
  Settings copy = settings;
  std::string text = fmt::format("format = {}\n", settings_format);
  std::string table;
  for (const Setting& setting : settings_in(copy)) {
    if (std::exchange(table, setting.table) != setting.table)
      text += table == "keys" ? "\n[keys]  # USB scancodes\n" : "\n[buttons]\n";
    text += fmt::format("{} = {}\n", setting.name, setting.text());
  }
  return text;
}

std::string edited_settings(std::string_view bytes, const std::string& name, const Settings& before,
                            const Settings& after) {
  HandEdited file(bytes, name);
  std::array all{SettingsReader().read(file, name).settings, before, after};
  const auto at_top = [&](const std::string& key) {
    return std::ranges::any_of(
        file.statements(), [&](const auto& one) { return one.table.empty() && one.key == key; });
  };
  if (!at_top("format")) file.set("", "format", std::to_string(settings_format));
  const std::vector<Setting> saved = settings_in(all[0]);
  const std::vector<Setting> old = settings_in(all[1]);
  const std::vector<Setting> wanted = settings_in(all[2]);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i].text() == old[i].text()) continue;
    const std::string& table = wanted[i].table;
    if (!table.empty() && at_top(table)) {  // `keys.left = ...` and [keys] cannot stand together.
      file.remove(table);
      for (const Setting& one : saved) {
        if (one.table == table) file.set(table, one.name, one.text());
      }
    }
    file.set(table, wanted[i].name, wanted[i].text());
  }
  return file.text();
}

}  // namespace drought
