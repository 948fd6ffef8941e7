#include <fmt/format.h>

#include "game/app/menus.hpp"
#include "game/platform/storage.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought {
namespace {

MenuPage watch_or_download_page(Menus& menus, const MenuItem& watch, const Store::Path& file) {
  const auto download = [&menus, file] {
    menus.session.errand().start("Fetching the replay", [&menus, file]() -> Errand::Then {
      return [&menus, file, bytes = platform::read(file)] {
        menus.profile.download(file.filename().string(), bytes);
      };
    });
  };
  return {watch.label,
          watch.value,
          {{"Watch", "", "", watch.activate}, {"Download", "", "", download}, menus.back_item()}};
}

/// The store names a replay "date_time_rules_mode_score"; any other name is shown as it is.
MenuItem replay_item(Menus& menus, const Store::Path& file) {
  MenuItem item{printable(file.stem().string()), "", printable(file.filename().string()),
                [&menus, file] { menus.session.watch_file(file); }};
  if (std::vector<std::string> parts = split(item.label, '_');
      parts.size() >= 5 && parts[1].size() == 8) {
    item.label = fmt::format("{}  {}:{}", parts[0], parts[1].substr(0, 2), parts[1].substr(3, 2));
    item.value = fmt::format("{} {}{}, {}", parts[2], parts[3],
                             parts.back() == "bot" ? " (bot)" : "", parts[4]);
  }
  if (menus.profile.host().download) {
    item.activate = [&menus, watch = item, file] {
      menus.push([watch, file](Menus& m) { return watch_or_download_page(m, watch, file); });
    };
  }
  return item;
}

MenuPage lifetime_page(Menus& menus, const Records& records) {
  MenuPage page{"Lifetime droughts", "The longest that each randomizer has made you wait"};
  for (const Lifetime& one : records.lifetimes) {
    const double repeats =
        one.neighbours > 0 ? static_cast<double>(one.repeats) / one.neighbours : 0;
    page.items.push_back(
        {one.randomizer, fmt::format("I: {}   any: {}", one.max_i_drought, one.max_drought),
         fmt::format("{}, {} repeats, {} of 13 or more", counted(one.pieces, "piece"),
                     percent(repeats), counted(one.i_droughts, "I drought"))});
  }
  page.items.push_back(menus.back_item());
  return page;
}

}  // namespace

Menus::Builder replays_page(const Store& store) {
  static constexpr std::size_t per_page = 100;
  const auto files = std::make_shared<std::vector<Store::Path>>(store.files(Store::Shelf::replays));
  std::ranges::reverse(*files);
  return [files, number = std::make_shared<int>(0)](Menus& menus) {
    MenuPage page{"Replays",
                  files->empty() ? "Every game that you finish will be here" : "Newest first"};
    const std::size_t first = *number * per_page;
    const std::size_t end = std::min(first + per_page, files->size());
    if (const std::size_t pages = (files->size() + per_page - 1) / per_page; pages > 1) {
      page.items.push_back(
          {"Showing",
           fmt::format("{} to {} of {}", grouped(first + 1), grouped(end), grouped(files->size())),
           "The arrows turn the page",
           {},
           [number, pages](int step) { *number = stepped(*number, step, pages); }});
    }
    for (std::size_t i = first; i < end; ++i) page.items.push_back(replay_item(menus, (*files)[i]));
    page.items.push_back(menus.back_item());
    return page;
  };
}

Menus::Builder records_page(const Store& store) {
  Records records = store.records();
  std::erase_if(records.bests, [](const Best& best) { return !best.rules() || !best.mode(); });
  std::ranges::sort(records.bests, {}, [](const Best& best) {
    return std::tuple(best.rules(), best.mode(), best.randomizer);
  });
  return [records](Menus& menus) {
    MenuPage page{"Records", records.bests.empty()
                                 ? "None yet"
                                 : "Your best for each rule set, mode and randomizer"};
    for (const Best& best : records.bests) {
      page.items.push_back(
          {fmt::format("{} {}, {}", best.rules()->title, best.mode()->name, best.randomizer),
           best.result_text(),
           fmt::format("{} points and {} in {}, on {}", grouped(best.score),
                       counted(best.lines, "line"), clock_text(best.rules()->seconds(best.ticks)),
                       best.date)});
    }
    page.items.push_back(menus.link(
        "Lifetime droughts", [records](Menus& m) { return lifetime_page(m, records); },
        "All that each randomizer has ever dealt you"));
    page.items.push_back(menus.back_item());
    return page;
  };
}

}  // namespace drought
