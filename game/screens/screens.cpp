#include "game/screens/screens.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>

#include "game/match/playable.hpp"
#include "game/screens/main_menu.hpp"

namespace drought {

Screens::Screens(Profile& own_profile, MenuChoices choices) : profile(own_profile) {
  stack_.push_back(std::make_unique<MainMenu>(*this, std::move(choices)));
}

void Screens::add(std::unique_ptr<Screen> screen) {
  task.cancel();
  top().cover();
  stack_.push_back(std::move(screen));
  ++changes_;
}

void Screens::close_above(const Screen& screen) {
  task.cancel();
  if (&top() == &screen) return;
  while (&top() != &screen) {
    assert(stack_.size() > 1);
    top().leave();
    closed_.push_back(std::move(stack_.back()));
    stack_.pop_back();
  }
  ++changes_;
  top().uncover();
}

Screen& Screens::under(const Screen& screen) const {
  const auto place = std::ranges::find(stack_, &screen, &std::unique_ptr<Screen>::get);
  assert(place != stack_.begin() && place != stack_.end());
  return **(place - 1);
}

Stage& Screens::stage() const {
  for (const auto& screen : std::views::reverse(stack_)) {
    if (auto* found = dynamic_cast<Stage*>(screen.get())) return *found;
  }
  return main_menu();
}

MainMenu& Screens::main_menu() const { return static_cast<MainMenu&>(*stack_.front()); }

bool Screens::hides_overlay() const {
  const Screen* screen = &top();
  while (!screen->hides_overlay && screen != &stage()) screen = &under(*screen);
  return screen->hides_overlay;
}

bool Screens::advance(double seconds) {
  closed_.clear();
  const std::uint64_t before = changes_;
  top().cursor.deaf_for -= seconds;
  top().cursor.deaf_to_play_for -= seconds;
  top().cursor.deaf_to_pause_for -= seconds;
  bool news = language.follow();
  news = task.advance(seconds) || news;
  // A screen may change the stack as it advances. A new one has had no part in the time that
  // passed.
  for (std::size_t layer = 0; layer < stack_.size();)
    news = stack_[layer++]->advance(changes_ == before ? seconds : 0) || news;
  return follow_files(seconds) || news || changes_ != before;
}

void Screens::reload(const Randomizer& old, const Randomizer& now) {
  for (const auto& screen : stack_) {
    if (auto* one = dynamic_cast<Stage*>(screen.get())) one->reload(old, now);
  }
}

/// Returns true if the file of a randomizer that is in use has changed.
bool Screens::follow_files(double seconds) {
  // A page cannot read the player's files again. Its script hands them in afresh instead.
  if (!stage().why_no_switch().empty() || profile.host().download) return false;
  bool changed = false;
  for (std::size_t slot = 0; slot < reloaders_.size(); ++slot) {
    const std::optional<Randomizer> old = stage().chosen(slot);
    const std::optional<Randomizer> now =
        old ? reloaders_[slot].advance(seconds, *old, profile) : std::nullopt;
    if (!now) continue;
    changed = true;
    reload(*old, *now);
    if (stage().chosen(slot) == now) reloaders_[slot].announce(profile);
  }
  return changed;
}

bool Screens::busy() const { return task.busy() || std::ranges::any_of(stack_, &Screen::busy); }

void Screens::prepare_to_quit() {
  task.cancel();
  stage().close();
  const std::vector<Game*> games = stage().games();
  profile.games().close(games.empty() ? nullptr : games.front());
}

MenuPage Screens::page() {
  if (task.noticeable()) return task.page();
  MenuPage built = top().page();
  MenuCursor& cursor = top().cursor;
  const auto item = std::ranges::find(built.items, cursor.id, &MenuItem::id);
  const auto last = static_cast<int>(built.items.size()) - 1;
  cursor.index = item == built.items.end() ? std::min(cursor.index, last)
                                           : static_cast<int>(item - built.items.begin());
  cursor.id = built.items[cursor.index].id;
  assert(std::ranges::count(built.items, cursor.id, &MenuItem::id) == 1);
  return built;
}

void Screens::select(int item) const {
  if (task.busy()) return;
  top().cursor.id.clear();
  top().cursor.index = item;
}

void Screens::press(MenuKey key) {
  if (task.busy() && !task.noticeable()) {
    if (key == MenuKey::back) task.cancel();
    return;
  }
  const MenuPage current = page();
  const MenuItem& item = current.items[selected()];
  if (key == MenuKey::up || key == MenuKey::down) {
    select(stepped(selected(), key == MenuKey::up ? -1 : 1, current.items.size()));
    top().cursor.first.reset();
  } else if (key == MenuKey::confirm && item.activate) {
    item.activate();
  } else if (key == MenuKey::back && current.back) {
    current.back();
  } else if (key == MenuKey::back) {
    if (stack_.size() > 1) pop();
  } else if (item.adjust) {
    item.adjust(key == MenuKey::left ? -1 : 1);
  } else if (key != MenuKey::confirm) {
    press_sideways(current, key == MenuKey::left ? -1 : 1);
  }
}

/// Left and Right go to the next tab, a poster's next button, or a gallery's next group.
void Screens::press_sideways(const MenuPage& page, int step) const {
  if (page.tabs) {
    page.tabs->choose(stepped(page.tabs->open, step, page.tabs->titles.size()));
  } else if (page.form != MenuPage::Form::card) {
    const auto opens_group = [&](int item) {
      return item == 0 || page.items[item].group.empty() ||
             page.items[item].group != page.items[item - 1].group;
    };
    int item = stepped(selected(), step, page.items.size());
    while (!opens_group(item)) item = stepped(item, step, page.items.size());
    select(item);
    top().cursor.first.reset();
  }
}

MenuItem Screens::back_item() {
  return {"back", tr("Back"), "", "", [this] { pop(); }};
}

MenuItem Screens::link(std::string id, std::string label, PageScreen::Builder page,
                       std::string help) {
  return {std::move(id), std::move(label), "", std::move(help),
          [this, build = std::move(page)] { push<PageScreen>(build); }};
}

bool Screens::refuse_switch() {
  const Message why = stage().why_no_switch();
  if (!why.empty()) profile.notices().tell(tr(why));
  return !why.empty();
}

void Screens::choose(const Randomizer& randomizer, std::size_t side) {
  if (refuse_switch()) return;
  if (!deals_holes(randomizer)) {
    stage().choose(randomizer, side);
  } else if (stage().chosen(holes_slot)) {
    stage().choose(randomizer, holes_slot);
  } else {
    main_menu().choose(randomizer, holes_slot);
    profile.notices().tell(tr("{randomizer} will place the holes in dig and versus",
                              tr_asset(randomizer.info().title)));
  }
}

void Screens::play_now(const Randomizer& randomizer) {
  if (!stage().idle()) {
    choose(randomizer);
    return;
  }
  home();
  if (deals_holes(randomizer) && !main_menu().choices.mode->has_garbage())
    main_menu().change([](MenuChoices& choices) { choices.mode = find_named(modes, "dig-10"); });
  choose(randomizer);
  main_menu().start();
}

void Screens::choose_favourite(std::size_t side, int step) {
  if (refuse_switch() || hides_overlay()) return;
  choose(profile.favourite_after(stage().chosen(side).value(), step), side);
  cues.push_back(Cue::randomizer);
}

}  // namespace drought
