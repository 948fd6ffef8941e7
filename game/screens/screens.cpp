#include "game/screens/screens.hpp"

#include <fmt/format.h>

#include <utility>

namespace drought {

Menus::Menus(Session& own_session, Profile& own_profile, const Devices& own_devices)
    : session(own_session), profile(own_profile), devices(own_devices) {
  follow_phase();
  switch (session.launch().opening) {
    case Launch::Opening::tour: start_tour(*this); break;
    case Launch::Opening::blind_test: push(blind_test_page, Purpose::lesson); break;
    case Launch::Opening::offer_of_tour:
      // A game that is waiting to be resumed comes first.
      if (!profile.choices().tour_offered && session.saved_games().empty())
        push(tour_offer_page, Purpose::lesson);
      break;
    case Launch::Opening::nothing: break;
  }
}

bool Menus::advance() {
  tour.advance();
  blind_test.advance();
  follow_phase();
  follow_recording();
  prompt.advance();
  try {
    std::optional<Debrief> done = debriefing_.finished();
    if (!done) return false;
    debrief = std::move(done);
    chosen_drought = debrief->worst;
  } catch (const std::exception& error) {
    profile.warn("No verdict on this game's luck: " + cause_of(error));
  }
  return true;
}

Menus::Builder Menus::first_page() const {
  using enum Session::Phase;
  const Lesson lesson = session.lesson();
  switch (session.phase()) {
    case menu: return session.offer() ? challenge_page : main_page;
    case paused: return lesson == Lesson::none ? pause_page : lesson_pause_page;
    case playing: return lesson == Lesson::tour && tour.bot_plays() ? tour_page : nullptr;
    case over:
      if (session.beside() != nullptr) return beside_results_page;
      if (lesson == Lesson::none) return results_page;
      return lesson == Lesson::tour ? tour_page : blind_guess_page;
    default: return nullptr;
  }
}

void Menus::follow_phase() {
  using enum Session::Phase;
  // As Resume comes or goes above them, the same item stays selected.
  const bool offering = session.phase() == menu && !session.saved_games().empty();
  if (std::exchange(offering_resume_, offering) != offering && occasion_ == Occasion{menu} &&
      open())
    stack_.front().selected = std::max(0, stack_.front().selected + (offering ? 1 : -1));

  const bool particular = session.offer() || session.lesson() != Lesson::none;
  const Occasion now{session.phase(), particular ? session.games() : 0};
  const std::optional<Occasion> before = std::exchange(occasion_, now);
  if (before == now) return;
  rebinding.reset();
  std::vector<Open> left = std::exchange(stack_, {});
  if (now.phase == watching) {
    before_replay_ = {before, std::move(left)};
    return;
  }
  if (auto [then, pages] = std::exchange(before_replay_, {});
      then == now && now.phase != paused && !pages.empty()) {
    stack_ = std::move(pages);
    return;
  }
  if (const Builder first = first_page()) push(first);
  debriefing_.cancel();
  debrief.reset();
  chosen_save = 0;
  if (now == Occasion{over} && session.beside() == nullptr)
    debriefing_.start([game = session.game().snapshot()] { return Debrief(game); });
}

/// A new one opens its page over the main menu, and one that has gone takes its page with it.
void Menus::follow_recording() {
  const std::shared_ptr<OpenRecording>& now = session.recording();
  if (now && now == recording_.lock()) return;
  recording_ = now;
  stack_.erase(std::ranges::find(stack_, Purpose::recording, &Open::purpose), stack_.end());
  if (!now || session.phase() != Session::Phase::menu || session.offer()) return;
  stack_.resize(1);
  show_recording(*this);
}

void Menus::to_main() {
  session.to_menu();
  follow_phase();
  stack_.resize(1);
}

MenuPage Menus::page() {
  if (session.errand().noticeable()) return errand_page(session.errand());
  MenuPage built = stack_.back().builder(*this);
  select(std::min(selected(), static_cast<int>(built.items.size()) - 1));
  return built;
}

void Menus::press(MenuKey key) {
  if (session.errand().busy() && !session.errand().noticeable()) {
    if (key == MenuKey::back) session.errand().cancel();
    return;
  }
  const MenuPage current = page();
  const MenuItem& item = current.items[selected()];
  if (key == MenuKey::up || key == MenuKey::down) {
    select(stepped(selected(), key == MenuKey::up ? -1 : 1, current.items.size()));
    stack_.back().first.reset();
  } else if (key == MenuKey::confirm && item.activate) {
    item.activate();
  } else if (key == MenuKey::back) {
    if (current.back) {
      current.back();
    } else if (!at_root() || session.viewer() != nullptr) {
      pop();
    } else if (session.phase() == Session::Phase::over) {
      session.to_menu();
    } else {
      session.unpause();
    }
  } else if (item.adjust) {
    item.adjust(key == MenuKey::left ? -1 : 1);
  }
  follow_phase();
}

MenuItem Menus::link(const std::string& label, const Builder& builder, const std::string& help) {
  return {label, "", help, [this, builder] { push(builder); }};
}

MenuItem Menus::slow_link(const std::string& label, Builder (*read)(const Store&),
                          const std::string& help) {
  return {label, "", help, [this, label, read] {
            session.errand().start(label, [this, read, store = profile.store()]() -> Errand::Then {
              return [this, builder = read(store)] { push(builder); };
            });
          }};
}

MenuItem Menus::back_item() {
  return {"Back", "", "", [this] { pop(); }};
}

void Menus::ask_about_unsaved() {
  quit = Quit::no;
  follow_phase();
  rebinding.reset();
  if (!open() || stack_.back().purpose != Purpose::unsaved) push(unsaved_page, Purpose::unsaved);
}

bool Menus::rebind(const Stroke& stroke) {
  if (!rebinding || !stroke.pressed || stroke.repeat) return false;
  const Rebinding wanted = *std::exchange(rebinding, std::nullopt);
  // Esc backs out, unless it is being given to Pause. So does the other kind of device.
  const bool escape = stroke.device == Device::keyboard && stroke.menu == MenuKey::back &&
                      wanted.control != Control(Shortcut::pause);
  if (escape || stroke.device != (wanted.on_pad ? Device::pad : Device::keyboard)) return true;
  const Settings& now = profile.settings();
  const std::optional<Control> owner =
      (wanted.on_pad ? now.buttons : now.keys).bound_to(stroke.code);
  profile.change([&](Settings& settings) {
    (wanted.on_pad ? settings.buttons : settings.keys).toggle(wanted.control, stroke.code);
  });
  if (owner && owner != wanted.control) {
    const bool bare = (wanted.on_pad ? now.buttons : now.keys).of(*owner).empty();
    profile.notices().warn(fmt::format(
        "{} was taken from {}{}",
        wanted.on_pad ? devices.button_name(stroke.code) : Devices::key_name(stroke.code),
        controls[row_of(*owner)].title, bare ? ", which now has none" : ""));
  }
  return true;
}

}  // namespace drought
