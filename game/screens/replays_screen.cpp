#include <fmt/format.h>

#include "game/screens/screens.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/platform/storage.hpp"
#include "game/profile/stored_replays.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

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

std::string outcome_text(const Summary& summary) {
  return result_text(*find_named(rule_sets(), summary.rules), *find_named(modes, summary.mode),
                     summary.result);
}

/// The store begins a name with "date_time"; any other name is shown as it is.
std::string when(const Store::Path& file) {
  std::string stem = printable(file.stem().string());
  const std::vector<std::string> parts = split(stem, '_');
  if (parts.size() < 4 || parts[1].size() != 8) return stem;
  return fmt::format("{} {}:{}", parts[0], parts[1].substr(0, 2), parts[1].substr(3, 2));
}

const char* sort_of(const Summary& summary) {
  if (summary.result.player == Result::Player::bot) return " (bot)";
  if (summary.result.player == Result::Player::practising) return " (practice)";
  return summary.challenge ? " (challenge)" : "";
}

std::string about(const Summary& summary, const Store::Path& file) {
  return fmt::format(
      "{}{} under {}{}, {}, {}",
      game_title(*find_named(rule_sets(), summary.rules), *find_named(modes, summary.mode)),
      sort_of(summary), shortened(summary.randomizer, 24), summary.switched ? " and others" : "",
      counted(summary.pieces, "piece"), when(file));
}

MenuItem replay_item(Menus& menus, const Store::Path& file) {
  MenuItem item{when(file), "", printable(file.filename().string()),
                [&menus, file] { menus.session.watch_file(file); }};
  if (const Summary* summary = menus.session.summaries().find(file)) {
    item.label = fmt::format("{}, {}{}{}", find_named(modes, summary->mode)->title,
                             shortened(summary->randomizer, 16),
                             summary->switched ? " and others" : "", sort_of(*summary));
    item.value = outcome_text(*summary);
    item.help = about(*summary, file);
  }
  if (menus.profile.host().download) {
    item.activate = [&menus, watch = item, file] {
      menus.push([watch, file](Menus& m) { return watch_or_download_page(m, watch, file); });
    };
  }
  return item;
}

void watch_best(Menus& menus, const Best& best) {
  menus.session.errand().start(
      "Opening the replay", [&menus, best, store = menus.profile.store()]() -> Errand::Then {
        const std::shared_ptr<Playback> playback = open_best(store, best);
        if (!playback) throw BadInput("That game is no longer among your replays");
        return [&menus, playback] { menus.session.watch(playback->replay()); };
      });
}

MenuPage lifetime_page(Menus& menus, const Records& records) {
  MenuPage page{"Lifetime droughts", "The longest that each randomizer has made you wait"};
  for (const Lifetime& one : records.lifetimes) {
    const double repeats =
        one.neighbours > 0 ? static_cast<double>(one.repeats) / one.neighbours : 0;
    page.items.push_back(
        {record_title(one.randomizer),
         fmt::format("I: {}   any: {}", one.max_i_drought, one.max_drought),
         fmt::format("{}, {} repeats, {} of 13 or more", counted(one.pieces, "piece"),
                     percent(repeats), counted(one.i_droughts, "I drought"))});
  }
  page.items.push_back(menus.back_item());
  return page;
}

}  // namespace

std::optional<MenuItem> resume_item(Menus& menus) {
  const std::vector<Store::Path> files = menus.session.saved_games();
  if (files.empty()) return std::nullopt;
  const std::size_t place = menus.chosen_save % files.size();
  MenuItem item{"Resume", "", "",
                [&menus, file = files[place]] { menus.session.resume_saved(file); }};
  if (const Summary* summary = menus.session.summaries().find(files[place])) {
    item.value = fmt::format("{}, {}", summary->mode, outcome_text(*summary));
    item.help = about(*summary, files[place]);
  }
  if (files.size() > 1) {
    item.label += fmt::format(" ({} of {})", place + 1, files.size());
    item.adjust = [&menus, place, count = files.size()](int step) {
      menus.chosen_save = stepped(place, step, count);
    };
  }
  return item;
}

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
      page.items.push_back({fmt::format("{} {}, {}", best.rules()->title, best.mode()->name,
                                        record_title(best.randomizer)),
                            best.result_text(),
                            fmt::format("{} points and {} in {}, on {}. Choose it to watch.",
                                        grouped(best.score), counted(best.lines, "line"),
                                        clock_text(best.rules()->seconds(best.ticks)), best.date),
                            [&menus, best] { watch_best(menus, best); }});
    }
    page.items.push_back(menus.link(
        "Lifetime droughts", [records](Menus& m) { return lifetime_page(m, records); },
        "All that each randomizer has ever dealt you"));
    page.items.push_back(menus.back_item());
    return page;
  };
}

}  // namespace drought
