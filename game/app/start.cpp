#include "game/app/start.hpp"

#include <fmt/format.h>

#include "game/match/playable.hpp"
#include "game/platform/perform.hpp"
#include "game/recordings/flags.hpp"
#include "game/screens/parts/inbox.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"

namespace drought {
namespace {

void refuse_clashes(const cli::Arguments& arguments) {
  const auto refuse = [&](const char* flag, std::initializer_list<const char*> others) {
    for (const char* other : others) {
      if (arguments.has(flag) && arguments.has(other))
        throw BadInput(fmt::format("give {} or {}, not both", flag, other));
    }
  };
  refuse("--code", {"--randomizer", "--seed", "--rules", "--mode", "--level", "--sequence"});
  refuse("--code", {"--tour", "--blind"});
  refuse("--tour", {"--blind"});
  for (const char* flag : {"--code", "--tour", "--blind"})
    refuse(flag, {"FILE", "--replay", "--bot", "--beside"});
  refuse("--beside", {"--replay"});
  if (arguments.has("--record-beside") && !arguments.has("--beside"))
    throw BadInput("--record-beside needs --beside");
}

Launch::Opening opening_of(const cli::Arguments& arguments) {
  if (arguments.has("--tour")) return Launch::Opening::tour;
  if (arguments.has("--blind")) return Launch::Opening::blind_test;
  const bool busy = std::ranges::any_of(
      std::array{"--play", "--bot", "--beside", "--code", "--replay", "--sequence", "FILE"},
      [&](const char* flag) { return arguments.has(flag); });
  return busy ? Launch::Opening::nothing : Launch::Opening::offer_of_tour;
}

bot::Options manner_of(const cli::Arguments& arguments) {
  bot::Options manner;
  if (arguments.has("--bot-style"))
    manner.style = static_cast<bot::Style>(arguments.choice("--bot-style", bot::style_names()));
  if (!arguments.has("--pace")) return manner;
  std::vector<std::string> paces(bot::Options::paces.size());
  std::ranges::transform(bot::Options::paces, paces.begin(),
                         [](double pace) { return fmt::format("{}", pace); });
  manner.pace = bot::Options::paces[arguments.choice("--pace", paces)];
  return manner;
}

Launch launch_of(const cli::Arguments& arguments) {
  refuse_clashes(arguments);
  const RuleSet& rules = rule_sets()[arguments.choice("--rules", names_of(rule_sets()))];
  const Randomizer randomizer = playable(
      find_randomizer(arguments.text("--randomizer", std::string(rules.default_randomizer))));
  Launch launch{{randomizer, arguments.seed(SeedStyle(randomizer)), &rules}};
  launch.setup.mode = &modes[arguments.choice("--mode", names_of(modes))];
  launch.setup.level =
      arguments.count("--level", rules.first_level, rules.first_level, rules.last_level);
  if (arguments.has("--previews"))
    launch.previews = arguments.count("--previews", 0, 1, rule_sets()[0].max_previews);
  launch.keep_seed = arguments.has("--seed");
  launch.telemetry = arguments.text("--telemetry");
  launch.record = arguments.text("--record");
  launch.record_beside = arguments.text("--record-beside");
  launch.reading = recordings::reading_options(arguments);
  launch.bot = manner_of(arguments);
  launch.opening = opening_of(arguments);
  launch.recall = !arguments.has("--play") && !arguments.has("--bot") && !arguments.has("--beside");
  return launch;
}

int speed_of(const cli::Arguments& arguments) {
  if (!arguments.has("--speed")) return TickClock::normal;
  return static_cast<int>(
      arguments.choice("--speed", {"0.25", "0.5", "1", "2", "4", "16", "64", "max"}));
}

/// Returns false if the work was given up, being too slow to keep the window waiting for.
bool done_within(std::chrono::milliseconds patience, const std::function<void()>& work) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  try {
    const ProgressListener listener([&](const Progress&) {
      if (std::chrono::steady_clock::now() > deadline) throw Cancelled();
    });
    work();
    return true;
  } catch (const Cancelled&) {
    return false;
  }
}

std::optional<work::Open> file_in(const cli::Arguments& arguments,
                                  const recordings::Options& options) {
  if (arguments.has("--code"))
    return work::Open{.bytes = arguments.text("--code"), .as = work::Open::As::challenge};
  const bool replay = arguments.has("--replay");
  if (replay && arguments.has("FILE")) throw BadInput("give a FILE or --replay, not both");
  const std::string file = arguments.text(replay ? "--replay" : "FILE");
  if (file.empty()) return std::nullopt;
  return work::Open{read_file(file, large_file_limit), file,
                    replay ? work::Open::As::replay : work::Open::As::its_content_says, options};
}

}  // namespace

Start::Start(const cli::Arguments& arguments, std::chrono::milliseconds patience)
    : arguments_(arguments),
      launch_(launch_of(arguments)),
      randomizer_(launch_.setup.randomizer),
      speed_(speed_of(arguments)),
      play_(arguments.has("--play")) {
  const recordings::Options& options = launch_.reading;
  if (arguments.has("--sequence"))
    launch_.setup.sequence = recordings::read_game(arguments.text("--sequence"), options, notes_);
  if (arguments.has("--beside")) beside_ = playable(find_randomizer(arguments.text("--beside")));
  if (arguments.has("--bot") || (beside_ && !play_))
    bot_mode_ = arguments.has("--mode") ? launch_.setup.mode : zen_mode;
  if (arguments.has("--window"))
    window_ = parse_size("--window", arguments.text("--window"), {320, 320}, {7680, 4320});
  if (!done_within(patience, [&] { randomizer_.dealer(0); }))
    launch_.setup.randomizer = find_randomizer("bag7");
  if (beside_) done_within(patience, [&] { beside_->dealer(0); });
  if (std::optional<work::Open> file = file_in(arguments, options)) {
    if (!done_within(patience, [&] { opened_ = std::get<Opened>(work::answer_to(*file)); }))
      slow_file_ = std::make_shared<const work::Open>(std::move(*file));
  }
}

void Start::begin(Session& session, Profile& profile) const {
  for (const std::string& note : notes_) profile.warn(note);
  session.bot_speed = speed_;
  profile.collection().add(randomizer_, arguments_.text("--randomizer"));
  session.switch_to(randomizer_);
  if (beside_) {
    profile.collection().add(*beside_, arguments_.text("--beside"));
    session.switch_beside(*beside_);
  }
  if (launch_.recall) recall(session, profile.choices());
  if (!slow_file_) {
    go(session, profile, opened_);
    return;
  }
  session.errand().start("Opening the file", [start = *this, &session, &profile]() -> Errand::Then {
    try {
      return [start, &session, &profile, opened = platform::perform(*start.slow_file_)] {
        start.go(session, profile, opened);
      };
    } catch (const BadInput& error) {
      return [error] { throw BadInput(error); };  // just as it would have been, had it been quick
    }
  });
}

/// Flags beat what is remembered.
void Start::recall(Session& session, const Choices& last) const {
  const bool own_randomizer = arguments_.has("--randomizer");
  session.change_plan([&](Setup& setup) {
    const RuleSet* rules = find_named(rule_sets(), last.rules);
    if (rules && !arguments_.has("--rules")) setup.rules = rules;
    if (setup.rules == rules && !arguments_.has("--level"))
      setup.level = std::clamp(last.level, rules->first_level, rules->last_level);
    if (const Mode* mode = find_named(modes, last.mode); mode && !arguments_.has("--mode"))
      setup.mode = mode;
    if (!own_randomizer) setup.randomizer = find_randomizer(setup.rules->default_randomizer);
  });
  if (!own_randomizer) session.recall(last.randomizer);
}

/// Alone, the bot survives unless it is told to stack, and keeps its own pace unless it is given
/// one.
std::optional<bot::Options> Start::lone_bot() const {
  bot::Options manner = launch_.bot;
  if (!arguments_.has("--bot-style")) manner.style = bot::Style::survive;
  if (manner.style == bot::Style::survive && !arguments_.has("--pace")) return std::nullopt;
  return manner;
}

void Start::go(Session& session, Profile& profile, const std::optional<Opened>& file) const {
  if (file) take_in(*file, session, profile, arguments_.text("FILE"));
  if (session.recording() && session.recording()->games().empty()) return;  // it has a question
  if (const auto& open = session.recording(); open && !open->one_game() && (play_ || bot_mode_))
    profile.warn(recordings::first_game_note(open->games().size()));
  if (session.viewer()) {
    if (beside_) profile.warn("A replay is shown alone, with no well beside it");
    session.clock().set_speed(speed_);
  } else if (beside_) {
    session.start_beside(bot_mode_, false);
  } else if (bot_mode_) {
    session.start_bot(bot_mode_, lone_bot());
  } else if (play_ && session.offer()) {
    session.play(*session.offer(), false);
  } else if (play_ && launch_.opening == Launch::Opening::nothing) {
    session.start(false);
  }
}

}  // namespace drought
