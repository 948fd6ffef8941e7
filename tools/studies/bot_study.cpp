#include "tools/studies/bot_study.hpp"

#include <bit>
#include <memory>
#include <utility>

#include "game/bot/situation.hpp"
#include "game/match/seat.hpp"
#include "game/rules/classic.hpp"
#include "game/rules/garbage_rules.hpp"
#include "tools/jobs/job.hpp"
#include "tools/studies/drought_ledger.hpp"

namespace drought::studies {
namespace {

WellShape shape_of(const bot::Board& board) {
  WellShape shape;
  shape.height = board.peak();
  for (int x = 0; x < Well::width; ++x) {
    for (int y = 0; y < shape.height; ++y) shape.rows[y] |= (board.columns()[x + 1] >> y & 1) << x;
  }
  return shape;
}

/// A Feed deals a game's pieces as a Queue would, but keeps no record of them.
class Feed {
 public:
  Feed(const Randomizer& randomizer, Seed seed, std::size_t previews, const bot::Board& board) {
    if (randomizer.watches_well()) {
      watcher_.emplace(randomizer.watching(), rule_sets().front(), seed, true);
      previews = std::min(previews, Watcher::lookahead(randomizer.watching()));
    } else {
      dealer_ = randomizer.dealer(seed);
    }
    while (previews_.size() < previews) previews_.push_back(deal(board));
  }

  std::span<const Piece> previews() const { return previews_; }

  Piece take(const bot::Board& board) {
    previews_.push_back(deal(board));
    const Piece piece = previews_.front();
    previews_.erase(previews_.begin());
    return piece;
  }

 private:
  Piece deal(const bot::Board& board) {
    if (dealer_) return static_cast<Piece>(dealer_->next());
    return watcher_->deal(shape_of(board),
                          previews_.empty() ? std::nullopt : std::optional(previews_.front()));
  }

  std::unique_ptr<Dealer> dealer_;
  std::optional<Watcher> watcher_;
  std::vector<Piece> previews_;
};

/// A Pit keeps a board supplied with the garbage of a dig. Without a dig, it does nothing.
class Pit {
 public:
  Pit(const std::optional<DigTerms>& terms, Seed seed, bot::Board& board) : board_(board) {
    if (!terms) return;
    holes_ = terms->holes.dealer(seed);
    owed_ = terms->rows;
    refill(0, 0);
  }

  bool dug_out() const { return holes_ && owed_ == 0 && board_.garbage() == 0; }

  /// Call this after each move. Returns false if the garbage has pushed the stack out of the top.
  bool refill(int lines, int dug) {
    if (!holes_) return true;
    for (int rows = dig_refill(lines, dug, board_.garbage(), board_.garbage() + owed_); rows > 0;
         --rows, --owed_) {
      if (!board_.raise(holes_->next())) return false;
    }
    return true;
  }

 private:
  bot::Board& board_;
  std::unique_ptr<Dealer> holes_;
  /// This many rows have yet to rise.
  int owed_ = 0;
};

/// A piece that sticks out of the top ends the game, and clears nothing.
template <class Think>
std::optional<BotGame> play_with(const BotStudy& study, const Randomizer& randomizer,
                                 Seed pieces_seed, Seed holes_seed, Think think) {
  bot::Board board(study.width, study.height);
  Pit pit(study.dig, holes_seed, board);
  Feed feed(randomizer, pieces_seed, study.previews, board);
  DroughtLedger ledger;
  const auto take = [&] {
    const Piece piece = feed.take(board);
    ledger.note(piece);
    return piece;
  };
  BotGame game;
  std::optional<Piece> held;
  if (study.hold) held = take();
  bool alive = true;
  while (alive && game.lines < study.max_lines && !pit.dug_out()) {
    if (game.pieces % 16 == 15 && jobs::cancelled()) return std::nullopt;
    const Piece piece = take();
    const std::optional<bot::Choice> choice =
        think(board, {piece, feed.previews(), held, game.pieces++ == 0});
    alive = choice.has_value();
    if (!alive) break;
    if (choice->swap) held = piece;
    const int garbage = board.garbage();
    const int lines = std::popcount(board.play(choice->move));
    game.lines += lines;
    game.tetrises += lines / 4;
    game.score += classic_points[lines];
    ledger.charge(lines % 4, board.peak());
    alive = pit.refill(lines, garbage - board.garbage());
  }
  if (alive) {
    ledger.stop();
  } else {
    ledger.charge(0, study.height);
    ledger.top_out([&] { return feed.take(board); });
  }
  game.droughts = ledger.costs();
  game.dug_out = pit.dug_out();
  return game;
}

std::optional<BotGame> play_classic(const BotStudy& study, const Setup& setup,
                                    std::uint64_t number) {
  Seat seat(setup, study.classic->bot, study.classic->record != nullptr);
  Game& game = seat.game();
  const Playfield& field = game.field();
  DroughtLedger ledger;
  while (!game.over() && std::cmp_less(field.lines, study.max_lines)) {
    if (jobs::cancelled()) return std::nullopt;
    const std::int64_t placed = field.locked;
    const std::int64_t lines = field.lines;
    while (!game.over() && (field.locked == placed || field.wiping.any())) seat.tick(false);
    seat.take_events();
    // A game would go on with the 7-bag, but then the study would no longer be of this script.
    if (const auto& failure = game.queue().segments().back().failure) throw BadInput(*failure);
    ledger.note(static_cast<Piece>(game.queue().dealt()[placed]));
    ledger.charge((field.lines - lines) % 4,
                  game.over() ? Well::visible : bot::board_of(field.well).peak());
  }
  if (Queue rest = game.queue(); game.over()) {
    ledger.top_out([&] { return static_cast<Piece>(rest.take(field.well).value()); });
  } else {
    ledger.stop();
  }
  const auto pieces = static_cast<std::uint64_t>(field.locked + (game.over() ? 1 : 0));
  game.quit();
  if (study.classic->record) study.classic->record(number, game.recording());
  return BotGame{static_cast<std::uint64_t>(field.lines),
                 static_cast<std::uint64_t>(field.tetrises),
                 static_cast<std::uint64_t>(field.score), pieces, ledger.costs()};
}

}  // namespace

std::optional<BotGame> play_game_from(const BotStudy& study, const Randomizer& randomizer,
                                      Seed pieces_seed, Seed holes_seed) {
  const auto play = [&](auto think) {
    return play_with(study, randomizer, pieces_seed, holes_seed, think);
  };
  const auto play_by = [&](const bot::Evaluator& evaluator) {
    return play([&](const bot::Board& board, const bot::Hand& hand) {
      return bot::search(evaluator, board, hand);
    });
  };
  if (study.dig) return play_by(bot::dig::Digger(study.dig->weights));
  if (const auto* weights = std::get_if<bot::stack::Weights>(&study.weights))
    return play_by(bot::stack::Stacker(*weights, study.width));
  const auto& weights = std::get<bot::Weights>(study.weights);
  if (study.previews > 0 || study.hold) return play_by(bot::Survivor(weights));
  return play([&](const bot::Board& board, const bot::Hand& hand) {
    const bot::Placement move = bot::choose(board, hand.piece, weights);
    return board.overflows(move) ? std::nullopt : std::optional(bot::Choice{false, move});
  });
}

std::optional<BotGame> play_game(const BotStudy& study, const Randomizer& randomizer,
                                 std::uint64_t number) {
  const Seed seed = derive_seed(study.seed, number);
  if (!study.classic)
    return play_game_from(study, randomizer, seed, derive_seed(seed, seed_part::holes));
  const Setup setup{.randomizer = randomizer,
                    .seed = seed,
                    .rules = find_named(rule_sets(), "classic"),
                    .level = study.classic->level,
                    .previews = 1,
                    .bot = true};
  return play_classic(study, setup, number);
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
