#include "game/launch/flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/recordings/flags.hpp"
#include "game/rules/modes.hpp"

namespace drought {

cli::Command game_command() {
  cli::Command command{
      "drought",
      "A falling-block game whose randomizer you can switch as you play",
      {{"FILE", "FILE",
        "A replay to watch, a randomizer or a well to play, or a recorded game to audit"},
       {"-r,--randomizer", "NAME|FILE",
        "A name, or a .toml or .lua file (default bag7; nes under classic rules)"},
       {"--seed", "N", "64 bits, decimal or 0x hex; every game then uses it, as practice"},
       {"--play", "", "Skip the menu and the countdown, and ignore your last choices"},
       {"--code", "CODE", "Take up a challenge: the same pieces, and a result to beat"},
       {"--tour", "", "Take the tour, Dice or cards?"},
       {"--blind", "", "Take the blind test: play, then guess the randomizer"},
       {"--rules", "modern|classic", "Guideline or NES rules (default modern)"},
       {"--mode", "MODE",
        fmt::format("One of {} (default marathon; zen for the bot)", joined(names_of(modes)))},
       {"--level", "N", "Start at this level: 1 to 20, or 0 to 29 under classic rules"},
       {"--previews", "1-6", "The length of the queue (default 3; classic rules show one)"},
       {"--sequence", "FILE", "Deal a recorded game's pieces, in any form that audit reads"},
       {"--well", "FILE", "Practise from the well in this file: a fumen, or a line for each row"},
       {"--telemetry", "FILE", "Write the last game's counts as JSON"},
       {"--record", "FILE", "Write the last game's replay"},
       cli::force_option(),
       {"--replay", "FILE", "Watch a replay"},
       {"--trust", "", "Open a replay even if that takes far longer than its size suggests"},
       {"--bot", "", "Let the bot play"},
       {"--bot-style", "survive|stack",
        "Clear lines at once, or wait for tetrises (default stack)"},
       {"--pace", "N", "The bot's pieces a second: 0.25, 0.5, 0.75, 1, 1.5, 2 (default), 3 or 4"},
       {"--beside", "NAME|FILE",
        "A second well, dealt by this. The bot plays both; with --play, you race it"},
       {"--record-beside", "FILE", "Write the replay of the second well"},
       {"--speed", "X", "Of the bot or a replay: 0.25, 0.5, 1, 2, 4, 16, 64 or max"},
       {"--window", "WxH", "The size of the window (default 1280x720)"},
       {"--data-dir", "DIR", "Keep settings, records and replays here"}},
      {{"drought", "Open the menu"},
       {"drought --play -r uniform", "Start at once, with dice for a dealer"},
       {"drought --rules classic --level 18", "The NES, at tournament speed"},
       {"drought -r bag7 --beside uniform --rules classic",
        "What droughts cost: two wells, one bot"},
       {"drought --bot --speed max", "Fill the overlay in seconds; Tab switches the randomizer"}}};
  const auto after = std::ranges::find(command.options, "--sequence", &cli::Option::flags) + 1;
  std::ranges::copy(recordings::reading_flags(), std::inserter(command.options, after));
  return command;
}

}  // namespace drought
