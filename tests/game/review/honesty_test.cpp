// Each check plays seeded games and reviews them. The usual tests play a few. The calibration plays
// many, and prints the figures of docs/review.md.
#include <fmt/format.h>

#include "game/review/review.hpp"
#include "tests/game/review/players.hpp"
#include "tests/support.hpp"
#include "tools/jobs/job.hpp"

using namespace drought;
using namespace drought::test;
using review::Review;

namespace {

struct Sample {
  std::vector<double> values;

  double mean() const { return std::reduce(values.begin(), values.end()) / values.size(); }
  double variance() const {
    double squares = 0;
    for (const double value : values) squares += (value - mean()) * (value - mean());
    return squares / static_cast<double>(values.size() - 1);
  }
  double standard_error() const { return std::sqrt(variance() / values.size()); }
};

struct Study {
  /// `play` is given each game's seed.
  Study(std::size_t games, const std::function<Replay(Seed)>& play,
        const review::Settings& settings = {})
      : reviews(games) {
    jobs::for_each_unit(games, 0, [&](std::uint64_t i) {
      reviews[i] = review_of(review::played_game(play(i + 1)), settings);
    });
  }

  template <class Value>
  Sample of(Value value) const {
    Sample sample;
    for (const Review& review : reviews)
      sample.values.push_back(static_cast<double>(value(review)));
    return sample;
  }
  // A game that is too short to review has no luck.
  Sample luck() const {
    return of([](const Review& one) { return one.luck_points.value_or(0); });
  }
  Sample lost() const {
    return of([](const Review& one) { return one.lost_points.value_or(0); });
  }
  Sample score() const {
    return of([](const Review& one) { return one.figures.result.score; });
  }
  double variance_removed() const {
    const auto adjusted = [](const Review& one) {
      return one.adjusted_score().value_or(one.figures.result.score);
    };
    return 1 - of(adjusted).variance() / score().variance();
  }
  double share_under(double percentile) const {
    return of([=](const Review& one) { return one.luck_percentile.value_or(0.5) < percentile; })
        .mean();
  }

  std::vector<Review> reviews;
};

struct PlayerKind {
  const char* name;
  const char* rules;
  int level;
  const char* randomizer;
  double carelessness;

  Study study(std::size_t games, std::int64_t lines) const {
    return {games, [&](Seed seed) {
              return played(marathon(rules, level, randomizer, seed),
                            {.carelessness = carelessness, .lines = lines});
            }};
  }
};
constexpr std::array<PlayerKind, 7> player_kinds{
    {{"The bot", "classic", 18, "nes", 0},
     {"1 move in 50 by lot", "classic", 18, "nes", 0.02},
     {"1 in 4 by lot", "classic", 5, "nes", 0.25},
     {"The bot", "classic", 18, "bag7", 0},
     {"The review's moves", "modern", 1, "uniform", 0},
     {"1 in 20 by lot", "modern", 1, "bag7", 0.05},
     {"1 in 2 by lot", "modern", 1, "bag7", 0.5}}};

/// One blunder falls in each third of the game.
std::set<std::int64_t> blunders_of(Seed seed, std::int64_t lines) {
  RandomBits bits(seed);
  const std::int64_t third = lines * 10 / 4 / 3;
  std::set<std::int64_t> pieces;
  for (int i = 0; i < 3; ++i)
    pieces.insert(i * third + 5 + static_cast<std::int64_t>(bits.below(third - 15)));
  return pieces;
}

/// Returns the share of games whose worst moves are the blunders that they lasted long enough for.
double share_found(const char* rules, int level, const char* randomizer, std::size_t games,
                   std::int64_t lines) {
  const Study study(games, [&](Seed seed) {
    return played(marathon(rules, level, randomizer, seed),
                  {.blunders = blunders_of(seed, lines), .lines = lines});
  });
  Seed seed = 0;
  const auto is_found = [&](const Review& review) {
    std::set<std::int64_t> planted = blunders_of(++seed, lines);
    std::erase_if(planted, [&](std::int64_t piece) { return piece > review.figures.pieces; });
    std::set<std::int64_t> worst;
    for (std::size_t i = 0; i < std::min(planted.size(), review.mistakes.size()); ++i)
      worst.insert(review.mistakes[i].piece);
    return worst == planted;
  };
  return study.of(is_found).mean();
}

/// The dealer gives the I half its share, and is reviewed as if it were uniform.
Study with_the_i_withheld(std::size_t games, std::int64_t lines) {
  const Randomizer stingy = define(
      "kind = 'weighted'\nweights = { I = 6, J = 13, L = 13, O = 13, S = 13, T = 13, Z = 13 }");
  const auto play = [&](Seed seed) {
    Setup setup = marathon("classic", 18, "uniform", seed);
    setup.randomizer = stingy;
    return played(setup, {.bot = {.pace = 0, .ignores_odds = true}, .lines = lines});
  };
  return {games, play, {.odds = find_randomizer("uniform")}};
}

}  // namespace

TEST_CASE("mean luck is 0 within its interval, for good and bad players alike") {
  for (const PlayerKind& kind : player_kinds) {
    const Sample luck = kind.study(16, 16).luck();
    CAPTURE(kind.name, kind.rules, kind.randomizer, luck.mean(), luck.standard_error());
    CHECK(luck.standard_error() > 0);
    CHECK(std::abs(luck.mean()) < 3 * luck.standard_error());
  }
}

TEST_CASE("taking luck out removes at least a quarter of the variance of the bot's scores") {
  CHECK(player_kinds[0].study(24, 60).variance_removed() > 0.25);
}

TEST_CASE("three blunders planted in a game are its three worst moves") {
  CHECK(share_found("classic", 18, "nes", 10, 60) >= 0.9);
  CHECK(share_found("modern", 9, "bag7", 10, 40) >= 0.9);
}

TEST_CASE("a dealer that withholds the I, reviewed as if it were fair, shows as bad luck") {
  const Sample luck = with_the_i_withheld(8, 60).luck();
  CHECK(luck.mean() < -3 * luck.standard_error());
}

TEST_CASE("the review's figures on many games", "[.][calibration][review-calibration]") {
  constexpr std::size_t games = 400;
  for (const PlayerKind& kind : player_kinds) {
    const Study study = kind.study(kind.carelessness > 0.1 ? 5 * games : games, 230);
    const Sample luck = study.luck();
    fmt::print(
        "| {} | {} {}, `{}` | {:.0f} | {:+.0f} ± {:.0f} | {:.0f} and {:.0f} % | {:.0f} % | {:.0f} "
        "|\n",
        kind.name, kind.rules, kind.level, kind.randomizer, study.score().mean(), luck.mean(),
        1.96 * luck.standard_error(), 100 * study.share_under(1.0 / 6),
        100 - 100 * study.share_under(5.0 / 6), 100 * study.variance_removed(),
        study.lost().mean());
    CHECK(std::abs(luck.mean()) < 3 * luck.standard_error());
    if (&kind == player_kinds.data()) CHECK(study.variance_removed() > 0.25);
  }
  const double classic = share_found("classic", 18, "nes", games, 230);
  const double modern = share_found("modern", 1, "bag7", games / 2, 150);
  fmt::print("Blunders found: classic {:.1f} %, modern {:.1f} %\n", 100 * classic, 100 * modern);
  CHECK(std::min(classic, modern) >= 0.9);
  const Study withheld = with_the_i_withheld(games / 2, 230);
  fmt::print("With the I withheld: luck {:.0f} ± {:.0f}, and {:.1f} % of games under 1 in 6\n",
             withheld.luck().mean(), 1.96 * withheld.luck().standard_error(),
             100 * withheld.share_under(1.0 / 6));
  CHECK(withheld.share_under(1.0 / 6) > 0.5);
}
