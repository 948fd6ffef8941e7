#include <fmt/format.h>

#include <climits>

#include "game/screens/screens.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

/// An item whose Left and Right edit the settings.
MenuItem setting(Menus& menus, const std::string& label, const std::string& value,
                 const std::string& help, const std::function<void(Settings&, int)>& edit) {
  return {label, value, help, {}, [&menus, edit](int step) {
            const Settings before = menus.profile.settings();
            menus.profile.change([&](Settings& settings) { edit(settings, step); });
            menus.session.apply_settings(before);
          }};
}

MenuItem toggle(Menus& menus, const std::string& label, bool Settings::* flag,
                const std::string& help) {
  return setting(menus, label, menus.profile.settings().*flag ? "on" : "off", help,
                 [flag](Settings& settings, int) { settings.*flag = !(settings.*flag); });
}

void nudge(int& value, int step, int least, int most) {
  value = std::clamp(value + step, least, most);
}

std::string ticks_text(int ticks) {
  return fmt::format("{} ({:.0f} ms)", ticks, 1000 * rule_sets()[0].seconds(ticks));
}

void step_soft_drop(Settings& settings, int step) {
  constexpr std::array factors{2, 5, 10, 15, 20, 30, Handling::max_soft_drop, Handling::instant};
  int& factor = settings.handling.soft_drop;
  const auto speed = [](int one) { return one == Handling::instant ? INT_MAX : one; };
  // The file may hold a value between two of these.
  const auto slower = std::ranges::lower_bound(factors, speed(factor), {}, speed) - factors.begin();
  const auto next = step < 0 ? slower - 1 : slower + (factors[slower] == factor ? 1 : 0);
  if (next >= 0 && next < std::ssize(factors)) factor = factors[next];
}

MenuPage bindings_page(Menus& menus, bool on_pad) {
  const Bindings& bindings =
      on_pad ? menus.profile.settings().buttons : menus.profile.settings().keys;
  MenuPage page{on_pad ? "Gamepad" : "Keys", "Bound by place, whatever the keyboard's layout"};
  if (on_pad) {
    const std::vector<std::string> pads = menus.devices.pad_names();
    page.subtitle = pads.empty() ? "No gamepad is connected" : "Connected: " + joined(pads);
  }
  for (const ControlInfo& info : controls) {
    const Control control = info.control;
    std::vector<std::string> names(bindings.of(control).size());
    std::ranges::transform(bindings.of(control), names.begin(), [&](int code) {
      return on_pad ? menus.devices.button_name(code) : Devices::key_name(code);
    });
    const bool waiting = menus.rebinding && menus.rebinding->control == control;
    if (names.empty()) names = {"none"};
    page.items.push_back({std::string(info.title), waiting ? "press one now" : joined(names),
                          "Confirm, then press one to add it, or one that is listed to remove it",
                          [&menus, control, on_pad] { menus.rebinding = {control, on_pad}; }});
  }
  page.items.push_back({"Restore the defaults", "", "", [&menus, on_pad] {
                          menus.profile.change([on_pad](Settings& settings) {
                            (on_pad ? settings.buttons : settings.keys) =
                                on_pad ? default_buttons() : default_keys();
                          });
                        }});
  page.items.push_back(menus.back_item());
  return page;
}

MenuPage guards_page(Menus& menus) {
  const Settings& now = menus.profile.settings();
  return {
      "Guards",
      "Against the slips that end good games",
      {setting(
           menus, "Hard drop guard", now.drop_guard == 0 ? "off" : ticks_text(now.drop_guard),
           "A hard drop that comes too late for its piece, or twice, is ignored",
           [](Settings& s, int step) { nudge(s.drop_guard, step, 0, Settings::max_drop_guard); }),
       setting(menus, "Held soft drop",
               now.handling.carry_soft_drop ? "carries on" : "ends with the piece",
               "Whether each piece needs a new press",
               [](Settings& s, int) { s.handling.carry_soft_drop = !s.handling.carry_soft_drop; }),
       toggle(menus, "Hold to restart", &Settings::restart_guard,
              fmt::format("After {} pieces, a stray press of Restart does nothing",
                          Settings::pieces_worth_guarding)),
       toggle(menus, "Hide the well in a pause", &Settings::hide_paused,
              "So that a pause is no time to plan"),
       toggle(menus, "Countdown", &Settings::countdown, "Before each game, and after a pause"),
       menus.back_item()}};
}

MenuPage favourites_page(Menus& menus) {
  MenuPage page{"Favourites",
                "The live switch goes round these, in order. Either arrow adds or removes one."};
  const std::vector<std::string>& favourites = menus.profile.settings().favourites;
  for (const Collection::Entry& entry : menus.profile.collection().entries()) {
    if (!entry.randomizer) {
      page.items.push_back({entry.key, "broken", entry.error});
      continue;
    }
    const auto place = std::ranges::find(favourites, entry.key) - favourites.begin();
    page.items.push_back(setting(menus, entry.randomizer->info().title,
                                 place < std::ssize(favourites) ? std::to_string(place + 1) : "-",
                                 entry.randomizer->info().description,
                                 [key = entry.key](Settings& settings, int) {
                                   if (std::erase(settings.favourites, key) == 0)
                                     settings.favourites.push_back(key);
                                 }));
  }
  page.items.push_back(menus.back_item());
  return page;
}

}  // namespace

MenuPage settings_page(Menus& menus) {
  const Settings& now = menus.profile.settings();
  const Handling& handling = now.handling;
  return {
      "Settings",
      "Saved as you change them",
      {setting(menus, "DAS", ticks_text(handling.das),
               "Ticks before a held key starts to repeat, under modern rules",
               [](Settings& s, int step) { nudge(s.handling.das, step, 0, Handling::max_das); }),
       setting(menus, "ARR",
               handling.arr == Handling::instant ? "0 (instant)" : ticks_text(handling.arr),
               "Ticks between repeats; 0 goes straight to the wall",
               [](Settings& s, int step) { nudge(s.handling.arr, step, 0, Handling::max_arr); }),
       setting(menus, "DAS cut", handling.das_cut == 0 ? "off" : ticks_text(handling.das_cut),
               "Ticks that a held key rests after a turn or a new piece",
               [](Settings& s, int step) {
                 nudge(s.handling.das_cut, step, 0, Handling::max_das_cut);
               }),
       setting(menus, "Soft drop",
               handling.soft_drop == Handling::instant ? "instant"
                                                       : fmt::format("{}x", handling.soft_drop),
               "How much faster than gravity", step_soft_drop),
       setting(menus, "Older direction", handling.keep_charge ? "keeps its charge" : "starts again",
               "What the older of two held directions does when you let go of the newer",
               [](Settings& s, int) { s.handling.keep_charge = !s.handling.keep_charge; }),
       setting(
           menus, "Previews", std::to_string(now.previews),
           "The length of the queue, from the next game on",
           [](Settings& s, int step) { nudge(s.previews, step, 1, rule_sets()[0].max_previews); }),
       toggle(menus, "Ghost", &Settings::ghost, "Show where the piece will land"),
       setting(menus, "Volume", now.volume == 0 ? "off" : std::to_string(now.volume), "",
               [](Settings& s, int step) { nudge(s.volume, step, 0, Settings::max_volume); }),
       toggle(menus, "Colour-blind blocks", &Settings::colour_blind,
              "A safer palette and a pattern for each piece, in the charts too"),
       toggle(menus, "Reduced flashing", &Settings::reduced_flashing, "No white flashes or sparks"),
       menus.link("Guards", guards_page, "Against a late drop, a stray restart and the like"),
       menus.link("Favourites", favourites_page, "The randomizers that the live switch goes round"),
       menus.link("Keys", [](Menus& m) { return bindings_page(m, false); }),
       menus.link("Gamepad", [](Menus& m) { return bindings_page(m, true); }), menus.back_item()}};
}

}  // namespace drought
