#include "game/app/app.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "game/app/key_hints.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/picker_screen.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr int settling_frames = 3;

std::string description_of(const MenuPage& page, const MenuItem& item) {
  const std::string title =
      page.tabs ? fmt::format("{}, {}", page.title, page.tabs->titles[page.tabs->open])
                : page.title;
  return fmt::format("{}: {}{}{}{}", title, item.label, item.value.empty() ? "" : ", ", item.value,
                     page.logo && page.paragraphs.empty() ? "" : page.words());
}

std::string description_of(const MatchView& view) {
  std::string words = view.countdown ? tr("Get ready") : view.heading.status;
  if (view.tour_note) words += " " + *view.tour_note;
  if (view.wells.size() == 2) {
    // Translators: A screen reader says this of two wells. Each value is a randomizer's title.
    words += ". " + tr("{left} beside {right}", view.wells[0].game.queue().upcoming().title(),
                       view.wells[1].game.queue().upcoming().title());
  }
  return words;
}

}  // namespace

double App::steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

App::App(const Window& window, Screens& screens, bool recall, Clock clock)
    : window_(window),
      screens_(screens),
      canvas_(window.renderer()),
      overlay_(
          window.renderer(), profile_,
          [this](int piece, int pixels) {
            return canvas_.block_texture(static_cast<Piece>(piece), pixels);
          },
          recall),
      drawer_(!recall || profile_.choices().overlay_shown),
      clock_(std::move(clock)),
      last_frame_(clock_()) {
  lay_out();
}

/// While a game runs, the display sets the pace if it can. Each refresh then gets a frame, which is
/// begun as the last one is shown.
void App::turn(const Display& display) {
  if (sync_.holds(clock_(), display.synced_rate()) && running()) {
    frames_owed_ = std::max(frames_owed_, 1);
  } else {
    display.wait(milliseconds_to_spare());
  }
  if (!frame()) return;
  display.present();
  sync_.presented();
}

bool App::frame() {
  const bool was_running = running();
  const std::uint64_t changes = screens_.changes();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
  const double now = clock_();
  // Time spent asleep in a menu, or saving the last game, is no part of the one that starts now.
  if (running() && (!was_running || screens_.changes() != changes)) last_frame_ = now;
  update(now - std::exchange(last_frame_, now));
  return draw();
}

int App::milliseconds_to_spare() {
  double seconds = frames_owed_ > 0 || screens_.busy() || profile_.saver().busy() ? 0.008 : 0.1;
  if (const auto tick = screens_.stage().seconds_to_next_tick())
    seconds = std::min({seconds, 0.02, *tick});
  // Drawing and presenting the last frame have used some of that time.
  return std::max(0, static_cast<int>(std::ceil(1000 * (last_frame_ + seconds - clock_()))));
}

void App::handle(const SDL_Event& event) {
  const bool pad_noise = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERAXISMOTION;
  if (!pad_noise) frames_owed_ = settling_frames;
  if (event.type == SDL_QUIT && !quit_flow_.under_way()) screens_.quit = Screens::Quit::once_saved;
  const bool takes_input = !quit_flow_.under_way();
  if (event.type == SDL_DROPFILE) {
    const Owned<char, SDL_free> file(event.drop.file);
    if (takes_input) inbox_.add(file.get());
  }
  pause_if_away(event);
  if (takes_input) input_.handle_text(event);
  for (const Stroke& stroke : screens_.devices.translate(event, profile_.settings())) {
    frames_owed_ = settling_frames;
    if (takes_input || !stroke.pressed) input_.route(stroke);
  }
  announce_pads(event);
  if (!takes_input) return;
  handle_mouse(event);
  if (event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION)
    touch_.handle(event.tfinger, lay_out(), menu_rows_);
}

void App::pause_if_away(const SDL_Event& event) {
  const bool lost_focus =
      event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  const bool lost_pad = event.type == SDL_CONTROLLERDEVICEREMOVED && screens_.device == Device::pad;
  if ((lost_focus || lost_pad) && screens_.stage().person_is_playing()) screens_.stage().pause();
}

void App::announce_pads(const SDL_Event& event) {
  if (event.type == SDL_JOYDEVICEADDED && SDL_IsGameController(event.jdevice.which) == SDL_FALSE) {
    frames_owed_ = settling_frames;
    const char* name = SDL_JoystickNameForIndex(event.jdevice.which);
    profile_.warn(name != nullptr ? tr("The layout of the gamepad {name} is not known, so it is "
                                       "ignored. SDL_GAMECONTROLLERCONFIG can describe it.",
                                       in_quotes(name))
                                  : tr("The layout of a gamepad is not known, so it is ignored. "
                                       "SDL_GAMECONTROLLERCONFIG can describe it."));
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED)
    profile_.notices().tell(tr("Gamepad disconnected"));
  if (event.type == SDL_CONTROLLERDEVICEADDED && !screens_.devices.pad_names().empty())
    profile_.notices().tell(tr("Gamepad connected: {name}", screens_.devices.pad_names().back()));
}

void App::handle_mouse(const SDL_Event& event) {
  const float density = window_.density();
  if (drawer_.shown() > 0) overlay_.handle(event, density);
  const bool click = event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT;
  const bool moved =
      event.type == SDL_MOUSEMOTION && (event.motion.xrel != 0 || event.motion.yrel != 0);
  if (!click && !moved && event.type != SDL_MOUSEWHEEL) return;
  SDL_Point at =
      moved ? SDL_Point{event.motion.x, event.motion.y} : SDL_Point{event.button.x, event.button.y};
  if (!click && !moved) SDL_GetMouseState(&at.x, &at.y);
  const SDL_FPoint pixel{at.x * density, at.y * density};
  const Layout layout = lay_out();
  if (drawer_.shown() > 0 && pixel.x >= layout.overlay.x) return;
  if (click && input_.is_second_click(layout.locate(pixel))) return;
  if (drawer_.page_open()) {
    if (click) drawer_.close_page();
  } else if (moved) {
    if (screens_.menu_open() && rows_drawn_at_ == screens_.changes())
      input_.hover(layout.locate(pixel), menu_rows_);
  } else if (click && screens_.menu_open()) {
    input_.click_menu(layout.locate(pixel), std::exchange(menu_rows_, {}), false);
  } else if (click) {
    screens_.stage().click(layout.locate(pixel), layout);
  } else if (screens_.menu_open() && !menu_rows_.empty()) {
    screens_.top().cursor.first = menu_rows_.front().item - event.wheel.y;
  }
}

Layout App::lay_out() {
  drawer_.bar(!screens_.offers_overlay());
  const std::vector<Game*> games = screens_.stage().games();
  drawer_.set_in_menus(games.empty());
  if (games.size() == 2)
    return Layout::for_two(window_.pixels(), window_.density(), games[0]->setup());
  // With no game, the menu stands where it will in the next one.
  const Layout layout(
      window_.pixels(), window_.density(),
      games.empty() ? screens_.main_menu().choices.setup(profile_.settings()) : games[0]->setup(),
      drawer_.wanted_beside());
  drawer_.fit(layout.overlay_is_page);
  return layout;
}

void App::update(double seconds) {
  since_drawn_ += seconds;
  inbox_.advance();
  const std::uint64_t changes = screens_.changes();
  if (screens_.advance(seconds))
    frames_owed_ =
        std::max(frames_owed_, running() && screens_.changes() == changes ? 1 : settling_frames);
  for (const Cue cue : std::exchange(screens_.cues, {}))
    sound_.play(cue, static_cast<float>(profile_.settings().volume) / Settings::max_volume);
  lay_out();  // The drawer must know what the stage is now, even if no frame is drawn.
  follow_designer();
  if (screens_.stage().person_is_playing())
    drawer_.close_page();  // The well is never covered during play.
  const std::array news{profile_.advance(seconds),
                        overlay_.advance(seconds, screens_.main_menu().choices.randomizer),
                        quit_flow_.advance(seconds), drawer_.advance(seconds)};
  if (std::ranges::count(news, true) != 0) frames_owed_ = settling_frames;
  input_.advance(seconds);
  window_.keep_screen_awake(running());
}

/// Opens the designer when a screen asks for it, and puts it away with that screen.
void App::follow_designer() {
  if (designer_opened_by_ != nullptr && !screens_.holds(designer_opened_by_)) {
    designer_opened_by_ = nullptr;
    drawer_.close_in_menus();
  }
  if (!screens_.designer_wanted) return;
  overlay_.open_designer(*std::exchange(screens_.designer_wanted, std::nullopt));
  designer_opened_by_ = &screens_.top();
  drawer_.open();
  frames_owed_ = settling_frames;
}

bool App::draw() {
  if (frames_owed_ == 0) return false;
  --frames_owed_;
  const Layout layout = lay_out();
  const MatchView view = screens_.stage().view();
  canvas_.begin(layout.scale, layout.origin.x, layout.origin.y, profile_.settings().colour_blind);
  draw_match(canvas_, layout, view, profile_.settings());
  draw_menu_and_hints(layout, view);
  draw_overlay(layout);
  draw_notices(canvas_, notices_place(layout), profile_.notices());
  for (const Notices::Notice& notice : profile_.notices().shown())
    description_ += (description_.ends_with('.') ? " " : ". ") + notice.text;
  return true;
}

Rect App::notices_place(const Layout& layout) const {
  if (drawer_.page_open()) return layout.overlay_notices;
  return screens_.menu_open() ? layout.menu_notices : layout.notices;
}

void App::draw_menu_and_hints(const Layout& layout, const MatchView& view) {
  const bool fingers = screens_.device == Device::finger;
  const std::vector<PlacedButton> buttons =
      fingers ? touch_buttons(screens_, layout) : std::vector<PlacedButton>();
  if (screens_.menu_open()) {
    const MenuPage page = screens_.page();
    Rect area = page.form == MenuPage::Form::card ? layout.menu : layout.wide_menu;
    // A low window keeps a column for the touch buttons, which is free when there are none.
    if (layout.shape == Layout::Shape::low && buttons.empty()) area.w = layout.whole.w - 2 * area.x;
    rows_drawn_at_ = screens_.changes();
    menu_rows_ = draw_menu(canvas_, layout.window, area, page,
                           {screens_.selected(), screens_.top().cursor.first, fingers});
    description_ = description_of(page, page.items[screens_.selected()]);
  } else {
    menu_rows_.clear();
    description_ = description_of(view);
  }
  const Rect hints = fingers ? layout.touch_hints : layout.key_hints;
  const bool give_way =
      !profile_.notices().shown().empty() && hints.overlaps(notices_place(layout));
  if (!give_way && (!screens_.menu_open() || layout.shape != Layout::Shape::low))
    draw_key_hints(canvas_, hints, key_hints(screens_));
  for (const auto& [button, area] : buttons)
    draw_button(canvas_, area, button.label, touch_.on(area));
}

Overlay::Source App::overlay_source() {
  const std::vector<Game*> games = screens_.stage().games();
  const MenuChoices& choices = screens_.main_menu().choices;
  const Segment next{choices.sequence.empty() ? std::optional(choices.randomizer) : std::nullopt};
  std::optional<Randomizer> holes;
  if (games.empty() && choices.mode->has_garbage()) holes = choices.holes_randomizer();
  if (!games.empty() && games.front()->garbage())
    holes = games.front()->garbage()->holes().upcoming().randomizer;
  return {.game = games.empty() ? nullptr : games.front(),
          .upcoming = games.empty() ? next : games.front()->queue().upcoming(),
          .previous_game = screens_.previous_game,
          .pick = [this] { pick_for_slot(screens_, 0); },
          .play = [this](const Randomizer& randomizer) { screens_.play_now(randomizer); },
          .holes = holes,
          .pick_holes = [this] { pick_for_slot(screens_, holes_slot); }};
}

void App::draw_overlay(const Layout& layout) {
  if (drawer_.shown() == 0) return;
  Overlay::Place place{window_.pixels(), layout.overlay, layout.overlay_scale,
                       screens_.device == Device::finger};
  if (layout.overlay_is_page) {
    canvas_.veil(layout.window, palette::ground.faded(0.8 * drawer_.shown()));
    place.area.x += static_cast<int>((1 - drawer_.shown()) * place.area.w);
    place.close = [this] { drawer_.close_page(); };
    description_ = tr_in("control", "Overlay");
  }
  // As a page, the overlay steps aside for a question and comes back with the answer.
  place.ask = [this](const std::string& title, const std::string& text,
                     const Overlay::Accept& accept) {
    const auto answered = [this, was_open = drawer_.page_open(),
                           accept](const std::string& answer) {
      accept(answer);
      if (was_open && !drawer_.page_open()) drawer_.toggle();
    };
    drawer_.close_page();
    ask_for_text(screens_, {title, text, answered});
  };
  canvas_.fill_pixels(place.area, palette::card);
  overlay_.draw(place, overlay_source(), std::exchange(since_drawn_, 0));
}

}  // namespace drought
