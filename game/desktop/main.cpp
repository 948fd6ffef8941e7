#include <fmt/format.h>

#include <chrono>

#include "game/desktop/loop.hpp"
#include "game/recordings/reader.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/headway.hpp"
#include "randomizers/support/cli/command.hpp"
#include "randomizers/support/console.hpp"
#include "randomizers/support/file_ledger.hpp"
#include "randomizers/support/files.hpp"

namespace drought {
namespace {

/// The platform's folder for this user's data.
std::filesystem::path user_folder() {
  const Owned<char, SDL_free> path(SDL_GetPrefPath(nullptr, "drought"));
  if (path) return path.get();
  // It could not be made. Naming it all the same lets the game say why nothing is saved.
  const char* home = SDL_getenv("HOME");
  return std::filesystem::path(home ? home : ".") / ".local/share/drought";
}

Launch launch_of(const cli::Arguments& arguments) {
  const RuleSet& rules = rule_sets()[arguments.choice("--rules", names_of(rule_sets()))];
  Launch launch{
      {find_randomizer(arguments.text("--randomizer", std::string(rules.default_randomizer))),
       arguments.seed(), &rules}};
  launch.setup.mode = &modes[arguments.choice("--mode", names_of(modes))];
  launch.setup.level =
      arguments.count("--level", rules.first_level, rules.first_level, rules.last_level);
  if (arguments.has("--previews"))
    launch.previews = arguments.count("--previews", 0, 1, rule_sets()[0].max_previews);
  launch.keep_seed = arguments.has("--seed");
  launch.telemetry = arguments.text("--telemetry");
  launch.record = arguments.text("--record");
  return launch;
}

int speed_of(const cli::Arguments& arguments) {
  if (!arguments.has("--speed")) return TickClock::normal;
  return static_cast<int>(
      arguments.choice("--speed", {"0.25", "0.5", "1", "2", "4", "16", "64", "max"}));
}

/// Returns false if the work was given up, being too slow to keep the window waiting for.
bool done_at_once(const std::function<void()>& work) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(400);
  try {
    const Watch watch([&](const Headway&) {
      if (std::chrono::steady_clock::now() > deadline) throw Stopped();
    });
    work();
    return true;
  } catch (const Stopped&) {
    return false;
  }
}

/// A bad replay ends the program just as it would have before the window opened.
void watch_when_verified(Session& session, const std::function<Replay()>& open, int speed) {
  session.errand().start("Opening the replay", [&session, open, speed]() -> Errand::Then {
    try {
      return [&session, speed, replay = open()] {
        session.watch(replay);
        session.clock().set_speed(speed);
      };
    } catch (const BadInput& error) {
      return [error] { throw BadInput(error); };
    }
  });
}

int play(const cli::Arguments& arguments) {
  const Store::Path folder =
      arguments.has("--data-dir") ? Store::Path(arguments.text("--data-dir")) : user_folder();
  for (const char* flag : {"--telemetry", "--record"}) {
    if (arguments.has(flag)) FileLedger::claim_output(arguments.text(flag), flag);
  }
  if (arguments.has("--telemetry") || arguments.has("--record")) {
    for (const Store::Path& file : Store::inputs(folder))
      FileLedger::note_input(file, "the game's own " + printable(file.filename().string()));
  }
  Launch launch = launch_of(arguments);
  std::vector<std::string> notes;
  if (arguments.has("--sequence")) {
    launch.setup.sequence = recordings::read_all(
        arguments.text("--sequence"),
        {arguments.text("--order"), arguments.text("--column"), arguments.has("--trust")}, notes);
  }
  const int speed = speed_of(arguments);
  const auto [width, height] =
      arguments.has("--window")
          ? parse_size("--window", arguments.text("--window"), {640, 360}, {7680, 4320})
          : std::pair(0, 0);
  const Randomizer randomizer = launch.setup.randomizer;
  if (!done_at_once([&] { randomizer.dealer(0); }))
    launch.setup.randomizer = find_randomizer("bag7");
  std::function<Replay()> open_replay;
  std::optional<Replay> replay;
  if (const std::string file = arguments.text("--replay"); !file.empty()) {
    open_replay = [text = read_file(file, large_file_limit), file,
                   trust = Trust{arguments.has("--trust")}] {
      return verified_playback(text, file, trust).replay();
    };
    if (done_at_once([&] { replay = open_replay(); })) open_replay = nullptr;
  }

  console::show_status({});
  catch_signals();
  const Window window(width, height);
  Profile profile(folder);
  for (const std::string& note : notes) profile.warn(note);
  Session session(profile, launch);
  session.bot_speed = speed;
  profile.collection().add(randomizer);
  session.switch_to(randomizer);
  if (replay) {
    session.watch(std::move(*replay));
    session.clock().set_speed(speed);
  } else if (open_replay) {
    watch_when_verified(session, std::exchange(open_replay, nullptr), speed);
  } else if (arguments.has("--bot")) {
    session.start_bot(arguments.has("--mode") ? launch.setup.mode : &modes.back());
  } else if (arguments.has("--play")) {
    session.start(false);
  }
  return run_loop(window, session, profile) ? 0 : cli::exit_failure;
}

}  // namespace
}  // namespace drought

int main(int argc, char** argv) {
  return drought::cli::run(
      {"drought",
       "A falling-block game whose randomizer you can switch as you play",
       {{"-r,--randomizer", "NAME|FILE",
         "What deals the pieces (default bag7; nes under classic rules)"},
        {"--seed", "N", "64 bits, decimal or 0x hex; every game then uses it"},
        {"--play", "", "Skip the menu and the countdown"},
        {"--rules", "modern|classic", "Guideline or NES rules (default modern)"},
        {"--mode", "MODE", "marathon, sprint, ultra or zen (default marathon; zen for the bot)"},
        {"--level", "N", "Start at this level: 1 to 20, or 0 to 29 under classic rules"},
        {"--previews", "1-6", "The length of the queue (default 3; classic rules show one)"},
        {"--sequence", "FILE", "Deal a recorded game's pieces, in any form that audit reads"},
        {"--order", "LETTERS", "For --sequence: the pieces that the digits 0, 1, 2... stand for"},
        {"--column", "NAME", "For --sequence: the CSV column with the pieces"},
        {"--telemetry", "FILE", "Write the last game's counts as JSON"},
        {"--record", "FILE", "Write the last game's replay"},
        {"--replay", "FILE", "Watch a replay"},
        {"--trust", "", "Open a replay even if that takes far longer than its size suggests"},
        {"--bot", "", "Let the bot play"},
        {"--speed", "X", "Of the bot or a replay: 0.25, 0.5, 1, 2, 4, 16, 64 or max"},
        {"--window", "WxH", "The size of the window (default 1280x720)"},
        {"--data-dir", "DIR", "Keep settings, records and replays here"}},
       {{"drought", "Open the menu"},
        {"drought --play -r uniform", "Start at once, with dice for a dealer"},
        {"drought --rules classic --level 18", "The NES, at tournament speed"},
        {"drought --bot --speed max", "Fill the overlay in seconds; Tab switches the randomizer"}},
       drought::play},
      argc, argv);
}
