#pragma once

#include <map>
#include <set>

#include "game/bot/decision.hpp"
#include "game/match/seen_odds.hpp"
#include "game/review/played_game.hpp"
#include "tools/bench/plain_network.hpp"

namespace drought::bench {

/// A position for the classic bot, far from the end of its game.
struct ClassicPuzzle {
  bot::Sight sight;
  bot::Timing timing;
  float stake;

  std::optional<bot::Placement> solved() const {
    bot::Decision decision({timing, stake}, sight, timing, bot::spawned(sight.pieces[0], timing));
    return decision.best() ? std::optional(decision.best()->move) : std::nullopt;
  }
};

/// Returns one in `every` of a classic game's positions.
inline std::vector<ClassicPuzzle> puzzles_in(const review::PlayedGame& game, std::size_t every) {
  std::vector<ClassicPuzzle> puzzles;
  SeenOdds odds(HUGE_VAL);
  for (std::size_t i = 0; i + 1 < game.turns.size(); i += every) {
    odds.follow(game.dealt, i + 2);
    const review::Turn& turn = game.turns[i];
    bot::Sight sight{.position = {bot::board_of(*turn.well, bot::valued_height)},
                     .of_newest = odds.of_newest(),
                     .of_unseen = odds.of_unseen()};
    for (const Symbol piece : game.dealt.pieces.slice(i, i + 2))
      sight.pieces.push_back(static_cast<Piece>(piece));
    const bot::Timing timing({}, turn.situation.level);
    puzzles.push_back({sight, timing, 20'000});
  }
  return puzzles;
}

/// Follows a piece frame by frame, with each pose that it could have and when its hands are free.
class PlainFall {
 public:
  /// The highest row comes first.
  using Key = std::tuple<int, int, int>;

  PlainFall(const PlainWell& well, const bot::Timing& timing, const bot::Falling& from)
      : well_(well), timing_(timing), now_(from), falling_{{key_of(from.pose), from.next_tap}} {}

  std::vector<bot::Falling> openings() {
    while (now_.frame < timing_.reaction_frames()) step();
    std::vector<bot::Falling> all = locked_;
    for (const auto& [key, free] : falling_)
      all.push_back({pose_of(key), now_.frame, now_.next_drop, std::max(free, now_.frame)});
    return all;
  }

  std::vector<bot::Placement> landings() {
    while (!falling_.empty()) step();
    const auto turns = static_cast<int>(bot::shapes_of(now_.pose.piece).size());
    std::set<Key> keys;
    for (const bot::Falling& one : locked_)
      keys.insert(key_of({one.pose.piece, one.pose.turns % turns, one.pose.pivot}));
    std::vector<bot::Placement> places;
    for (const Key& key : keys) {
      const bot::Placement place = bot::placement_of({now_.pose.piece, pose_of(key).cells()});
      if (place.at.y + place.shape->height <= Well::visible) places.push_back(place);
    }
    return places;
  }

 private:
  static Key key_of(const ClassicPose& pose) { return {-pose.pivot.y, pose.turns, pose.pivot.x}; }
  ClassicPose pose_of(const Key& key) const {
    return {now_.pose.piece, std::get<1>(key), {std::get<2>(key), -std::get<0>(key)}};
  }

  void tap(const ClassicPose& from) {
    for (const int shift : {-1, 0, 1}) {
      const ClassicPose moved{from.piece, from.turns, from.pivot + Cell{shift, 0}};
      if (shift != 0 && !well_.fits(moved.cells())) continue;
      for (const int turn : {3, 0, 1}) {
        const ClassicPose turned{from.piece, (from.turns + turn) % 4, moved.pivot};
        if (well_.fits(turned.cells()))
          falling_.try_emplace(key_of(turned), timing_.next_tap(now_.frame));
      }
    }
  }

  void step() {
    for (const auto& [key, free] : std::map(falling_)) {
      if (free <= now_.frame) tap(pose_of(key));
    }
    if (now_.frame++ != now_.next_drop) return;
    for (const auto& [key, free] : std::exchange(falling_, {})) {
      const ClassicPose pose = pose_of(key);
      const ClassicPose lower{pose.piece, pose.turns, pose.pivot + Cell{0, -1}};
      if (well_.fits(lower.cells())) {
        falling_[key_of(lower)] = free;
      } else if (well_.fits(pose.cells())) {
        locked_.push_back({pose, now_.next_drop, now_.next_drop, bot::Falling::never});
      }
    }
    now_.next_drop += timing_.frames_per_row();
  }

  const PlainWell& well_;
  const bot::Timing& timing_;
  bot::Falling now_;
  std::map<Key, int> falling_;
  std::vector<bot::Falling> locked_;
};

/// The classic bot, written straight from its definition. It is the benchmark's baseline, and the
/// tests' second opinion.
class PlainPlanner {
 public:
  explicit PlainPlanner(const ClassicPuzzle& puzzle) : puzzle_(puzzle), sight_(puzzle.sight) {}

  std::optional<bot::Placement> best() const {
    const Node root{PlainWell(sight_.position.board)};
    std::vector<Node> moves =
        best_few(root, sight_.pieces[0], sight_.of_newest.first, bot::Planner::width);
    for (Node& move : moves) move.by_next = by_piece(move, sight_.of_newest);
    moves = left_by_best_opening(root, moves);
    if (moves.empty()) return std::nullopt;
    const auto seen = [&](const Node& one) { return one.by_next[index_of(sight_.pieces[1])]; };
    std::ranges::stable_sort(moves, std::greater(), seen);
    const float bar = seen(moves[0]) - bot::Decision::out_of_the_running;
    while (moves.size() > bot::Decision::finalists || seen(moves.back()) < bar) moves.pop_back();
    if (moves.size() == 1) return moves[0].place;
    for (Node& move : moves) move.value = deeper(move);
    return std::ranges::max(moves, {}, &Node::value).place;
  }

 private:
  struct Node {
    PlainWell well;
    float gain = 0;
    float discount = 1;
    bot::Placement place;
    float value = 0;
    bot::ByPiece by_next{};
  };

  float topped_out(const Node& node) const { return node.gain - node.discount * puzzle_.stake; }

  std::vector<Node> best_few(const Node& from, Piece piece, const bot::Chances& next,
                             std::size_t most) const {
    const bot::Valuation::Context context =
        bot::Valuation({puzzle_.timing, puzzle_.stake}).context(next);
    std::vector<Node> all;
    for (const bot::Placement& place :
         PlainFall(from.well, puzzle_.timing, bot::spawned(piece, puzzle_.timing)).landings()) {
      Node node = from;
      node.place = place;
      const int lines = node.well.lock(place.cells());
      node.gain += from.discount *
                   static_cast<float>(classic_points[lines] - bot::classic_tariff.par * lines);
      float fall = 1;
      for (int i = 0; i < lines; ++i) fall *= 1 - 1.F / bot::horizon_lines;
      node.discount *= fall;
      const auto [surplus, risk] = plain_prospect(bot::ValueNetwork::classic(), node.well, context);
      node.value = node.gain + node.discount * surplus - node.discount * risk * puzzle_.stake;
      if (std::ranges::count(all, node.value, &Node::value) == 0) all.push_back(node);
    }
    std::ranges::sort(all, std::greater(), &Node::value);
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most)), all.end());
    return all;
  }

  bot::ByPiece by_piece(const Node& from, const bot::TwoPieceOdds& odds) const {
    bot::ByPiece values{};
    for (int piece = 0; piece < piece_kinds; ++piece) {
      if (odds.first[piece] == 0) continue;
      const std::vector<Node> best =
          best_few(from, static_cast<Piece>(piece), odds.second[piece], 1);
      values[piece] = best.empty() ? topped_out(from) : best[0].value;
    }
    return values;
  }

  float deeper(const Node& from) const {
    std::vector<float> values;
    for (const Node& next :
         best_few(from, sight_.pieces[1], sight_.of_unseen.first, bot::Planner::last_width))
      values.push_back(sight_.of_unseen.mean(by_piece(next, sight_.of_unseen)));
    return values.empty() ? topped_out(from) : std::ranges::max(values);
  }

  std::vector<Node> left_by_best_opening(const Node& root, const std::vector<Node>& moves) const {
    const bot::Timing& timing = puzzle_.timing;
    std::vector<Node> best;
    std::tuple<float, bool, float, int, int, Cell> best_merit;
    for (const bot::Falling& opening :
         PlainFall(root.well, timing, bot::spawned(sight_.pieces[0], timing)).openings()) {
      const std::vector<bot::Placement> open = PlainFall(root.well, timing, opening).landings();
      std::vector<Node> left = moves;
      std::erase_if(left,
                    [&](const Node& one) { return std::ranges::count(open, one.place) == 0; });
      if (left.empty()) continue;
      bot::ByPiece worth = left[0].by_next;
      for (const Node& one : left)
        std::ranges::transform(worth, one.by_next, worth.begin(), std::ranges::max);
      const bot::Falling idle{opening.pose, opening.frame, opening.next_drop, bot::Falling::never};
      const std::vector<bot::Placement> alone = PlainFall(root.well, timing, idle).landings();
      const auto own = alone.empty() ? left.end() : std::ranges::find(left, alone[0], &Node::place);
      const std::tuple merit{sight_.of_newest.mean(worth),
                             own != left.end(),
                             own != left.end() ? sight_.of_newest.mean(own->by_next) : 0.F,
                             -opening.next_tap,
                             -opening.pose.turns,
                             opening.pose.pivot};
      if (!best.empty() && merit <= best_merit) continue;
      best_merit = merit;
      best = left;
    }
    return best;
  }

  const ClassicPuzzle& puzzle_;
  const bot::Sight& sight_;
};

}  // namespace drought::bench
