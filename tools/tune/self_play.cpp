#include "tools/tune/self_play.hpp"

#include "game/bot/stack.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/core/tracker.hpp"

namespace drought {
namespace {

using bot::Line;
using bot::Step;

/// This is the lambda of TD(lambda).
constexpr float trace = 0.6F;
/// With a preview, this many of the best moves are looked at further.
constexpr std::size_t candidate_count = 4;

template <class T>
T one_of(RandomBits& bits, std::initializer_list<T> choices) {
  return choices.begin()[bits.below(choices.size())];
}

/// Half the games are at the two speeds that matter most.
bot::Timing some_timing(RandomBits& bits) {
  if (bits.below(2) == 0) return {{}, one_of(bits, {18, 19, 19})};
  return {{one_of(bits, {8., 10., 10., 10., 12., 15., 20., 30.}),
           one_of(bits, {0, 200, 350, 350, 350, 500})},
          one_of(bits, {5, 10, 13, 18, 18, 19, 19, 29, 29})};
}

/// People keep their well in any column, so some games begin with a stack round one.
bot::Board some_board(RandomBits& bits) {
  bot::Board board(Well::width, bot::valued_height);
  if (bits.below(5) < 3) return board;
  const auto well = static_cast<int>(bits.below(3) == 0 ? 0 : bits.below(Well::width));
  const auto rows = static_cast<int>(1 + bits.below(12));
  for (int x = 0; x < Well::width; ++x) {
    for (auto y = static_cast<int>(rows + bits.below(3)); x != well && y > 0; --y)
      board.fill({x, y - 1});
  }
  return board;
}

/// Keeps the moves that are still open after reacting to the preview. The piece sets off so as to
/// keep the best move open, and then as many of the next best as it can.
void keep_those_in_time(std::vector<Step>& steps, const bot::Board& board, Piece piece,
                        const bot::Timing& timing) {
  const std::size_t count = std::min<std::size_t>(steps.size(), 8);
  bot::ClassicReach reach(board, piece, timing);
  unsigned best = 0;
  for (const bot::Falling& opening : reach.openings(spawned(piece, timing))) {
    const bot::Landings landings = reach.landings(opening);
    unsigned open = 0;
    for (std::size_t i = 0; i < count; ++i)
      open = 2 * open + (landings.has(steps[i].choice.move) ? 1 : 0);
    best = std::max(best, open);
  }
  std::vector<Step> kept;
  for (std::size_t i = 0; i < count; ++i) {
    if ((best >> (count - 1 - i) & 1) != 0) kept.push_back(steps[i]);
  }
  steps = std::move(kept);
}

void put_stackers_move_first(std::vector<Step>& steps, const Line& line, Piece piece) {
  // The stacking bot takes the top of the board for the top of the well, unless it is told.
  static const bot::stack::Stacker stacker(bot::stack::tuned, Well::width,
                                           bot::valued_height - Well::visible + 4);
  const auto find = [&](const bot::Choice& one) {
    return std::ranges::find(steps, one, &Step::choice);
  };
  const std::optional<bot::Choice> choice =
      search(stacker, line.board, {.piece = piece, .held = line.held},
             [&](const bot::Choice& one) { return find(one) != steps.end(); });
  if (choice) std::iter_swap(steps.begin(), find(*choice));
}

/// Returns a position as a new search sees it, with nothing gained yet.
Line afresh(const Line& line) { return {line.board, line.held, line.back_to_back}; }

}  // namespace

SelfPlay::SelfPlay(bool classic, Seed seed) : classic_(classic), bits_(seed) {
  const char* usual = classic ? "nes" : "bag7";
  for (const char* name : {usual, usual, usual, usual, "nes", "bag7", "uniform", "tgm1"})
    randomizers_.push_back(find_randomizer(name));
}

void SelfPlay::begin_game() {
  terms_ = {};
  if (classic_) terms_.timing = some_timing(bits_);
  terms_.stake = terms_.tariff().par * bot::horizon_lines * one_of(bits_, {1, 2, 3, 4, 6, 9});
  mistake_rate_ = classic_ ? one_of(bits_, {0., 0., 0., 0.005, 0.01, 0.02, 0.05, 0.3})
                           : one_of(bits_, {0., 0.01, 0.03, 0.1, 0.3, 0.8});
  pieces_left_ = 200;
  const Randomizer& randomizer = randomizers_[bits_.below(randomizers_.size())];
  dealer_ = randomizer.dealer(bits_.next());
  odds_.emplace(*randomizer.chain());
  position_ = {some_board(bits_)};
  deal();
  if (!classic_ && bits_.below(4) != 0) {
    position_.held = newest_;
    deal();
  }
  piece_ = newest_;
  leaf_.reset();
}

void SelfPlay::deal() {
  const Symbol symbol = dealer_->next();
  odds_->see(symbol);
  newest_ = static_cast<Piece>(symbol);
}

bot::Chances SelfPlay::chances() const {
  bot::Chances next{};
  std::copy_n(odds_->next().begin(), next.size(), next.begin());
  return next;
}

SelfPlay::Leaf SelfPlay::leaf_of(const bot::Valuation& valuation, const Line& from, Piece piece,
                                 const Step& step) const {
  const Line end = valuation.after(from, piece, step.choice);
  const bot::Conditions conditions = valuation.conditions(chances());
  Example example{conditions.inputs};
  std::optional<bot::ValueNetwork::Extras> extras;
  if (!classic_) extras = {end.held, from.back_to_back};
  for (const int row :
       bot::ValueNetwork::rows_after(from.board, step.choice.move, conditions.ceilings, extras))
    example.rows[example.row_count++] = row;
  example.target = {(step.prospect.surplus - end.gain) / end.discount,
                    step.prospect.risk / end.discount};
  return {example, step.prospect, end.discount};
}

SelfPlay::Search SelfPlay::search_without_preview(bot::Valuation& valuation, const Step& best,
                                                  const std::optional<Step>& mistake) {
  Leaf leaf = leaf_of(valuation, position_, piece_, mistake.value_or(best));
  leaf.expected = leaf.example.target;
  leaf.weight = 1;
  deal();
  return {best, leaf};
}

SelfPlay::Search SelfPlay::search_with_preview(bot::Valuation& valuation, std::vector<Step> steps,
                                               const std::optional<Step>& mistake) {
  deal();
  if (classic_) keep_those_in_time(steps, position_.board, piece_, *terms_.timing);
  steps.resize(std::min(steps.size(), candidate_count));
  const bot::Valuation::Context context = valuation.context(chances());
  const auto follow = [&](const Step& first) {
    return valuation.best(valuation.after(position_, piece_, first.choice), newest_, context);
  };
  Step best;
  Step second;
  for (const Step& first : steps) {
    const Step next = follow(first);
    if (&first != steps.data() && next.value <= second.value) continue;
    second = next;
    best = {first.choice, next.prospect, next.value};
  }
  if (mistake) second = follow(*mistake);
  if (!second.choice.move.shape) return {best};
  const Line line = valuation.after(position_, piece_, mistake.value_or(best).choice);
  second.prospect = {(second.prospect.surplus - line.gain) / line.discount,
                     second.prospect.risk / line.discount};
  return {best, leaf_of(valuation, afresh(line), newest_, second)};
}

void SelfPlay::play_piece(const bot::ValueNetwork& network, Stage stage,
                          std::vector<Lesson>& lessons) {
  if (pieces_left_-- == 0) begin_game();
  bot::Valuation valuation(terms_, network);
  std::vector<Step> steps = valuation.rate(position_, piece_, valuation.choices(position_, piece_),
                                           valuation.context(chances()));
  const int counted = mistake_rate_ == 0 ? 1 : 0;
  Search found{valuation.topped_out(position_)};
  float carried = 0;
  if (steps.empty()) {
    totals_.top_outs += counted;
    pieces_left_ = 0;
  } else {
    std::ranges::stable_sort(steps, std::greater(), &Step::value);
    if (stage == Stage::watching) put_stackers_move_first(steps, position_, piece_);
    std::optional<Step> mistake;
    if (fraction(bits_) < mistake_rate_)
      mistake = steps[bits_.below(1 + bits_.below(steps.size()))];
    found = stage == Stage::with_preview ? search_with_preview(valuation, steps, mistake)
                                         : search_without_preview(valuation, steps[0], mistake);
    const Line line = valuation.after(position_, piece_, mistake.value_or(found.best).choice);
    totals_.lines += counted * line.lines;
    totals_.tetrises += line.lines == 4 ? counted : 0;
    // What follows a mistake says nothing of the leaf before it.
    if (!mistake && found.leaf && pieces_left_ > 0) carried = trace * line.discount;
    position_ = afresh(line);
    piece_ = newest_;
  }
  if (leaf_) {
    lessons.push_back({*leaf_,
                       {found.best.prospect.surplus - leaf_->expected.surplus,
                        found.best.prospect.risk - leaf_->expected.risk},
                       carried});
  }
  leaf_ = found.leaf;
}

void SelfPlay::play(const bot::ValueNetwork& network, Stage stage, int pieces,
                    std::vector<Example>& examples) {
  std::vector<Lesson> lessons;
  for (int i = 0; i < pieces; ++i) play_piece(network, stage, lessons);
  bot::Prospect error;
  std::ranges::reverse(lessons);
  for (const Lesson& lesson : lessons) {
    error = {lesson.error.surplus + lesson.carried * error.surplus,
             lesson.error.risk + lesson.carried * error.risk};
    Example& example = examples.emplace_back(lesson.leaf.example);
    example.target.surplus += error.surplus / lesson.leaf.weight;
    example.target.risk += error.risk / lesson.leaf.weight;
  }
}

}  // namespace drought
