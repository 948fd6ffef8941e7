#include "game/app/app.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "game/app/heading.hpp"
#include "game/app/key_hints.hpp"
#include "game/app/layout.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace {

using Phase = Session::Phase;
constexpr int settling_frames = 3;

void draw_cards(Canvas& canvas, const Game& game) {
  const layout::Cards cards = layout::cards(game.setup());
  if (cards.hold) draw_hold(canvas, *cards.hold, game);
  draw_figures(canvas, cards.figures, game);
  draw_i_drought(canvas, cards.i_drought, game);
  draw_queue(canvas, cards.queue, game);
  draw_randomizer(canvas, cards.randomizer, game);
  draw_gauges(canvas, cards.gauges, game);
}

}  // namespace

App::App(const Window& window, Session& session, Profile& profile, Clock clock)
    : window_(window),
      session_(session),
      profile_(profile),
      canvas_(window.renderer()),
      feedback_(profile),
      overlay_(window.renderer(), session, profile,
               [this](int piece, int pixels) {
                 return canvas_.block_texture(static_cast<Piece>(piece), pixels);
               }),
      menus_(session, profile, devices_),
      input_(window, menus_, feedback_),
      clock_(std::move(clock)),
      last_frame_(clock_()) {
  menus_.follow_phase();
}

/// While anything moves, the display sets the pace if it can: each refresh gets a frame, begun as
/// the last is shown.
void App::turn(const Display& display) {
  const bool moving = session_.running() || feedback_.effects.active();
  if (sync_.holds(clock_(), display.synced_rate()) && moving) {
    frames_owed_ = std::max(frames_owed_, 1);
  } else {
    display.wait(milliseconds_to_spare());
  }
  if (!frame()) return;
  display.present();
  sync_.presented();
}

bool App::frame() {
  const bool was_running = session_.running();
  const std::uint64_t game = session_.games();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  const double now = clock_();
  // Time spent asleep in a menu, or saving the last game, is no part of the one that starts now.
  if (session_.running() && (!was_running || session_.games() != game)) last_frame_ = now;
  update(now - std::exchange(last_frame_, now));
  return draw();
}

int App::milliseconds_to_spare() {
  const bool astir = frames_owed_ > 0 || feedback_.effects.active() ||
                     session_.phase() == Phase::countdown || session_.errand().busy() ||
                     profile_.saver().busy() ||
                     (session_.viewer() != nullptr && session_.viewer()->seeking());
  double seconds = astir ? 0.008 : 0.1;
  if (session_.running())
    seconds =
        std::min({seconds, 0.02, session_.clock().seconds_to_next(*session_.game().setup().rules)});
  // Drawing and presenting the last frame have used some of that.
  return std::max(0, static_cast<int>(std::ceil(1000 * (last_frame_ + seconds - clock_()))));
}

void App::handle(const SDL_Event& event) {
  const bool pad_noise = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERAXISMOTION;
  if (!pad_noise) frames_owed_ = settling_frames;
  if (event.type == SDL_QUIT && !departure_.under_way()) menus_.quit = Menus::Quit::once_saved;
  if (event.type == SDL_DROPFILE) {
    const Owned<char, SDL_free> file(event.drop.file);
    if (!departure_.under_way()) inbox_.add(file.get());
  }
  pause_if_away(event);
  handle_strokes(event);
  announce_pads(event);
  handle_mouse(event);
}

void App::pause_if_away(const SDL_Event& event) {
  const bool lost_focus =
      event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  const bool lost_pad = event.type == SDL_CONTROLLERDEVICEREMOVED && input_.on_pad();
  if ((lost_focus || lost_pad) && !session_.game().setup().bot) session_.pause();
  menus_.follow_phase();
}

void App::handle_strokes(const SDL_Event& event) {
  for (const Stroke& stroke : devices_.translate(event, profile_.settings())) {
    frames_owed_ = settling_frames;
    if (!departure_.under_way() || !stroke.pressed) input_.route(stroke);
  }
}

void App::announce_pads(const SDL_Event& event) {
  if (event.type == SDL_JOYDEVICEADDED && SDL_IsGameController(event.jdevice.which) == SDL_FALSE) {
    frames_owed_ = settling_frames;
    const char* name = SDL_JoystickNameForIndex(event.jdevice.which);
    profile_.warn(
        fmt::format("The layout of {} is not known, so it is ignored. SDL_GAMECONTROLLERCONFIG can "
                    "describe it.",
                    name ? in_quotes(name) : "a gamepad"));
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) profile_.notices().tell("Gamepad disconnected");
  if (event.type == SDL_CONTROLLERDEVICEADDED && !devices_.pad_names().empty())
    profile_.notices().tell("Gamepad connected: " + devices_.pad_names().back());
}

void App::handle_mouse(const SDL_Event& event) {
  if (departure_.under_way()) return;
  const float density = window_.density();
  if (input_.overlay_shown()) overlay_.handle(event, density);
  const bool click = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
  if (!click || !menus_.open() || menus_.rebinding) return;
  input_.click(canvas_.locate(event.button.x * density, event.button.y * density),
               std::exchange(menu_rows_, {}));
}

void App::update(double seconds) {
  since_drawn_ += seconds;
  input_.advance(seconds);
  inbox_.advance();
  const Phase before = session_.phase();
  const auto [moved, events] = session_.advance(seconds);
  if (moved || feedback_.effects.active())
    frames_owed_ = std::max(frames_owed_, session_.running() ? 1 : settling_frames);
  feedback_.follow(session_, events, seconds);
  if (session_.phase() == Phase::over && before != Phase::over) {
    feedback_.play(session_.game().field().ending == Ending::goal ? Cue::big_clear
                                                                  : Cue::game_over);
    input_.game_ended();
  }
  const std::array news{profile_.advance(seconds), overlay_.advance(seconds),
                        departure_.advance(seconds)};
  if (std::ranges::count(news, true) != 0) frames_owed_ = settling_frames;
  menus_.follow_phase();
  window_.keep_screen_awake(session_.running());
}

bool App::draw() {
  if (frames_owed_ == 0) return false;
  --frames_owed_;
  const Settings& settings = profile_.settings();
  const layout::Fit fit = layout::fit(window_.pixels(), input_.overlay_shown());
  canvas_.begin(fit.scale, fit.left, fit.top, settings.colour_blind);
  draw_cards(canvas_, session_.game());
  draw_well(canvas_, layout::well, session_.game(), settings.ghost);
  feedback_.effects.draw(canvas_, layout::well, settings.reduced_flashing);
  draw_heading(canvas_, layout::heading, heading_of(session_));
  if (session_.phase() == Phase::countdown)
    draw_countdown(canvas_, layout::well, session_.countdown());
  if (menus_.open()) {
    const MenuPage page = menus_.page();
    menu_rows_ =
        draw_menu(canvas_, layout::whole, {0, 0, layout::side, 688}, page, {menus_.selected()});
  }
  draw_key_hints(canvas_, layout::key_hints,
                 key_hints(session_, settings, devices_, menus_.open(), input_.on_pad()));
  draw_notices(canvas_, layout::notices, profile_.notices());
  if (input_.overlay_shown()) {
    canvas_.fill_pixels(fit.overlay, palette::card);
    overlay_.draw({window_.pixels(), fit.overlay, fit.scale}, std::exchange(since_drawn_, 0));
  }
  return true;
}

}  // namespace drought
