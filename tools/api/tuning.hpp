#pragma once

#include "tools/api/request.hpp"

// A sweep and a search both run another command at many values of one parameter.
namespace drought::api {

struct ParamRange {
  std::string name;
  double from = 0;
  double to = 0;
};
/// Reads "rise=0.01..0.5".
ParamRange read_range(std::string_view text);

/// This runs a command for one randomizer, and returns its result as JSON.
using Evaluate = std::function<Json(const Randomizer&)>;

/// Returns a numeric field, such as "mean" or "per_piece.hit.frequency", or nothing if it is null.
/// Throws BadInput if the result has no such field.
std::optional<double> figure_in(const Json& result, const std::string& field);

struct SweepRequest {
  static constexpr std::uint64_t max_steps = 1000;

  std::vector<Randomizer> randomizers;
  ParamRange range;
  /// This many values are tried, both ends included. If it is 0, a number is chosen.
  std::uint64_t steps = 0;
  Evaluate evaluate;
  /// This picks the figures to show, given a result.
  std::function<std::vector<std::string>(const Json&)> fields_for;
};

struct SweepResult {
  struct Point {
    double value = 0;
    /// A value that the randomizer cannot take has only a `reason`.
    Json result;
    /// There is one figure for each of the fields, or none if the value failed.
    std::vector<std::optional<double>> figures;
  };
  struct Series {
    std::string randomizer;
    std::vector<Point> points;
  };

  std::string param;
  std::vector<std::string> fields;
  std::vector<Series> series;
  std::vector<Note> notes;
};

SweepResult run(const SweepRequest& request, const Host& host = {});
ResultsDocument json_of(const SweepResult& result);

struct SolveRequest {
  Randomizer randomizer;
  ParamRange range;
  std::string field;
  double wanted = 0;
  Evaluate evaluate;
};

/// Returns the randomizer with a value of the parameter that gives the wanted figure. Throws
/// BadInput, with what was found, if the range holds none.
Randomizer run(const SolveRequest& request, const Host& host = {});

}  // namespace drought::api
