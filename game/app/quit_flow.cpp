#include "game/app/quit_flow.hpp"

#include "game/screens/open.hpp"

namespace drought {

bool QuitFlow::advance(double seconds) {
  if (screens_.quit != Screens::Quit::once_saved) return false;
  Saver& saver = screens_.profile.saver();
  if (saving_for_) {
    *saving_for_ += seconds;
  } else {
    saving_for_ = 0;
    screens_.prepare_to_quit();
    saver.retry_now();
  }
  if (saver.busy()) {
    if (*saving_for_ > 0.7) window_.show(false);  // A slow disk must not hold the window open.
    return false;
  }
  saving_for_.reset();
  if (saver.failures().empty()) {
    screens_.quit = Screens::Quit::now;
    return false;
  }
  window_.show(true);
  screens_.quit = Screens::Quit::no;
  open_unsaved(screens_);
  return true;
}

}  // namespace drought
