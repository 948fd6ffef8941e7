#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "randomizers/catalogue/params.hpp"
#include "tools/api/tuning.hpp"

namespace drought::api {
namespace {

/// A Search looks for two values whose figures lie on each side of the wanted one, and then closes
/// in between them.
class Search {
 public:
  explicit Search(const SolveRequest& request)
      : request_(request), param_(required_param(request.randomizer, request.range.name)) {}

  Randomizer run() {
    std::optional<Bracket> bracket = find_bracket();
    if (!bracket) refuse_as_out_of_range();
    if (param_.whole) close_in(*bracket, true);
    const Bracket whole_values = *bracket;
    close_in(*bracket, false);
    const double nearest = miss(bracket->low) <= miss(bracket->high) ? bracket->low : bracket->high;
    if (miss(nearest) > 1e-7 * scale()) refuse_as_a_jump(param_.whole ? whole_values : *bracket);
    return at(shortest_like(nearest));
  }

 private:
  struct Bracket {
    double low = 0;
    double high = 0;
  };

  Randomizer at(double value) const {
    return with_params(request_.randomizer, std::array{Param{param_.name, value}});
  }

  /// Returns false if the randomizer cannot be solved at this value. A figure that is unbounded
  /// counts as infinite.
  bool try_value(double value) {
    if (figures_.contains(value)) return true;
    Json result;
    try {
      result = request_.evaluate(at(value));
    } catch (const BadInput&) {
      if (!failure_) failure_ = std::current_exception();
      return false;
    }
    figures_[value] = figure_in(result, request_.field).value_or(HUGE_VAL);
    return true;
  }

  double excess(double value) const { return figures_.at(value) - request_.wanted; }
  double miss(double value) const { return std::abs(excess(value)); }
  double scale() const { return request_.wanted == 0 ? 1e-6 : std::abs(request_.wanted); }
  bool hits(double value) const { return miss(value) <= 1e-13 * scale(); }

  /// The ends of the range come last, since a rate of 0 or 1 is often slow or impossible to solve.
  std::optional<Bracket> find_bracket() {
    const auto& [name, from, to] = request_.range;
    for (const double share : {0.5, 0.25, 0.75, 0.125, 0.875, 0.375, 0.625, 0x1p-5, 1 - 0x1p-5,
                               0x1p-8, 1 - 0x1p-8, 1.0, 0x1p-12, 0.0}) {
      double value = std::lerp(from, to, share);
      if (param_.whole && std::round(value) >= from && std::round(value) <= to)
        value = std::round(value);
      if (!try_value(value)) continue;
      if (hits(value)) return Bracket{value, value};
      const auto before = std::ranges::adjacent_find(figures_, [&](const auto& a, const auto& b) {
        return (excess(a.first) < 0) != (excess(b.first) < 0);
      });
      if (before != figures_.end()) return Bracket{before->first, std::next(before)->first};
    }
    return std::nullopt;
  }

  /// Takes secant steps, and halves the bracket whenever those leave it or are slow to shrink.
  void close_in(Bracket& bracket, bool by_whole_values) {
    auto& [low, high] = bracket;
    double older = low;
    double newer = high;
    for (double last_step = HUGE_VAL; !hits(low) && !hits(high);) {
      double value = newer - excess(newer) * (newer - older) / (excess(newer) - excess(older));
      const bool useful = value > low && value < high && std::abs(value - newer) < last_step / 2;
      if (!useful || by_whole_values) value = std::midpoint(low, high);
      if (by_whole_values) value = std::round(value);
      const double least_width =
          1e-14 * std::max(std::abs(value), 1e-6 * (request_.range.to - request_.range.from));
      if (value <= low || value >= high || high - low <= least_width || !try_value(value)) return;
      ((excess(value) < 0) == (excess(low) < 0) ? low : high) = value;
      last_step = std::abs(value - newer);
      older = std::exchange(newer, value);
    }
  }

  /// Returns a value that is as good, with as few digits as will do.
  double shortest_like(double value) {
    const double allowed = std::max(miss(value), 1e-12 * scale());
    for (const int digits : {1, 2, 3, 4, 6, 9, 12, 13}) {
      const double rounded = parse_number("", fmt::format("{:.{}g}", value, digits));
      const bool in_range = rounded >= request_.range.from && rounded <= request_.range.to;
      // Only a figure that is level, as a median is, can be as good at a value that is not close.
      const bool may_do = figures_.at(value) == std::floor(figures_.at(value)) ||
                          std::abs(rounded - value) <= 1e-10 * std::abs(value);
      if (in_range && may_do && try_value(rounded) && miss(rounded) <= allowed) return rounded;
    }
    return value;
  }

  static std::string figure_text(double figure) {
    return std::isinf(figure) ? "unbounded" : fmt::format("{:.7g}", figure);
  }

  std::string refusal() const {
    return fmt::format("no value of {} from {} to {} gives {} = {} for {}", param_.name,
                       request_.range.from, request_.range.to, request_.field, request_.wanted,
                       request_.randomizer.name());
  }

  [[noreturn]] void refuse_as_out_of_range() const {
    if (figures_.empty()) std::rethrow_exception(failure_);
    const auto [least, most] =
        std::ranges::minmax_element(figures_, {}, [](const auto& one) { return one.second; });
    throw BadInput(fmt::format("{}; the values that were tried give from {} to {}", refusal(),
                               figure_text(least->second), figure_text(most->second)));
  }

  [[noreturn]] void refuse_as_a_jump(const Bracket& around) const {
    throw BadInput(
        fmt::format(fmt::runtime(param_.whole ? "{0}; {1} gives {2}, and {3} gives {4}"
                                              : "{0}; the figure jumps from {2} to {4} at {1:.7g}"),
                    refusal(), around.low, figure_text(figures_.at(around.low)), around.high,
                    figure_text(figures_.at(around.high))));
  }

  const SolveRequest& request_;
  const Param& param_;
  std::map<double, double> figures_;
  std::exception_ptr failure_;
};

}  // namespace

Randomizer run(const SolveRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  return Search(request).run();
}

}  // namespace drought::api
