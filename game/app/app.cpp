#include "game/app/app.hpp"

#include <cmath>
#include <csignal>
#include <utility>

#include "game/app/key_hints.hpp"
#include "game/screen/layout.hpp"

namespace drought {
namespace {

using Phase = Session::Phase;
constexpr int settling_frames = 3;

volatile std::sig_atomic_t signalled = 0;
extern "C" void on_signal(int /*signal*/) { signalled = 1; }

}  // namespace

App::App(const Window& window, Session& session, Profile& profile)
    : window_(window),
      session_(session),
      profile_(profile),
      canvas_(window.renderer()),
      overlay_(window.renderer(), session, profile,
               [this](int piece, int pixels) {
                 return canvas_.block_texture(static_cast<Piece>(piece), pixels);
               }),
      menus_(session, profile, devices_) {
  menus_.follow_phase();
}

void App::catch_signals() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, on_signal);
}

void App::run() {
  auto last = std::chrono::steady_clock::now();
  while (!quitting()) {
    SDL_Event event;
    const int wait = milliseconds_to_wait();
    const bool was_running = session_.running();
    const std::uint64_t game = session_.games();
    for (int got = SDL_WaitEventTimeout(&event, wait); got != 0; got = SDL_PollEvent(&event))
      handle(event);
    const auto now = std::chrono::steady_clock::now();
    // Time spent asleep in a menu, or saving the last game, is no part of the one that starts now.
    if (session_.running() && (!was_running || session_.games() != game)) last = now;
    update(std::chrono::duration<double>(now - std::exchange(last, now)).count());
    if (signalled != 0) return;
    if (draw()) SDL_RenderPresent(window_.renderer());
  }
}

int App::milliseconds_to_wait() {
  if (frames_owed_ > 0 || effects_.active() || session_.phase() == Phase::countdown) return 8;
  if (!session_.running()) return 100;
  const double seconds = session_.clock().seconds_to_next(*session_.game().setup().rules);
  return std::clamp(static_cast<int>(std::ceil(1000 * seconds)), 1, 20);
}

void App::handle(const SDL_Event& event) {
  const bool pad_noise = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERAXISMOTION;
  if (!pad_noise) frames_owed_ = settling_frames;
  if (event.type == SDL_QUIT) menus_.quit = true;
  const bool lost_focus =
      event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  const bool lost_pad = event.type == SDL_CONTROLLERDEVICEREMOVED;
  if ((lost_focus || (lost_pad && on_pad_)) && !session_.game().setup().bot) session_.pause();

  menus_.follow_phase();
  for (const Stroke& stroke : devices_.translate(event, profile_.settings())) handle_stroke(stroke);
  if (lost_pad) profile_.notices().tell("Gamepad disconnected");
  if (event.type == SDL_CONTROLLERDEVICEADDED && !devices_.pad_names().empty()) {
    profile_.notices().tell("Gamepad connected: " + devices_.pad_names().back());
  }
  if (overlay_shown_) overlay_.handle(event, window_.density());
  if (menus_.open()) handle_mouse(event);
}

void App::handle_stroke(const Stroke& stroke) {
  frames_owed_ = settling_frames;
  if (stroke.pressed) on_pad_ = stroke.on_pad;
  if (menus_.rebind(stroke)) return;
  const bool steering = stroke.menu >= MenuKey::up && stroke.menu <= MenuKey::right;
  const bool wanted = stroke.menu != MenuKey::none && (steering || !stroke.repeat);
  const bool spectating = session_.phase() == Phase::watching || session_.game().setup().bot;
  if (wanted && menus_.open()) {
    press_in_menu(stroke.menu);
  } else if (wanted && (session_.phase() == Phase::watching || (spectating && steering))) {
    handle_spectator(stroke.menu);
  } else if (stroke.control) {
    handle_control(*stroke.control, stroke.pressed);
  } else if (wanted && stroke.menu == MenuKey::back && !stroke.on_pad) {
    session_.pause();  // even if Pause has lost all its keys
  }
  menus_.follow_phase();
}

void App::press_in_menu(MenuKey key) {
  if (menu_deaf_for_ > 0) return;
  menus_.press(key);
  play(Cue::menu);
}

void App::handle_spectator(MenuKey key) {
  if (key == MenuKey::up || key == MenuKey::down) {
    session_.change_speed(key == MenuKey::up ? 1 : -1);
  } else if (session_.phase() != Phase::watching) {
    return;
  } else if (key == MenuKey::confirm) {
    session_.viewer()->toggle_pause();
  } else if (key == MenuKey::back) {
    session_.to_menu();
  } else {
    session_.viewer()->seek(key == MenuKey::left ? -5 : 5);
  }
}

void App::handle_control(Control control, bool pressed) {
  const Phase phase = session_.phase();
  if (const Action* action = std::get_if<Action>(&control)) session_.act({*action, pressed});
  if (!pressed) return;
  if (control == Control(Shortcut::next_randomizer)) session_.next_favourite();
  if (control == Control(Shortcut::restart) && phase == Phase::watching) {
    session_.viewer()->rewind();
  } else if (control == Control(Shortcut::restart) && phase != Phase::menu &&
             phase != Phase::paused) {
    session_.restart();
  }
  if (control == Control(Shortcut::overlay)) overlay_shown_ = !overlay_shown_;
  if (control == Control(Shortcut::full_screen)) window_.toggle_full_screen();
  if (control == Control(Shortcut::next_randomizer)) play(Cue::randomizer);
  if (control == Control(Shortcut::restart)) effects_ = {};
  if (phase == Phase::watching &&
      (control == Control(Shortcut::pause) || control == Control(Action::hard_drop))) {
    session_.viewer()->toggle_pause();
  } else if (control == Control(Shortcut::pause) && phase == Phase::paused) {
    session_.unpause();
  } else if (control == Control(Shortcut::pause)) {
    session_.pause();
  }
}

void App::handle_mouse(const SDL_Event& event) {
  const bool click = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
  if (!click || menus_.rebinding) return;
  const SDL_FPoint at =
      canvas_.locate(event.button.x * window_.density(), event.button.y * window_.density());
  for (const MenuRow& row : std::exchange(menu_rows_, {})) {
    if (!row.area.holds(at.x, at.y)) continue;
    menus_.select(row.item);
    const MenuKey arrow = at.x < row.value.centre_x() ? MenuKey::left : MenuKey::right;
    press_in_menu(row.value.holds(at.x, at.y) ? arrow : MenuKey::confirm);
  }
}

void App::play(Cue cue) {
  sound_.play(cue, static_cast<float>(profile_.settings().volume) / Settings::max_volume);
}

void App::present_events(const Events& events) {
  const Game& game = session_.game();
  const std::uint64_t before =
      std::exchange(i_drought_, game.telemetry().running().drought(i_piece));
  if (TickClock::speeds[session_.clock().speed()] > 4) return;  // it would be noise and flicker
  effects_.add(events);
  for (const Cue cue : cues_of(events, game, before)) play(cue);
}

void App::update(double seconds) {
  since_drawn_ += seconds;
  menu_deaf_for_ -= seconds;
  const Phase before = session_.phase();
  const auto [moved, events] = session_.advance(seconds);
  if (moved || effects_.active())
    frames_owed_ = std::max(frames_owed_, session_.running() ? 1 : settling_frames);
  effects_.advance(seconds);
  present_events(events);
  if (session_.phase() == Phase::over && before != Phase::over) {
    play(session_.game().field().ending == Ending::goal ? Cue::big_clear : Cue::game_over);
    menu_deaf_for_ = 0.4;
  }
  const std::array news{profile_.notices().advance(seconds), profile_.collection().poll(),
                        overlay_.poll()};
  if (std::ranges::count(news, true) != 0) frames_owed_ = settling_frames;
  menus_.follow_phase();
}

bool App::draw() {
  if (frames_owed_ == 0) return false;
  --frames_owed_;
  const Settings& settings = profile_.settings();
  const layout::Fit fit = layout::fit(window_.pixels(), overlay_shown_);
  canvas_.begin(fit.scale, fit.left, fit.top, settings.colour_blind);
  draw_left_column(canvas_, session_.game());
  draw_right_column(canvas_, session_.game());
  draw_well(canvas_, session_.game(), settings.ghost);
  effects_.draw(canvas_, settings.reduced_flashing);
  draw_status(canvas_, session_);
  if (menus_.open()) {
    const MenuPage page = menus_.page();
    menu_rows_ = draw_menu(canvas_, page, menus_.selected());
  }
  draw_key_hints(canvas_, key_hints(session_, settings, menus_.open(), on_pad_));
  draw_notices(canvas_, profile_.notices());
  if (overlay_shown_)
    overlay_.draw(window_.pixels(), fit.overlay_left, fit.scale, std::exchange(since_drawn_, 0));
  return true;
}

}  // namespace drought
