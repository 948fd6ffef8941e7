#pragma once

#include "randomizers/exact/questions.hpp"
#include "randomizers/report/json.hpp"
#include "tools/lab/reports/text_charts.hpp"

namespace drought::lab {

/// How rare are droughts of this length or more?
struct Question {
  Symbol piece = 0;
  std::uint64_t length = 0;
  std::optional<std::uint64_t> within;
};

struct Answer {
  std::string name;
  /// Empty if no drought of the piece ever ends.
  std::optional<double> tail;
  /// The tail can be too small for a double, so it does not tell this.
  bool possible = false;
  std::optional<InGame> in_game;
};

std::string exact_table(const std::vector<NamedFigures>& solved,
                        const std::vector<std::string>& unsolved, const Pen& pen);
Json answer_json(const Question& question, const Answer& answer);
std::string answers_table(const Question& question, const std::vector<Answer>& answers,
                          const Pen& pen);

}  // namespace drought::lab
