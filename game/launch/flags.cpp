#include "game/launch/flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "game/recordings/flags.hpp"
#include "game/rules/modes.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought {

cli::Command game_command() {
  std::vector<std::string> families;
  for (const Mode* mode : mode_families())
    families.insert(families.end(), std::string(mode->family()));
  cli::Command command{
      "drought",
      "A falling-block game whose randomizer you can switch as you play",
      {{"FILE", "FILE", "A replay, a randomizer, a well, a backup or a recorded game to open"}},
      {{"drought", "Open the menu"},
       {"drought --play -r uniform", "Start at once, with a die picking each piece"},
       {"drought --play --mode dig --goal 18", "Clear 18 rows of garbage"},
       {"drought --rules classic --level 18", "The NES, at tournament speed"},
       {"drought -r bag7 --beside uniform --rules classic",
        "What droughts cost: two wells, one bot"},
       {"drought --bot --speed max", "Fill the overlay in seconds; Tab switches the randomizer"}}};
  const auto add = [&](const char* group, std::vector<cli::Option> options) {
    for (cli::Option& option : options) option.group = group;
    std::ranges::move(options, std::back_inserter(command.options));
  };
  add("To play",
      {{"--play", "", "Skip the menu and the countdown, and ignore your last choices"},
       {"--mode", "MODE",
        fmt::format("One of {} (default marathon; zen for the bot)", joined(families))},
       {"--goal", "N",
        "A sprint's lines: 20, 40 (default) or 100. A dig's rows: 10 (default), 18, 40 or 100"},
       {"--rules", "modern|classic", "Guideline or NES rules (default modern)"},
       {"--level", "N", "Start at this level: 1 to 20, or 0 to 29 under classic rules"},
       {"-r,--randomizer", "NAME|FILE",
        "A name, or a .toml or .lua file (default bag7; nes under classic rules)"},
       {"--previews", "1-6", "How many pieces you see coming (default 3; classic rules show one)"},
       {"--code", "CODE", "Play a friend's challenge: the same pieces, and a result to beat"}});
  add("For dig and versus",
      {{"--holes", "NAME|FILE",
        "What places the holes (default holes-jstris; holes-even in versus)"},
       {"--opponent", "1-5",
        "How well the bot plays versus (default 1); --beside gives it a randomizer"},
       {"--messiness", "0-100",
        "The chance in 100 that a row of an attack gets a new hole (default 0)"}});
  add("To learn and practise",
      {{"--tour", "", "Take the tour, Dice or cards?"},
       {"--blind", "", "Take the blind test: play, then guess the randomizer"},
       {"--seed", "N", "Get the same pieces in every game, as practice (decimal or 0x hex)"},
       {"--well", "FILE", "Practise from the well in this file: a fumen, or a line for each row"},
       {"--replay", "FILE", "Watch a replay"},
       {"--trust", "", "Open a replay even if it is very slow to load"}});
  add("To watch or race the bot",
      {{"--bot", "", "Let the bot play"},
       {"--beside", "NAME|FILE",
        "Add a second well with this randomizer; with --play, you race the bot"},
       {"--bot-style", "survive|stack",
        "Clear lines at once, or wait for tetrises (default stack)"},
       {"--pace", "N", "The bot's pieces a second: 0.25, 0.5, 0.75, 1, 1.5, 2 (default), 3 or 4"},
       {"--speed", "X",
        "How fast the bot or a replay is shown: 0.25, 0.5, 1, 2, 4, 16, 64 or max"}});
  const char* recorded = "To use a game recorded elsewhere";
  add(recorded,
      {{"--sequence", "FILE", "Play its pieces; any file that drought-lab audit reads will do"}});
  add(recorded, recordings::reading_flags());
  add("To save a game's results",
      {{"--record", "FILE", "Write the last game's replay"},
       {"--record-beside", "FILE", "Write the replay of the second well"},
       {"--telemetry", "FILE", "Write the last game's counts as JSON"},
       cli::force_option()});
  add("To set up",
      {{"--language", "CODE|FILE",
        fmt::format("One of {}, or a .mo file to try (default: your setting, or the system's)",
                    joined(language_codes()))},
       {"--window", "WxH", "The size of the window (default 1280x720)"},
       {"--data-dir", "DIR", "Keep settings, records and replays here"}});
  return command;
}

const Language* language_in(const cli::Arguments& arguments) {
  if (!arguments.has("--language")) return nullptr;
  const std::string given = arguments.text("--language");
  if (!given.ends_with(".mo") && !given.ends_with(".po")) {
    const Language* found = find_language(given);
    return found != nullptr ? found
                            : &languages()[arguments.choice("--language", language_codes())];
  }
  const std::string bytes = read_file(given, large_file_limit);
  // A language must outlive its use.
  static std::deque<Language> tried;
  try {
    return &tried.emplace_back(std::filesystem::path(given).stem().string(), read_catalogue(bytes));
  } catch (const BadInput& error) {
    throw BadInput(printable(given) + ": " + error.what());
  }
}

}  // namespace drought
