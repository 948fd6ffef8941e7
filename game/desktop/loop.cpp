#include "game/desktop/loop.hpp"

#include <atomic>
#include <cstdlib>
#include <utility>

#include "game/app/app.hpp"
#include "randomizers/io/system.hpp"

namespace drought {
namespace {

std::atomic<bool> signalled = false;
extern "C" void on_signal(int /*signal*/) { signalled = true; }

/// When the display is lost, Xlib ends the program from inside SDL.
std::function<bool()> save_on_exit;
extern "C" void on_exit_from_loop() {
  if (!save_on_exit) return;
  save_on_exit();
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

void catch_signals() {
  os::on_request_to_stop(on_signal);
  os::on_terminal_closed(on_signal);
}

bool run_loop(const Window& window, Screens& screens, bool recall) {
  save_on_exit = [&] {
    screens.prepare_to_quit();
    return screens.profile.saver().flush();
  };
  std::atexit(on_exit_from_loop);
  try {
    App app(window, screens, recall);
    const Display display{[](int milliseconds) { SDL_WaitEventTimeout(nullptr, milliseconds); },
                          [&] { SDL_RenderPresent(window.renderer()); },
                          [&] { return window.synced_rate(); }};
    while (!app.quitting() && !signalled) app.turn(display);
    window.show(false);
  } catch (...) {
    std::exchange(save_on_exit, nullptr)();
    throw;
  }
  return std::exchange(save_on_exit, nullptr)();
}

}  // namespace drought
