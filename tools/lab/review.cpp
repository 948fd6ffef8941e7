#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/files.hpp"
#include "tools/lab/commands.hpp"

namespace drought::lab {
namespace {

using Path = std::filesystem::path;

/// Returns a folder's games in order of name, which for the game's own replays is oldest first.
std::vector<Path> games_in(const Path& folder) {
  std::vector<Path> games;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = lower_case(entry.path().filename().string());
    const bool is_game =
        name.ends_with(".replay") || name.ends_with(".ngf") || name.ends_with(".ngf.gz");
    if (is_game && !name.starts_with('.') && entry.is_regular_file()) games.push_back(entry.path());
  }
  if (error)
    throw BadInput(fmt::format("cannot read {}: {}", in_quotes(folder.string()), error.message()));
  if (games.empty()) {
    throw BadInput(
        fmt::format("the folder {} has no .replay or .ngf files", in_quotes(folder.string())));
  }
  std::ranges::sort(games);
  return games;
}

std::vector<api::ReviewRequest::File> files_of(const std::vector<std::string>& named) {
  std::vector<api::ReviewRequest::File> files;
  for (const std::string& one : named) {
    std::error_code ignored;
    const bool folder = std::filesystem::is_directory(one, ignored);
    for (const Path& path : folder ? games_in(one) : std::vector<Path>{one}) {
      const std::string name = one == "-" ? "standard input" : printable(path.string());
      // The files are read on other threads, where the ledger would not hear of them.
      FileLedger::note_input(one == "-" ? standard_input : path, name);
      files.push_back({name, [path] { return read_file(path, large_file_limit); }, folder});
    }
  }
  return files;
}

int run_review(const cli::Arguments& arguments) {
  if (!arguments.has("FILE"))
    throw BadInput("name a replay, a NestrisChamps recording or a folder: drought-lab review FILE");
  api::ReviewRequest request{.files = files_of(arguments.list("FILE")),
                             .game = arguments.count("--game", 0, 1, 1'000'000'000),
                             .trusted = arguments.has("--trust"),
                             .settings = {taps_of(arguments), reaction_of(arguments)}};
  if (arguments.has("--randomizer"))
    request.settings.odds = find_randomizer(arguments.text("--randomizer"));
  const Output output(arguments);
  const api::ReviewResult result = api::run(request, host_of(arguments));
  return output.write({.json = [&] { return json_of(result); },
                       .table = [&](const Pen& pen) { return table_of(result, pen); },
                       .plot = [&] { return plots::plot_of(result); },
                       .notes = sentences_of(result.notes)});
}

}  // namespace

cli::Command review_command() {
  return {
      "review",
      "Was it the pieces, or was it me? Split a game into its luck and what its placements lost",
      with_output_options(
          {{"FILE", "FILE|FOLDER...", "Replays, NestrisChamps .ngf recordings, or folders of them"},
           {"--game", "N", "Of a recording with several games, take only this one, from 1"},
           {"--taps", "HZ",
            "The player's taps a second, from 1 to 30 (default: judged from their moves)"},
           {"--reaction", "MS", "The player's reaction time, under classic rules (default 350)"},
           {"-r,--randomizer", "NAME|FILE",
            "The odds to judge luck by (default: the game's own randomizer; nes for an .ngf)"},
           trust_option,
           threads_option},
          "Draw the luck and the losses through one game, or the scores of several"),
      {{"drought-lab review game.replay", "The verdict, and the three worst moves"},
       {"drought-lab review game.ngf", "The same for a game on a real NES"},
       {"drought-lab review ~/.local/share/drought/replays -o history.csv",
        "A row for each game that you have played"}},
      run_review};
}

}  // namespace drought::lab
