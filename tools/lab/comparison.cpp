#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/lab/tuning.hpp"
#include "tools/studies/measure.hpp"

// The exact and measure commands share their questions, and the ways to write their results.
namespace drought::lab {
namespace {

std::vector<cli::Option> with_comparison_options(std::vector<cli::Option> own) {
  own.insert(own.end(),
             {{"--piece", "SET", "Ask about these, and draw their droughts: SZ, or red,blue"},
              {"--window", "N", "The fewest and the most of them in any N pieces running"},
              {"--at-least", "N", "How rare are their droughts of N or more? (default piece: I)"}});
  own = with_output_options(std::move(own), "Draw the droughts, and the limit of entropy");
  own.insert(own.end(),
             {{"--panel", "all|lengths|tails|entropy", "Draw only one chart"},
              {"--rows", "randomizers|pieces|droughts", "What each line of CSV stands for"}});
  return own;
}

std::optional<api::PieceQuestion> question_of(const cli::Arguments& arguments,
                                              std::uint64_t max_at_least) {
  if (arguments.has("--within") && !arguments.has("--at-least"))
    throw BadInput("--within needs --at-least, the length of drought to ask about");
  if (arguments.has("--piece") && trimmed(arguments.text("--piece")).empty())
    throw BadInput("--piece is empty; name one or more symbols, such as SZ");
  if (!arguments.has("--piece") && !arguments.has("--window") && !arguments.has("--at-least"))
    return std::nullopt;
  return api::PieceQuestion{arguments.text("--piece"),
                            arguments.count("--window", 0, 1, api::PieceQuestion::max_window),
                            arguments.count("--at-least", 0, 1, max_at_least),
                            arguments.count("--within", 0, 1, api::PieceQuestion::max_within)};
}

/// An Output that also takes --rows and --panel.
struct ComparisonOutput {
  explicit ComparisonOutput(const cli::Arguments& arguments)
      : rows(static_cast<ComparisonRows>(
            arguments.choice("--rows", {"randomizers", "pieces", "droughts"}))),
        panel(static_cast<plots::Panel>(
            arguments.choice("--panel", {"all", "lengths", "tails", "entropy"}))),
        output(arguments) {
    if (arguments.has("--panel") && !output.has_plot())
      throw BadInput("--panel needs --plot, the file to draw it in");
  }

  /// `lead` stands above the table.
  template <class Result>
  int write(const Result& result, const std::string& lead = {}) const {
    return output.write({.json = [&] { return json_of(result); },
                         .table = [&](const Pen& pen) { return lead + table_of(result, pen); },
                         .plot = [&] { return plots::plot_of(result, panel); },
                         .notes = sentences_of(result.notes),
                         .csv_rows = [&](const Json& all) { return comparison_rows(all, rows); }});
  }

  ComparisonRows rows;
  plots::Panel panel;
  Output output;
};

/// With nothing solved there is no table to write, so a note becomes the error.
void refuse_if_unsolved(const api::ExactResult& result) {
  const auto solved = [](const api::RandomizerAnalysis& one) { return one.exact.has_value(); };
  if (std::ranges::any_of(result.analyses, solved)) return;
  const std::vector<std::string> notes = sentences_of(result.notes);
  if (result.notes.back().kind == api::Note::Kind::too_many_states) throw BadInput(notes.back());
  if (!result.analyses.front().randomizer.why_unsolved().empty()) throw BadInput(notes.front());
  throw std::runtime_error(notes.front());  // The solver failed, which is not the user's fault.
}

/// A sweep shows the figures of the question or, if there is none, those that suit the symbols.
std::vector<std::string> exact_fields(const Json& result) {
  std::vector<std::string> fields;
  for (const char* field : {"chance_of_any", "tail_probability", "window_min", "window_max",
                            "set_share", "set_mean_drought", "set_max_drought"}) {
    if (result.contains(field)) fields.emplace_back(field);
  }
  if (!fields.empty()) return fields;
  std::vector<std::pair<double, std::string>> shares;
  for (const auto& symbol : result["per_piece"].items())
    shares.emplace_back(symbol.value()["frequency"], "per_piece." + symbol.key() + ".frequency");
  std::ranges::sort(shares);
  if (result.contains("max_sz_run") ||
      (shares.size() > 2 && shares.back().first < 1.01 * shares[0].first))
    return {"repeat_rate", "max_dealt_drought", "drought_sd", "entropy_bits"};
  for (const auto& [share, field] :
       std::span(shares).first(std::min<std::size_t>(shares.size(), 4)))
    fields.push_back(field);
  return fields;
}

int run_exact(const cli::Arguments& arguments) {
  api::ExactRequest request{
      with_set_params(find_randomizers(arguments.text("--randomizer", "uniform,bag7,optimal")),
                      arguments),
      question_of(arguments, api::ExactRequest::max_at_least)};
  const Tuning tuning(arguments);
  const ComparisonOutput to(arguments);
  std::string about = "Exact long-run figures, which ignore how a game opens.";
  const auto evaluate = [&](const Randomizer& randomizer) {
    const api::ExactResult result = api::run(api::ExactRequest{{randomizer}, request.question});
    if (!result.analyses[0].exact) throw BadInput(sentences_of(result.notes).at(0));
    if (request.question)
      about = fmt::format("Exact long-run figures for {}, which ignore how a game opens.",
                          plots::asked_text(result));
    return json_of(result).results[0];
  };
  if (tuning.sweeps()) {
    if (arguments.has("--panel"))
      throw BadInput("a sweep has no --panel; --for chooses the figure to draw");
    return tuning.write_sweep(
        {.randomizers = request.randomizers, .evaluate = evaluate, .fields_for = exact_fields},
        [&] { return about; }, [&](const Json& all) { return comparison_rows(all, to.rows); },
        to.output);
  }
  const std::string found = tuning.solve(request.randomizers, evaluate);
  const api::ExactResult result = api::run(request);
  refuse_if_unsolved(result);
  return to.write(result, found);
}

int run_measure(const cli::Arguments& arguments) {
  api::MeasureRequest request{
      with_set_params(find_randomizers(arguments.text("--randomizer", "uniform,bag7")), arguments),
      question_of(arguments, api::MeasureRequest::max_at_least)};
  request.seed = seed_of(arguments, SeedStyle(request.randomizers));
  request.pieces = arguments.count("--pieces", 0, 1, studies::max_pieces);
  const ComparisonOutput to(arguments);
  request.with_exact =
      ranks::is_leader() && (to.output.format() == Output::Format::table || to.output.has_plot());
  return to.write(api::run(request, host_of(arguments)));
}

}  // namespace

cli::Command exact_command() {
  return {"exact",
          "Solve randomizers: the longest possible drought, and every other figure",
          with_tuning_options(with_comparison_options(
              {randomizers_option("uniform,bag7,optimal"),
               {"--within", "N", "With --at-least: how many in a fresh game of N pieces?"}})),
          {{"drought-lab exact -r all", "The whole catalogue"},
           {"drought-lab exact --piece SZ --window 14", "How bad can the snakes get?"},
           {"drought-lab exact -r nes --at-least 13 --within 700", "I droughts in one NES game"}},
          run_exact};
}

cli::Command measure_command() {
  return {
      "measure",
      "Deal many pieces and count the droughts and repeats",
      with_comparison_options(
          {randomizers_option("uniform,bag7"),
           {"--pieces", "N",
            "How many for each, like 1e9 or 1G (default 100M; for a slow script, 1M)"},
           set_option,
           seed_option,
           threads_option}),
      {{"drought-lab measure", "Uniform beside the 7-bag"},
       {"drought-lab measure -r tgm3 --piece SZ --window 14", "Questions that cannot be proved"},
       {"drought-lab measure -r nes,tgm3 --pieces 10M --format json", "Everything counted"}},
      run_measure};
}

}  // namespace drought::lab
