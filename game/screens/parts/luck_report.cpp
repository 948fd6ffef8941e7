#include "game/screens/parts/luck_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/platform/perform.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

std::string worst_drought_text(bool bot, std::uint64_t drought) {
  return bot ? fmt::format("The bot's worst I drought was {}.", grouped(drought))
             : fmt::format("Your worst I drought was {}.", grouped(drought));
}

/// Returns the sentence for a drought that this share of games match or exceed. {0} is the
/// randomizer, {1} is the N of "1 in N", and {2} is the N of "N in 10".
const char* as_long_sentence(double chance) {
  if (chance > 1 - 1e-11) return "Under {0}, every game of this length has one as long.";
  if (chance >= 0.95) return "Under {0}, nearly every game of this length has one as long.";
  if (chance >= 0.28) return "Under {0}, {2:.0f} games in 10 of this length have one as long.";
  if (chance < 1e-9) return "Under {0}, not 1 game in a billion of this length has one as long.";
  return "Under {0}, 1 game in {1} of this length has one as long.";
}

std::string odds_text(const std::string& under, const Luck& luck, bool lucky) {
  double chance = lucky ? 1 - luck.longer : luck.as_long;
  const std::string sample = counted(luck.sampled, "sampled game");
  if (luck.sampled != 0 && chance == 0) {
    return lucky
               ? fmt::format("Under {}, none of {} of this length was this lucky.", under, sample)
               : fmt::format("Under {}, none of {} of this length had one as long.", under, sample);
  }
  if (luck.sampled != 0) chance = std::min(chance, 0.99);
  const char* sentence = as_long_sentence(chance);
  if (lucky) {
    sentence = chance < 1e-9 ? "Under {0}, not 1 game in a billion of this length is this lucky."
                             : "Under {0}, only 1 game in {1} of this length is this lucky.";
  }
  std::string odds = fmt::format(fmt::runtime(sentence), under,
                                 grouped(std::llround(1 / std::max(chance, 1e-9))), 10 * chance);
  return luck.sampled == 0 ? odds : fmt::format("{} That comes from {}.", odds, sample);
}

}  // namespace

std::string luck_text(bool bot, std::uint64_t drought, const std::string& under, const Luck& luck) {
  // A sample cannot show a chance much smaller than that of one of its own games.
  const double least = luck.sampled != 0 ? 1.0 / luck.sampled : 0;
  const double as_bad = std::max(luck.as_long, least);
  const double as_good = std::max(1 - luck.longer, least);
  const bool lucky = as_bad > 0.2 && as_good <= 0.2;
  const char* verdict = "Ordinary luck.";
  if (as_bad <= 0.2) verdict = as_bad <= 0.02 ? "Very unlucky." : "Unlucky.";
  if (lucky) verdict = as_good <= 0.02 ? "Very lucky." : "Lucky.";
  return fmt::format("{} {} {}", verdict, worst_drought_text(bot, drought),
                     odds_text(under, luck, lucky));
}

LuckReport::LuckReport(const Snapshot& game)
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
  const bool bot = game.setup().bot;
  if (!game.setup().sequence.empty()) {
    verdict = worst_drought_text(bot, job.drought) +
              " The pieces were recorded, so there are no odds for it.";
    return;
  }
  if (game.dealt().any_watched()) {
    verdict = worst_drought_text(bot, job.drought) +
              " That was no luck: the dealer was watching the well.";
    return;
  }
  // A drought matters once there is a stack that is waiting for an I, which takes a few bags.
  constexpr std::uint64_t fewest_pieces = 3 * piece_kinds;
  if (pieces < fewest_pieces) {
    verdict = "This game was too short for a drought to matter.";
    droughts.clear();
    worst = 0;
    return;
  }
  if (game.outcome().lines == 0) {
    verdict = "With no lines cleared, droughts made no difference.";
    return;
  }
  const std::string under =
      switches.empty() ? shortened(segments[0].title(), 40) : "the same randomizers and switches";
  try {
    work::Weigh real_drought = job;
    real_drought.drought = classic_drought;
    if (job.drought < classic_drought && platform::perform(real_drought).as_long == 0) {
      verdict = fmt::format("{} Under {}, droughts are too short to decide a game.",
                            worst_drought_text(bot, job.drought), under);
      return;
    }
    verdict = luck_text(bot, job.drought, under, platform::perform(job));
  } catch (const BadInput&) {
    verdict =
        worst_drought_text(bot, job.drought) + " The script can fail, so there are no odds for it.";
  }
}

}  // namespace drought
