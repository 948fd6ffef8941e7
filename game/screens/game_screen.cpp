#include "game/screens/game_screen.hpp"

#include <fmt/format.h>

#include "game/match/practice.hpp"
#include "game/platform/perform.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"

namespace drought {
namespace {

Match match_for(Screens& screens, MatchTerms terms) {
  for (Setup& setup : terms.seats) setup.handling = screens.profile.settings().handling;
  const auto is_asked_for = [](const Store::Path& file) { return !file.empty(); };
  return Match(terms, std::ranges::any_of(screens.profile.games().outputs.replays, is_asked_for));
}

}  // namespace

void start_match(Screens& screens, const MatchTerms& terms, bool count_down) {
  for (const Setup& setup : terms.seats) {
    const Randomizer& randomizer = setup.randomizer;
    if (!try_to_prepare(randomizer, screens.profile)) return;
    if (randomizer.ready()) continue;
    screens.task.start(fmt::format("Preparing {}", randomizer.info().title),
                       [&screens, terms, count_down, randomizer]() -> ModalTask::Then {
                         platform::prepare(randomizer);
                         return [&screens, terms, count_down] {
                           start_match(screens, terms, count_down);
                         };
                       });
    return;
  }
  screens.push<GameScreen>(terms).play(count_down);
}

GameScreen::GameScreen(Screens& screens, MatchTerms own_terms)
    : PlayScreen(screens, match_for(screens, own_terms)), terms(std::move(own_terms)) {
  for (std::size_t side = 0; side < terms.seats.size(); ++side)
    sides_.emplace_back(screens.profile, side);
}

GameScreen::GameScreen(Screens& screens, Seat seat, std::shared_ptr<SaveSlot> slot)
    : PlayScreen(screens, Match(std::move(seat))), terms{{match().game().setup()}} {
  sides_.emplace_back(screens.profile, 0).entry.slot = std::move(slot);
  match().game().set_handling(handling_);
  screens.profile.collection().add(*chosen(0));
}

void GameScreen::open_pause() { open_pause_menu(screens_, *this); }

void GameScreen::open_paused() {
  if (!idle()) open_pause();
}

bool GameScreen::undo_forfeits() const {
  return !match().game().setup().practice && !match().game().over();
}

bool GameScreen::resumable() const {
  const Game& game = match().game();
  return match().has_person() && game.begun() && !game.over();
}

/// Saves a person's unfinished game to be resumed. Every other game is ended, and filed.
void GameScreen::store_all() {
  GameArchive& archive = screens_.profile.games();
  if (!resumable() && match().game().begun()) match().end();
  for (Side& side : sides_) {
    Game& game = match().game(side.entry.side);
    if (side.entry.side == 0 && resumable()) {
      archive.save(side.entry, game);
    } else if (game.begun()) {
      game.quit();
      archive.file(side.entry, game);
    }
  }
}

void GameScreen::note_review(const review::Review& review) {
  if (const std::string& name = sides_.front().entry.history_name; !name.empty())
    screens_.profile.games().add_to_history({{name, review::HistoryEntry::of(review)}});
}

bool GameScreen::advance(double seconds) {
  Profile& profile = screens_.profile;
  bool news = false;
  for (Side& side : sides_) news = side.live_switch.advance(match().game(side.entry.side)) || news;
  news = PlayScreen::advance(seconds) || news;
  if (resumable()) {
    const bool running =
        match().phase() == Match::Phase::playing && !match().seats().front().waiting();
    profile.games().save_if_due(sides_.front().entry, match().game(), running);
  }
  // The last game's record may still be on its way to the disk.
  if (!idle() && !pace_.started() && !profile.saver().busy())
    pace_.start(profile.store(), match().game().setup());
  pace_.poll();
  undo_confirmed_for_ -= seconds;
  if (idle() && &screens_.top() == this) {
    end();
  } else {
    repeat_held_shortcut(seconds);
  }
  return news;
}

bool GameScreen::busy() const {
  return pace_.busy() ||
         std::ranges::any_of(sides_, [](const Side& side) { return side.live_switch.preparing(); });
}

void GameScreen::uncover() {
  // The player may have been in the settings.
  if (const Handling& now = screens_.profile.settings().handling;
      std::exchange(handling_, now) != now)
    match().game().set_handling(now);
  play();
}

void GameScreen::leave() {
  constexpr std::size_t most_usages = 40;
  match().pause();
  store_all();
  screens_.profile.notices().hush();
  const Game& game = match().game();
  if (game.field().locked == 0) return;
  screens_.previous_game = game.telemetry().usages(most_usages);
  if (resumable()) screens_.main_menu().offer(sides_.front().entry.slot, game.recording());
}

void GameScreen::suspend() {
  pause();
  if (resumable()) screens_.profile.games().save(sides_.front().entry, match().game());
}

void GameScreen::close() {
  pause();
  store_all();
  if (resumable()) screens_.profile.games().write_outputs(sides_.front().entry, match().game());
}

void GameScreen::end() {
  if (!match().game().begun()) {
    screens_.close(*this);
    return;
  }
  match().end();
  store_all();
  screens_.close_above(*this);
  screens_.cues.push_back(match().game().field().ending == Ending::goal ? Cue::big_clear
                                                                        : Cue::game_over);
  (sides_.size() == 1 ? open_results : open_side_by_side_results)(screens_, *this);
}

void GameScreen::replace_with(const MatchTerms& next) {
  if (match().game().begun()) match().end();
  screens_.close(*this);
  start_match(screens_, next);
}

void GameScreen::repeat() { replace_with({{same_pieces(match().game())}}); }

void GameScreen::restart() {
  MatchTerms next = terms;
  next.speed = match().clock().speed();
  Setup& first = next.seats.front();
  if (first.rival || (first.same_pieces && !idle())) {
    first.practice = match().game().setup().practice;
    replace_with(next);
    return;
  }
  const MenuChoices& choices = screens_.main_menu().choices;
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    Setup& setup = next.seats[side];
    if (const auto other = sides_[side].live_switch.for_next_game(match().game(side))) {
      setup.randomizer = *other;
      setup.sequence = {};
    }
    setup.rules =
        find_named(rule_sets(), setup.rules->name);  // A resumed game may have an old revision.
    setup.previews = choices.previews_under(*setup.rules, screens_.profile.settings());
    setup.practice = !setup.bot && (choices.seed || !setup.well.empty());
    setup.plan = {};
    setup.same_pieces = false;
  }
  next.set_seed(choices.next_seed(first.randomizer));
  replace_with(next);
}

bool GameScreen::undo(bool confirmed) {
  if (!match().can_undo()) return false;
  Notices& notices = screens_.profile.notices();
  const Game& game = match().game();
  if (!confirmed && undo_forfeits() && std::exchange(undo_confirmed_for_, 3) <= 0) {
    notices.tell("After an undo, this game sets no record. Press again to undo.");
    return false;
  }
  undo_confirmed_for_ = 0;
  notices.hush();
  Side& side = sides_.front();
  if (game.over()) {  // The finished game keeps its replay and record, so what follows is stored
                      // apart.
    store_all();
    side.entry = {};
  }
  side.live_switch.forget();
  screens_.close_above(*this);
  match().undo(handling_);
  clear_effects();
  return true;
}

void GameScreen::press_restart() {
  const Game& game = match().game();
  if (!screens_.profile.settings().restart_guard || !resumable() ||
      game.field().locked < Settings::pieces_worth_guarding) {
    restart();
    return;
  }
  held_ = Shortcut::restart;
  held_acts_in_ = 0.5;
  screens_.profile.notices().tell("Keep the key down to restart");
}

void GameScreen::repeat_held_shortcut(double seconds) {
  if (!match().running()) held_.reset();
  held_acts_in_ -= seconds;
  if (!held_ || held_acts_in_ > 0) return;
  if (held_ == Shortcut::restart) {
    screens_.profile.notices().hush();
    restart();
  } else {
    held_acts_in_ = 0.06;
    undo();
  }
}

void GameScreen::press(const Stroke& stroke) {
  const bool sideways = stroke.menu == MenuKey::left || stroke.menu == MenuKey::right;
  if (sideways && sides_.size() == 2 && !match().has_person()) {
    if (!stroke.repeat) screens_.choose_favourite(stroke.menu == MenuKey::left ? 0 : 1);
  } else if (stroke.presses(Shortcut::restart)) {
    press_restart();
  } else if (stroke.presses(Shortcut::undo)) {
    if (!undo()) return;
    held_ = Shortcut::undo;
    held_acts_in_ = 0.4;
  } else if (held_ && stroke.control == Control(*held_)) {
    held_.reset();
  } else {
    PlayScreen::press(stroke);
  }
}

bool GameScreen::click(SDL_FPoint at, const Layout& layout) {
  for (std::size_t side = 0; side < layout.sides.size(); ++side) {
    const std::optional<Rect>& card = layout.sides[side].standing;
    if (!card || !card->holds(at.x, at.y)) continue;
    screens_.choose_favourite(side);
    return true;
  }
  return false;
}

const char* GameScreen::why_no_switch() const {
  const Setup& setup = match().game().setup();
  const bool competing = setup.rival && !setup.practice && !idle();
  return competing ? "You cannot switch the randomizer in a challenge" : nullptr;
}

std::optional<Randomizer> GameScreen::chosen(std::size_t side) const {
  if (side >= sides_.size()) return std::nullopt;
  return sides_[side].live_switch.chosen(match().game(side));
}

void GameScreen::choose(const Randomizer& randomizer, std::size_t side) {
  sides_[side].live_switch.request(match().game(side), randomizer);
  // Once the match is over, this is a choice for the next game, wherever that is started.
  if (idle() && chosen(side) == randomizer) screens_.main_menu().choose(randomizer, side);
}

void GameScreen::reload(const Randomizer& old, const Randomizer& now) {
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    Setup& began = terms.seats[side];
    if (began.randomizer == old && !began.rival && !began.same_pieces) began.randomizer = now;
    const bool dealing = match().game(side).queue().upcoming().randomizer.has_value();
    if (dealing && why_no_switch() == nullptr && chosen(side) == old)
      sides_[side].live_switch.request(match().game(side), now);
  }
}

}  // namespace drought
