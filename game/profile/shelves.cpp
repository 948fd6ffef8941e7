#include "game/profile/shelves.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "game/match/playable.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

struct ShelfPlan {
  Message title;
  std::vector<std::string> names;
};

}  // namespace

bool belongs(const Randomizer& randomizer, Stock stock) {
  return deals_holes(randomizer) == (stock == Stock::holes) &&
         (stock == Stock::pieces || !randomizer.watches_well());
}

std::vector<Shelf> shelves_of(const Collection& collection, Stock stock) {
  static const std::array<ShelfPlan, 7> plans{
      {{marked_in("group of randomizers", "Start with these"),
        {"bag7", "uniform", "nes", "tgm3", "optimal"}},
       {marked_in("group of randomizers", "Dealers that fight back"),
        builtin_names(BuiltinGroup::watchers)},
       {marked_in("group of randomizers", "Overdue pieces come sooner"),
        {"wait-linear", "wait-quadratic", "wait-exponential", "optimal-strict"}},
       {marked_in("group of randomizers", "Other bags"),
        {"bag14", "bag63", "bag7+1", "bag7+2", "bag7+x", "bag7-1", "bag7-2", "ace", "pairs"}},
       {marked_in("group of randomizers", "Dice that avoid repeats"),
        {"nes-ideal", "nes-console", "gameboy", "tgm1", "tgm2", "strict"}},
       {marked_in("group of randomizers", "Other games' seeds"),
        {"tetrio", "tetrisgym", "tgm2-arcade"}},
       {marked_in("group of randomizers", "From other games"),
        builtin_names(BuiltinGroup::holes)}}};
  const std::vector<Collection::Entry>& entries = collection.entries();
  std::vector<Shelf> shelves;
  std::vector<Randomizer> shelved;
  for (const auto& [title, names] : plans) {
    Shelf& shelf = shelves.emplace_back(Shelf{tr(title)});
    for (const std::string& name : names) {
      shelf.entries.push_back(&*std::ranges::find(entries, name, &Collection::Entry::key));
      shelved.push_back(*shelf.entries.back()->randomizer);
    }
  }
  Shelf own{tr_in("group of randomizers", "Yours")};
  Shelf others{tr_in("group of randomizers", "Others")};
  for (const Collection::Entry& entry : entries) {
    if (entry.randomizer && std::ranges::count(shelved, *entry.randomizer) != 0) continue;
    if (entry.randomizer) shelved.push_back(*entry.randomizer);
    (entry.randomizer && is_builtin(*entry.randomizer) ? others : own).entries.push_back(&entry);
  }
  shelves.insert(shelves.begin() + 1, own);
  shelves.push_back(others);
  for (Shelf& shelf : shelves) {
    std::erase_if(shelf.entries, [&](const Collection::Entry* entry) {
      return entry->randomizer && !belongs(*entry->randomizer, stock);
    });
  }
  std::erase_if(shelves, [](const Shelf& shelf) { return shelf.entries.empty(); });
  return shelves;
}

std::string sentence_about(const Randomizer& randomizer) {
  // A definition travels in replays and cannot change, and these few are written for the lab.
  static const std::map<std::string, Message> for_players{
      {"uniform", marked("Roll a seven-sided die for every piece")},
      {"bag7", marked("Shuffle one of each piece, deal them all, and repeat")},
      {"nes", marked("Roll a die, and roll again once if the piece is a repeat")},
      {"tgm3", marked("Avoid the last four pieces, and favour those that are overdue")},
      {"optimal", marked("The 7-bag's drought limit and repeat rate, but harder to predict")},
      {"optimal-strict",
       marked("Like Optimal, with the 7-bag's limits on streaks and on S and Z too")},
      {"bag7+x", marked("A 7-bag with a few extra pieces in its first four bags")},
      {"nes-ideal", marked("The NES without its cartridge's slight bias")},
      {"nes-console", marked("The NES with the quirks of a real console's rolls")},
      {"tetrisgym", marked("The same pieces as TetrisGYM, given its seed")},
      {"gameboy", marked("Roll up to three times, with a bug that makes the L rare")},
      {"tgm1", marked("Roll up to four times to avoid the last four pieces")},
      {"tgm2", marked("Roll up to six times to avoid the last four pieces")},
      {"wait-linear", marked("A piece's chance grows steadily while it waits")},
      {"wait-quadratic", marked("A piece's chance grows faster and faster while it waits")},
      {"wait-exponential", marked("A piece's odds double each time it is not dealt")}};
  const auto found = for_players.find(randomizer.name());
  if (found != for_players.end() && is_builtin(randomizer)) return tr(found->second);
  const std::string own = tr_asset(randomizer.info().description);
  return own.ends_with('.') ? own.substr(0, own.size() - 1) : own;
}

}  // namespace drought
