#include "game/profile/controls.hpp"

namespace drought {

const std::array<ControlInfo, control_count> controls{{
    {"left", "Left"},
    {"right", "Right"},
    {"soft_drop", "Soft drop"},
    {"hard_drop", "Hard drop"},
    {"turn_clockwise", "Turn"},
    {"turn_back", "Turn back"},
    {"turn_half", "Half turn"},
    {"hold", "Hold"},
    {"pause", "Pause"},
    {"restart", "Restart"},
    {"next_randomizer", "Randomizer"},
    {"overlay", "Overlay"},
    {"full_screen", "Full screen"},
}};

const ControlInfo& info_of(Control control) { return controls[static_cast<int>(control)]; }

void Bindings::toggle(Control control, int code) {
  std::vector<int>& own = codes[static_cast<int>(control)];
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
    x = 27,
    z = 29,
    escape = 41,
    tab = 43,
    space = 44,
    f1 = 58,
    f11 = 68,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    left_shift = 225,
    right_shift = 229
  };
  return {{{{left},
            {right},
            {down},
            {space},
            {up, x},
            {z},
            {a},
            {c, left_shift, right_shift},
            {escape, p},
            {r},
            {tab},
            {f1},
            {f11}}}};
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
  return {{{{left},
            {right},
            {down},
            {up},
            {b},
            {a},
            {x},
            {left_shoulder, right_shoulder},
            {start},
            {},
            {y},
            {back},
            {}}}};
}

}  // namespace drought
