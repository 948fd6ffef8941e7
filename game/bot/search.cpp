#include "game/bot/search.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace drought::bot {
namespace {

/// A Position is where a line of play has led. It remembers the line's first move.
struct Position {
  Board board;
  std::optional<Piece> held;
  double gains = 0;
  Choice first;
};

/// A Candidate is one more move from a position.
struct Candidate {
  double value = 0;
  double gains = 0;
  const Position* from = nullptr;
  Choice choice;
};

/// A Beam keeps the best candidates so far, best first. Of those with the same value it keeps only
/// the first: they are nearly always one position, reached in another order.
class Beam {
 public:
  explicit Beam(std::size_t width) : width_(width) {}

  bool wants(double value) const { return value > bar_; }
  std::span<const Candidate> best() const { return std::span(kept_).first(size_); }

  void add(const Candidate& candidate) {
    std::size_t place = size_;
    while (place > 0 && kept_[place - 1].value < candidate.value) --place;
    if (place > 0 && kept_[place - 1].value == candidate.value) return;
    size_ = std::min(size_ + 1, width_);
    for (std::size_t i = size_ - 1; i > place; --i) kept_[i] = kept_[i - 1];
    kept_[place] = candidate;
    if (size_ == width_) bar_ = kept_[size_ - 1].value;
  }

 private:
  std::size_t width_;
  std::size_t size_ = 0;
  double bar_ = -std::numeric_limits<double>::infinity();
  std::array<Candidate, widest_beam> kept_;
};

class Lookahead {
 public:
  Lookahead(const Evaluator& evaluator, const Hand& hand, const Allowed& allowed)
      : evaluator_(evaluator), hand_(hand), allowed_(allowed) {}

  std::optional<Choice> from(const Board& board) {
    std::optional<Choice> best;
    std::vector<Position> positions{{board, hand_.held}};
    for (depth_ = 0; depth_ <= hand_.previews.size(); ++depth_) {
      Beam beam(depth_ == hand_.previews.size() ? 1 : evaluator_.lines_followed());
      for (const Position& position : positions) {
        offer(position, false, beam);
        if (may_swap(position)) offer(position, true, beam);
      }
      if (beam.best().empty()) break;
      positions = played(beam);
      best = positions.front().first;
    }
    return best;
  }

 private:
  Piece piece() const { return depth_ == 0 ? hand_.piece : hand_.previews[depth_ - 1]; }

  bool may_swap(const Position& position) const {
    return position.held && position.held != piece() && (depth_ > 0 || !hand_.hold_used);
  }

  void offer(const Position& position, bool swap, Beam& beam) {
    const std::optional<Piece> held = swap ? piece() : position.held;
    const double in_hold = held ? evaluator_.worth_in_hold(*held) : 0;
    for (const Rating& rating :
         evaluator_.rate(position.board, swap ? *position.held : piece(), buffer_)) {
      const double gains = position.gains + rating.gain;
      const double value = gains + rating.board_value + in_hold;
      if (beam.wants(value) && (depth_ > 0 || !allowed_ || allowed_({swap, rating.move})))
        beam.add({value, gains, &position, {swap, rating.move}});
    }
  }

  std::vector<Position> played(const Beam& beam) const {
    std::vector<Position> positions;
    positions.reserve(beam.best().size());
    for (const Candidate& candidate : beam.best()) {
      Position& next = positions.emplace_back(*candidate.from);
      next.board.play(candidate.choice.move);
      next.gains = candidate.gains;
      if (candidate.choice.swap) next.held = piece();
      if (depth_ == 0) next.first = candidate.choice;
    }
    return positions;
  }

  const Evaluator& evaluator_;
  const Hand& hand_;
  const Allowed& allowed_;
  /// Each position has placed this many pieces.
  std::size_t depth_ = 0;
  Ratings buffer_;
};

}  // namespace

std::optional<Choice> search(const Evaluator& evaluator, const Board& board, const Hand& hand,
                             const Allowed& allowed) {
  return Lookahead(evaluator, hand, allowed).from(board);
}

}  // namespace drought::bot
