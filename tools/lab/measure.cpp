#include "tools/studies/measure.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/solve.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/measure_report.hpp"

namespace drought::lab {
namespace {

struct Measured {
  Randomizer randomizer;
  Tally tally;
};

/// Nobody asked for it, so it gets under a second, and after an interrupt hardly any time.
std::optional<Figures> exact_column(const Randomizer& randomizer, std::vector<std::string>& notes) {
  Solution solution;
  try {
    const Watch watch([steps = 0.0](const Headway& headway) mutable {
      steps += headway.steps;
      if (steps > (jobs::interrupted() ? 2e7 : 3e8)) throw Stopped();
    });
    solution = try_to_solve(randomizer);
  } catch (const Stopped&) {
    solution.failure = "the exact figures would take a while; drought-lab exact gives them";
  }
  if (!solution.failure.empty())
    notes.push_back(fmt::format("{}: {}.", randomizer.name(), solution.failure));
  return solution.figures;
}

std::vector<Compared> compare(const std::vector<Measured>& all, std::vector<std::string>& notes) {
  std::vector<Compared> compared;
  compared.reserve(all.size());
  for (const auto& [randomizer, tally] : all) {
    compared.push_back({shortened(randomizer.name(), 24), figures_of(tally),
                        tally.repeat_rate_ci95(), exact_column(randomizer, notes)});
  }
  return compared;
}

void add_notes(const Measured& one, Seed seed, std::vector<std::string>& notes) {
  const std::string& name = one.randomizer.name();
  if (const std::string note = one.randomizer.seed_note(seed); !note.empty()) {
    notes.push_back(fmt::format("{}: {}.", name, note));
  }
  if (const auto period = one.randomizer.period(seed); period && one.tally.pieces > *period) {
    notes.push_back(fmt::format(
        "{} has a period of {}, which this job outruns: more pieces tell nothing new, and the "
        "interval is too narrow.",
        name, counted(*period, "piece")));
  }
  std::string missing;
  for (int piece = 0; piece < tetrominoes.size(); ++piece) {
    if (one.tally.counts[piece] == 0) missing += tetrominoes.letter(piece);
  }
  if (!missing.empty()) notes.push_back(fmt::format("{} never dealt {}.", name, missing));
}

int run_measure(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", "uniform,bag7"));
  const std::uint64_t pieces = arguments.count("--pieces", 100'000'000, 1, studies::max_pieces);
  const Seed seed = seed_of(arguments);
  const int threads = threads_of(arguments);
  const Report report(arguments);

  jobs::catch_interrupts();
  Report::Content content;
  std::vector<Measured> all;
  for (const Randomizer& randomizer : randomizers) {
    all.push_back({randomizer, studies::measure(randomizer, seed, pieces, threads).tally});
    const Tally& tally = all.back().tally;
    const bool complete = tally.pieces == pieces;
    content.results.push_back(tally_json({randomizer.name(), "simulated", seed, complete}, tally));
    add_notes(all.back(), seed, content.notes);
    if (complete) continue;
    content.notes.push_back(
        fmt::format("{} stopped after {}.", randomizer.name(), counted(tally.pieces, "piece")));
    break;
  }

  const std::string method =
      fmt::format("Simulated: {}{}{}, seed {}", jobs::interrupted() ? "part of " : "",
                  counted(pieces, "piece"), randomizers.size() > 1 ? " each" : "", seed);
  // Solving is only for eyes, so JSON and CSV never wait for it.
  const std::vector<Compared> compared =
      report.for_eyes() ? compare(all, content.notes) : std::vector<Compared>();
  content.table = [&](const Pen& pen) { return method + "\n\n" + measure_table(compared, pen); };
  content.plot = [&] { return measure_plot(compared, method); };
  return report.write(content);
}

}  // namespace

cli::Command measure_command() {
  return {
      "measure",
      "Deal many pieces and count the droughts and repeats",
      with_report_options({randomizers_option("uniform,bag7"),
                           {"--pieces", "N", "How many for each, like 1e9 or 1G (default 100M)"},
                           seed_option(),
                           threads_option()},
                          "Draw the drought distributions"),
      {{"drought-lab measure", "Uniform beside the 7-bag"},
       {"drought-lab measure -r nes,tgm3 --pieces 10M --format json", "Everything counted"}},
      run_measure};
}

}  // namespace drought::lab
