#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/cli/console.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/files.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"
#include "tools/studies/measure.hpp"

namespace drought::lab {
namespace {

constexpr std::uint64_t default_count = 70;

/// JSON and CSV are put together in memory, so they have the limit of a sequence file.
int report_sequence(const cli::Arguments& arguments, const Randomizer& randomizer, Seed seed) {
  std::vector<Symbol> pieces(arguments.count("--count", default_count, 1, large_file_limit));
  const Report report(arguments);
  randomizer.dealer(seed)->deal(pieces);
  Report::Content content;
  content.results.push_back({{"randomizer", randomizer.name()},
                             {"seed", SeedStyle(randomizer).text(seed)},
                             {"pieces", pieces.size()},
                             {"sequence", randomizer.alphabet().spell(pieces)}});
  return report.write(content);
}

int run_sequence(const cli::Arguments& arguments) {
  if (!jobs::world::is_leader()) return 0;
  const Randomizer randomizer = find_randomizer(arguments.text("--randomizer", "bag7"));
  const Seed seed = arguments.seed(SeedStyle(randomizer));
  if (const std::string note = randomizer.seed_note(seed); !note.empty()) {
    console::say(fmt::format("{}: {}\n", randomizer.name(), note));
  }
  if (format_of(arguments) != Format::table) return report_sequence(arguments, randomizer, seed);

  const jobs::Split blocks{arguments.count("--count", default_count, 1, studies::max_pieces),
                           1 << 16};
  FileLedger::claim_output(output_of(arguments), "--output");
  FileWriter file(output_of(arguments));

  if (!arguments.has("--seed"))
    console::say(fmt::format("seed {}\n", SeedStyle(randomizer).text(seed)));
  jobs::catch_interrupts();
  const ProgressListener listener(jobs::stop_if_interrupted);
  const auto dealer = randomizer.dealer(seed);
  const bool to_a_file = Destination(output_of(arguments)).kind == Destination::Kind::file;
  std::vector<Symbol> pieces;
  for (std::uint64_t block = 0; block < blocks.units() && !jobs::interrupted(); ++block) {
    if (to_a_file)
      report_progress({Activity::dealing, 0, static_cast<double>(block) / blocks.units()});
    pieces.resize(blocks.size_of(block));
    dealer->deal(pieces);
    if (block > 0) file.write(randomizer.alphabet().separator());
    file.write(randomizer.alphabet().spell(pieces));
  }
  file.write("\n");
  if (jobs::interrupted()) return cli::exit_interrupted;  // and an old file stays as it was
  file.commit();
  return 0;
}

}  // namespace

cli::Command sequence_command() {
  return {"sequence",
          "Print the pieces that a seed deals, on one line",
          with_report_options(
              {{"-r,--randomizer", "NAME|FILE", "A name, or a .toml or .lua file (default bag7)"},
               seed_option(),
               {"--count", "N", "How many pieces (default 70)"}}),
          {{"drought-lab sequence -r tetrio --seed 42 --count 14", "TETR.IO's first two bags"}},
          run_sequence};
}

}  // namespace drought::lab
