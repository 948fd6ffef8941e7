#include <climits>

#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/picker_screen.hpp"
#include "randomizers/io/numbers.hpp"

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

std::string on_or_off(bool on) { return on ? tr_in("a setting", "on") : tr_in("a setting", "off"); }

MenuItem toggle(Screens& screens, const char* id, const std::string& label, bool Settings::* flag,
                const std::string& help) {
  return setting(screens, id, label, on_or_off(screens.profile.settings().*flag), help,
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
  // Translators: This is a time in frames, and then in milliseconds.
  return tr("{frames} ({milliseconds} ms)", ticks,
            decimal(1000 * rule_sets()[0].seconds(ticks), 0));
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
      tr("Guards"),
      tr("These protect a good game from a slip"),
      {setting(
           screens, "hard-drop-guard", tr("Hard drop guard"),
           now.drop_guard == 0 ? on_or_off(false) : ticks_text(now.drop_guard),
           tr("Ignores a hard drop just after a piece has locked by itself, and a double press"),
           [](Settings& s, int step) { nudge(s.drop_guard, step, 0, Settings::max_drop_guard); }),
       setting(screens, "held-soft-drop", tr("Held soft drop"),
               now.handling.carry_soft_drop ? tr_in("soft drop", "carries on")
                                            : tr_in("soft drop", "ends with the piece"),
               tr("Whether you must press soft drop again for each new piece"),
               [](Settings& s, int) { s.handling.carry_soft_drop = !s.handling.carry_soft_drop; }),
       toggle(screens, "hold-to-restart", tr("Hold to restart"), &Settings::restart_guard,
              tr_n("After {count} piece, a stray press of Restart does nothing",
                   "After {count} pieces, a stray press of Restart does nothing",
                   Settings::pieces_worth_guarding)),
       toggle(screens, "hide-the-well-in-a-pause", tr("Hide the well in a pause"),
              &Settings::hide_paused, tr("This stops a pause from being used to plan")),
       toggle(screens, "countdown", tr("Countdown"), &Settings::countdown,
              tr("Before each game, and after a pause")),
       screens.back_item()}};
}

void pick_favourites(Screens& screens) {
  Profile& profile = screens.profile;
  pick_several(
      screens,
      {tr("Favourites"),
       tr("The Randomizer key goes through the ticked ones, in the order that you tick them."),
       [&profile] { return profile.settings().favourites; },
       [&profile](const std::vector<std::string>& keys) {
         profile.change([&](Settings& settings) { settings.favourites = keys; });
       },
       true});
}

MenuPage settings_page(Screens& screens) {
  const Settings& now = screens.profile.settings();
  const Handling& handling = now.handling;
  return {
      tr("Settings"),
      tr("Saved as you change them"),
      {setting(screens, "das", "DAS", ticks_text(handling.das),
               tr("Frames before a held Left or Right starts to repeat, under modern rules"),
               [](Settings& s, int step) { nudge(s.handling.das, step, 0, Handling::max_das); }),
       setting(screens, "arr", "ARR",
               handling.arr == Handling::instant ? tr("0 (instant)") : ticks_text(handling.arr),
               tr("Frames between repeats. At 0 the piece goes straight to the wall."),
               [](Settings& s, int step) { nudge(s.handling.arr, step, 0, Handling::max_arr); }),
       setting(screens, "das-cut", tr("DAS cut"),
               handling.das_cut == 0 ? on_or_off(false) : ticks_text(handling.das_cut),
               tr("Frames for which a held Left or Right pauses after a rotation or a new piece"),
               [](Settings& s, int step) {
                 nudge(s.handling.das_cut, step, 0, Handling::max_das_cut);
               }),
       setting(screens, "soft-drop", tr_in("control", "Soft drop"),
               handling.soft_drop == Handling::instant ? tr_in("soft drop", "instant")
                                                       : std::to_string(handling.soft_drop) + "x",
               tr("How much faster a piece falls while you hold soft drop"), step_soft_drop),
       setting(screens, "keep-das-charge", tr("Keep DAS charge"), on_or_off(handling.keep_charge),
               tr("If you hold both directions and let go of one, the other repeats at once"),
               [](Settings& s, int) { s.handling.keep_charge = !s.handling.keep_charge; }),
       MenuItem{"previews",
                tr("Previews"),
                std::to_string(now.previews),
                tr("How many pieces you see coming, from the next game on"),
                {},
                [&screens](int step) { step_previews(screens, step); }},
       toggle(screens, "ghost", tr("Ghost"), &Settings::ghost,
              tr("Show where the piece will land")),
       setting(screens, "volume", tr("Volume"),
               now.volume == 0 ? on_or_off(false) : std::to_string(now.volume), "",
               [](Settings& s, int step) { nudge(s.volume, step, 0, Settings::max_volume); }),
       toggle(screens, "colour-blind-blocks", tr("Colour-blind blocks"), &Settings::colour_blind,
              tr("Colours that are easier to tell apart, and a pattern on each piece")),
       toggle(screens, "reduced-flashing", tr("Reduced flashing"), &Settings::reduced_flashing,
              tr("No white flashes or sparks")),
       language_item(screens),
       screens.link(
           "guards", tr("Guards"), [&] { return guards_page(screens); },
           tr("Protect a good game from a slip, such as a late hard drop")),
       {"favourites", tr("Favourites"), "",
        tr("The randomizers that one key switches between as you play"),
        [&] { pick_favourites(screens); }},
       {"keys", tr("Keys"), "", "", [&] { open_key_bindings(screens, Device::keyboard); }},
       {"gamepad", tr("Gamepad"), "", "", [&] { open_key_bindings(screens, Device::pad); }},
       screens.back_item()}};
}

}  // namespace

void open_settings(Screens& screens) {
  screens.push<PageScreen>([&] { return settings_page(screens); });
}

}  // namespace drought
