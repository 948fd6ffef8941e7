#pragma once

#include <optional>
#include <vector>

#include "game/app/prompt.hpp"
#include "game/lessons/blind_test.hpp"
#include "game/lessons/tour.hpp"
#include "game/input/devices.hpp"
#include "game/views/menu_view.hpp"
#include "game/screens/parts/luck_report.hpp"
#include "game/session/session.hpp"

namespace drought {

/// The menus' state: which page is open over which, and what is selected. The pages themselves are
/// built afresh from the session whenever they are needed.
class Menus {
 public:
  using Builder = std::function<MenuPage(Menus&)>;

  enum class Purpose { any, unsaved, prompt, lesson, recording };

  /// It opens with whatever the session's launch asks for.
  Menus(Session& own_session, Profile& own_profile, const Devices& own_devices);

  /// Call it every frame. Returns whether there is something new to show.
  bool advance();
  /// Opens the page that the session's phase calls for, if that has changed.
  void follow_phase();
  bool open() const { return !stack_.empty(); }
  /// Whether the open page is the one that the phase opened.
  bool at_root() const { return stack_.size() == 1; }
  bool typing() const { return open() && stack_.back().purpose == Purpose::prompt; }
  /// Whether what is on screen should be seen without the overlay: a lesson, a recording's
  /// verdict, or a challenge's offer.
  bool stands_alone() const {
    return session.offer() || session.lesson() != Lesson::none ||
           std::ranges::count(stack_, Purpose::lesson, &Open::purpose) != 0 ||
           std::ranges::count(stack_, Purpose::recording, &Open::purpose) != 0;
  }
  bool offers_overlay() const { return !stands_alone() && session.beside() == nullptr; }
  MenuPage page();
  int selected() const { return session.errand().noticeable() ? 0 : stack_.back().selected; }
  void select(int item) {
    if (!session.errand().busy()) stack_.back().selected = item;
  }
  void press(MenuKey key);
  /// The item at the top of the list, if a finger or the mouse has put it there.
  std::optional<int> first() const { return stack_.back().first; }
  void scroll_to(int item) { stack_.back().first = item; }

  void push(Builder builder, Purpose purpose = Purpose::any) {
    stack_.push_back({std::move(builder), 0, purpose});
  }
  /// Ends whatever is going on, and closes every page but the main one.
  void to_main();
  void pop() { stack_.pop_back(); }
  MenuItem link(const std::string& label, const Builder& builder, const std::string& help = {});
  /// A link to a page that must first read the player's folder.
  MenuItem slow_link(const std::string& label, Builder (*read)(const Store&),
                     const std::string& help);
  MenuItem back_item();

  /// Calls off quitting, and opens the page that says why.
  void ask_about_unsaved();

  /// A control that is waiting for its new key or button.
  struct Rebinding {
    Control control;
    bool on_pad;
  };
  /// Takes the stroke if a control is waiting for one.
  bool rebind(const Stroke& stroke);

  Session& session;
  Profile& profile;
  const Devices& devices;
  /// The one that was last used.
  Device device = profile.host().touch_screen ? Device::finger : Device::keyboard;
  Tour tour{session};
  BlindTest blind_test{session, profile};
  Prompt prompt{*this};
  /// Of the game that is over, once it is ready.
  std::optional<Debrief> debrief;
  std::optional<Rebinding> rebinding;
  enum class Quit { no, once_saved, now };
  Quit quit = Quit::no;
  /// Places in lists that an item steps through.
  std::size_t chosen_save = 0;
  std::size_t chosen_drought = 0;
  std::optional<Randomizer> chosen_instead;

 private:
  struct Open {
    Builder builder;
    int selected = 0;
    Purpose purpose = Purpose::any;
    std::optional<int> first;
  };

  /// When any of this changes, so does the first page.
  struct Occasion {
    Session::Phase phase;
    /// Which game, while a challenge is offered or a lesson is on.
    std::uint64_t game = 0;
    bool operator==(const Occasion&) const = default;
  };

  Builder first_page() const;
  void follow_recording();

  std::vector<Open> stack_;
  std::optional<Occasion> occasion_;
  /// The pages from which a replay was opened, to come back to.
  std::pair<std::optional<Occasion>, std::vector<Open>> before_replay_;
  Background<Debrief> debriefing_;
  /// The last that has had its page.
  std::weak_ptr<OpenRecording> recording_;
  bool offering_resume_ = false;
};

MenuPage main_page(Menus& menus);
MenuPage pause_page(Menus& menus);
MenuPage results_page(Menus& menus);
MenuPage beside_page(Menus& menus);
MenuPage beside_results_page(Menus& menus);
MenuPage challenge_page(Menus& menus);
/// Over a replay.
MenuPage take_over_page(Menus& menus);
MenuPage tour_offer_page(Menus& menus);
MenuPage tour_page(Menus& menus);
MenuPage blind_test_page(Menus& menus);
/// The question, and then the answer.
MenuPage blind_guess_page(Menus& menus);
MenuPage lesson_pause_page(Menus& menus);
MenuPage settings_page(Menus& menus);
MenuPage unsaved_page(Menus& menus);
/// Stands over the open page while an errand takes its time.
MenuPage errand_page(Errand& errand);
/// These two read the player's folder once, when they are called, and so are for an errand.
Menus::Builder replays_page(const Store& store);
Menus::Builder records_page(const Store& store);

void start_tour(Menus& menus);
/// Opens the page of the session's recording.
void show_recording(Menus& menus);
MenuItem rules_item(Session& session);
MenuItem mode_item(Session& session);
MenuItem level_item(Session& session);
MenuItem randomizer_item(Menus& menus);
MenuItem beside_randomizer_item(Menus& menus);
/// Of all that the player can pick, the one `step` places on.
Randomizer randomizer_after(Menus& menus, const Randomizer& randomizer, int step);
/// Steps through the speeds at which the bot may start.
std::function<void(int)> speed_changer(Session& session);
/// How the game that is over stands among the player's records, if it does.
std::string remark_on_record(Session& session);
/// Copies a game's challenge, as a code or a link.
void share_challenge(Menus& menus, const Game& game);
/// Its label depends on which.
MenuItem share_item(Menus& menus, const std::function<void()>& share);
/// An item that resumes a saved game, or none if there is no such game.
std::optional<MenuItem> resume_item(Menus& menus);

/// The index `step` places on from `index`, going round.
inline int stepped(std::ptrdiff_t index, int step, std::size_t count) {
  return static_cast<int>((index + step + count) % count);
}

}  // namespace drought
