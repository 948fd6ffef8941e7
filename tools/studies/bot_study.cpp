#include "tools/studies/bot_study.hpp"

#include <bit>
#include <memory>
#include <utility>

#include "game/bot/situation.hpp"
#include "game/match/seat.hpp"
#include "game/rules/classic.hpp"
#include "tools/jobs/job.hpp"

namespace drought::studies {
namespace {

/// Deals the pieces of one game, and records what each I drought among them costs. A drought
/// is charged for all that happens until the I that ends it has been placed.
class DroughtLedger {
 public:
  DroughtLedger(std::unique_ptr<Dealer> dealer, int previews)
      : dealer_(std::move(dealer)), previews_(previews) {
    for (Piece& piece : previews_) piece = static_cast<Piece>(dealer_->next());
  }

  std::span<const Piece> previews() const { return previews_; }
  const DroughtCosts& costs() const { return costs_; }

  Piece take() {
    if (relieved_) close_drought();
    previews_.push_back(static_cast<Piece>(dealer_->next()));
    const Piece piece = previews_.front();
    previews_.erase(previews_.begin());
    relieved_ = piece == Piece::I;
    length_ += relieved_ ? 0 : 1;
    return piece;
  }

  void charge(std::uint64_t burned_lines, std::uint64_t peak) {
    open_.burned_lines += burned_lines;
    open_.peaks = std::max(open_.peaks, peak);
  }

  /// The drought counts at the length that it would have had. Otherwise short droughts would be
  /// blamed for it.
  void top_out() {
    open_.top_outs = 1;
    while (!relieved_ && length_ < drought_ranges.back()) take();
    close_drought();
  }

  /// A drought that the end of the game cuts short counts only if its range is already known.
  void stop() {
    if (relieved_ || length_ >= drought_ranges.back()) close_drought();
  }

 private:
  void close_drought() {
    open_.droughts = 1;
    const auto range = std::ranges::upper_bound(drought_ranges, length_) - drought_ranges.begin();
    costs_[range - 1] += std::exchange(open_, {});
    length_ = 0;
  }

  std::unique_ptr<Dealer> dealer_;
  std::vector<Piece> previews_;
  std::uint64_t length_ = 0;
  bool relieved_ = false;
  DroughtCost open_;
  DroughtCosts costs_{};
};

/// A piece that sticks out of the top ends the game, and clears nothing.
template <class Think>
std::optional<BotGame> play_with(const BotStudy& study, DroughtLedger ledger, Think think) {
  bot::Board board(study.width, study.height);
  BotGame game;
  std::optional<Piece> held;
  if (study.hold) held = ledger.take();
  while (game.lines < study.max_lines) {
    if (game.pieces % 16 == 15 && jobs::cancelled()) return std::nullopt;
    const Piece piece = ledger.take();
    const std::optional<bot::Choice> choice =
        think(board, {piece, ledger.previews(), held, game.pieces++ == 0});
    if (!choice) {
      ledger.charge(0, study.height);
      ledger.top_out();
      break;
    }
    if (choice->swap) held = piece;
    const int lines = std::popcount(board.play(choice->move));
    game.lines += lines;
    game.tetrises += lines / 4;
    game.score += classic_points[lines];
    ledger.charge(lines % 4, board.peak());
  }
  if (game.lines >= study.max_lines) ledger.stop();
  game.droughts = ledger.costs();
  return game;
}

/// `ledger` deals the same pieces as a game with this setup.
std::optional<BotGame> play_classic(const BotStudy& study, const Setup& setup, DroughtLedger ledger,
                                    std::uint64_t number) {
  Seat seat(setup, study.classic->bot, study.classic->record != nullptr);
  Game& game = seat.game();
  const Playfield& field = game.field();
  while (!game.over() && std::cmp_less(field.lines, study.max_lines)) {
    if (jobs::cancelled()) return std::nullopt;
    ledger.take();
    const std::int64_t placed = field.locked;
    const std::int64_t lines = field.lines;
    while (!game.over() && (field.locked == placed || field.wiping.any())) seat.tick(false);
    seat.take_events();
    ledger.charge((field.lines - lines) % 4,
                  game.over() ? Well::visible : bot::board_of(field.well).peak());
  }
  game.over() ? ledger.top_out() : ledger.stop();
  const auto pieces = static_cast<std::uint64_t>(field.locked + (game.over() ? 1 : 0));
  game.quit();
  if (study.classic->record) study.classic->record(number, game.recording());
  return BotGame{static_cast<std::uint64_t>(field.lines),
                 static_cast<std::uint64_t>(field.tetrises),
                 static_cast<std::uint64_t>(field.score), pieces, ledger.costs()};
}

}  // namespace

std::optional<BotGame> play_game(const BotStudy& study, const Randomizer& randomizer,
                                 std::uint64_t number) {
  const Seed seed = derive_seed(study.seed, number);
  DroughtLedger ledger(randomizer.dealer(seed), study.previews);
  if (study.classic) {
    const Setup setup{.randomizer = randomizer,
                      .seed = seed,
                      .rules = find_named(rule_sets(), "classic"),
                      .level = study.classic->level,
                      .previews = 1,
                      .bot = true};
    return play_classic(study, setup, std::move(ledger), number);
  }
  const auto play_by = [&](const bot::Evaluator& evaluator) {
    return play_with(study, std::move(ledger), [&](const bot::Board& board, const bot::Hand& hand) {
      return bot::search(evaluator, board, hand);
    });
  };
  if (const auto* weights = std::get_if<bot::stack::Weights>(&study.weights))
    return play_by(bot::stack::Stacker(*weights, study.width));
  const auto& weights = std::get<bot::Weights>(study.weights);
  if (study.previews > 0 || study.hold) return play_by(bot::Survivor(weights));
  return play_with(study, std::move(ledger), [&](const bot::Board& board, const bot::Hand& hand) {
    const bot::Placement move = bot::choose(board, hand.piece, weights);
    return board.overflows(move) ? std::nullopt : std::optional(bot::Choice{false, move});
  });
}

BotTotals run_study(const BotStudy& study, const Randomizer& randomizer, const jobs::Host& host) {
  jobs::Job job(host, {jobs::JobCount::Unit::games, randomizer.name(), study.games});
  return job.sum_over_units<BotTotals>(study.games, [&](std::uint64_t number) {
    const std::optional<BotGame> game = play_game(study, randomizer, number);
    job.advance(1);
    return game ? BotTotals(*game, study.max_lines) : BotTotals();
  });
}

}  // namespace drought::studies
