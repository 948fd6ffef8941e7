#include <fmt/format.h>

#include <cmath>

#include "randomizers/catalogue/params.hpp"
#include "randomizers/io/text.hpp"
#include "tools/api/tuning.hpp"

namespace drought::api {
namespace {

/// A whole parameter keeps to whole values, unless more steps are asked for than those would give.
std::vector<double> values_of(const Param& param, const ParamRange& range, std::uint64_t steps) {
  constexpr double most_by_default = 41;
  constexpr std::uint64_t usual_steps = 11;
  const double whole_values = range.to - range.from + 1;
  const bool whole = param.whole && range.from == std::floor(range.from) &&
                     range.to == std::floor(range.to) && static_cast<double>(steps) <= whole_values;
  if (steps == 0)
    steps = whole && whole_values <= most_by_default ? std::llround(whole_values) : usual_steps;
  std::vector<double> values;
  for (std::uint64_t step = 0; step < steps; ++step) {
    const double value = std::lerp(range.from, range.to, static_cast<double>(step) / (steps - 1));
    // Rounding the last digits away gives 0.3, and not 0.30000000000000004.
    values.push_back(whole ? std::round(value) : parse_number("", fmt::format("{:.14g}", value)));
  }
  return values;
}

void add_numeric_fields(const Json& object, const std::string& prefix,
                        std::vector<std::string>& names) {
  for (const auto& field : object.items()) {
    if (field.value().is_number() || field.value().is_null()) names.push_back(prefix + field.key());
  }
}

}  // namespace

ParamRange read_range(std::string_view text) {
  const std::size_t sign = text.rfind('=');
  const std::size_t dots = text.find("..", sign);
  if (dots == std::string_view::npos || text.find("...", sign) != std::string_view::npos)
    throw BadInput(fmt::format("{} is not a range, such as rise=0.01..0.5", in_quotes(text)));
  const std::string name(trimmed(text.substr(0, sign)));
  const auto [from, to] =
      std::minmax({parse_number(in_quotes(name), text.substr(sign + 1, dots - sign - 1)),
                   parse_number(in_quotes(name), text.substr(dots + 2))});
  if (from == to) throw BadInput(fmt::format("the range {} has only one value", in_quotes(text)));
  return {name, from, to};
}

std::optional<double> figure_in(const Json& result, const std::string& field) {
  const Json* object = &result;
  std::string prefix;
  for (std::string rest = field;;) {
    const auto found = object->find(rest);
    if (found != object->end() && found->is_number()) return found->get<double>();
    if (found != object->end() && found->is_null()) return std::nullopt;
    // A symbol's name may have a point in it, so each key is tried as the start of what is left.
    auto inner = object->begin();
    while (inner != object->end() && (!inner->is_object() || !rest.starts_with(inner.key() + ".")))
      ++inner;
    if (inner == object->end()) break;
    prefix += inner.key() + ".";
    rest.erase(0, inner.key().size() + 1);
    object = &inner.value();
  }
  std::vector<std::string> names;
  add_numeric_fields(*object, prefix, names);
  if (field.starts_with("set_") && !result.contains("piece"))
    throw NeedsSetting(fmt::format("{} is a figure of a set of symbols", in_quotes(field)),
                       {{"piece"}});
  throw BadInput(
      fmt::format("the result has no figure {}; {}", in_quotes(field), suggestion(field, names)));
}

SweepResult run(const SweepRequest& request, const Host& host) {
  require_some(request.randomizers);
  if (request.steps != 0) require_range("steps", request.steps, 2, SweepRequest::max_steps);
  for (const Randomizer& randomizer : request.randomizers)
    required_param(randomizer, request.range.name);
  const ProgressListener listener = host.listener();
  const Param& param = required_param(request.randomizers[0], request.range.name);
  SweepResult sweep{param.name};
  for (const Randomizer& randomizer : request.randomizers) {
    SweepResult::Series& series = sweep.series.emplace_back(SweepResult::Series{randomizer.name()});
    std::exception_ptr failure;
    bool any = false;
    for (const double value : values_of(param, request.range, request.steps)) {
      SweepResult::Point& point = series.points.emplace_back(SweepResult::Point{value});
      const std::array values{Param{request.range.name, value}};
      try {
        point.result = request.evaluate(with_params(randomizer, values));
      } catch (const BadInput& error) {
        failure = std::current_exception();
        point.result = {{"randomizer", randomizer.name()},
                        {"params", {{param.name, value}}},
                        {"solved", false},
                        {"reason", error.what()}};
        sweep.notes.push_back(
            {Note::Kind::value_failed, params_text(values), with_full_stop(error.what())});
        continue;
      }
      any = true;
      if (sweep.fields.empty()) sweep.fields = request.fields_for(point.result);
      for (const std::string& field : sweep.fields)
        point.figures.push_back(figure_in(point.result, field));
    }
    if (!any) std::rethrow_exception(failure);
  }
  return sweep;
}

ResultsDocument json_of(const SweepResult& result) {
  ResultsDocument document;
  for (const SweepResult::Series& series : result.series) {
    for (const SweepResult::Point& point : series.points) document.results.push_back(point.result);
  }
  return document;
}

}  // namespace drought::api
