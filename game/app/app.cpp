#include "game/app/app.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <utility>

#include "game/app/heading.hpp"
#include "game/app/key_hints.hpp"
#include "game/views/match_view.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

using Phase = Session::Phase;
constexpr int settling_frames = 3;

}  // namespace

double App::steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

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
      input_(window, menus_, feedback_, overlay_),
      clock_(std::move(clock)),
      last_frame_(clock_()) {
  lay_out();
}

/// While anything moves, the display sets the pace if it can: each refresh gets a frame, begun as
/// the last is shown.
void App::turn(const Display& display) {
  const bool moving = session_.running() || feedback_.active();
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
  const bool astir = frames_owed_ > 0 || feedback_.active() ||
                     session_.phase() == Phase::countdown || session_.errand().busy() ||
                     profile_.saver().busy() || session_.summaries().busy() ||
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
  if (!departure_.under_way()) menus_.prompt.handle(event);
  handle_strokes(event);
  announce_pads(event);
  handle_mouse(event);
  handle_finger(event);
}

void App::pause_if_away(const SDL_Event& event) {
  const bool lost_focus =
      event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  const bool lost_pad = event.type == SDL_CONTROLLERDEVICEREMOVED && menus_.device == Device::pad;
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
  Drawer& drawer = input_.drawer();
  if (drawer.shown() > 0) overlay_.handle(event, density);
  const bool click = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
  if (!click && event.type != SDL_MOUSEWHEEL) return;
  SDL_Point at{event.button.x, event.button.y};
  if (!click) SDL_GetMouseState(&at.x, &at.y);
  const SDL_FPoint pixel{at.x * density, at.y * density};
  const Layout layout = lay_out();
  if (drawer.shown() > 0 && (pixel.x >= layout.overlay.x || overlay_.list_open())) return;
  if (drawer.page_open()) {
    if (click) drawer.close_page();
  } else if (click && menus_.open()) {
    input_.click(layout.locate(pixel), std::exchange(menu_rows_, {}), false);
  } else if (click) {
    input_.click_game(layout.locate(pixel), layout);
  } else if (menus_.open() && !menu_rows_.empty()) {
    menus_.scroll_to(menu_rows_.front().item - event.wheel.y);
  }
}

void App::handle_finger(const SDL_Event& event) {
  if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION || departure_.under_way())
    return;
  fingers_.handle(event.tfinger, lay_out(), menu_rows_);
}

Layout App::lay_out() {
  input_.drawer().bar(!menus_.offers_overlay());
  if (session_.beside() != nullptr)
    return Layout::for_two(window_.pixels(), window_.density(), session_.game().setup());
  const Layout layout(window_.pixels(), window_.density(), session_.game().setup(),
                      input_.drawer().wanted_beside());
  input_.drawer().fit(layout.overlay_is_page);
  return layout;
}

void App::update(double seconds) {
  since_drawn_ += seconds;
  input_.advance(seconds);
  inbox_.advance();
  fingers_.advance();
  const Phase before = session_.phase();
  const Session::Passage passage = session_.advance(seconds);
  if (menus_.advance() || session_.phase() != before) frames_owed_ = settling_frames;
  if (passage.moved || feedback_.active())
    frames_owed_ = std::max(frames_owed_, session_.running() ? 1 : settling_frames);
  feedback_.follow(session_, passage, seconds);
  if (session_.phase() == Phase::over && before != Phase::over) {
    const bool well_done =
        session_.game().field().ending == Ending::goal || session_.lesson() != Lesson::none;
    feedback_.play(well_done ? Cue::big_clear : Cue::game_over);
    input_.game_ended();
  }
  if (session_.running() && session_.viewer() == nullptr && !session_.game().setup().bot)
    input_.drawer().close_page();  // the well is never covered during play
  const std::array news{profile_.advance(seconds), overlay_.advance(seconds),
                        departure_.advance(seconds), input_.drawer().advance(seconds)};
  if (std::ranges::count(news, true) != 0) frames_owed_ = settling_frames;
  menus_.follow_phase();
  window_.keep_screen_awake(session_.running());
}

bool App::draw() {
  if (frames_owed_ == 0) return false;
  --frames_owed_;
  const Settings& settings = profile_.settings();
  const Layout layout = lay_out();
  canvas_.begin(layout.scale, layout.origin.x, layout.origin.y, settings.colour_blind);
  if (session_.beside() != nullptr) {
    draw_two_games(canvas_, layout, session_, settings, feedback_);
  } else {
    draw_game(canvas_, layout, session_, menus_.tour, settings, feedback_.effects);
  }
  draw_menu_and_hints(layout);
  draw_overlay(layout);
  const Rect at_the_foot{8, layout.whole.h - 96, layout.whole.w - 16,
                         96};  // clear of the overlay's buttons
  Rect notices = input_.drawer().page_open() ? at_the_foot : layout.notices;
  if (session_.beside() != nullptr && menus_.open()) notices = layout.whole.grown(-4);
  draw_notices(canvas_, notices, profile_.notices());
  for (const Notices::Notice& notice : profile_.notices().shown())
    description_ += (description_.ends_with('.') ? " " : ". ") + notice.text;
  return true;
}

void App::draw_menu_and_hints(const Layout& layout) {
  const bool fingers = menus_.device == Device::finger;
  if (menus_.open()) {
    const MenuPage page = menus_.page();
    Rect area = layout.menu;  // in a low window it leaves room for the touch buttons
    if (!fingers && layout.overlay_is_page) area.x = layout.whole.centre_x() - area.w / 2;
    menu_rows_ =
        draw_menu(canvas_, layout.whole, area, page, {menus_.selected(), menus_.first(), fingers});
    const MenuItem& item = page.items[menus_.selected()];
    description_ =
        fmt::format("{}: {}{}{}{}", page.title, item.label, item.value.empty() ? "" : ", ",
                    item.value, page.logo && page.paragraphs.empty() ? "" : page.words());
  } else {
    menu_rows_.clear();
    description_ = session_.phase() == Phase::countdown ? "Get ready" : heading_of(session_).status;
    if (session_.lesson() == Lesson::tour) description_ += " " + menus_.tour.sentence();
    if (const Beside* beside = session_.beside()) {
      description_ += fmt::format(". {} beside {}", session_.game().queue().upcoming().title(),
                                  beside->live.game().queue().upcoming().title());
    }
  }
  const Rect& hints = fingers ? layout.touch_hints : layout.key_hints;
  if (!menus_.open() || layout.shape != Layout::Shape::low) {
    draw_key_hints(canvas_, hints, key_hints(menus_));
  }
  if (!fingers) return;
  for (const TouchButton& button : touch_buttons(menus_, layout))
    draw_button(canvas_, button.area, button.label, fingers_.on(button.area));
}

/// As a page, the overlay steps aside for the question and comes back with the answer.
void App::ask_for_overlay(const std::string& title, const std::string& text,
                          const Overlay::Accept& accept) {
  Drawer& drawer = input_.drawer();
  const bool was_open = drawer.page_open();
  drawer.close_page();
  menus_.prompt.ask({title, text, [&drawer, was_open, accept](const std::string& answer) {
                       accept(answer);
                       if (was_open && !drawer.page_open()) drawer.toggle();
                     }});
}

void App::draw_overlay(const Layout& layout) {
  Drawer& drawer = input_.drawer();
  if (drawer.shown() == 0) return;
  Overlay::Place place{window_.pixels(), layout.overlay, layout.overlay_scale,
                       menus_.device == Device::finger};
  if (layout.overlay_is_page) {
    canvas_.fill(layout.whole, palette::ground.faded(0.6 * drawer.shown()));
    place.area.x += static_cast<int>((1 - drawer.shown()) * place.area.w);
    place.close = [&drawer] { drawer.close_page(); };
    description_ = "Overlay";
  }
  place.ask = [this](const std::string& title, const std::string& text,
                     const Overlay::Accept& accept) { ask_for_overlay(title, text, accept); };
  canvas_.fill_pixels(place.area, palette::card);
  overlay_.draw(place, std::exchange(since_drawn_, 0));
}

}  // namespace drought
