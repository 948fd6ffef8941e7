#include <fmt/format.h>

#include "game/profile/stored_replays.hpp"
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

MenuPage lifetime_page(Screens& screens, const Records& records) {
  MenuPage page{"Lifetime droughts", "The longest that each randomizer has made you wait"};
  for (const Lifetime& one : records.lifetimes) {
    const double repeats =
        one.neighbours > 0 ? static_cast<double>(one.repeats) / one.neighbours : 0;
    page.items.push_back(
        {std::to_string(page.items.size()), record_title(one.randomizer),
         fmt::format("I: {}   any: {}", one.max_i_drought, one.max_drought),
         fmt::format("{}, {} repeats, {} of 13 or more", counted(one.pieces, "piece"),
                     percent(repeats), counted(one.i_droughts, "I drought"))});
  }
  page.items.push_back(screens.back_item());
  return page;
}

MenuPage records_page(Screens& screens, const Records& records) {
  MenuPage page{"Records", records.bests.empty()
                               ? "None yet"
                               : "Your best for each rule set, mode and randomizer"};
  for (const Best& best : records.bests) {
    page.items.push_back({std::to_string(page.items.size()),
                          fmt::format("{}, {}", game_title(*best.rules(), *best.mode()),
                                      record_title(best.randomizer)),
                          best.result_text(),
                          fmt::format("{} points and {} in {}, on {}. Choose it to watch.",
                                      grouped(best.score), counted(best.lines, "line"),
                                      clock_text(best.rules()->seconds(best.ticks)), best.date),
                          [&screens, &best] { watch_best(screens, best); }});
  }
  page.items.push_back(screens.link(
      "lifetime", "Lifetime droughts", [&] { return lifetime_page(screens, records); },
      "All that each randomizer has ever dealt you"));
  page.items.push_back(screens.back_item());
  return page;
}

}  // namespace

void open_records(Screens& screens) {
  screens.task.start("Records", [&screens, store = screens.profile.store()]() -> ModalTask::Then {
    Records records = store.records();
    std::erase_if(records.bests, [](const Best& best) { return !best.rules() || !best.mode(); });
    std::ranges::sort(records.bests, {}, [](const Best& best) {
      return std::tuple(best.rules(), best.mode(), best.randomizer);
    });
    return [&screens, records] {
      screens.push<PageScreen>([&screens, records] { return records_page(screens, records); });
    };
  });
}

}  // namespace drought
