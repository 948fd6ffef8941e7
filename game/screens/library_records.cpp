#include <fmt/format.h>

#include "game/profile/stored_replays.hpp"
#include "game/screens/library.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/replay_screen.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

void watch_best(Screens& screens, const Best& best) {
  screens.task.start(
      "Opening the replay", [&screens, best, store = screens.profile.store()]() -> ModalTask::Then {
        const std::shared_ptr<Playback> playback = open_best(store, best);
        if (!playback) throw BadInput("That game is no longer among your replays");
        return [&screens, playback] { screens.push<ReplayScreen>(playback->replay()); };
      });
}

/// One of the player's randomizers goes by the title that it has now, for as long as they have it.
std::string title_of_record(Screens& screens, const std::string& name) {
  for (const Collection::Entry& entry : screens.profile.collection().own()) {
    if (entry.randomizer && name.starts_with(entry.randomizer->name()) &&
        record_name(*entry.randomizer) == name)
      return entry.randomizer->info().title;
  }
  return record_title(name);
}

std::string kind_of_record(const Best& best) {
  std::string game = game_title(*best.rules(), *best.mode());
  if (!best.rules()->records_by_level) return game;
  return best.level ? fmt::format("{}, level {}", game, *best.level)
                    : fmt::format("{}, any level", game);
}

/// Returns the randomizers of a record. Holes that are the mode's usual ones go without saying.
std::string dealers_of_record(Screens& screens, const Best& best) {
  const auto title = [&](const std::string& name) {
    return shortened(title_of_record(screens, name), 24);
  };
  std::string text = title(best.randomizer);
  if (!best.opponent.empty() && best.opponent != best.randomizer)
    text = fmt::format("{} against {}", text, title(best.opponent));
  if (!best.holes.empty() && best.holes != usual_holes(*best.mode()).name())
    text = fmt::format("{}, holes: {}", text, title(best.holes));
  return best.messiness == 0 ? text : fmt::format("{}, {} % messy", text, best.messiness);
}

MenuPage lifetime_page(Screens& screens, const Records& records) {
  MenuPage page{"Lifetime droughts", "The longest wait that each randomizer has given you"};
  for (const Lifetime& one : records.totals()) {
    const double repeats =
        one.neighbours > 0 ? static_cast<double>(one.repeats) / one.neighbours : 0;
    page.items.push_back({std::to_string(page.items.size()),
                          title_of_record(screens, one.randomizer),
                          fmt::format("I: {}   Any piece: {}", one.max_i_drought, one.max_drought),
                          fmt::format("In {}, {} were repeats, and you had {} of 13 or more",
                                      counted(one.pieces, "piece"), percent(repeats),
                                      counted(one.i_droughts, "I drought"))});
  }
  page.items.push_back(screens.back_item());
  return page;
}

}  // namespace

std::vector<MenuItem> record_items(Screens& screens, const Records& records) {
  std::vector<MenuItem> items;
  if (records.bests.empty())
    items.push_back(
        {"none", "None yet", "", "Your best for each mode and randomizer will be here"});
  for (const Best& best : records.bests) {
    // A narrow window cuts a long label short, so the terms of garbage are given again.
    const char* help = best.mode()->has_garbage()
                           ? "{4}, on {3}. Choose it to watch."
                           : "{0} and {1} in {2}, on {3}. Choose it to watch.";
    items.push_back(
        {std::to_string(items.size()),
         fmt::format("{}, {}", kind_of_record(best), dealers_of_record(screens, best)),
         best.result_text(),
         fmt::format(fmt::runtime(help), counted(best.score, "point"), counted(best.lines, "line"),
                     clock_text(best.rules()->seconds(best.ticks)), best.date,
                     dealers_of_record(screens, best)),
         [&screens, &best] { watch_best(screens, best); }});
  }
  items.push_back({"history", "History", "", "Your results over time, with and without luck",
                   [&screens] { open_history(screens); }});
  items.push_back(screens.link(
      "lifetime", "Lifetime droughts", [&] { return lifetime_page(screens, records); },
      "Your longest waits under each randomizer"));
  return items;
}

}  // namespace drought
