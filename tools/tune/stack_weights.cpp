// This says what makes a good set of weights for the stacking bot.
#include "randomizers/catalogue/catalogue.hpp"
#include "tools/studies/bot_study.hpp"
#include "tools/tune/tuners.hpp"

namespace drought {
namespace {

/// A candidate's fitness is the mean of its mean scores in these trials. One set of weights must
/// serve them all, so that it favours no randomizer.
struct Trial {
  const char* randomizer;
  int previews;
  bool hold;
  /// On a low board, games are lost often enough to learn from.
  int height;
  std::uint64_t games;
};
constexpr std::array<Trial, 7> trials{{{"nes", 1, false, 20, 8},
                                       {"uniform", 1, false, 20, 8},
                                       {"bag7", 1, false, 20, 4},
                                       {"nes", 1, false, 15, 8},
                                       {"uniform", 0, true, 20, 16},
                                       {"uniform", 2, true, 20, 1},
                                       {"bag7", 3, true, 20, 1}}};
constexpr std::uint64_t lines_a_game = 230;
/// A lost game costs this much, on top of the points that it never scores.
constexpr double price_of_a_lost_game = 30'000;

double fitness_of(const bot::stack::Weights& weights, Seed seed, std::uint64_t repeats) {
  double fitness = 0;
  for (const Trial& trial : trials) {
    const Randomizer randomizer = find_randomizer(trial.randomizer);
    const studies::BotStudy study{10,           trial.height, weights,        trial.games * repeats,
                                  lines_a_game, seed++,       trial.previews, trial.hold};
    double sum = 0;
    for (std::uint64_t number = 0; number < study.games; ++number) {
      const studies::BotGame game = studies::play_game(study, randomizer, number).value();
      sum +=
          static_cast<double>(game.score) - (game.lines < lines_a_game ? price_of_a_lost_game : 0);
    }
    fitness += sum / static_cast<double>(study.games);
  }
  return fitness / trials.size();
}

}  // namespace

Tuning stack_tuning() {
  Tuning::Weights deviation(bot::stack::feature_names.size(), 500);
  for (const int of_squares : {bot::stack::height, bot::stack::danger}) deviation[of_squares] = 15;
  for (const int rare : {bot::stack::tetrises, bot::stack::holes, bot::stack::rows_with_holes})
    deviation[rare] = 1500;
  return {bot::stack::feature_names,
          Tuning::Weights(deviation.size()),
          deviation,
          bot::stack::burned_lines,
          -1000,
          [](const Tuning::Weights& weights, Seed seed, std::uint64_t repeats) {
            return fitness_of(as_array<bot::stack::Weights>(weights), seed, repeats);
          }};
}

}  // namespace drought
