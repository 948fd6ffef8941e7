#pragma once

#include <optional>
#include <vector>

#include "game/screen/devices.hpp"
#include "game/screen/menu_view.hpp"
#include "game/session/session.hpp"

namespace drought {

/// The menus' state: which page is open over which, and what is selected. The pages themselves are
/// built afresh from the session whenever they are needed.
class Menus {
 public:
  using Builder = std::function<MenuPage(Menus&)>;

  Menus(Session& own_session, Profile& own_profile, const Devices& own_devices)
      : session(own_session), profile(own_profile), devices(own_devices) {}

  /// Opens the page that the session's phase calls for, if that has changed.
  void follow_phase();
  bool open() const { return !stack_.empty(); }
  /// Whether the open page is the one that the phase opened.
  bool at_root() const { return stack_.size() == 1; }
  MenuPage page();
  int selected() const { return session.errand().noticeable() ? 0 : stack_.back().selected; }
  void select(int item) {
    if (!session.errand().busy()) stack_.back().selected = item;
  }
  void press(MenuKey key);
  /// The item at the top of the list, if a finger or the mouse has put it there.
  std::optional<int> first() const { return stack_.back().first; }
  void scroll_to(int item) { stack_.back().first = item; }

  void push(Builder builder) { stack_.push_back({std::move(builder)}); }
  void pop() { stack_.pop_back(); }
  MenuItem link(const std::string& label, const Builder& builder, const std::string& help = {});
  /// A link to a page that must first read the player's folder.
  MenuItem slow_link(const std::string& label, Builder (*read)(const Store&),
                     const std::string& help);
  MenuItem back_item();

  /// Calls off quitting, and opens the page that says why.
  void ask_about_unsaved();

  /// A control that is waiting for its new key or button.
  struct Rebinding {
    Control control;
    bool on_pad;
  };
  /// Takes the stroke if a control is waiting for one.
  bool rebind(const Stroke& stroke);

  Session& session;
  Profile& profile;
  const Devices& devices;
  std::optional<Rebinding> rebinding;
  enum class Quit { no, once_saved, now };
  Quit quit = Quit::no;

 private:
  struct Open {
    Builder builder;
    int selected = 0;
    bool about_unsaved = false;
    std::optional<int> first;
  };

  std::vector<Open> stack_;
  std::optional<Session::Phase> phase_;
  bool offering_resume_ = false;
};

MenuPage main_page(Menus& menus);
MenuPage pause_page(Menus& menus);
MenuPage game_over_page(Menus& menus);
MenuPage settings_page(Menus& menus);
MenuPage unsaved_page(Menus& menus);
/// Stands over the open page while an errand takes its time.
MenuPage errand_page(Errand& errand);
/// These two read the player's folder once, when they are called, and so are for an errand.
Menus::Builder replays_page(const Store& store);
Menus::Builder records_page(const Store& store);

/// The index `step` places on from `index`, going round.
inline int stepped(std::ptrdiff_t index, int step, std::size_t count) {
  return static_cast<int>((index + step + count) % count);
}

}  // namespace drought
