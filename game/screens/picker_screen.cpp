#include "game/screens/picker_screen.hpp"

#include <fmt/format.h>

#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

class PickerScreen final : public Screen {
 public:
  /// This fills in what choosing an entry does, and whether it is ticked.
  using Fill = std::function<void(MenuItem&, const Collection::Entry&)>;

  PickerScreen(Screens& screens, MenuPage heading, Stock stock, Fill fill)
      : Screen(screens), heading_(std::move(heading)), stock_(stock), fill_(std::move(fill)) {
    hides_overlay = true;
    screens.profile.refresh_collection();
    const std::vector<MenuItem> items = page().items;
    if (const auto ticked = std::ranges::find(items, true, &MenuItem::ticked);
        ticked != items.end())
      cursor.id = ticked->id;
  }

  bool advance(double /*seconds*/) override { return screens_.charts.poll(); }
  bool busy() const override { return screens_.charts.busy(); }
  void leave() override { screens_.charts.stop(); }

  MenuPage page() override {
    MenuPage page = heading_;
    page.form = MenuPage::Form::gallery;
    for (const Shelf& shelf : shelves_of(screens_.profile.collection(), stock_)) {
      for (const Collection::Entry* entry : shelf.entries) {
        page.items.push_back(item_for(*entry));
        page.items.back().group = shelf.title;
      }
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  MenuItem item_for(const Collection::Entry& entry) {
    if (!entry.randomizer) {
      return {"broken " + entry.key, tr("{file} (broken)", entry.key), "", entry.error,
              [this, error = entry.error] { screens_.profile.notices().warn(error); }};
    }
    const Randomizer& randomizer = *entry.randomizer;
    const std::string& title = randomizer.info().title;
    MenuItem item{.id = is_builtin(randomizer) ? randomizer.name() : "own " + title,
                  .label = tr_asset(title),
                  .help = sentence_about(randomizer)};
    if (!randomizer.watches_well()) item.chart = screens_.charts.find(randomizer);
    fill_(item, entry);
    return item;
  }

  MenuPage heading_;
  Stock stock_;
  Fill fill_;
};

}  // namespace

void pick_randomizer(Screens& screens, const std::optional<Randomizer>& current,
                     std::function<void(const Randomizer&)> choose,
                     std::optional<MenuItem> instead) {
  MenuPage heading{
      tr("Randomizer"),
      tr_n("Each chart shows how long a piece keeps you waiting. Red is {count} piece or more.",
           "Each chart shows how long a piece keeps you waiting. Red is {count} pieces or more.",
           classic_drought)};
  const Stock stock = current && deals_holes(*current) ? Stock::holes : Stock::pieces;
  if (stock == Stock::holes)
    heading = {tr("Holes"),
               tr("Each chart shows how far a hole is from the one before: 0 to 9 columns.")};
  if (instead) {
    instead->group = tr("No randomizer");
    instead->ticked = !current;
    instead->activate = [&screens, act = instead->activate] {
      screens.pop();
      act();
    };
    heading.items = {*instead};
  }
  screens.push<PickerScreen>(heading, stock,
                             [&screens, current, chosen = std::move(choose)](
                                 MenuItem& item, const Collection::Entry& entry) {
                               item.ticked = entry.randomizer == current;
                               item.activate = [&screens, chosen, randomizer = *entry.randomizer] {
                                 screens.pop();
                                 chosen(randomizer);
                               };
                             });
}

void pick_for_slot(Screens& screens, std::size_t slot) {
  if (screens.refuse_switch()) return;
  pick_randomizer(
      screens, screens.stage().chosen(slot),
      [&screens, slot](const Randomizer& randomizer) { screens.choose(randomizer, slot); });
}

void pick_several(Screens& screens, SeveralRandomizers question) {
  const MenuPage heading{question.title, question.subtitle};
  const Stock stock = question.stock;
  screens.push<PickerScreen>(
      heading, stock,
      [asked = std::move(question)](MenuItem& item, const Collection::Entry& entry) {
        const std::vector<std::string> keys = asked.keys();
        const auto place = std::ranges::find(keys, entry.key) - keys.begin();
        item.ticked = place < std::ssize(keys);
        if (item.ticked && asked.numbered)
          item.label = fmt::format("{}. {}", place + 1, item.label);
        item.value = item.ticked ? tr_in("randomizer", "ticked") : "";
        item.activate = [&asked, key = entry.key] {
          std::vector<std::string> now = asked.keys();
          if (std::erase(now, key) == 0) now.push_back(key);
          asked.set_keys(now);
        };
      });
}

}  // namespace drought
