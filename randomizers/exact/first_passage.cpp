#include "randomizers/exact/first_passage.hpp"

namespace drought {

FirstPassage::FirstPassage(const PieceView& view, const Goal& goal) : view_(view), goal_(goal) {
  constexpr std::size_t most_chances = 20'000'000;
  const std::size_t chances = std::size_t{view.nodes()} * goal.size;
  if (goal.size > 1 && chances > most_chances) throw QuestionTooLarge();
  now_ = next_ = {goal.size, std::vector<double>(chances), std::vector<Window>(view.nodes())};
}

double FirstPassage::left() const {
  double sum = 0;
  for_each_game([&](Node, std::uint32_t, double chance) { sum += chance; });
  return sum;
}

double FirstPassage::advance() {
  // Where many nodes are in use, it is quicker to look for the next ones afterwards, and in order.
  const bool crowded = now_.in_use.size() > 4 + view_.nodes() / 8;
  double reached = 0;
  if (goal_.count == Count::misses_in_a_row) {
    reached = advance_rows<Count::misses_in_a_row>();
  } else if (goal_.size > 1) {
    reached = advance_rows<Count::hits>();
  } else {
    reached = crowded ? advance_to_one_hit<true>() : advance_to_one_hit<false>();
  }
  now_.in_use.clear();
  std::swap(now_, next_);
  if (crowded) find_nodes_in_use();
  work_ += 10;
  if (work_ > reported_ + 1e5)
    report_progress({Activity::solving, work_ - std::exchange(reported_, work_)});
  return reached;
}

void FirstPassage::find_nodes_in_use() {
  const bool one_hit = goal_.count == Count::hits && goal_.size == 1;
  const Node nodes = view_.nodes();
  now_.in_use.resize(nodes);
  Node found = 0;
  for (Node node = 0; node < nodes; ++node) {
    if (one_hit) now_.windows[node].end = now_.chances[node] > 0 ? 1 : 0;
    now_.in_use[found] = node;
    found += now_.windows[node].end != 0 ? 1 : 0;
  }
  now_.in_use.resize(found);
}

template <bool Crowded>
double FirstPassage::advance_to_one_hit() {
  double reached = 0;
  std::size_t edges = 0;
  const double least = goal_.least_chance;
  if (goal_.dead_end) lost_ += std::exchange(now_.chances[*goal_.dead_end], 0);
  for (const Node from : now_.in_use) {
    now_.windows[from] = {};
    const double chance = std::exchange(now_.chances[from], 0);
    if (chance < least) continue;
    view_.for_each_edge(from, [&](Node to, bool hit, const Edge& edge) {
      ++edges;
      if (hit) {
        reached += chance * edge.chance;
        return;
      }
      if (!Crowded && std::exchange(next_.windows[to].end, 1) == 0) next_.in_use.push_back(to);
      next_.chances[to] += chance * edge.chance;
    });
  }
  work_ += 2.0 * static_cast<double>(edges);
  return reached;
}

template <FirstPassage::Count Counted>
double FirstPassage::advance_rows() {
  constexpr bool of_misses = Counted == Count::misses_in_a_row;
  double reached = 0;
  std::size_t edges = 0;
  std::size_t products = 0;
  for (const Node from : now_.in_use) {
    double* const row = &now_.chances[from * now_.width];
    const Window window = std::exchange(now_.windows[from], {}).trimmed(row, goal_.least_chance);
    if (window.first == window.end) continue;
    const std::span<double> chances(row + window.first, row + window.end);
    const bool dead = from == goal_.dead_end;
    const double all = of_misses || dead ? std::reduce(chances.begin(), chances.end()) : 0;
    const auto follow = [&](Node to, bool hit, const Edge& edge) {
      ++edges;
      const double chance = edge.chance;
      if (of_misses && hit) {
        *next_.open(to, 0, 1) += all * chance;
        return;
      }
      const std::uint32_t gain = of_misses || hit ? 1 : 0;
      const std::uint32_t end = std::min(window.end, goal_.size - gain);
      if (end < window.end) reached += row[end] * chance;
      if (end == window.first) return;
      double* const out = next_.open(to, window.first + gain, end + gain);
      const std::size_t size = end - window.first;
      for (std::size_t i = 0; i < size; ++i) out[i] += chances[i] * chance;
      products += size;
    };
    if (dead) {
      lost_ += all;
    } else {
      view_.for_each_edge(from, follow);
    }
    std::ranges::fill(chances, 0);
  }
  work_ += 4.0 * static_cast<double>(edges) + 0.4 * static_cast<double>(products);
  return reached;
}

}  // namespace drought
