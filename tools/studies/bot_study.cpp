#include "tools/studies/bot_study.hpp"

#include <bit>
#include <cmath>

#include "randomizers/support/document.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/text.hpp"
#include "tools/jobs/job.hpp"
#include "tools/jobs/progress.hpp"

template <>
struct drought::jobs::Parts<drought::studies::BotResults> {
  static auto of(studies::BotResults& results) {
    return std::tie(results.lines, results.capped, results.pieces);
  }
};

namespace drought::studies {
namespace {

/// A piece that sticks out of the top ends the game, and clears nothing.
BotResults play_game(const BotStudy& study, Dealer& dealer) {
  bot::Board board(study.width, study.height);
  std::uint64_t lines = 0;
  std::uint64_t pieces = 0;
  while (lines < study.max_lines) {
    if (jobs::interrupted()) return {};
    ++pieces;
    const bot::Placement move =
        bot::choose(board, static_cast<Piece>(dealer.next()), study.weights);
    if (board.overflows(move)) return {{lines}, 0, pieces};
    if (const std::uint64_t cleared = board.play(move); cleared != 0)
      lines += std::popcount(cleared);
  }
  return {{study.max_lines}, 1, pieces};
}

}  // namespace

BotResults& BotResults::operator+=(const BotResults& other) {
  lines.insert(lines.end(), other.lines.begin(), other.lines.end());
  capped += other.capped;
  pieces += other.pieces;
  return *this;
}

double BotResults::mean() const {
  Wide sum = 0;
  for (const std::uint64_t count : lines) sum += count;
  return static_cast<double>(sum) / static_cast<double>(lines.size());
}

double BotResults::median() const {
  return static_cast<double>(lines[lines.size() / 2] + lines[(lines.size() - 1) / 2]) / 2;
}

std::optional<Interval> BotResults::mean_ci95() const {
  const double average = mean();
  double squares = 0;
  for (const std::uint64_t count : lines) squares += std::pow(count - average, 2);
  return mean_interval(average, squares / static_cast<double>(lines.size()), lines.size());
}

BotResults run_study(const BotStudy& study, const Randomizer& randomizer, int threads) {
  jobs::Progress progress(randomizer.name(), study.games, "games");
  auto results = jobs::sum_over_units<BotResults>(study.games, threads, [&](std::uint64_t game) {
    BotResults one = play_game(study, *randomizer.dealer(derive_seed(study.seed, game)));
    progress.advance(1);
    return one;
  });
  std::ranges::sort(results.lines);
  return results;
}

bot::Weights parse_weights(std::string_view text, std::string_view file) {
  const std::vector<std::string> features{"landing_height",     "eroded_cells",   "row_transitions",
                                          "column_transitions", "holes",          "wells",
                                          "hole_depth",         "rows_with_holes"};
  const Field root = Field::parse(text, file);
  root.allow_only(features);
  if (root.entries().empty()) root.fail("there are no weights; give some of " + joined(features));
  bot::Weights weights{};
  for (int feature = 0; feature < bot::feature_count; ++feature) {
    const Field* weight = root.find(features[feature]);
    weights[feature] = weight ? weight->number() : 0;
    if (std::abs(weights[feature]) > 1e12) weight->fail("a weight must be within 1e12 of 0");
  }
  return weights;
}

bot::Weights find_weights(const std::string& name_or_file) {
  const std::vector<std::string> names{"bcts", "dellacherie"};
  if (is_file_among(name_or_file, names))
    return parse_weights(read_file(name_or_file, small_file_limit), name_or_file);
  return choose_name("--weights", name_or_file, names) == 0 ? bot::bcts : bot::dellacherie;
}

}  // namespace drought::studies
