#include <fmt/format.h>

#include "game/replay/replay_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "tools/lab/commands.hpp"

namespace drought::lab {
namespace {

constexpr const char* default_randomizers = "uniform,nes,optimal,bag7,tgm2";
constexpr const char* dig_group = "Digging";
constexpr const char* classic_group = "Classic rules";

/// Each replay is named by its randomizer, the study's seed, its number and its score, so that
/// studies which share a folder keep their games.
void record_into(const std::filesystem::path& folder, api::BotRequest& request) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw BadInput(fmt::format("--record cannot make the folder {}: {}", in_quotes(folder.string()),
                               error.message()));
  }
  request.classic->record = [folder, seed = request.seed](std::uint64_t number,
                                                          const Replay& replay) {
    write_file(
        folder / fmt::format("{}_{}_{:04}_{}.replay", stem_for(replay.setup.randomizer.name()),
                             seed, number + 1, replay.outcome.score),
        replay_text(replay));
  };
}

std::optional<studies::ClassicTerms> classic_terms(const cli::Arguments& arguments) {
  if (!arguments.has("--rules")) {
    for (const char* flag : {"--level", "--taps", "--reaction", "--ignore-odds", "--record"}) {
      if (arguments.has(flag))
        throw BadInput(fmt::format("{} is for the classic bot; add --rules classic", flag));
    }
    return std::nullopt;
  }
  if (lower_case(arguments.text("--rules")) != "classic")
    throw BadInput("--rules takes only classic; for hold and more previews, use --style stack");
  studies::ClassicTerms terms;
  bot::HumanLimits& limits = terms.bot.limits;
  terms.level = static_cast<int>(arguments.count("--level", terms.level, 0, 29));
  limits = {taps_of(arguments).value_or(limits.taps_per_second),
            reaction_of(arguments).value_or(limits.reaction_ms)};
  terms.bot.ignores_odds = arguments.has("--ignore-odds");
  return terms;
}

api::BotRequest bot_request(const cli::Arguments& arguments) {
  using api::BotRequest;
  const auto count = [&](const std::string& flag, std::uint64_t least, std::uint64_t most) {
    return arguments.has(flag) ? std::optional(arguments.count(flag, 0, least, most))
                               : std::nullopt;
  };
  BotRequest request{.randomizers = find_randomizers(arguments.text(
                         "--randomizer", arguments.has("--dig") ? "bag7" : default_randomizers)),
                     .previews = count("--previews", 0, bot::max_previews),
                     .hold = arguments.has("--hold"),
                     .games = count("--games", 1, studies::BotStudy::max_games),
                     .max_lines = count("--max-lines", 1, BotRequest::most_lines),
                     .classic = classic_terms(arguments),
                     .dig = count("--dig", 1, BotRequest::most_rows)};
  if (arguments.has("--holes"))
    request.holes = find_randomizers(arguments.text("--holes"), BuiltinGroup::holes);
  if (arguments.has("--style"))
    request.style = static_cast<bot::Style>(arguments.choice("--style", bot::style_names()));
  request.seed = seed_of(arguments, SeedStyle(request.randomizers));
  if (arguments.has("--board"))
    request.board = parse_size("--board", arguments.text("--board"), BotRequest::smallest_board,
                               BotRequest::largest_board);
  if (arguments.has("--weights")) {
    const std::string& name = request.weights_name.emplace(arguments.text("--weights"));
    if (is_file_among(name, studies::weights_names))
      request.own_weights = read_file(name, small_file_limit);
  }
  return request;
}

int run_bot(const cli::Arguments& arguments) {
  api::BotRequest request = bot_request(arguments);
  const Output output(arguments);
  if (arguments.has("--record")) record_into(arguments.text("--record"), request);
  const api::BotResult result = api::run(request, host_of(arguments));
  return output.write({.json = [&] { return json_of(result); },
                       .table = [&](const Pen& pen) { return table_of(result, pen); },
                       .plot = [&] { return plots::plot_of(result); },
                       .notes = sentences_of(result.notes)});
}

}  // namespace

cli::Command bot_command() {
  return {
      "bot",
      "What is fairness worth? The lines a bot survives, or the points it scores, by randomizer",
      with_output_options(
          {randomizers_option(default_randomizers),
           {"--style", "survive|stack", "Clear lines at once (default), or wait for tetrises"},
           {"--previews", "0-6", "How many pieces it sees ahead (default 0; 1 to stack; 5 to dig)"},
           {"--hold", "", "Let it hold a piece"},
           {"--board", "WxH", "From 4x4 to 16x40 (default 10x7, for short games; 10x20 to stack)"},
           {"--weights", "NAME|FILE",
            "bcts (default), dellacherie, tuned (to stack) or a TOML file"},
           {"--games", "N",
            "How many for each randomizer (default 500; 20 with previews or hold; 700 to stack)"},
           {"--max-lines", "N",
            "Stop a game at this many lines (default 1M; 5k with previews or hold; 230 to stack)"},
           {"--rules", "classic",
            "Play whole NES games with a person's hands (100 games of 230 lines)", classic_group},
           {"--level", "0-29", "The level to start from (default 18)", classic_group},
           {"--taps", "HZ", "Taps a second, from 1 to 30 (default 12)", classic_group},
           {"--reaction", "MS", "How long it takes to react to a new preview (default 350)",
            classic_group},
           {"--ignore-odds", "", "Take every piece to be as likely as any other", classic_group},
           {"--record", "FOLDER", "Save each game there as a replay", classic_group},
           {"--dig", "ROWS",
            "Count the pieces that it takes to clear this much garbage (100 games of bag7)",
            dig_group},
           {"--holes", "NAME|FILE,...", "What places the holes (default: all four built-in ones)",
            dig_group},
           seed_option,
           threads_option},
          "Draw the means and their intervals, and to stack, what droughts cost"),
      {{"drought-lab bot", "Five randomizers, in seconds"},
       {"drought-lab bot --style stack", "What a drought costs a player who waits for the I"},
       {"drought-lab bot --style stack --previews 3 --hold --games 200",
        "How much hold and previews give back"},
       {"drought-lab bot --rules classic -r nes",
        "Real NES games from level 18, at 12 taps a second"},
       {"drought-lab bot --dig 100 --hold", "How many pieces each rule for holes costs"},
       {"drought-lab bot -r hatetris,bastet", "How many lines the dealers that fight back allow"},
       {"drought-lab bot -r uniform --board 10x10", "The published benchmark: about 3,800 lines"}},
      run_bot};
}

}  // namespace drought::lab
