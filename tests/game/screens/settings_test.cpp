#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

/// Nothing in it has its default.
Settings own_settings() {
  Settings settings{{7, 0, 30, false}, 5, false, 2, true, true, {"tgm3", "a=b#.toml"}};
  settings.keys.of(Action::left) = {16};
  settings.keys.of(Action::right) = {15};
  return settings;
}

}  // namespace

TEST_CASE("one bad value costs that value, and the player is told which") {
  struct Typo {
    const char* from;
    const char* to;
    const char* told;
    void (*loses)(Settings&);
  };
  const auto das = [](Settings& s) { s.handling.das = Handling().das; };
  const auto ghost = [](Settings& s) { s.ghost = true; };
  const auto left = [](Settings& s) { s.keys.of(Action::left) = default_keys().of(Action::left); };
  const auto nothing = [](Settings&) {};
  for (const Typo& typo : std::vector<Typo>{
           {"das = 7", "das = 99", "s:2: 'das' must be from 0 to 20, not 99; using das = 10", das},
           {"das = 7", "das = 7.5", "s:2: 'das' must be a whole number", das},
           {"das = 7", "das: 7", "s:2: this line is not valid TOML; using das = 10", das},
           {"das = 7", "das = \"7", "s:2: this line is not valid TOML; using das = 10", das},
           {"ghost = false", "gost = false", "s:13: unknown key 'gost'; did you mean 'ghost'?",
            ghost},
           {"ghost = false", "ghost = False",
            "s:13: this line is not valid TOML; using ghost = true", ghost},
           {"left = [16]", "left = [16", "s:21: this line is not valid TOML; using left = [80]",
            left},
           {"left = [16]", "left = [\n16,\n\"J\",\n]", "s:23: 'left' must be a whole number", left},
           {"[buttons]", "[buttons", "should be just [buttons]", nothing},
           {"[buttons]", "[butons]", "did you mean 'buttons'?", nothing},
           {"[buttons]", "[buttons]\nvolume = 1", "'volume' belongs above", nothing},
           {"das = 7", "das = 1\ndas = 7", "s:3: 'das' is given twice", nothing},
           {"das = 7", "das 7", "using das = 10", das},
           {"tgm3", "tgm4", "s:17: 'tgm4' is no built-in randomizer; did you mean",
            [](Settings& s) { s.favourites[0] = "tgm4"; }},
           {"right = [15]", "right = [16]", "s:22: 16 is already bound to 'left'",
            [](Settings& s) { s.keys.of(Action::right) = {16}; }},
           {"format = 1", "", "no 'format' line", nothing},
           {"format = 1", "format = 'one'", "'format' must be a whole number", nothing}}) {
    CAPTURE(typo.to);
    const auto [settings, faults] =
        read_settings(replaced(settings_text(own_settings()), typo.from, typo.to), "s");
    Settings expected = own_settings();
    typo.loses(expected);
    CHECK(settings == expected);
    REQUIRE(faults.size() == 1);
    CHECK_THAT(faults[0], Contains(typo.told));
  }
}

TEST_CASE("a control that falls back to its default keys takes none from another") {
  const Settings settings =
      read_settings("format = 1\n[keys]\nhard_drop = 'w'\nhold = [44]", "s").settings;
  CHECK(settings.keys.bound_to(44) == Control(Action::hold));
}

TEST_CASE("settings read the same however they were saved or spelled") {
  const std::string text = settings_text(own_settings());
  const std::string top = text.substr(0, text.find("[keys]"));
  for (const std::string& saved :
       {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "\xEF\xBB\xBF" + text,
        as_utf16(text), "# caf\xE9\n" + text, replaced(text, "das =", "  \"DAS\"="),
        replaced(text, "\", ", "\",  # [one]\n\n  "), replaced(text, "[16]", "[\n16\n]"),
        top + "keys.left = [16]\nkeys.right = [15]",
        top + "keys = { left = [16], right = [15] }"}) {
    CAPTURE(saved);
    const auto [settings, faults] = read_settings(saved, "s");
    CHECK(settings == own_settings());
    CHECK(faults.empty());

    Settings changed = settings;
    changed.handling.das = 3;
    changed.favourites = {"nes"};
    changed.keys.of(Action::left) = {17, 18};
    changed.buttons.of(Action::hold) = {};
    const std::string edited = edited_settings(saved, "s", settings, changed);
    CHECK(read_settings(edited, "s").settings == changed);
    CHECK(read_settings(edited, "s").faults.empty());
    if (saved.find('\xE9') == std::string::npos) CHECK_NOTHROW(Field::parse(edited, "s"));
  }
}

TEST_CASE("changing a setting leaves the rest of the file as it was typed") {
  const Scratch folder;
  const std::string typed =
      "# Mine\r\nformat = 1\r\ndas = 6   # snappy\r\ngost = false\r\nvolume = loud\r\n\r\n"
      "[keys]\r\n# left hand\r\nleft = [4]\r\n";
  folder.write("settings.toml", typed);
  Player player(folder.path());
  CHECK(player.profile.notices().shown().size() == 2);
  player.profile.change([](Settings& settings) {
    settings.handling.das = 5;
    settings.volume = 3;
    settings.previews = 1;
  });
  player.settle();
  CHECK(read(folder / "settings.toml") ==
        replaced(replaced(typed, "das = 6", "das = 5"), "loud", "3\r\npreviews = 1"));
}
