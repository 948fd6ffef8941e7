#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/files.hpp"
#include "tools/lab/commands.hpp"

namespace drought::lab {
namespace {

constexpr const char* default_randomizers = "uniform,nes,optimal,bag7,tgm2";

api::BotRequest bot_request(const cli::Arguments& arguments) {
  using api::BotRequest;
  const auto count = [&](const std::string& flag, std::uint64_t least, std::uint64_t most) {
    return arguments.has(flag) ? std::optional(arguments.count(flag, 0, least, most))
                               : std::nullopt;
  };
  BotRequest request{
      .randomizers = find_randomizers(arguments.text("--randomizer", default_randomizers)),
      .style = static_cast<bot::Style>(arguments.choice("--style", bot::style_names())),
      .previews = count("--previews", 0, bot::max_previews),
      .hold = arguments.has("--hold"),
      .games = count("--games", 1, studies::BotStudy::max_games),
      .max_lines = count("--max-lines", 1, BotRequest::most_lines)};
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
  const api::BotRequest request = bot_request(arguments);
  const Output output(arguments);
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
           {"--previews", "0-6", "How many pieces it sees ahead (default 0; 1 to stack)"},
           {"--hold", "", "Let it hold a piece"},
           {"--board", "WxH", "From 4x4 to 16x40 (default 10x7, for short games; 10x20 to stack)"},
           {"--weights", "NAME|FILE",
            "bcts (default), dellacherie, tuned (to stack) or a TOML file"},
           {"--games", "N",
            "How many for each randomizer (default 500; 20 with previews or hold; 700 to stack)"},
           {"--max-lines", "N",
            "Stop a game at this many lines (default 1M; 5k with previews or hold; 230 to stack)"},
           seed_option,
           threads_option},
          "Draw the means and their intervals, and to stack, what droughts cost"),
      {{"drought-lab bot", "Five randomizers, in seconds"},
       {"drought-lab bot --style stack", "What a drought costs a player who waits for the I"},
       {"drought-lab bot --style stack --previews 3 --hold --games 200",
        "How much hold and previews give back"},
       {"drought-lab bot -r uniform --board 10x10", "The published benchmark: about 3,800 lines"}},
      run_bot};
}

}  // namespace drought::lab
