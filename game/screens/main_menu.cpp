#include "game/screens/main_menu.hpp"

#include <fmt/format.h>

#include "game/profile/stored_replays.hpp"
#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/inbox.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {

MainMenu::MainMenu(Screens& screens, MenuChoices own_choices)
    : Stage(screens), choices(std::move(own_choices)), saved_(screens.profile.store()) {
  screens.profile.collection().add(choices.randomizer);
}

void MainMenu::change(const std::function<void(MenuChoices&)>& edit) {
  const Randomizer before = choices.randomizer;
  edit(choices);
  if (choices.randomizer != before) remember_randomizer();
  screens_.profile.remember([&](Choices& remembered) {
    remembered.rules = choices.rules->name;
    remembered.mode = choices.mode->name;
    remembered.level = choices.level;
  });
}

void MainMenu::remember_randomizer() {
  const std::string key = screens_.profile.collection().key_of(choices.randomizer);
  randomizer_remembered_ = !key.empty();
  if (key.empty()) return;
  const bool usual = choices.randomizer == find_randomizer(choices.rules->default_randomizer);
  screens_.profile.remember([&](Choices& remembered) { remembered.randomizer = usual ? "" : key; });
}

std::optional<Randomizer> MainMenu::chosen(std::size_t side) const {
  return side == 0 ? choices.randomizer : choices.right;
}

void MainMenu::choose(const Randomizer& randomizer, std::size_t side) {
  if (!try_to_prepare(randomizer, screens_.profile)) return;
  if (side == 1) {
    choices.right = randomizer;
    return;
  }
  recalled_.clear();
  choices.randomizer = randomizer;
  choices.sequence = {};
  remember_randomizer();
}

void MainMenu::reload(const Randomizer& old, const Randomizer& now) {
  if (choices.randomizer == old && try_to_prepare(now, screens_.profile)) choices.randomizer = now;
  if (choices.right == old) choices.right = now;
}

bool MainMenu::advance(double seconds) {
  const Collection& collection = screens_.profile.collection();
  if (!randomizer_remembered_) remember_randomizer();
  if (!recalled_.empty() && !collection.reading()) {
    const std::vector<Randomizer> found = collection.with_keys({std::exchange(recalled_, {})});
    if (!found.empty() && try_to_prepare(found.front(), screens_.profile))
      choices.randomizer = found.front();
    return true;
  }
  return &screens_.stage() == this && saved_.advance(seconds);
}

void MainMenu::start(Players players, bool count_down) {
  start_match(screens_, choices.terms(screens_.profile.settings(), players), count_down);
}

void MainMenu::resume(const Store::Path& file) {
  const auto open = [this, store = screens_.profile.store(), file,
                     slot = std::shared_ptr<SaveSlot>()]() mutable -> ModalTask::Then {
    try {
      if (!slot) slot = std::make_shared<SaveSlot>(file);
      return [this, file, slot, played = open_saved(store, file)] {
        saved_.take(file);
        screens_.push<GameScreen>(Seat(*played), slot).open_paused();
      };
    } catch (const std::runtime_error& error) {
      return [this, file, cause = printable(error.what())] {
        saved_.pass_over(file);
        screens_.profile.warn(cause);
      };
    }
  };
  screens_.task.start("Opening your game", open);
}

std::optional<MenuItem> MainMenu::resume_item() {
  const std::vector<Store::Path> files = saved_games();
  if (files.empty()) return std::nullopt;
  const std::size_t place = chosen_save_ % files.size();
  MenuItem item{"resume", "Resume", "", "", [this, file = files[place]] { resume(file); }};
  if (const Summary* summary = saved_.summaries.find(files[place])) {
    item.value = fmt::format("{}, {}", summary->mode, result_text(*summary));
    item.help = summary_text(*summary, files[place]);
  }
  if (files.size() > 1) {
    item.label = fmt::format("Resume ({} of {})", place + 1, files.size());
    item.adjust = [this, place, count = files.size()](int step) {
      chosen_save_ = stepped(place, step, count);
    };
  }
  return item;
}

void MainMenu::add_choice_items(MenuPage& page) {
  page.items.insert(page.items.end(), {rules_item(*this), mode_item(*this), level_item(*this)});
  if (choices.sequence.empty()) {
    page.items.push_back(randomizer_item(screens_, choices.randomizer));
  } else {
    page.subtitle =
        fmt::format("Dealing a recorded game of {}", counted(choices.sequence.size(), "piece"));
    page.items.push_back({"clear-sequence", "Put the recording away", "",
                          "Let a randomizer deal again", [this] { choices.sequence = {}; }});
  }
  if (choices.well.empty()) return;
  page.remark = "Games start from the well that you gave, as practice";
  page.items.push_back({"clear-well", "Use an empty well", "",
                        "Games stop starting from the well that you gave",
                        [this] { choices.well = {}; }});
}

MenuPage MainMenu::page() {
  const Host& host = screens_.profile.host();
  const auto opens = [this](void (*open)(Screens&)) { return [this, open] { open(screens_); }; };
  const auto watch_bot = [this] {
    MatchTerms terms = choices.terms(screens_.profile.settings(), Players::bot);
    terms.seats.front().mode = zen_mode;
    start_match(screens_, terms);
  };
  const auto ask_for_code = [this] {
    ask_for_text(screens_, {.title = "Enter a code",
                            .text = last_code_,
                            .accept =
                                [this](const std::string& text) {
                                  last_code_ =
                                      trimmed(text).find('\n') == std::string::npos ? text : "";
                                  open_text(screens_, text);
                                },
                            .is_code = true});
  };

  MenuPage page{.title = "DROUGHT",
                .subtitle = "Dice forget, cards remember",
                .logo = true,
                .remark = "A drought is a long wait for one piece"};
  std::vector<MenuItem>& items = page.items;
  if (const std::optional<MenuItem> item = resume_item()) items.push_back(*item);
  items.push_back(
      {"play", "Play", "", "You can switch the randomizer as you play", [this] { start(); }});
  add_choice_items(page);
  items.insert(
      items.end(),
      {{"tour", "Dice or cards?", "", "A tour of three minutes, to feel what a randomizer does",
        opens(open_tour)},
       {"blind-test", "Blind test", "", "Can you tell the randomizers apart by playing?",
        opens(open_blind_test)},
       {"code", "Enter a code", "", "Take up a challenge, or paste a fumen or a list of pieces",
        ask_for_code},
       {"bot", "Let the bot play", TickClock::speed_text(choices.bot_speed),
        "An endless game, to watch while you switch randomizers", watch_bot, speed_changer(*this)},
       {"side-by-side", "Side by side", "",
        "Watch what droughts cost in two wells at once, or race the bot", opens(open_side_by_side)},
       {"replays", "Replays", "", "Watch any game again, or take it over", opens(open_replays)}});
  if (host.pick_file) {
    items.push_back(
        {"open", "Open a file", "",
         "A replay, a randomizer, a well or a real game to audit. It stays on this device.",
         host.pick_file});
  }
  items.push_back(
      {"records", "Records", "", "Your best results and worst droughts", opens(open_records)});
  items.push_back({"settings", "Settings", "", "Handling, keys, gamepad, sound and colours",
                   opens(open_settings)});
  if (host.can_quit)
    items.push_back(
        {"quit", "Quit", "", "", [this] { screens_.quit = Screens::Quit::once_saved; }});
  return page;
}

}  // namespace drought
