#include "game/app/start.hpp"

#include <fmt/format.h>

#include "game/match/playable.hpp"
#include "game/platform/perform.hpp"
#include "game/recordings/flags.hpp"
#include "game/recordings/well_file.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/inbox.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/replay_screen.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

void refuse_clashes(const cli::Arguments& arguments) {
  const auto refuse = [&](const char* flag, std::initializer_list<const char*> others) {
    for (const char* other : others) {
      if (arguments.has(flag) && arguments.has(other))
        throw BadInput(tr("give {flag} or {other}, not both", flag, other));
    }
  };
  refuse("--code", {"--randomizer", "--seed", "--rules", "--mode", "--level", "--sequence",
                    "--well", "--goal", "--holes", "--opponent", "--messiness"});
  refuse("--code", {"--tour", "--blind"});
  refuse("--tour", {"--blind"});
  for (const char* flag : {"--code", "--tour", "--blind"})
    refuse(flag, {"FILE", "--replay", "--bot", "--beside"});
  refuse("--replay", {"--beside", "--well"});
  refuse("--well", {"--tour", "--blind"});
  if (arguments.has("--record-beside") && !arguments.has("--beside"))
    throw BadInput(tr("--record-beside needs --beside"));
}

const Mode* mode_in(const cli::Arguments& arguments) {
  const std::vector<const Mode*> families = mode_families();
  std::vector<std::string> names(families.size());
  std::ranges::transform(families, names.begin(), &Mode::family);
  const Mode* mode = families[arguments.choice("--mode", names)];
  const auto require = [&](const char* flag, bool holds, const std::vector<std::string>& wanted) {
    if (arguments.has(flag) && !holds)
      throw BadInput(tr("{flag} needs --mode {modes}", flag, or_list(wanted)));
  };
  require("--goal", mode->variant != 0 && !mode->is_versus(), {"sprint", "dig"});
  require("--holes", mode->has_garbage(), {"dig", "versus"});
  require("--opponent", mode->is_versus(), {"versus"});
  require("--messiness", mode->is_versus(), {"versus"});
  if (mode->is_versus() && arguments.has("--pace"))
    throw BadInput(
        tr("in versus the bot's pace goes by its level, so give --opponent in place of --pace"));
  if (mode->has_garbage() && arguments.has("--bot-style"))
    throw BadInput(
        tr("the bot has only one style where there is garbage, so leave out --bot-style"));
  if (mode->is_versus() && arguments.has("--record-beside"))
    throw BadInput(tr("a replay of versus holds both wells, so give --record alone"));

  const char* flag = mode->is_versus() ? "--opponent" : "--goal";
  if (!arguments.has(flag)) return mode;
  const std::vector<const Mode*> variants = variants_of(*mode);
  names.resize(variants.size());
  std::ranges::transform(variants, names.begin(),
                         [](const Mode* one) { return std::to_string(one->variant); });
  const auto given = std::ranges::find(names, trimmed(arguments.text(flag)));
  if (given == names.end())
    throw BadInput(tr("with --mode {mode}, {flag} must be one of {values}", mode->family(), flag,
                      joined(names)));
  return variants[given - names.begin()];
}

bot::Options bot_options_in(const cli::Arguments& arguments) {
  bot::Options options;
  if (arguments.has("--bot-style"))
    options.style = static_cast<bot::Style>(arguments.choice("--bot-style", bot::style_names()));
  if (!arguments.has("--pace")) return options;
  std::vector<std::string> paces(bot::Options::paces.size());
  std::ranges::transform(bot::Options::paces, paces.begin(),
                         [](double pace) { return fmt::format("{}", pace); });
  options.pace = bot::Options::paces[arguments.choice("--pace", paces)];
  return options;
}

MenuChoices choices_in(const cli::Arguments& arguments) {
  refuse_clashes(arguments);
  const RuleSet& rules = rule_sets()[arguments.choice("--rules", names_of(rule_sets()))];
  MenuChoices choices{playable(find_randomizer(
                          arguments.text("--randomizer", std::string(rules.default_randomizer)))),
                      &rules, mode_in(arguments)};
  choices.level =
      arguments.count("--level", rules.first_level, rules.first_level, rules.last_level);
  if (arguments.has("--seed")) choices.seed = arguments.seed(SeedStyle(choices.randomizer));
  if (arguments.has("--previews"))
    choices.previews = arguments.count("--previews", 0, 1, rule_sets()[0].max_previews);
  if (arguments.has("--beside"))
    choices.right = playable(find_randomizer(arguments.text("--beside")));
  if (arguments.has("--holes"))
    choices.holes = fit_for_holes(find_randomizer(arguments.text("--holes")));
  choices.messiness = arguments.count("--messiness", 0, 0, 100);
  if (arguments.has("--speed"))
    choices.bot_speed =
        arguments.choice("--speed", {"0.25", "0.5", "1", "2", "4", "16", "64", "max"});
  choices.bot = bot_options_in(arguments);
  choices.reading = recordings::reading_options(arguments);
  return choices;
}

/// Returns false if the work was given up because it would keep the window waiting.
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
  if (replay && arguments.has("FILE")) throw BadInput(tr("give a FILE or --replay, not both"));
  const std::string file = arguments.text(replay ? "--replay" : "FILE");
  if (file.empty()) return std::nullopt;
  return work::Open{read_file(file, large_file_limit), file,
                    replay ? work::Open::As::replay : work::Open::As::its_content_says, options};
}

std::vector<std::string> notes_on(const recordings::Recording& recording) {
  std::vector<std::string> notes = recording.notes;
  if (!recording.one_game()) notes.push_back(recordings::first_game_note(recording.games.size()));
  return notes;
}

}  // namespace

Start::Start(const cli::Arguments& arguments, std::chrono::milliseconds patience)
    : arguments_(arguments), choices_(choices_in(arguments)) {
  read_files();
  if (arguments.has("--window"))
    window_ = parse_size("--window", arguments.text("--window"), {320, 320}, {7680, 4320});
  // Building the tables now finds a randomizer that can never deal, before there is a window.
  done_within(patience, [&] { choices_.randomizer.prepare(); });
  if (choices_.right) done_within(patience, [&] { choices_.right->prepare(); });
  if (choices_.holes) done_within(patience, [&] { choices_.holes->prepare(); });
  if (std::optional<work::Open> file = file_in(arguments, choices_.reading)) {
    file_ = std::make_shared<const work::Open>(std::move(*file));
    done_within(patience, [&] { opened_ = std::get<Opened>(work::answer_to(*file_)); });
  }
  const Recorded* recorded = opened_ ? std::get_if<Recorded>(&*opened_) : nullptr;
  if (recorded != nullptr && !recorded->well.empty() && arguments.has("--well"))
    throw BadInput(tr("give a FILE with a well in it or --well, not both"));
}

void Start::read_files() {
  if (const std::string file = arguments_.text("--sequence"); !file.empty()) {
    sequence_file_ = read_file(file, large_file_limit);
    const Recorded found = read_sequence();
    if (found.recording.games.empty())
      throw BadInput(tr("{file} holds a well and no pieces; give it to --well", printable(file)));
    choices_.sequence = found.first_pieces();
    choices_.well = found.well;
    notes_ = notes_on(found.recording);
  }
  if (const std::string file = arguments_.text("--well"); arguments_.has("--well"))
    choices_.well = recordings::read_well(read_file(file, large_file_limit), file).well;
}

Recorded Start::read_sequence() const {
  return read_recorded(sequence_file_, arguments_.text("--sequence"), choices_.reading,
                       AskIfInDoubt::no);
}

bool Start::recalls() const {
  return !arguments_.has("--play") && !arguments_.has("--bot") && !arguments_.has("--beside");
}

void Start::begin(Screens& screens) const {
  Profile& profile = screens.profile;
  // A terminal is told of a mistake in English. What a reader has to say of a good file is for the
  // screen, so in another language the file is read again.
  const bool reworded = language().code() != checked_in_;
  for (const std::string& note :
       reworded && !notes_.empty() ? notes_on(read_sequence().recording) : notes_)
    profile.warn(note);
  profile.games().outputs = {arguments_.text("--telemetry"),
                             {arguments_.text("--record"), arguments_.text("--record-beside")}};
  profile.collection().add(choices_.randomizer, arguments_.text("--randomizer"));
  if (choices_.right) profile.collection().add(*choices_.right, arguments_.text("--beside"));
  if (choices_.holes) profile.collection().add(*choices_.holes, arguments_.text("--holes"));
  screens.main_menu().given = {arguments_.has("--rules"),     arguments_.has("--mode"),
                               arguments_.has("--level"),     arguments_.has("--randomizer"),
                               arguments_.has("--bot-style"), arguments_.has("--pace"),
                               arguments_.has("--holes"),     arguments_.has("--messiness")};
  if (recalls()) screens.main_menu().recall();
  if (!file_ || opened_) {
    open_first_screen(screens,
                      reworded && file_ ? std::get<Opened>(work::answer_to(*file_)) : opened_);
    return;
  }
  screens.task.start(tr("Opening the file"), [start = *this, &screens]() -> ModalTask::Then {
    try {
      return [start, &screens, opened = platform::perform(*start.file_)] {
        start.open_first_screen(screens, opened);
      };
    } catch (const BadInput&) {
      // The error ends the program, just as it would have if the file had been quick.
      return [error = std::current_exception()] { std::rethrow_exception(error); };
    }
  });
}

void Start::open_first_screen(Screens& screens, const std::optional<Opened>& file) const {
  const auto given = [&](const char* flag) { return arguments_.has(flag); };
  if (file) show_opened(screens, *file, arguments_.text("FILE"));
  MenuChoices choices = screens.main_menu().choices;
  if (auto* replay = dynamic_cast<ReplayScreen*>(&screens.top())) {
    if (given("--beside"))
      screens.profile.warn(tr("A replay is shown alone, with no well beside it"));
    replay->player.clock().set_speed(choices.bot_speed);
  } else if (file && std::holds_alternative<Backup>(*file)) {
    return;  // Starting a game would cancel its merge.
  } else if (given("--tour") || given("--blind")) {
    (given("--tour") ? open_tour : open_blind_test)(screens);
  } else if (recalls()) {
    // The tour is offered only on a plain first launch, with no game waiting to be resumed.
    if (!file && !given("--sequence") && !given("--well") &&
        !screens.profile.choices().tour_offered &&
        screens.profile.store().files(Store::Folder::unfinished).empty())
      open_tour_offer(screens);
  } else if (const Setup* challenge = file ? std::get_if<Setup>(&*file) : nullptr) {
    start_match(screens, challenge_terms(screens, *challenge), false);
  } else {
    if (const Recorded* recorded = file ? std::get_if<Recorded>(&*file) : nullptr) {
      if (!recorded->doubt.empty()) return;  // Its screen has a question to ask first.
      if (!recorded->well.empty()) choices.well = recorded->well;
      choices.sequence = recorded->first_pieces();
      if (const std::size_t games = recorded->recording.games.size();
          games > 1 && !recorded->recording.one_game())
        screens.profile.warn(recordings::first_game_note(games));
    }
    start_game(screens, choices);
  }
}

void Start::start_game(Screens& screens, const MenuChoices& choices) const {
  const bool person = arguments_.has("--play") && !arguments_.has("--bot");
  Players players = person ? Players::person : Players::bot;
  if (choices.right) players = person ? Players::person_and_bot : Players::two_bots;
  MatchTerms terms = choices.terms(screens.profile.settings(), players);
  for (Setup& setup : terms.seats) {
    if (!person && !arguments_.has("--mode")) setup.mode = zen_mode;
  }
  start_match(screens, terms, false);
}

}  // namespace drought
