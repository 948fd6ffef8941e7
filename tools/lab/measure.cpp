#include "tools/studies/measure.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/solve.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"
#include "tools/lab/reports/drought_plot.hpp"
#include "tools/lab/reports/figure_rows.hpp"

namespace drought::lab {
namespace {

struct Measured {
  Randomizer randomizer;
  Tally tally;
};

struct Compared {
  std::string name;
  Figures sampled;
  Interval repeats;
  std::optional<Figures> exact;

  Cell exact_cell(const FigureRow& row) const {
    return {exact ? row.text(*exact) : "-", Ink::faint};
  }
};

/// Solving comes after the job and only for eyes, so that JSON and CSV never wait for it.
std::vector<Compared> compare(const std::vector<Measured>& all) {
  std::vector<Compared> compared;
  compared.reserve(all.size());
  for (const auto& [randomizer, tally] : all) {
    compared.push_back({shortened(randomizer.name(), 24), figures_of(tally),
                        tally.repeat_rate_ci95(), solve(randomizer)});
  }
  return compared;
}

std::vector<NamedFigures> sampled_figures(const std::vector<Compared>& all) {
  std::vector<NamedFigures> named;
  named.reserve(all.size());
  for (const Compared& one : all) named.push_back({one.name, one.sampled});
  return named;
}

Table in_columns(const std::vector<Compared>& all) {
  Table table;
  std::vector<Cell> names{""};
  std::vector<Cell> intervals{"  95 % interval"};
  for (const Compared& one : all) {
    names.insert(names.end(), {one.name, "exact"});
    intervals.insert(intervals.end(), {interval_text(one.repeats), ""});
  }
  table.heading(names);
  for (const FigureRow& row : figure_rows()) {
    std::vector<Cell> cells{row.label};
    for (const Compared& one : all)
      cells.insert(cells.end(), {row.text(one.sampled), one.exact_cell(row)});
    table.row(cells);
  }
  table.row(intervals);
  return table;
}

Table in_rows(const std::vector<Compared>& all) {
  const std::vector<FigureRow> rows = figure_rows();
  Table table;
  table.heading({"Randomizer", "Max", "exact", "I 13+", "exact", "Spread", "exact", "Repeats",
                 "exact", "95 % interval"});
  for (const Compared& one : all) {
    std::vector<Cell> cells{one.name};
    for (const int row : {0, 1, 2, 5}) {
      cells.insert(cells.end(), {rows[row].text(one.sampled), one.exact_cell(rows[row])});
    }
    cells.emplace_back(interval_text(one.repeats));
    table.row(cells);
  }
  return table;
}

std::string table_text(const std::vector<Compared>& all, const Pen& pen) {
  std::string text = (all.size() <= 3 ? in_columns(all) : in_rows(all)).text(pen);
  if (all.size() == 1) text += "\n" + piece_table(all[0].sampled).text(pen);
  return text + drought_histograms(sampled_figures(all), pen);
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

int run(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", "uniform,bag7"));
  const std::uint64_t pieces = arguments.count("--pieces", 100'000'000, 1, studies::max_pieces);
  const Seed seed = seed_of(arguments);
  const int threads = threads_of(arguments);
  const Report report(arguments);

  jobs::catch_interrupts();
  Report::Content content;
  std::vector<Measured> all;
  for (const Randomizer& randomizer : randomizers) {
    all.push_back({randomizer, studies::measure(randomizer, seed, pieces, threads)});
    const Tally& tally = all.back().tally;
    const bool complete = tally.pieces == pieces;
    content.results.push_back(tally_json({randomizer.name(), "simulated", seed, complete}, tally));
    add_notes(all.back(), seed, content.notes);
    if (complete) continue;
    content.notes.push_back(
        fmt::format("{} stopped after {}.", randomizer.name(), counted(tally.pieces, "piece")));
    break;
  }

  const std::string method = fmt::format("Simulated: {}{}, seed {}", counted(pieces, "piece"),
                                         randomizers.size() > 1 ? " each" : "", seed);
  content.table = [&](const Pen& pen) { return method + "\n\n" + table_text(compare(all), pen); };
  content.plot = [&] {
    const std::vector<Compared> compared = compare(all);
    std::vector<NamedFigures> solved;
    for (const Compared& one : compared) {
      if (one.exact) solved.push_back({one.name, *one.exact});
    }
    return drought_plot(sampled_figures(compared), solved,
                        method + (solved.empty() ? "" : ". The last chart is exact."));
  };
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
      run};
}

}  // namespace drought::lab
