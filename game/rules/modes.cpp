#include "game/rules/modes.hpp"

namespace drought {

std::vector<const Mode*> mode_families() {
  std::vector<const Mode*> defaults;
  for (const Mode& mode : modes) {
    if (std::ranges::count(defaults, mode.family(), &Mode::family) == 0) defaults.push_back(&mode);
  }
  return defaults;
}

std::vector<const Mode*> variants_of(const Mode& mode) {
  std::vector<const Mode*> family;
  for (const Mode& other : modes) {
    if (other.family() == mode.family()) family.push_back(&other);
  }
  std::ranges::sort(family, {}, &Mode::variant);
  return family;
}

}  // namespace drought
