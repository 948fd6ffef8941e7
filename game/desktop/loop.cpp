#include "game/desktop/loop.hpp"

#include <csignal>
#include <cstdlib>
#include <utility>

#include "game/app/app.hpp"

namespace drought {
namespace {

volatile std::sig_atomic_t signalled = 0;
extern "C" void on_signal(int /*signal*/) { signalled = 1; }

/// When the display is lost, Xlib ends the program from inside SDL.
std::function<bool()> save_on_exit;
extern "C" void on_exit_from_loop() {
  if (!save_on_exit) return;
  save_on_exit();
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

void catch_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, on_signal);
}

bool run_loop(const Window& window, Session& session, Profile& profile) {
  save_on_exit = [&] {
    session.close();
    return profile.saver().flush();
  };
  std::atexit(on_exit_from_loop);
  try {
    App app(window, session, profile);
    const Display display{[](int milliseconds) { SDL_WaitEventTimeout(nullptr, milliseconds); },
                          [&] { SDL_RenderPresent(window.renderer()); },
                          [&] { return window.synced_rate(); }};
    while (!app.quitting() && signalled == 0) app.turn(display);
    window.show(false);
  } catch (...) {
    std::exchange(save_on_exit, nullptr)();
    throw;
  }
  return std::exchange(save_on_exit, nullptr)();
}

}  // namespace drought
