// What a GameScreen shows around its wells: the heading, the key hints and the touch buttons.
#include <fmt/format.h>

#include "game/screens/game_screen.hpp"
#include "game/screens/parts/result_text.hpp"

namespace drought {

std::string GameScreen::status_text() {
  const Setup& setup = match().game().setup();
  const std::string title = game_title(*setup.rules, *setup.mode);
  const std::string speed = TickClock::speed_text(match().clock().speed());
  if (setup.bot && match().wells() == 2) return fmt::format("{}, {}", title, speed);
  if (entries_.size() == 2) return fmt::format("{}, against the bot", title);
  if (setup.bot) return fmt::format("BOT  {}", speed);
  if (match().seats().front().waiting()) return "Move when you are ready";
  std::string aim = title;
  if (setup.rival) {
    aim = fmt::format(fmt::runtime(setup.opponent ? "To beat: {}" : "Beat {}"),
                      result_text(*setup.rules, *setup.mode, *setup.rival));
  }
  return setup.practice ? fmt::format("{}, practice", aim) : aim;
}

MatchView GameScreen::view() {
  MatchView view = PlayScreen::view();
  view.heading = {status_text(), !match().has_person() || match().seats().front().waiting()};
  view.pace = pace_.behind(match().game());
  if (entries_.size() == 2) {
    view.chart = &match().chart();
    view.lead = lead_text(match().game(0), match().game(1));
  }
  return view;
}

std::vector<Hint> GameScreen::hints(bool for_fingers) {
  const bool alone = match().wells() == 1;
  const bool two_bots = !alone && !match().has_person();
  if (for_fingers && two_bots) return {{"Tap a score", "switch that well"}};
  std::vector<Hint> all = PlayScreen::hints(for_fingers);
  if (for_fingers) return all;
  if (two_bots) all.insert(all.end() - 1, {"Left Right", "switch that well"});
  all.push_back({Shortcut::restart});
  if (entries_.size() == 1 && match().game().setup().practice) all.push_back({Shortcut::undo});
  if (!alone && !two_bots) {
    all.push_back({Shortcut::next_randomizer, "switch yours"});
    all.push_back({Shortcut::previous_randomizer, "switch the bot's"});
  }
  return all;
}

std::vector<TouchButton> GameScreen::buttons() {
  std::vector<TouchButton> all = PlayScreen::buttons();
  if (entries_.size() == 2) return all;
  if (match().game().setup().practice) all.insert(all.end() - 1, {"Undo", Shortcut::undo});
  if (match().wells() == 1 && !why_no_switch())
    all.insert(all.end() - 1, {"Switch", Shortcut::next_randomizer});
  return all;
}

}  // namespace drought
