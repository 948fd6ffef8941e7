#include "game/screens/parts/luck_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/platform/perform.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

std::string how_many_games(double chance) {
  if (chance > 1 - 1e-11) return "every game of this length has";
  if (chance >= 0.95) return "nearly every game of this length has";
  if (chance >= 0.28) return fmt::format("{:.0f} games in 10 of this length have", 10 * chance);
  if (chance < 1e-9) return "not 1 game in a billion of this length has";
  return fmt::format("1 game in {} of this length has", grouped(std::llround(1 / chance)));
}

struct Judgement {
  const char* word;
  bool lucky = false;
};

Judgement judge(const Luck& luck) {
  // A sample cannot show a chance much smaller than one game of its own.
  const double least = luck.sampled != 0 ? 1.0 / luck.sampled : 0;
  const double as_bad = std::max(luck.as_long, least);
  const double as_good = std::max(1 - luck.longer, least);
  if (as_bad <= 0.2) return {as_bad <= 0.02 ? "Very unlucky" : "Unlucky"};
  if (as_good <= 0.2) return {as_good <= 0.02 ? "Very lucky" : "Lucky", true};
  return {"Ordinary luck"};
}

}  // namespace

std::string luck_text(const std::string& whose, std::uint64_t drought, const std::string& under,
                      const Luck& luck) {
  const auto [word, lucky] = judge(luck);
  const std::string lead = fmt::format("{}. {} worst I drought was {}. Under {}, ", word, whose,
                                       grouped(drought), under);
  const double chance = lucky ? 1 - luck.longer : luck.as_long;
  const std::string what = lucky ? " none longer" : " one as long";
  if (luck.sampled == 0) return lead + how_many_games(chance) + what + ".";
  const std::string games = counted(luck.sampled, "sampled game");
  if (chance == 0)
    return fmt::format("{}{} of {} of this length had one {}.", lead, lucky ? "each" : "none",
                       games, lucky ? "longer" : "as long");
  return lead + how_many_games(std::min(chance, 0.99)) + what + ", going by " + games + ".";
}

Debrief::Debrief(const Snapshot& game)
    : pieces(game.dealt().taken), droughts(longest_i_droughts(game.dealt().pieces, pieces)) {
  work::Weigh job;
  const Log<Segment>& segments = game.dealt().segments;
  for (std::size_t i = 0; i < segments.size() && segments[i].start < pieces; ++i) {
    if (i > 0 && switches.size() < 100) switches.push_back(segments[i].start);
    if (!segments[i].randomizer) continue;
    const std::uint64_t end = i + 1 < segments.size() ? segments[i + 1].start : pieces;
    job.randomizers.push_back(*segments[i].randomizer);
    job.pieces.push_back(std::min(end, pieces) - segments[i].start);
  }
  if (droughts.empty()) {
    verdict = "There was no wait for an I.";
    return;
  }
  worst = std::ranges::max_element(droughts, {}, &Wait::length) - droughts.begin();
  job.drought = droughts[worst].length;
  const std::string whose = game.setup().bot ? "The bot's" : "Your";
  if (!game.setup().sequence.empty()) {
    verdict = fmt::format("{} worst I drought was {}. Recorded pieces have no odds to judge it by.",
                          whose, grouped(job.drought));
    return;
  }
  const std::string under =
      switches.empty() ? shortened(segments[0].title(), 40) : "the same randomizers and switches";
  try {
    verdict = luck_text(whose, job.drought, under, platform::perform(job));
  } catch (const BadInput&) {
    verdict =
        fmt::format("{} worst I drought was {}. A script that can fail has no odds to judge it by.",
                    whose, grouped(job.drought));
  }
}

}  // namespace drought
