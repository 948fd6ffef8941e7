// These tests measure how often the audit is right. The usual ones run a small sample, and
// '[calibration]' prints the manual's tables.
#include <fmt/format.h>

#include <atomic>

#include "randomizers/io/numbers.hpp"
#include "tests/tools/audits.hpp"
#include "tests/tools/rigs.hpp"

using namespace drought;
using namespace drought::test;
using namespace drought::audit;

namespace {

/// Counts the numbers below `count` for which the predicate is true.
std::uint64_t count_of(std::uint64_t count, const std::function<bool(std::uint64_t)>& holds) {
  everyone();
  std::atomic<std::uint64_t> sum = 0;
  jobs::for_each_unit(count, 0, [&](std::uint64_t unit) { sum += holds(unit) ? 1 : 0; });
  return sum;
}

/// The rig is turned against each piece in turn.
std::uint64_t caught(const Rig& rig, std::size_t length, std::uint64_t games, Seed first = 0) {
  return count_of(games, [&](std::uint64_t unit) {
    const Seed seed = first + unit;
    const RiggedGame game{static_cast<Symbol>(seed % 7), RandomBits::mix(length + seed), length};
    return WholeAudit({rig.deal(game)}).verdict().fits_nothing();
  });
}

/// This describes honest files, each of whose games all come from one built-in randomizer.
struct Honest {
  std::size_t games = 1;
  std::size_t length = 0;
  Order order = Order::dealt;
};
struct Outcomes {
  std::uint64_t files = 0;
  std::atomic<std::uint64_t> confident = 0;
  std::atomic<std::uint64_t> wrong = 0;
  std::uint64_t accused = 0;

  /// The randomizers take turns. Every other round of them is cut in mid-game.
  Outcomes(const Honest& honest, std::uint64_t rounds) {
    std::vector<Randomizer> all = find_randomizers("all");
    const bool held = honest.order == Order::placed;
    // The NES has no hold.
    std::erase_if(all, [&](const Randomizer& one) { return held && one.name() == "tetrisgym"; });
    files = rounds * all.size();
    accused = count_of(files, [&](std::uint64_t unit) {
      const Randomizer& dealer = all[unit % all.size()];
      std::vector<std::vector<Symbol>> games;
      for (std::size_t game = 0; game < honest.games; ++game) {
        const Seed seed = (honest.length * 1'000'000 + unit) * honest.games + game;
        const std::size_t length = honest.length + (held ? 1 : 0);
        const std::vector<Symbol> dealt = unit / all.size() % 2 == 0
                                              ? mid_game(dealer, seed, length)
                                              : deal(dealer, RandomBits::mix(seed), length);
        games.push_back(held ? as_placed(dealt, seed) : dealt);
      }
      const WholeAudit audit(games, {.order = held ? std::optional(Order::placed) : std::nullopt});
      const Verdict& verdict = audit.verdict();
      if (verdict.conclusion == Verdict::Conclusion::clear) {
        ++confident;
        wrong += is(*verdict.favourite(), dealer) ? 0 : 1;
      }
      return verdict.fits_nothing();
    });
  }
};

const Model& model(const std::string& name) {
  return *std::ranges::find(everyone()->models, name,
                            [](const Model& one) { return one.randomizer.name(); });
}

/// Returns the share of the I pieces that an honest game's verdict says could have gone unnoticed,
/// and in how many games a dealer that holds back just so many is then caught.
std::pair<double, std::uint64_t> blind_spot_tried(const std::string& name, std::size_t length,
                                                  std::uint64_t games) {
  const Model& dealer = model(name);
  const WholeAudit honest({deal(dealer.randomizer, 1, length)}, {.claimed = name});
  const BlindSpot spot = honest.verdict().blind_spot.value();
  return {spot.share, count_of(games, [&](std::uint64_t unit) {
            const RiggedGame game{spot.piece, RandomBits::mix(length + unit), length};
            return WholeAudit({held_back(dealer, spot.share, game)}).verdict().fits_nothing();
          })};
}

std::string share_text(std::uint64_t some, std::uint64_t all, int digits) {
  return fmt::format("{:.{}f} %", 100.0 * static_cast<double>(some) / static_cast<double>(all),
                     digits);
}

}  // namespace

TEST_CASE(
    "audit rates: the rigs that the audit promises to catch are caught, against every piece") {
  for (const Rig& rig : rigs()) {
    CAPTURE(rig.name);
    if (rig.promised) CHECK(caught(rig, 1000, 7) >= 6);
  }
}

TEST_CASE("audit rates: most of the other rigs are caught too") {
  std::uint64_t games = 0;
  std::uint64_t found = 0;
  for (const Rig& rig : rigs()) {
    if (rig.promised) continue;
    found += caught(rig, 1000, 2, games);
    games += 2;
  }
  CHECK(rigs().size() >= 20);
  CHECK(10 * found >= 8 * games);
}

TEST_CASE("audit rates: honest games are seldom accused, and a confident verdict is seldom wrong") {
  for (const auto& [honest, rounds] :
       {std::pair(Honest{1, 50}, 2), {Honest{1, 1000}, 1}, {Honest{2, 100}, 1}}) {
    const Outcomes sum(honest, rounds);
    CAPTURE(honest.games, honest.length);
    CHECK(4 * sum.confident > sum.files);
    CHECK(sum.wrong <= 1);
    CHECK(sum.accused <= 1);
  }
}

TEST_CASE("audit rates: a rig as large as the one that a pass owns up to is caught") {
  const auto [share, found] = blind_spot_tried("uniform", 1000, 12);
  CHECK(share == near(0.39, 0.02));
  CHECK(found >= 9);
}

TEST_CASE("the manual's table of rigged dealers", "[.calibration]") {
  constexpr std::uint64_t games = 70;
  for (const Rig& rig : rigs()) {
    const std::uint64_t at_1000 = caught(rig, 1000, games);
    fmt::print("| {} | {} | {} |\n", rig.name, share_text(caught(rig, 200, games), games, 0),
               share_text(at_1000, games, 0));
    if (rig.promised) CHECK(10 * at_1000 >= 9 * games);
  }
}

TEST_CASE("the manual's table of honest games", "[.calibration]") {
  for (const auto& [honest, rounds] : {std::pair(Honest{1, 50}, 40),
                                       {Honest{1, 200}, 40},
                                       {Honest{1, 1000}, 60},
                                       {Honest{1, 10'000}, 12},
                                       {Honest{5, 200}, 20},
                                       {Honest{30, 100}, 12},
                                       {Honest{1, 200, Order::placed}, 12}}) {
    const Outcomes sum(honest, rounds);
    fmt::print("| {} of {}{} | {} | {} ({}) | {} | {} ({}) |\n", honest.games,
               grouped(honest.length), honest.order == Order::placed ? ", through hold" : "",
               grouped(sum.files), sum.accused, share_text(sum.accused, sum.files, 1),
               grouped(sum.confident), sum.wrong.load(), share_text(sum.wrong, sum.confident, 1));
    CHECK(100 * sum.accused <= sum.files);
    CHECK(50 * sum.wrong <= sum.confident);
  }
}

TEST_CASE("the manual's table of the smallest rig", "[.calibration]") {
  constexpr std::uint64_t games = 100;
  for (const std::string name : {"uniform", "nes-console", "tgm1", "bag7"}) {
    fmt::print("| `{}` |", name);
    for (const std::size_t length : {200, 1000, 10'000}) {
      const auto [share, found] = blind_spot_tried(name, length, games);
      fmt::print(" {} ({}) |", percent(share, 0), found);
      if (share < 1) CHECK(found >= 80);
    }
    fmt::print("\n");
  }
}
