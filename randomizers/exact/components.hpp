#pragma once

#include <algorithm>
#include <vector>

#include "randomizers/core/chain.hpp"

namespace drought {

/// Numbers the strongly connected components of a graph, so that no edge leads to a higher number
/// (Tarjan's method, without recursion). `edges(node)` is a range of edges with a member `to`.
template <class Edges>
std::vector<StateId> components(StateId nodes, Edges edges) {
  constexpr StateId none = UINT32_MAX;
  struct Visit {
    StateId node;
    std::size_t next_edge;
  };
  std::vector<StateId> order(nodes, none);
  std::vector<StateId> low(nodes);
  std::vector<StateId> component(nodes, none);
  std::vector<StateId> open;
  std::vector<Visit> path;
  StateId entered = 0;
  StateId found = 0;
  const auto enter = [&](StateId node) {
    order[node] = low[node] = entered++;
    open.push_back(node);
    path.push_back({node, 0});
  };
  const auto leave = [&](StateId node) {
    path.pop_back();
    if (!path.empty()) low[path.back().node] = std::min(low[path.back().node], low[node]);
    if (low[node] != order[node]) return;
    for (; component[node] == none; open.pop_back()) component[open.back()] = found;
    ++found;
  };

  for (StateId root = 0; root < nodes; ++root) {
    if (order[root] == none) enter(root);
    while (!path.empty()) {
      const StateId node = path.back().node;
      const auto& out = edges(node);
      if (path.back().next_edge == out.size()) {
        leave(node);
      } else if (const StateId to = out[path.back().next_edge++].to; order[to] == none) {
        enter(to);
      } else if (component[to] == none) {
        low[node] = std::min(low[node], order[to]);
      }
    }
  }
  return component;
}

}  // namespace drought
