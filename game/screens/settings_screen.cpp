#include <fmt/format.h>

#include <climits>

#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

/// Returns an item whose Left and Right edit the settings.
MenuItem setting(Screens& screens, const std::string& id, const std::string& label,
                 const std::string& value, const std::string& help,
                 const std::function<void(Settings&, int)>& edit) {
  return {id, label, value, help, {}, [&screens, edit](int step) {
            screens.profile.change([&](Settings& settings) { edit(settings, step); });
          }};
}

MenuItem toggle(Screens& screens, const char* id, const char* label, bool Settings::* flag,
                const std::string& help) {
  return setting(screens, id, label, screens.profile.settings().*flag ? "on" : "off", help,
                 [flag](Settings& settings, int) { settings.*flag = !(settings.*flag); });
}

void step_previews(Screens& screens, int step) {
  // From now on the setting counts, and not a number that was given by a flag.
  screens.main_menu().choices.previews.reset();
  screens.profile.change([step](Settings& settings) {
    settings.previews = std::clamp(settings.previews + step, 1, rule_sets()[0].max_previews);
  });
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
  // The settings file may hold a value that lies between two of the factors.
  const auto slower = std::ranges::lower_bound(factors, speed(factor), {}, speed) - factors.begin();
  const auto next = step < 0 ? slower - 1 : slower + (factors[slower] == factor ? 1 : 0);
  if (next >= 0 && next < std::ssize(factors)) factor = factors[next];
}

MenuPage guards_page(Screens& screens) {
  const Settings& now = screens.profile.settings();
  return {
      "Guards",
      "Against the slips that end good games",
      {setting(
           screens, "hard-drop-guard", "Hard drop guard",
           now.drop_guard == 0 ? "off" : ticks_text(now.drop_guard),
           "A hard drop that comes too late for its piece, or twice, is ignored",
           [](Settings& s, int step) { nudge(s.drop_guard, step, 0, Settings::max_drop_guard); }),
       setting(screens, "held-soft-drop", "Held soft drop",
               now.handling.carry_soft_drop ? "carries on" : "ends with the piece",
               "Whether each piece needs a new press",
               [](Settings& s, int) { s.handling.carry_soft_drop = !s.handling.carry_soft_drop; }),
       toggle(screens, "hold-to-restart", "Hold to restart", &Settings::restart_guard,
              fmt::format("After {} pieces, a stray press of Restart does nothing",
                          Settings::pieces_worth_guarding)),
       toggle(screens, "hide-the-well-in-a-pause", "Hide the well in a pause",
              &Settings::hide_paused, "So that a pause is no time to plan"),
       toggle(screens, "countdown", "Countdown", &Settings::countdown,
              "Before each game, and after a pause"),
       screens.back_item()}};
}

MenuPage favourites_page(Screens& screens) {
  MenuPage page{"Favourites",
                "The live switch goes round these, in order. Either arrow adds or removes one."};
  const std::vector<std::string>& favourites = screens.profile.settings().favourites;
  for (const Collection::Entry& entry : screens.profile.collection().entries()) {
    if (!entry.randomizer) {
      page.items.push_back({std::to_string(page.items.size()), entry.key, "broken", entry.error});
      continue;
    }
    const auto place = std::ranges::find(favourites, entry.key) - favourites.begin();
    page.items.push_back(
        setting(screens, std::to_string(page.items.size()), entry.randomizer->info().title,
                place < std::ssize(favourites) ? std::to_string(place + 1) : "-",
                entry.randomizer->info().description, [key = entry.key](Settings& settings, int) {
                  if (std::erase(settings.favourites, key) == 0) settings.favourites.push_back(key);
                }));
  }
  page.items.push_back(screens.back_item());
  return page;
}

MenuPage settings_page(Screens& screens) {
  const Settings& now = screens.profile.settings();
  const Handling& handling = now.handling;
  return {
      "Settings",
      "Saved as you change them",
      {setting(screens, "das", "DAS", ticks_text(handling.das),
               "Ticks before a held key starts to repeat, under modern rules",
               [](Settings& s, int step) { nudge(s.handling.das, step, 0, Handling::max_das); }),
       setting(screens, "arr", "ARR",
               handling.arr == Handling::instant ? "0 (instant)" : ticks_text(handling.arr),
               "Ticks between repeats; 0 goes straight to the wall",
               [](Settings& s, int step) { nudge(s.handling.arr, step, 0, Handling::max_arr); }),
       setting(screens, "das-cut", "DAS cut",
               handling.das_cut == 0 ? "off" : ticks_text(handling.das_cut),
               "Ticks that a held key rests after a rotation or a new piece",
               [](Settings& s, int step) {
                 nudge(s.handling.das_cut, step, 0, Handling::max_das_cut);
               }),
       setting(screens, "soft-drop", "Soft drop",
               handling.soft_drop == Handling::instant ? "instant"
                                                       : fmt::format("{}x", handling.soft_drop),
               "How much faster than gravity", step_soft_drop),
       setting(screens, "keep-das-charge", "Keep DAS charge", handling.keep_charge ? "on" : "off",
               "With both directions held, whether the first repeats at once when you let go of "
               "the second",
               [](Settings& s, int) { s.handling.keep_charge = !s.handling.keep_charge; }),
       MenuItem{"previews",
                "Previews",
                std::to_string(now.previews),
                "The length of the queue, from the next game on",
                {},
                [&screens](int step) { step_previews(screens, step); }},
       toggle(screens, "ghost", "Ghost", &Settings::ghost, "Show where the piece will land"),
       setting(screens, "volume", "Volume", now.volume == 0 ? "off" : std::to_string(now.volume),
               "", [](Settings& s, int step) { nudge(s.volume, step, 0, Settings::max_volume); }),
       toggle(screens, "colour-blind-blocks", "Colour-blind blocks", &Settings::colour_blind,
              "A safer palette and a pattern for each piece, in the charts too"),
       toggle(screens, "reduced-flashing", "Reduced flashing", &Settings::reduced_flashing,
              "No white flashes or sparks"),
       screens.link(
           "guards", "Guards", [&] { return guards_page(screens); },
           "Against a late drop, a stray restart and the like"),
       screens.link(
           "favourites", "Favourites", [&] { return favourites_page(screens); },
           "The randomizers that the live switch goes round"),
       {"keys", "Keys", "", "", [&] { open_key_bindings(screens, Device::keyboard); }},
       {"gamepad", "Gamepad", "", "", [&] { open_key_bindings(screens, Device::pad); }},
       screens.back_item()}};
}

}  // namespace

void open_settings(Screens& screens) {
  screens.push<PageScreen>([&] { return settings_page(screens); });
}

}  // namespace drought
