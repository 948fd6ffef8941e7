// What a GameScreen shows around its wells: the heading, the key hints and the touch buttons.
#include <fmt/format.h>

#include "game/screens/game_screen.hpp"
#include "game/screens/parts/margin.hpp"
#include "game/screens/parts/result_text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

std::string GameScreen::status_text() {
  const Setup& setup = match().game().setup();
  const std::string title = game_title(*setup.rules, *setup.mode);
  const std::string speed = TickClock::speed_text(match().clock().speed());
  if (setup.bot && match().wells() == 2) return fmt::format("{}, {}", title, speed);
  if (entries_.size() == 2) return tr("{game}, against the bot", title);
  if (setup.bot) return tr("BOT  {speed}", speed);
  if (match().seats().front().waiting()) return tr("Move when you are ready");
  std::string aim = title;
  if (setup.rival) {
    const std::string result = result_text(*setup.rules, *setup.mode, *setup.rival);
    // Translators: The result is a whole label, such as "1,200 points", "1:05.32" or "Won in
    // 2:10.00".
    aim = setup.opponent ? tr("To beat: {result}", result) : tr("Beat {result}", result);
  }
  return setup.practice ? tr("{game}, practice", aim) : aim;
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
  if (for_fingers && two_bots)
    return {{tr_in("gesture", "Tap a score"), tr_in("key hint", "switch that well")}};
  std::vector<Hint> all = PlayScreen::hints(for_fingers);
  if (for_fingers) return all;
  if (two_bots)
    all.insert(all.end() - 1,
               {tr_in("arrow keys", "Left Right"), tr_in("key hint", "switch that well")});
  all.push_back({Shortcut::restart});
  if (entries_.size() == 1 && match().game().setup().practice) all.push_back({Shortcut::undo});
  if (!alone && !two_bots) {
    all.push_back({Shortcut::next_randomizer, tr_in("key hint", "switch yours")});
    all.push_back({Shortcut::previous_randomizer, tr_in("key hint", "switch the bot's")});
  }
  return all;
}

std::vector<TouchButton> GameScreen::buttons() {
  std::vector<TouchButton> all = PlayScreen::buttons();
  if (entries_.size() == 2) return all;
  if (match().game().setup().practice)
    all.insert(all.end() - 1, {tr_in("touch button", "Undo"), Shortcut::undo});
  if (match().wells() == 1 && why_no_switch().empty())
    all.insert(all.end() - 1, {tr_in("touch button", "Switch"), Shortcut::next_randomizer});
  return all;
}

}  // namespace drought
