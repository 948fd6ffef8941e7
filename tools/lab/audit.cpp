#include <fmt/format.h>

#include "game/recordings/flags.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/tuning.hpp"

namespace drought::lab {
namespace {

int run_log_audit(const cli::Arguments& arguments, const api::AuditRequest& request,
                  const std::string& title, const Output& output) {
  if (request.randomizers.size() > 1)
    throw BadInput(
        "a log of other symbols than the tetrominoes is tested against one design; give -r only "
        "that one");
  const api::LogAuditResult result =
      api::run(api::LogAuditRequest{request.randomizers[0], request.next_chunk, request.name,
                                    request.options, arguments.text("--piece")});
  // CSV has a row for each player, and so no place for the verdict on them all.
  std::vector<std::string> notes;
  if (output.format() != Output::Format::table) notes = result.remarks;
  if (output.format() == Output::Format::csv) notes.push_back(audit::answer_text(*result.findings));
  return output.write(
      {.json = [&] { return json_of(result, command_line_designer); },
       .table =
           [&](const Pen& pen) { return table_of(result, title, arguments.has("--details"), pen); },
       .plot = [&] { return plots::plot_of(result, title); },
       .notes = notes});
}

api::AuditResult audit_of(const api::AuditRequest& request) {
  try {
    return api::run(request, terminal_host(0, Interrupts::end_the_program));
  } catch (const recordings::NotTetrominoes& error) {
    throw BadInput(
        fmt::format("{}; for a log of other symbols, give its design with -r", error.what()));
  }
}

int run_audit(const cli::Arguments& arguments) {
  if (!arguments.has("FILE"))
    throw BadInput("name a file of pieces, or - for standard input: drought-lab audit FILE");
  const std::string file = arguments.text("FILE");
  api::AuditRequest request{.name = file == "-" ? "standard input" : printable(file),
                            .options = recordings::reading_options(arguments)};
  if (arguments.has("--randomizer"))
    request.randomizers =
        with_set_params(find_randomizers(arguments.text("--randomizer")), arguments);
  if (request.randomizers.empty() && arguments.has("--set"))
    throw BadInput("--set needs -r, the design to change");
  const Output output(arguments);
  const bool details = arguments.has("--details");
  const bool table = output.format() == Output::Format::table;
  request.with_each_games_luck = details || !table;
  request.with_timeline = output.has_plot();
  // The file is opened only once the rest of the request has been accepted.
  std::optional<FileReader> reader;
  request.next_chunk = [&] {
    return (reader ? *reader : reader.emplace(file, large_file_limit)).next_chunk();
  };
  const std::string title = file == "-" ? "Standard input" : shortened(file, 70);
  if (std::ranges::any_of(request.randomizers,
                          [](const Randomizer& one) { return one.alphabet() != tetrominoes; }))
    return run_log_audit(arguments, request, title, output);
  if (arguments.has("--piece"))
    throw BadInput("--piece is for a log of other symbols, whose design -r gives");
  const api::AuditResult result = audit_of(request);
  const auto each_game = [&](const Pen& pen, FileWriter& out) {
    for (std::size_t game = 0; details && game < result.audits->games().size(); ++game)
      out.write(audit_details(result, title, game, pen));
  };
  return output.write(
      {.json = [&] { return json_of(result, command_line_user); },
       .table = [&](const Pen& pen) { return audit_summary(result, title, details, pen); },
       .plot = [&] { return plots::plot_of(result, title); },
       .notes = table ? std::vector<std::string>() : result.remarks,
       .appendix = each_game});
}

}  // namespace

cli::Command audit_command() {
  std::vector<cli::Option> options{
      {"FILE", "FILE|-",
       "Letters, CSV, JSON, a fumen, or a recording of NestrisChamps, TETR.IO or Drought"},
      {"-r,--randomizer", "A,B,...",
       "Files to try as well; naming a built-in tries only this list. For a log of other symbols, "
       "its design"},
      set_option,
      {"--piece", "SET",
       "In a log of other symbols, what players wait for (default: the rare prize)"},
      {"--details", "", "Show every game and every randomizer, and all the statistics"}};
  std::ranges::copy(recordings::reading_flags(), std::back_inserter(options));
  options.push_back(trust_option);
  return {"audit",
          "Was a real game rigged? Which randomizer dealt it, and how unlucky was it?",
          with_output_options(options, "Draw the timeline"),
          {{"drought-lab audit game.ngf", "Was my game rigged?"},
           {"drought-lab audit match.ttrm --game 3 --details", "All about one game of a match"},
           {"drought-lab audit drops.csv -r loot.lua", "Does my game's log fit its design?"},
           {"drought-lab sequence -r tgm2 --count 500 | drought-lab audit -",
            "Try it on a known dealer"}},
          run_audit};
}

}  // namespace drought::lab
