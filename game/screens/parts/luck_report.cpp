#include "game/screens/parts/luck_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/platform/perform.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

std::string worst_drought_text(bool bot, std::uint64_t drought) {
  return bot ? tr("The bot's worst I drought was {length}.", drought)
             : tr("Your worst I drought was {length}.", drought);
}

/// Returns the sentence for a drought that this share of games match or exceed.
std::string as_long_text(const std::string& under, double chance) {
  if (chance > 1 - 1e-11)
    return tr("Under {randomizer}, every game of this length has one as long.", under);
  if (chance >= 0.95)
    return tr("Under {randomizer}, nearly every game of this length has one as long.", under);
  if (chance >= 0.28) {
    return tr_n("Under {randomizer}, {count} game in 10 of this length has one as long.",
                "Under {randomizer}, {count} games in 10 of this length have one as long.",
                std::lrint(10 * chance), under);
  }
  if (chance < 1e-9)
    return tr("Under {randomizer}, not 1 game in a billion of this length has one as long.", under);
  // Translators: Here and in its like, "one as long" is a drought as long as the player's worst.
  return tr("Under {randomizer}, 1 game in {games} of this length has one as long.", under,
            std::llround(1 / chance));
}

std::string as_lucky_text(const std::string& under, double chance) {
  return chance < 1e-9
             ? tr("Under {randomizer}, not 1 game in a billion of this length is this lucky.",
                  under)
             : tr("Under {randomizer}, only 1 game in {games} of this length is this lucky.", under,
                  std::llround(1 / chance));
}

std::string switched_text(double chance, bool lucky) {
  return lucky ? tr("Under the same randomizers and switches, only {percent} of games of this "
                    "length are this lucky.",
                    percent(chance, 1))
               : tr("Under the same randomizers and switches, {percent} of games of this length "
                    "have one as long.",
                    percent(chance, 1));
}

std::string none_sampled_text(const std::string& under, std::uint64_t sampled, bool lucky) {
  return lucky ? tr_n(
                     "Under {randomizer}, none of {count} sampled game of this length was this "
                     "lucky.",
                     "Under {randomizer}, none of {count} sampled games of this length was this "
                     "lucky.",
                     sampled, under)
               : tr_n(
                     "Under {randomizer}, none of {count} sampled game of this length had one as "
                     "long.",
                     "Under {randomizer}, none of {count} sampled games of this length had one as "
                     "long.",
                     sampled, under);
}

std::string odds_text(const std::optional<std::string>& under, const Luck& luck, bool lucky) {
  double chance = lucky ? 1 - luck.longer : luck.as_long;
  if (under && luck.sampled != 0 && chance == 0)
    return none_sampled_text(*under, luck.sampled, lucky);
  if (luck.sampled != 0) chance = std::min(chance, 0.99);
  const auto text_under = lucky ? as_lucky_text : as_long_text;
  std::string odds = under ? text_under(*under, chance) : switched_text(chance, lucky);
  if (luck.sampled == 0) return odds;
  return odds + " " +
         tr_n("That comes from {count} sampled game.", "That comes from {count} sampled games.",
              luck.sampled);
}

}  // namespace

std::string luck_text(bool bot, std::uint64_t drought, const std::optional<std::string>& under,
                      const Luck& luck) {
  // A sample cannot show a chance much smaller than that of one of its own games.
  const double least = luck.sampled != 0 ? 1.0 / luck.sampled : 0;
  const double as_bad = std::max(luck.as_long, least);
  const double as_good = std::max(1 - luck.longer, least);
  const bool lucky = as_bad > 0.2 && as_good <= 0.2;
  std::string verdict = tr("Ordinary luck.");
  if (as_bad <= 0.2) verdict = as_bad <= 0.02 ? tr("Very unlucky.") : tr("Unlucky.");
  if (lucky) verdict = as_good <= 0.02 ? tr("Very lucky.") : tr("Lucky.");
  return fmt::format("{} {} {}", verdict, worst_drought_text(bot, drought),
                     odds_text(under, luck, lucky));
}

LuckReport::LuckReport(const Snapshot& game)
    : pieces(game.dealt().taken),
      droughts(longest_i_droughts(game.dealt().pieces, pieces)),
      bot_(game.setup().bot) {
  work::Weigh job;
  const Log<Segment>& segments = game.dealt().segments;
  for (std::size_t i = 0; i < segments.size() && segments[i].start < pieces; ++i) {
    if (i > 0 && switches.size() < 100) switches.push_back(segments[i].start);
    if (!segments[i].randomizer) continue;
    const std::uint64_t end = i + 1 < segments.size() ? segments[i + 1].start : pieces;
    job.randomizers.push_back(*segments[i].randomizer);
    job.pieces.push_back(std::min(end, pieces) - segments[i].start);
  }
  if (droughts.empty()) return;
  worst = std::ranges::max_element(droughts, {}, &Wait::length) - droughts.begin();
  job.drought = droughts[worst].length;
  if (!game.setup().sequence.empty()) {
    finding_ = Finding::recorded;
    return;
  }
  if (game.dealt().any_watched()) {
    finding_ = Finding::watched;
    return;
  }
  // A drought matters once there is a stack that is waiting for an I, which takes a few bags.
  constexpr std::uint64_t fewest_pieces = 3 * piece_kinds;
  if (pieces < fewest_pieces) {
    finding_ = Finding::short_game;
    droughts.clear();
    worst = 0;
    return;
  }
  if (game.outcome().lines == 0) {
    finding_ = Finding::no_lines;
    return;
  }
  if (switches.empty()) title_ = job.randomizers.front().info().title;
  try {
    work::Weigh real_drought = job;
    real_drought.drought = classic_drought;
    if (job.drought < classic_drought && platform::perform(real_drought).as_long == 0) {
      finding_ = Finding::short_droughts;
      return;
    }
    luck_ = platform::perform(job);
    finding_ = Finding::weighed;
  } catch (const BadInput&) {
    finding_ = Finding::script_fails;
  }
}

std::string LuckReport::verdict() const {
  const auto after_the_drought = [this](const std::string& sentence) {
    return worst_drought_text(bot_, droughts[worst].length) + " " + sentence;
  };
  std::optional<std::string> under;
  if (title_) under = shortened(tr_asset(*title_), 40);
  switch (finding_) {
    case Finding::no_wait: return tr("There was no wait for an I.");
    case Finding::recorded:
      return after_the_drought(tr("The pieces were recorded, so there are no odds for it."));
    case Finding::watched:
      return after_the_drought(tr("That was no luck: the dealer was watching the well."));
    case Finding::short_game: return tr("This game was too short for a drought to matter.");
    case Finding::no_lines: return tr("With no lines cleared, droughts made no difference.");
    case Finding::short_droughts:
      return after_the_drought(
          under ? tr("Under {randomizer}, droughts are too short to decide a game.", *under)
                : tr("Under the same randomizers and switches, droughts are too short to decide a "
                     "game."));
    case Finding::script_fails:
      return after_the_drought(tr("The script can fail, so there are no odds for it."));
    case Finding::weighed: break;
  }
  return luck_text(bot_, droughts[worst].length, under, luck_);
}

}  // namespace drought
