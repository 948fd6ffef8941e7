#include "game/desktop/loop.hpp"

#include <chrono>
#include <csignal>

#include "game/app/app.hpp"

namespace drought {
namespace {

volatile std::sig_atomic_t signalled = 0;
extern "C" void on_signal(int /*signal*/) { signalled = 1; }

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

void catch_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, on_signal);
}

void run_loop(const Window& window, Session& session, Profile& profile) {
  App app(window, session, profile, steady_seconds);
  do {
    SDL_WaitEventTimeout(nullptr, app.milliseconds_to_spare());
    if (app.frame()) SDL_RenderPresent(window.renderer());
  } while (!app.quitting() && signalled == 0);
}

}  // namespace drought
