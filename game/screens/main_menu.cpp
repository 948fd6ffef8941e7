#include "game/screens/main_menu.hpp"

#include <fmt/format.h>

#include "game/match/playable.hpp"
#include "game/profile/stored_replays.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/library.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/catalogue/catalogue.hpp"

namespace drought {

MainMenu::MainMenu(Screens& screens, MenuChoices own_choices)
    : Stage(screens),
      choices(std::move(own_choices)),
      saved(screens.profile.store(), screens.profile.journal()) {
  screens.profile.collection().add(choices.randomizer);
}

void MainMenu::change(const std::function<void(MenuChoices&)>& edit) {
  const Randomizer before = choices.randomizer;
  const bot::Options bot = choices.bot;
  const int messiness = choices.messiness;
  edit(choices);
  if (choices.randomizer != before) remember_randomizer();
  screens_.profile.remember([&](Choices& remembered) {
    remembered.rules = choices.rules->name;
    remembered.mode = choices.mode->name;
    remembered.level = choices.level;
    if (choices.messiness != messiness) remembered.messiness = choices.messiness;
    if (choices.bot.style != bot.style) remembered.bot_style = bot::name_of(choices.bot.style);
    if (choices.bot.pace != bot.pace) remembered.bot_pace = fmt::format("{}", choices.bot.pace);
  });
}

void MainMenu::recall() {
  const Choices& last = screens_.profile.choices();
  const RuleSet* rules = find_named(rule_sets(), last.rules);
  const Mode* mode = find_named(modes, last.mode);
  if (rules != nullptr && !given.rules) choices.rules = rules;
  if (choices.rules == rules && !given.level) choices.level = last.level;
  choices.level = std::clamp(choices.level, choices.rules->first_level, choices.rules->last_level);
  if (mode != nullptr && !given.mode) choices.mode = mode;
  for (const bot::Style style : {bot::Style::survive, bot::Style::stack}) {
    if (last.bot_style == bot::name_of(style) && !given.bot_style) choices.bot.style = style;
  }
  for (const double pace : bot::Options::paces) {
    if (last.bot_pace == fmt::format("{}", pace) && !given.pace) choices.bot.pace = pace;
  }
  if (!given.messiness) choices.messiness = last.messiness;
  if (!given.holes) recalled_[holes_slot] = last.holes;
  recalled_[1] = last.right_randomizer;
  if (given.randomizer) return;
  choices.randomizer = find_randomizer(choices.rules->default_randomizer);
  recalled_[0] = last.randomizer;
}

void MainMenu::remember_randomizer() {
  const std::string key = screens_.profile.collection().key_of(choices.randomizer);
  randomizer_remembered_ = !key.empty();
  if (key.empty()) return;
  const bool usual = choices.randomizer == find_randomizer(choices.rules->default_randomizer);
  screens_.profile.remember([&](Choices& remembered) { remembered.randomizer = usual ? "" : key; });
}

std::optional<Randomizer> MainMenu::chosen(std::size_t slot) const {
  if (slot == holes_slot)
    return choices.mode->has_garbage() ? std::optional(choices.holes_randomizer()) : std::nullopt;
  if (slot == 1 && choices.mode->is_versus()) return choices.right_randomizer();
  return slot == 0 ? choices.randomizer : choices.right;
}

void MainMenu::choose(const Randomizer& randomizer, std::size_t slot) {
  if (!try_to_prepare(randomizer, screens_.profile)) return;
  recalled_[slot].clear();
  if (slot == holes_slot) {
    // Whoever goes back to this mode's usual holes gets the other mode's usual ones too.
    choices.holes = randomizer;
    if (choices.mode->has_garbage() && randomizer == usual_holes(*choices.mode))
      choices.holes.reset();
    screens_.profile.remember([&](Choices& remembered) {
      remembered.holes = choices.holes ? screens_.profile.collection().key_of(randomizer) : "";
    });
    return;
  }
  if (slot == 1) {
    choices.right = randomizer;
    screens_.profile.remember([&](Choices& remembered) {
      remembered.right_randomizer = screens_.profile.collection().key_of(randomizer);
    });
    return;
  }
  choices.randomizer = randomizer;
  choices.sequence = {};
  remember_randomizer();
}

void MainMenu::reload(const Randomizer& old, const Randomizer& now) {
  if (choices.randomizer == old && try_to_prepare(now, screens_.profile)) choices.randomizer = now;
  if (choices.right == old) choices.right = now;
  if (choices.holes == old) choices.holes = now;
}

bool MainMenu::advance(double seconds) {
  const Collection& collection = screens_.profile.collection();
  if (!randomizer_remembered_) remember_randomizer();
  bool recalled = false;
  for (std::size_t slot = 0; slot < recalled_.size() && !collection.reading(); ++slot) {
    if (recalled_[slot].empty()) continue;
    const std::vector<Randomizer> found =
        collection.with_keys({std::exchange(recalled_[slot], {})});
    if (found.empty() || deals_holes(found.front()) != (slot == holes_slot) ||
        !try_to_prepare(found.front(), screens_.profile))
      continue;
    if (slot == 0) choices.randomizer = found.front();
    if (slot == 1) choices.right = found.front();
    if (slot == holes_slot) choices.holes = found.front();
    recalled = true;
  }
  if (recalled) return true;
  // The player may have renamed it in the Library.
  choices.randomizer = collection.titled(choices.randomizer);
  if (&screens_.stage() != this) return false;
  const std::vector<Store::Path> before = saved.offered();
  const bool news = saved.advance(seconds);
  // After a reload, the old page's claim on its game takes a moment to go.
  since_started_ += seconds;
  if (news && since_started_ < 2 && cursor.id == "play" && saved.offered() != before &&
      resume_item()) {
    cursor.id = "resume";
    since_started_ = 2;
  }
  return news;
}

void MainMenu::start(Players players, bool count_down) {
  start_match(screens_, choices.terms(screens_.profile.settings(), players), count_down);
}

void MainMenu::offer(const std::shared_ptr<SaveSlot>& slot, Replay replay) {
  saved.add(slot, std::move(replay));
  cursor = {.id = "resume"};
}

void MainMenu::resume(const Store::Path& file, Resuming how) {
  const SavedGames::JustLeft left = saved.just_left(file);
  // The task may be run again, and must then go on with the same playback.
  const auto unwritten = left.replay ? std::make_shared<Playback>(*left.replay) : nullptr;
  const auto open = [this, store = screens_.profile.store(), file, how, unwritten,
                     slot = left.slot]() mutable -> ModalTask::Then {
    try {
      if (!slot) slot = std::make_shared<SaveSlot>(file);
      if (unwritten) play_through(*unwritten);
      return [this, file, how, slot, played = unwritten ? unwritten : open_saved(store, file)] {
        saved.take(file);
        auto& game = screens_.push<GameScreen>(Seat(*played), slot);
        how == Resuming::paused ? game.open_paused() : game.play();
      };
    } catch (const std::runtime_error& error) {
      return [this, file, cause = printable(error.what())] {
        saved.pass_over(file);
        screens_.profile.warn(cause);
      };
    }
  };
  screens_.task.start(tr("Opening your game"), open);
}

std::optional<MenuItem> MainMenu::resume_item() {
  const std::vector<Store::Path> files = saved.offered();
  if (files.empty()) return std::nullopt;
  const Store::Path& file = files.front();
  MenuItem item{"resume", tr("Resume"), "", "", [this, file] { resume(file, Resuming::at_once); }};
  if (const Summary* summary = saved.summaries.find(file)) {
    const std::string about =
        fmt::format("{}, {}", mode_title(*find_named(modes, summary->mode)), result_text(*summary));
    item.value = LibraryFile{.path = file}.own_name(screens_.profile).value_or(about);
    item.help = files.size() > 1 ? tr("Your other saved games are in the Library")
                                 : summary_text(*summary, file);
  }
  return item;
}

MenuPage MainMenu::page() {
  const Host& host = screens_.profile.host();
  const auto opens = [this](void (*open)(Screens&)) { return [this, open] { open(screens_); }; };
  MenuPage page{.title = "DROUGHT", .subtitle = tr("Dice forget, cards remember"), .logo = true};
  if (!choices.well.empty())
    page.remark = tr("Games start from the well that you gave, as practice");
  std::vector<MenuItem>& items = page.items;
  if (const std::optional<MenuItem> item = resume_item()) items.push_back(*item);
  const std::string dealer = choices.sequence.empty()
                                 ? shortened(tr_asset(choices.randomizer.info().title), 18)
                                 : tr("recorded pieces");
  items.insert(
      items.end(),
      {{"play", tr("Play"), fmt::format("{}, {}", mode_title(*choices.mode), dealer),
        // Translators: {rules} is the title of a rule set, such as "Modern".
        tr("{rules} rules, from level {level}. You can switch the randomizer as you play.",
           tr(choices.rules->title), choices.level),
        [this] { start(); }},
       {"choose", tr("Choose a game"), "",
        tr("Pick the mode, rules, level and randomizer, or enter a code"), opens(open_game_choice)},
       {"learn", tr("Learn about luck"), "",
        tr("The tour, the blind test, the bot and the designer"), opens(open_learning)},
       {"library", tr("Library"), "", tr("Your replays, saved games, randomizers and records"),
        opens(open_library)}});
  if (host.pick_file)
    items.push_back(
        {"open", tr("Open a file"), "",
         tr("A replay, a randomizer, a backup or a real game to check. It stays on this device."),
         host.pick_file});
  // The menu keeps to seven items. Whoever has a game to resume has already found their language.
  if (items.front().id != "resume") items.push_back(language_item(screens_));
  items.push_back({"settings", tr("Settings"), "",
                   tr("Handling, keys, gamepad, sound, colours and the language"),
                   opens(open_settings)});
  if (host.can_quit)
    items.push_back(
        {"quit", tr("Quit"), "", "", [this] { screens_.quit = Screens::Quit::once_saved; }});
  return page;
}

}  // namespace drought
