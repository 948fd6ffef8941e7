// This says what makes a good set of weights for the digging bot, in a dig and in versus.
#include <cmath>
#include <map>

#include "game/rules/garbage_rules.hpp"
#include "game/rules/scoring.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tools/studies/bot_study.hpp"
#include "tools/tune/tuners.hpp"

namespace drought {
namespace {

namespace dig = bot::dig;

struct DigTrial {
  const char* randomizer;
  const char* holes;
  int previews;
  bool hold;
  int rows;
  std::uint64_t games;
};
constexpr std::array<DigTrial, 3> dig_trials{{{"bag7", "holes-no-repeat", 4, true, 40, 2},
                                              {"bag7", "holes-jstris", 3, true, 40, 2},
                                              {"uniform", "holes-even", 1, false, 20, 1}}};

/// Returns the pieces for 100 rows, negated. A dig that fails counts as worse than any that does
/// not.
double dig_fitness(const dig::Weights& weights, Seed seed, std::uint64_t repeats) {
  double pieces = 0;
  double rows = 0;
  for (const DigTrial& trial : dig_trials) {
    const studies::BotStudy study{.height = Well::visible,
                                  .max_lines = 3ULL * trial.rows,
                                  .seed = seed++,
                                  .previews = trial.previews,
                                  .hold = trial.hold,
                                  .dig = {{trial.rows, find_randomizer(trial.holes), weights}}};
    const std::uint64_t games = trial.games * repeats;
    for (std::uint64_t number = 0; number < games; ++number) {
      const studies::BotGame game =
          studies::play_game(study, find_randomizer(trial.randomizer), number).value();
      pieces += game.dug_out ? game.pieces : 10.0 * trial.rows;
      rows += trial.rows;
    }
  }
  return -100 * pieces / rows;
}

/// A Bout is a game against a steady stream of attacks, which are cancelled as in versus.
struct Bout {
  const char* randomizer;
  std::size_t previews;
  /// After each piece, an attack of 1 to 5 rows comes with this chance in 100.
  std::uint64_t pressure;
  std::uint64_t messiness;
};
constexpr std::array<Bout, 5> bouts{{{"bag7", 2, 16, 0},
                                     {"bag7", 1, 8, 40},
                                     {"bag7", 1, 2, 0},
                                     {"uniform", 1, 8, 10},
                                     {"bag7", 0, 4, 20}}};
constexpr int pieces_a_bout = 200;
/// A lost bout costs this many rows, on top of those that it never sends.
constexpr int price_of_a_lost_bout = 30;

/// Returns false if the stack has been pushed out of the top.
bool let_in(std::vector<int>& waiting, bot::Board& board) {
  for (int rows = 0; rows < most_rows_at_once && !waiting.empty(); ++rows) {
    if (!board.raise(waiting.front())) return false;
    waiting.erase(waiting.begin());
  }
  return true;
}

/// Returns the rows of all the bot's attacks.
int fight(const dig::Weights& weights, const Bout& bout, Seed seed) {
  std::vector<Piece> pieces(pieces_a_bout + bout.previews);
  const auto dealer = find_randomizer(bout.randomizer).dealer(seed);
  for (Piece& piece : pieces) piece = static_cast<Piece>(dealer->next());
  RandomBits bits(~seed);
  bot::Board board(Well::width, Well::visible);
  Scoring chains;
  Piece held = Piece::O;
  std::vector<int> waiting;  // This has the hole of each row.
  int sent = 0;
  for (std::size_t i = 0; i < pieces_a_bout; ++i) {
    const std::optional<bot::Choice> choice =
        search(dig::Digger(weights, static_cast<int>(waiting.size())), board,
               {pieces[i], std::span(pieces).subspan(i + 1, bout.previews), held});
    if (!choice) return sent - price_of_a_lost_bout;
    if (choice->swap) held = pieces[i];
    Lock lock{.rows = board.play(choice->move)};
    chains.award(lock, 1);
    const int attack = attack_of(lock);
    sent += attack;
    waiting.erase(waiting.begin(),
                  waiting.begin() + std::min<std::ptrdiff_t>(attack, std::ssize(waiting)));
    if (lock.lines() == 0 && !let_in(waiting, board)) return sent - price_of_a_lost_bout;
    const std::uint64_t rows = bits.below(100) < bout.pressure ? 1 + bits.below(5) : 0;
    for (std::uint64_t row = 0; row < rows; ++row) {
      const bool moves = row == 0 || bits.below(100) < bout.messiness;
      waiting.push_back(moves ? static_cast<int>(bits.below(Well::width)) : waiting.back());
    }
  }
  return sent;
}

/// Returns the rows that are sent for 1,000 pieces.
double versus_fitness(const dig::Weights& weights, Seed seed, std::uint64_t repeats) {
  double sent = 0;
  for (std::uint64_t round = 0; round < repeats; ++round) {
    for (const Bout& bout : bouts) sent += fight(weights, bout, seed++);
  }
  return 1000 * sent / static_cast<double>(repeats * bouts.size() * pieces_a_bout);
}

/// The search begins at a rough guess, from which each weight may be off by half, and by 50 more.
Tuning digger_tuning(double (*fitness)(const dig::Weights&, Seed, std::uint64_t),
                     const std::map<dig::Feature, double>& guesses) {
  Tuning::Weights mean(dig::feature_names.size());
  std::map<dig::Feature, double> all = guesses;
  all.insert({{dig::landing_height, -50},
              {dig::garbage_rows, -2000},
              {dig::first_cover, -500},
              {dig::second_cover, -250},
              {dig::third_cover, -100},
              {dig::first_gaps, -100},
              {dig::second_gaps, -50},
              {dig::holes, -300},
              {dig::gaps_over_holes, -150},
              {dig::row_transitions, -300},
              {dig::pit_depth, -300},
              {dig::deep_pits, -500},
              {dig::height, 400},
              {dig::danger, -20},
              {dig::ready_rows, 300},
              {dig::i_in_hold, 300}});
  for (const auto& [feature, guess] : all) mean[feature] = guess;
  Tuning::Weights deviation = mean;
  for (double& one : deviation) one = std::abs(one) / 2 + 50;
  return {dig::feature_names,
          mean,
          deviation,
          dig::rows_with_holes,
          -1000,
          [fitness](const Tuning::Weights& weights, Seed seed, std::uint64_t repeats) {
            return fitness(as_array<dig::Weights>(weights), seed, repeats);
          }};
}

}  // namespace

Tuning dig_tuning() { return digger_tuning(dig_fitness, {{dig::shaft, -200}}); }

Tuning versus_tuning() {
  return digger_tuning(versus_fitness, {{dig::singles, -800},
                                        {dig::doubles, -1000},
                                        {dig::triples, -1000},
                                        {dig::tetrises, 4000},
                                        {dig::garbage_rows, -800},
                                        {dig::holes, -800},
                                        {dig::bumpiness, -100},
                                        {dig::ready_rows, 500}});
}

}  // namespace drought
