#include "game/app/menus.hpp"

#include <utility>

namespace drought {

void Menus::follow_phase() {
  // As Resume comes or goes above them, the same item stays selected.
  const bool offering = session.saved_game().has_value();
  if (std::exchange(offering_resume_, offering) != offering && phase_ == Session::Phase::menu)
    stack_.front().selected = std::max(0, stack_.front().selected + (offering ? 1 : -1));

  if (std::exchange(phase_, session.phase()) == session.phase()) return;
  stack_.clear();
  rebinding.reset();
  if (phase_ == Session::Phase::menu) push(main_page);
  if (phase_ == Session::Phase::paused) push(pause_page);
  if (phase_ == Session::Phase::over) push(game_over_page);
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
    } else if (!at_root()) {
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
  if (!open() || !stack_.back().about_unsaved) stack_.push_back({unsaved_page, 0, true});
}

bool Menus::rebind(const Stroke& stroke) {
  if (!rebinding || !stroke.pressed || stroke.repeat) return false;
  const Rebinding wanted = *std::exchange(rebinding, std::nullopt);
  // Esc backs out, unless it is being given to Pause. So does the other kind of device.
  const bool escape = stroke.device == Device::keyboard && stroke.menu == MenuKey::back &&
                      wanted.control != Control(Shortcut::pause);
  if (escape || stroke.device != (wanted.on_pad ? Device::pad : Device::keyboard)) return true;
  profile.change([&](Settings& settings) {
    (wanted.on_pad ? settings.buttons : settings.keys).toggle(wanted.control, stroke.code);
  });
  return true;
}

}  // namespace drought
