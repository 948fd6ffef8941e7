#include "randomizers/catalogue/catalogue.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/lab/tuning.hpp"
#include "tools/plots/until_text.hpp"

namespace drought::lab {
namespace {

api::UntilRequest until_request(const cli::Arguments& arguments) {
  if (arguments.has("--piece") && trimmed(arguments.text("--piece")).empty())
    throw BadInput("--piece is empty; name one or more symbols, such as SZ");
  if (arguments.text("--for").starts_with("chance_within") && !arguments.has("--within"))
    throw BadInput("chance_within needs --within, the number of draws");
  return {.randomizers = with_set_params(
              find_randomizers(arguments.text("--randomizer", "uniform,bag7")), arguments),
          .pieces = arguments.text("--piece"),
          .copies = arguments.count("--copies", 1, 1, UntilQuestion::max_copies),
          .each = arguments.has("--all"),
          .after = arguments.text("--after"),
          .within = arguments.count("--within", 0, 1, api::UntilRequest::max_within),
          .seed = arguments.seed(),
          .players = arguments.count("--players", 0, 1, studies::max_players)};
}

std::vector<std::string> until_fields(const Json& result) {
  std::vector<std::string> fields{"median", "p90", "max", "mean"};
  if (!result["within"].is_null()) fields.insert(fields.begin(), "chance_within");
  if (result["never_rate"] > 0) fields.insert(fields.begin(), "never_rate");
  return fields;
}

int run_until(const cli::Arguments& arguments) {
  if (!ranks::is_leader()) return 0;
  api::UntilRequest request = until_request(arguments);
  const Tuning tuning(arguments);
  const bool by_draws = arguments.choice("--rows", {"randomizers", "draws"}) == 1;
  const Output output(arguments);
  const jobs::Host host = host_of(arguments, Interrupts::end_the_program);
  const bool with_draws = by_draws || output.format() == Output::Format::json;
  const auto csv_rows = [&](const Json& results) {
    return by_draws ? rows_of_draws(results) : results;
  };

  std::string about;
  const auto evaluate = [&](const Randomizer& randomizer) {
    api::UntilRequest one = request;
    one.randomizers = {randomizer};
    one.may_sample = tuning.sweeps();
    const api::UntilResult result = api::run(one, host);
    about = plots::sweep_text(result);
    return json_of(result, with_draws && tuning.sweeps()).results[0];
  };
  if (tuning.sweeps()) {
    return tuning.write_sweep(
        {.randomizers = request.randomizers, .evaluate = evaluate, .fields_for = until_fields},
        [&] { return about; }, csv_rows, output);
  }
  const std::string found = tuning.solve(request.randomizers, evaluate);
  const api::UntilResult result = api::run(request, host);
  return output.write({.json = [&] { return json_of(result, with_draws); },
                       .table = [&](const Pen& pen) { return found + table_of(result, pen); },
                       .plot = [&] { return plots::plot_of(result); },
                       .notes = sentences_of(result.notes),
                       .csv_rows = csv_rows});
}

}  // namespace

cli::Command until_command() {
  std::vector<cli::Option> options = with_tuning_options(
      {randomizers_option("uniform,bag7"),
       {"--piece", "SET",
        "What to wait for: SZ, or red,blue (default: I, or with --all every symbol)"},
       {"--copies", "K", "How many are wanted (default 1)"},
       {"--all", "", "Wait for that many of each symbol, and not of any"},
       {"--after", "DRAWS",
        "What has been drawn so far, like IJL or 'miss x20, hit'; a/b is either one"},
       {"--within", "N", "What share of players need N draws or fewer?"}});
  options.insert(options.end(),
                 {{"--players", "N", "How many to simulate, where the question cannot be solved"},
                  seed_option,
                  threads_option});
  options = with_output_options(std::move(options), "Draw the share of players who have got there");
  options.push_back({"--rows", "randomizers|draws", "What each line of CSV stands for"});
  return {"until",
          "How many draws until a player has what they want?",
          options,
          {{"drought-lab until -r uniform,bag7 --all", "How long until all seven pieces?"},
           {"drought-lab until -r pity.lua --piece hit --after 'miss x60' --within 20",
            "After 60 misses, what are my chances in 20 more?"},
           {"drought-lab until -r rising.lua --piece hit --solve rise=0..1 --for mean=10",
            "Which rise gives a hit every 10 pulls?"}},
          run_until};
}

}  // namespace drought::lab
