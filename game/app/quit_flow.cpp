#include "game/app/quit_flow.hpp"

namespace drought {

bool Departure::advance(double seconds) {
  if (menus_.quit != Menus::Quit::once_saved) return false;
  Saver& saver = menus_.profile.saver();
  if (saving_for_) {
    *saving_for_ += seconds;
  } else {
    saving_for_ = 0;
    menus_.session.close();
    saver.retry_now();
  }
  if (saver.busy()) {
    if (*saving_for_ > 0.7) window_.show(false);  // a slow disk must not hold the window open
    return false;
  }
  saving_for_.reset();
  if (saver.failures().empty()) {
    menus_.quit = Menus::Quit::now;
    return false;
  }
  window_.show(true);
  menus_.ask_about_unsaved();
  return true;
}

}  // namespace drought
