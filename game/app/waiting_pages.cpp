#include <fmt/format.h>

#include "game/app/menus.hpp"

namespace drought {

MenuPage errand_page(Errand& errand) {
  const Headway headway = errand.headway();
  const auto cancel = [&errand] { errand.cancel(); };
  return {.title = errand.title(),
          .subtitle = headway.share
                          ? fmt::format("{}: {:.0f} %", headway.doing, 100 * *headway.share)
                          : fmt::format("{}...", headway.doing),
          .items = {{"Cancel", "", "", cancel}},
          .progress = headway.share.value_or(0),
          .back = cancel};
}

}  // namespace drought
