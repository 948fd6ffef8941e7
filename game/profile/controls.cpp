#include "game/profile/controls.hpp"

namespace drought {
namespace {

Bindings bindings_of(std::initializer_list<std::pair<Control, std::vector<int>>> list) {
  Bindings bindings;
  for (const auto& [control, codes] : list) bindings.of(control) = codes;
  return bindings;
}

}  // namespace

std::optional<Control> Bindings::bound_to(int code) const {
  for (const ControlInfo& info : controls) {
    if (std::ranges::count(of(info.control), code) != 0) return info.control;
  }
  return std::nullopt;
}

void Bindings::toggle(Control control, int code) {
  std::vector<int>& own = of(control);
  if (std::erase(own, code) != 0) return;
  for (std::vector<int>& other : codes) std::erase(other, code);
  if (own.size() >= most_per_control) own.erase(own.begin());
  own.push_back(code);
}

Bindings default_keys() {
  enum : std::uint8_t {
    a = 4,
    c = 6,
    p = 19,
    r = 21,
    u = 24,
    x = 27,
    z = 29,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    backquote = 53,
    f1 = 58,
    f2 = 59,
    f11 = 68,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    left_shift = 225,
    right_shift = 229
  };
  return bindings_of({{Action::left, {left}},
                      {Action::right, {right}},
                      {Action::soft_drop, {down}},
                      {Action::hard_drop, {space}},
                      {Action::rotate_right, {up, x}},
                      {Action::rotate_left, {z}},
                      {Action::rotate_180, {a}},
                      {Action::hold, {c, left_shift, right_shift}},
                      {Shortcut::pause, {escape, p}},
                      {Shortcut::restart, {r}},
                      {Shortcut::next_randomizer, {tab}},
                      {Shortcut::overlay, {f1}},
                      {Shortcut::full_screen, {f11}},
                      {Shortcut::undo, {u, backspace}},
                      {Shortcut::previous_randomizer, {backquote}},
                      {Shortcut::overlay_page, {f2}}});
}

Bindings default_buttons() {
  enum : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    left_stick,
    right_stick,
    left_shoulder,
    right_shoulder,
    up,
    down,
    left,
    right
  };
  constexpr int left_trigger = 100;
  return bindings_of({{Action::left, {left}},
                      {Action::right, {right}},
                      {Action::soft_drop, {down}},
                      {Action::hard_drop, {up}},
                      {Action::rotate_right, {b}},
                      {Action::rotate_left, {a}},
                      {Action::rotate_180, {x}},
                      {Action::hold, {left_shoulder, right_shoulder}},
                      {Shortcut::pause, {start}},
                      {Shortcut::next_randomizer, {y}},
                      {Shortcut::overlay, {back}},
                      {Shortcut::undo, {left_trigger}},
                      {Shortcut::previous_randomizer, {left_stick}},
                      {Shortcut::overlay_page, {right_stick}}});
}

}  // namespace drought
