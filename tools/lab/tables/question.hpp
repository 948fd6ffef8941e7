#pragma once

#include "randomizers/report/json.hpp"
#include "tools/api/comparison.hpp"

namespace drought::lab {

/// Adds the answers and the later extremes to a result, after the fields that it has.
void add_answers(const Findings& findings, const Finding& one, Json& result);
/// The tables of answers, and then the histograms unless a tail was asked for.
std::string answers_text(const Findings& findings, const Pen& pen);
/// "label: opening", with the opening's end if it is too long for a line or two.
std::string witness_line(const std::string& label, const std::string& witness);

}  // namespace drought::lab
