#include "game/recordings/formats/ngf_moves.hpp"

#include <map>
#include <utility>

#include "game/rules/classic.hpp"

namespace drought::recordings::ngf {
namespace {

/// A piece that falls the whole well, and is steered all the way, makes about half as many
/// pictures.
constexpr std::size_t max_sights = 128;

/// The curtain comes down from the top, and a tetris's flash fills the whole picture.
bool is_covered(const Sight& sight) { return sight.picture.back() == Well::full_row; }

/// Returns the different pictures that may show a falling piece.
std::vector<Picture> pictures_in(std::span<const Sight> sights) {
  std::vector<Picture> pictures;
  for (const Sight& sight : sights) {
    if (!is_covered(sight) && std::ranges::count(pictures, sight.picture) == 0)
      pictures.push_back(sight.picture);
  }
  return pictures;
}

/// Returns true if the frames end with a curtain that is coming down or has come down.
bool ends_in_curtain(std::span<const Sight> sights) {
  constexpr int fewest_steps = 3;
  int steps = 0;
  std::ptrdiff_t depth = 0;
  for (const Sight& sight : sights) {
    const std::ptrdiff_t rows =
        is_covered(sight) ? std::ranges::count(sight.picture, Well::full_row) : 0;
    if (rows != depth) steps = rows > depth ? steps + 1 : 0;
    if (steps == fewest_steps) return true;
    depth = rows;
  }
  return false;
}

/// Returns the value that `field` gives most often. Of several, it returns the first to get there.
template <class Field>
auto most_often(std::span<const Sight> sights, const Field& field) {
  using Value = std::invoke_result_t<Field, Sight>;
  std::map<Value, int> counts;
  Value best;
  for (const Sight& sight : sights) {
    const Value value = field(sight);
    if (!value) continue;
    const int count = ++counts[value];
    if (count > counts[best]) best = value;
  }
  return best;
}

Readings usual_readings(std::span<const Sight> sights) {
  return {most_often(sights, [](const Sight& sight) { return sight.readings.lines; }),
          most_often(sights, [](const Sight& sight) { return sight.readings.level; }),
          most_often(sights, [](const Sight& sight) { return sight.readings.score; })};
}

std::vector<Sight> sights_showing(std::span<const Sight> sights, const Picture& stack,
                                  Piece piece) {
  std::vector<Sight> showing;
  std::ranges::copy_if(sights, std::back_inserter(showing),
                       [&](const Sight& sight) { return shows(sight.picture, stack, piece); });
  return showing;
}

/// Returns true if any frame has this many lines, or if none has its lines read.
bool allows_lines(std::span<const Sight> sights, int lines) {
  bool read = false;
  for (const Sight& sight : sights) {
    if (!sight.readings.lines) continue;
    if ((*sight.readings.lines - lines) % Readings::lines_modulus == 0) return true;
    read = true;
  }
  return !read;
}

/// The stack that is under the piece in the most pictures, and the number of those pictures.
struct LikeliestStack {
  /// This is empty if two stacks are equally likely.
  std::optional<Picture> stack;
  int votes = 0;
};

LikeliestStack likeliest_stack(std::span<const Picture> pictures, Piece piece) {
  std::map<Picture, int> votes;
  LikeliestStack best;
  for (const Picture& picture : pictures) {
    for (const Picture& stack : stacks_under(picture, piece)) {
      const int count = ++votes[stack];
      if (count == best.votes) best.stack.reset();
      if (count > best.votes) best = {stack, count};
    }
  }
  return best;
}

/// Returns the landings whose stacks the most pictures show under the next piece, if at least
/// `fewest_votes` do.
std::vector<Landing> likeliest_landings(std::span<const Landing> all,
                                        std::span<const Picture> pictures, Piece next,
                                        std::ptrdiff_t fewest_votes) {
  std::vector<Landing> best;
  for (const Landing& landing : all) {
    const std::ptrdiff_t votes = std::ranges::count_if(
        pictures, [&](const Picture& picture) { return shows(picture, landing.after, next); });
    if (votes < fewest_votes) continue;
    if (std::exchange(fewest_votes, votes) < votes) best.clear();
    best.push_back(landing);
  }
  return best;
}

}  // namespace

void add_sight(std::vector<Sight>& sights, const Sight& sight) {
  if (sights.size() < max_sights && (sights.empty() || sights.back() != sight))
    sights.push_back(sight);
}

void MoveReader::begin_piece(Piece piece, int number) {
  end_turn();
  turn_ = Turn{piece, number};
}

void MoveReader::see(std::span<const Sight> sights) {
  for (const Sight& sight : sights) add_sight(turn_->sights, sight);
}

void MoveReader::end_game() {
  give_moves(true);
  scoreboard_ = {};
}

void MoveReader::end_turn() {
  if (!turn_) return;
  Turn turn = *std::exchange(turn_, std::nullopt);
  if (moves_.size() > SeenGame::max_moves) return;
  const LikeliestStack likeliest = likeliest_stack(pictures_in(turn.sights), turn.piece);
  ReadMove next{.number = turn.number};
  if (!follow_last_move(turn, likeliest.votes, next)) {
    last_lines_.reset();
    if (likeliest.stack && likeliest.votes > 1) next.seen.well = grey_well(*likeliest.stack);
  }
  // A piece's last frames have the numbers from after its move, so those frames are left out.
  next.readings =
      next.seen.well
          ? usual_readings(sights_showing(turn.sights, picture_of(*next.seen.well), turn.piece))
          : usual_readings(std::span(turn.sights).first((turn.sights.size() + 1) / 2));
  if (!last_lines_) last_lines_ = next.readings.lines;
  moves_.push_back(next);
  last_turn_ = std::move(turn);
}

/// Looks for the move that led to this turn's stack. If there is one, it gives the last move its
/// cells, gives `next` its well, and returns true.
bool MoveReader::follow_last_move(const Turn& turn, int most_votes, ReadMove& next) {
  if (moves_.empty() || !moves_.back().seen.well) return false;
  ReadMove& last = moves_.back();
  const Well& well = *last.seen.well;
  // One picture is enough only if no other stack has more.
  std::vector<Landing> best =
      likeliest_landings(landings(well, last_turn_.piece), pictures_in(turn.sights), turn.piece,
                         std::clamp(most_votes, 1, 2));
  if (best.size() > 1) {
    // A clear, or the next piece, can hide the difference. Then the piece must have been seen
    // there.
    std::vector<Landing> seen = best;
    std::erase_if(seen, [&](const Landing& landing) {
      const Picture landed = with_cells(picture_of(well), landing.cells);
      return std::ranges::count(last_turn_.sights, landed, &Sight::picture) == 0;
    });
    if (!seen.empty()) best = std::move(seen);
  }
  const auto differs = [&](const Landing& landing) { return landing.after != best[0].after; };
  if (best.empty() || std::ranges::any_of(best, differs)) return false;
  const Landing& landing = best[0];
  if (last_lines_) {
    *last_lines_ += landing.lines;
    if (!allows_lines(sights_showing(turn.sights, landing.after, turn.piece), *last_lines_))
      return false;
  }
  last.cleared = landing.lines;
  if (best.size() == 1) last.seen.cells = landing.cells;
  next.seen.well = well_after(well, {last_turn_.piece, landing.cells});
  return true;
}

void MoveReader::give_moves(bool game_ended) {
  end_turn();
  std::vector<ReadMove> moves = std::exchange(moves_, {});
  if (moves.empty() || moves.size() > SeenGame::max_moves) return;
  const std::vector<Sight>& sights = last_turn_.sights;
  SeenGame game =
      scoreboard_.settle(std::move(moves), sights.empty() ? Readings() : sights.back().readings);
  game.last_preview = most_often(sights, [](const Sight& sight) { return sight.preview; });
  const std::optional<Well>& well = game.moves.back().well;
  const bool blocked = well && !well->fits(ClassicPose{last_turn_.piece}.cells());
  game.topped_out = game_ended && (blocked || ends_in_curtain(sights));
  give_(std::move(game));
}

}  // namespace drought::recordings::ngf
