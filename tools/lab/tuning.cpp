#include "tools/lab/tuning.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/params.hpp"
#include "tools/lab/commands.hpp"

namespace drought::lab {

std::vector<cli::Option> with_tuning_options(std::vector<cli::Option> own) {
  own.insert(
      own.end(),
      {set_option,
       {"--sweep", "NAME=FROM..TO", "Chart the figures against one parameter"},
       {"--steps", "N", "How many values a sweep tries (default: 11, or each whole number)"},
       {"--solve", "NAME=FROM..TO", "Find the value of a parameter that gives a wanted figure"},
       {"--for", "FIELD=VALUE",
        "The figure to solve for, by its JSON name; for a sweep, only FIELD"}});
  return own;
}

std::vector<Randomizer> with_set_params(std::vector<Randomizer> randomizers,
                                        const cli::Arguments& arguments) {
  if (!arguments.has("--set")) return randomizers;
  return with_params(std::move(randomizers), read_params(arguments.text("--set")));
}

Tuning::Tuning(const cli::Arguments& arguments)
    : steps_(arguments.count("--steps", 0, 2, api::SweepRequest::max_steps)),
      field_(arguments.text("--for")) {
  const bool sweep = arguments.has("--sweep");
  const bool solve = arguments.has("--solve");
  const std::size_t sign = field_.rfind('=');
  if (sweep && solve) throw BadInput("give --sweep or --solve, not both");
  if (steps_ != 0 && !sweep) throw BadInput("--steps needs --sweep, the parameter and its range");
  if (solve && sign == std::string::npos)
    throw BadInput("--solve needs --for, the figure that is wanted, as in --for median=80");
  if (!solve && (sign != std::string::npos || (!sweep && !field_.empty())))
    throw BadInput("--for needs --solve, the parameter and its range, as in --solve rise=0..1");
  if (sweep || solve) range_ = api::read_range(arguments.text(sweep ? "--sweep" : "--solve"));
  if (!solve) return;
  wanted_ = parse_number("--for", field_.substr(sign + 1));
  field_ = std::string(trimmed(std::string_view(field_).substr(0, sign)));
}

int Tuning::write_sweep(api::SweepRequest request, const std::function<std::string()>& about,
                        const std::function<Json(const Json&)>& csv_rows,
                        const Output& output) const {
  request.range = *range_;
  request.steps = steps_;
  if (!field_.empty())
    request.fields_for = [&](const Json& /*result*/) { return std::vector{field_}; };
  const api::SweepResult result = api::run(request);
  return output.write(
      {.json = [&] { return json_of(result); },
       .table =
           [&](const Pen& pen) { return plots::paragraph(about(), 100) + table_of(result, pen); },
       .plot = [&] { return plots::plot_of(result, shortened(about(), 150)); },
       .notes = sentences_of(result.notes),
       .csv_rows = csv_rows});
}

std::string Tuning::solve(std::vector<Randomizer>& randomizers,
                          const api::Evaluate& evaluate) const {
  if (!wanted_) return {};
  std::string lines;
  for (Randomizer& one : randomizers) {
    one = api::run(api::SolveRequest{one, *range_, field_, *wanted_, evaluate});
    const Param& found = required_param(one, range_->name);
    lines += fmt::format("{} = {} gives {} = {} for {}.\n", found.name, found.value,
                         printable(field_), *wanted_, one.name());
  }
  return lines + "\n";
}

}  // namespace drought::lab
