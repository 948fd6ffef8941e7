#include "game/screens/game_screen.hpp"

#include "game/match/practice.hpp"
#include "game/platform/perform.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

Match match_for(Screens& screens, MatchTerms terms) {
  for (Setup& setup : terms.seats) setup.handling = screens.profile.settings().handling;
  const auto is_asked_for = [](const Store::Path& file) { return !file.empty(); };
  return Match(terms, std::ranges::any_of(screens.profile.games().outputs.replays, is_asked_for));
}

/// Returns the randomizer that a slot begins with, in the terms of the well on this side.
Randomizer& first_randomizer(MatchTerms& terms, std::size_t slot, std::size_t side) {
  if (slot == holes_slot) return terms.seats[side].holes->randomizer;
  return side < terms.seats.size() ? terms.seats[side].randomizer
                                   : terms.seats.front().opponent->randomizer;
}

/// Returns the first of a match's randomizers that cannot deal yet, or null if all can.
const Randomizer* first_unready(const MatchTerms& terms) {
  for (const Setup& setup : terms.seats) {
    for (const Randomizer* randomizer : first_randomizers_in(setup)) {
      if (!randomizer->ready()) return randomizer;
    }
  }
  return nullptr;
}

}  // namespace

void start_match(Screens& screens, const MatchTerms& terms, bool count_down) {
  while (const Randomizer* unready = first_unready(terms)) {
    const Randomizer& randomizer = *unready;
    if (!try_to_prepare(randomizer, screens.profile)) return;
    if (randomizer.ready()) continue;
    screens.task.start(tr("Preparing {randomizer}", tr_asset(randomizer.info().title)),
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
  for (Setup& setup : terms.seats) setup = completed(setup);
  lay_out_slots();
}

GameScreen::GameScreen(Screens& screens, Seat seat, std::shared_ptr<SaveSlot> slot)
    : PlayScreen(screens, Match(std::move(seat))), terms{{match().game().setup()}} {
  lay_out_slots();
  entries_.front().slot = std::move(slot);
  match().game().set_handling(handling_);
  for (const Slot& one : slots_) screens.profile.collection().add(*chosen(one.number));
}

void GameScreen::lay_out_slots() {
  for (std::size_t side = 0; side < match().wells(); ++side)
    slots_.emplace_back(screens_.profile, side, side);
  for (std::size_t side = 0; side < match().seats().size(); ++side) {
    entries_.push_back({side});
    if (match().game().garbage()) slots_.emplace_back(screens_.profile, holes_slot, side);
  }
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
  for (GameArchive::Entry& entry : entries_) {
    Game& game = match().game(entry.side);
    if (entry.side == 0 && resumable()) {
      archive.save(entry, game);
    } else if (game.begun()) {
      game.quit();
      archive.file(entry, game);
    }
  }
}

void GameScreen::note_review(const review::Review& review) {
  if (const std::string& name = entries_.front().history_name; !name.empty())
    screens_.profile.games().add_to_history({{name, review::HistoryEntry::of(review)}});
}

bool GameScreen::advance(double seconds) {
  Profile& profile = screens_.profile;
  bool news = false;
  for (Slot& slot : slots_) news = slot.live_switch.advance(match().game(slot.side)) || news;
  news = PlayScreen::advance(seconds) || news;
  if (resumable()) {
    const bool running =
        match().phase() == Match::Phase::playing && !match().seats().front().waiting();
    profile.games().save_if_due(entries_.front(), match().game(), running);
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
         std::ranges::any_of(slots_, [](const Slot& slot) { return slot.live_switch.preparing(); });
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
  if (resumable()) screens_.main_menu().offer(entries_.front().slot, game.recording());
}

void GameScreen::suspend() {
  pause();
  if (resumable()) screens_.profile.games().save(entries_.front(), match().game());
}

void GameScreen::close() {
  pause();
  store_all();
  if (resumable()) screens_.profile.games().write_outputs(entries_.front(), match().game());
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
  (entries_.size() == 1 ? open_results : open_side_by_side_results)(screens_, *this);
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
  for (const Slot& slot : slots_) {
    const auto other = slot.live_switch.for_next_game(match().game(slot.side));
    if (!other) continue;
    first_randomizer(next, slot.number, slot.side) = *other;
    if (slot.number < next.seats.size()) next.seats[slot.side].sequence = {};
  }
  for (Setup& setup : next.seats) {
    setup.rules =
        find_named(rule_sets(), setup.rules->name);  // A resumed game may have an old revision.
    setup.previews = choices.previews_under(*setup.rules, screens_.profile.settings());
    setup.practice = !setup.bot && (choices.seed || !setup.well.empty());
    setup.opponent_holes.reset();
    for (SwitchPlan* plan : plans_in(setup)) *plan = {};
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
    notices.tell(tr("After an undo, this game sets no record. Press again to undo."));
    return false;
  }
  undo_confirmed_for_ = 0;
  notices.hush();
  // The finished game keeps its replay and record, so what follows is stored apart.
  if (game.over()) {
    store_all();
    entries_.front() = {};
  }
  for (Slot& slot : slots_) slot.live_switch.forget();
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
  screens_.profile.notices().tell(tr("Keep the key down to restart"));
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
  if (sideways && match().wells() == 2 && !match().has_person()) {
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

Message GameScreen::why_no_switch() const {
  const Setup& setup = match().game().setup();
  const bool competing = setup.rival && !setup.practice && !idle();
  return competing ? marked("You cannot switch the randomizer in a challenge") : Message();
}

std::optional<Randomizer> GameScreen::chosen(std::size_t slot) const {
  const auto found = std::ranges::find(slots_, slot, &Slot::number);
  if (found == slots_.end()) return std::nullopt;
  return found->live_switch.chosen(match().game(found->side));
}

void GameScreen::choose(const Randomizer& randomizer, std::size_t slot) {
  for (Slot& one : slots_) {
    if (one.number == slot) one.live_switch.request(match().game(one.side), randomizer);
  }
  // Once the match is over, this is a choice for the next game, wherever that is started.
  if (idle() && chosen(slot) == randomizer) screens_.main_menu().choose(randomizer, slot);
}

void GameScreen::reload(const Randomizer& old, const Randomizer& now) {
  const bool keeps_its_pieces = terms.seats.front().rival || terms.seats.front().same_pieces;
  for (Slot& slot : slots_) {
    Randomizer& began = first_randomizer(terms, slot.number, slot.side);
    if (began == old && !keeps_its_pieces) began = now;
    Game& game = match().game(slot.side);
    const bool dealing = slot.number == holes_slot || game.queue().upcoming().randomizer;
    if (dealing && why_no_switch().empty() && slot.live_switch.chosen(game) == old)
      slot.live_switch.request(game, now);
  }
}

}  // namespace drought
