#include "game/rules/reach.hpp"

#include <set>

#include "game/rules/classic.hpp"
#include "game/rules/srs.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

using Places = std::set<Cells>;

Cells in_order(Cells cells) {
  std::ranges::sort(cells);
  return cells;
}

/// Tries one key at a time, by the rules' own rotation.
Places places_by_keys(const Well& well, Piece piece, bool classic) {
  const auto cells_of = [&](const srs::Pose& pose) {
    return classic ? ClassicPose{piece, pose.turns, pose.box}.cells() : pose.cells();
  };
  std::vector<srs::Pose> open;
  std::set<std::pair<int, Cell>> met;
  const auto reach = [&](const srs::Pose& pose) {
    if (well.fits(cells_of(pose)) && met.emplace(pose.turns, pose.box).second) open.push_back(pose);
  };
  reach(classic ? srs::Pose{piece, 0, ClassicPose().pivot} : srs::spawn_pose(piece));
  Places places;
  while (!open.empty()) {
    const srs::Pose pose = open.back();
    open.pop_back();
    if (well.room_below(cells_of(pose)) == 0) places.insert(in_order(cells_of(pose)));
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}}) reach(pose.moved(step));
    for (const int quarters : {1, 2, 3}) {
      if (classic && quarters != 2) reach({piece, (pose.turns + quarters) % 4, pose.box});
      const auto turned = classic ? std::nullopt : srs::turn(well, pose, quarters);
      if (turned) reach(turned->pose);
    }
  }
  return places;
}

}  // namespace

TEST_CASE("the places that are found for a piece are those that its keys can reach") {
  RandomBits bits(5);
  std::size_t tucked = 0;
  for (int round = 0; round < 200; ++round) {
    Well well;
    const auto height = static_cast<int>(bits.below(Well::visible + 1));
    const std::uint64_t density = 10 + bits.below(45);
    for (int cell = 0; cell < height * Well::width; ++cell) {
      if (bits.below(100) < density)
        well.fill({cell % Well::width, cell / Well::width}, Block::grey);
    }
    for (const RuleSet& rules : rule_sets()) {
      const auto piece = static_cast<Piece>(round % piece_kinds);
      std::vector<Cells> listed;
      list_places(WellShape(well), rules.rotation(piece), listed);
      Places found;
      for (const Cells& cells : listed) {
        found.insert(in_order(cells));
        tucked += well.fits(shifted(cells, {0, 1})) ? 0 : 1;
      }
      INFO(rules.name << "\n" << well.text());
      REQUIRE(found == places_by_keys(well, piece, rules.polls_keys));
    }
  }
  CHECK(tucked > 1000);
}
