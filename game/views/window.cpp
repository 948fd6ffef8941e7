#include "game/views/window.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "game/theme/art.hpp"

namespace drought {
namespace {

[[noreturn]] void fail(const std::string& what) {
  throw std::runtime_error(what + ": " + SDL_GetError());
}

/// Returns the design size, or twice that on a large screen that does not scale windows itself.
SDL_Point natural_size() {
  SDL_Rect usable{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(0, &usable);
  const double scale = usable.h >= 2000 ? 2 : std::min({1.0, usable.w / 1280.0, usable.h / 720.0});
  return {static_cast<int>(1280 * scale), static_cast<int>(720 * scale)};
}

void set_icon(SDL_Window* window) {
  constexpr int size = 64;
  art::Pixels pixels = art::block(size, index_of(Piece::I), false);
  const Owned<SDL_Surface, SDL_FreeSurface> icon(SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), size, size, 32, 4 * size, SDL_PIXELFORMAT_RGBA32));
  SDL_SetWindowIcon(window, icon.get());
}

}  // namespace

Window::Library::Library() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // A compositor stands aside for a full screen by itself. Asked to, it does so for a window too.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");  // Windows would otherwise blur the window.
  // With no display SDL would quietly pick a driver that shows nothing.
  const bool chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("no display to open a window on");
  const std::string driver = SDL_GetCurrentVideoDriver();
  if (!chosen && (driver == "offscreen" || driver == "dummy")) {
    SDL_Quit();
    throw std::runtime_error("no display to open a window on; drought-lab works without one");
  }
  if (TTF_Init() != 0) fail("cannot start SDL_ttf");
  SDL_StopTextInput();  // An input method could otherwise swallow held keys.
}

Window::Library::~Library() {
  TTF_Quit();
  SDL_Quit();
}

Window::Window(int width, int height, bool dense) {
  const SDL_Point size = width > 0 ? SDL_Point{width, height} : natural_size();
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_.reset(SDL_CreateWindow("Drought", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                 size.y,
                                 SDL_WINDOW_RESIZABLE | (dense ? SDL_WINDOW_ALLOW_HIGHDPI : 0)));
  if (!window_) fail("cannot open a window");
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
  if (!renderer_) fail("cannot draw in the window");
  SDL_SetWindowMinimumSize(window_.get(), 320, 320);
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer(), &info);
  synced_ = (info.flags & SDL_RENDERER_ACCELERATED) != 0 && SDL_RenderSetVSync(renderer(), 1) == 0;
  set_icon(window_.get());
  // SDL may replace its window as it picks a renderer. Over SDL 3 that counts as losing the focus,
  // which would pause a game that starts at once.
  SDL_PumpEvents();
  SDL_FlushEvent(SDL_WINDOWEVENT);
}

SDL_Point Window::pixels() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
  return {std::max(size.x, 1), std::max(size.y, 1)};
}

float Window::density() const {
  int width = 1;
  SDL_GetWindowSize(window_.get(), &width, nullptr);
  return static_cast<float>(pixels().x) / static_cast<float>(std::max(width, 1));
}

double Window::synced_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return synced_ ? std::max(mode.refresh_rate, 60) : 0;
}

void Window::toggle_full_screen() const {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::keep_screen_awake(bool awake) const {
  awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Window::show(bool shown) const {
  if (!shown) {
    SDL_HideWindow(window_.get());
    return;
  }
  SDL_ShowWindow(window_.get());
  if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0)
    SDL_RestoreWindow(window_.get());
  SDL_RaiseWindow(window_.get());
}

}  // namespace drought
