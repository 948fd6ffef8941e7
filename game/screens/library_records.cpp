#include <fmt/format.h>

#include "game/profile/stored_replays.hpp"
#include "game/screens/library.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/replay_screen.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

void watch_best(Screens& screens, const Best& best) {
  screens.task.start(tr("Opening the replay"),
                     [&screens, best, store = screens.profile.store()]() -> ModalTask::Then {
                       const std::shared_ptr<Playback> playback = open_best(store, best);
                       if (!playback)
                         throw BadInput(tr("That game is no longer among your replays"));
                       return
                           [&screens, playback] { screens.push<ReplayScreen>(playback->replay()); };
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
  return best.level ? tr("{game}, level {level}", game, *best.level)
                    : tr("{game}, any level", game);
}

/// Returns the randomizers of a record. Holes that are the mode's usual ones go without saying.
std::string dealers_of_record(Screens& screens, const Best& best) {
  const auto title = [&](const std::string& name) {
    return shortened(title_of_record(screens, name), 24);
  };
  std::string text = title(best.randomizer);
  if (!best.opponent.empty() && best.opponent != best.randomizer)
    text = tr("{randomizer} against {opponent}", text, title(best.opponent));
  if (!best.holes.empty() && best.holes != usual_holes(*best.mode()).name())
    text = fmt::format("{}, {}", text, tr("holes: {randomizer}", title(best.holes)));
  if (best.messiness == 0) return text;
  // Translators: This is the Messiness of the garbage, in a list of a record's terms.
  return fmt::format("{}, {}", text,
                     tr("{percent} messy", with_percent_sign(std::to_string(best.messiness))));
}

std::string help_of_record(Screens& screens, const Best& best) {
  const std::string date = day_text(best.date);
  // A narrow window cuts a long label short, so the terms of garbage are given again.
  if (best.mode()->has_garbage())
    // Translators: {terms} lists the randomizers that a record was set with.
    return tr("{terms}, on {date}. Choose it to watch.", dealers_of_record(screens, best), date);
  return tr("Score {score}, lines {lines}, time {time}, on {date}. Choose it to watch.", best.score,
            best.lines, clock_text(best.rules()->seconds(best.ticks)), date);
}

std::string help_of_lifetime(const Lifetime& lifetime) {
  const double repeats =
      lifetime.neighbours > 0 ? static_cast<double>(lifetime.repeats) / lifetime.neighbours : 0;
  return tr_n("In {count} piece, {percent} were repeats.",
              "In {count} pieces, {percent} were repeats.", lifetime.pieces, percent(repeats)) +
         " " +
         tr_n("You had {count} I drought of 13 or more.",
              "You had {count} I droughts of 13 or more.", lifetime.i_droughts);
}

MenuPage lifetime_page(Screens& screens, const Records& records) {
  MenuPage page{tr("Lifetime droughts"), tr("The longest wait that each randomizer has given you")};
  for (const Lifetime& one : records.totals()) {
    page.items.push_back(
        {std::to_string(page.items.size()), title_of_record(screens, one.randomizer),
         // Translators: These are the longest droughts of the I piece, and of any piece.
         tr("I: {i_drought}   Any piece: {any_drought}", one.max_i_drought, one.max_drought),
         help_of_lifetime(one)});
  }
  page.items.push_back(screens.back_item());
  return page;
}

}  // namespace

std::vector<MenuItem> record_items(Screens& screens, const Records& records) {
  std::vector<MenuItem> items;
  if (records.bests.empty())
    items.push_back(
        {"none", tr("None yet"), "", tr("Your best for each mode and randomizer will be here")});
  for (const Best& best : records.bests) {
    items.push_back({std::to_string(items.size()),
                     fmt::format("{}, {}", kind_of_record(best), dealers_of_record(screens, best)),
                     best.result_text(), help_of_record(screens, best),
                     [&screens, &best] { watch_best(screens, best); }});
  }
  items.push_back({"history", tr("History"), "",
                   tr("Your results over time, with and without luck"),
                   [&screens] { open_history(screens); }});
  items.push_back(screens.link(
      "lifetime", tr("Lifetime droughts"), [&] { return lifetime_page(screens, records); },
      tr("Your longest waits under each randomizer")));
  return items;
}

}  // namespace drought
