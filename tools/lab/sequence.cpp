#include "tools/api/sequence.hpp"

#include <fmt/format.h>

#include "game/recordings/well_file.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/cli/console.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/tuning.hpp"

namespace drought::lab {
namespace {

int run_sequence(const cli::Arguments& arguments) {
  if (!ranks::is_leader()) return 0;
  const Randomizer randomizer =
      with_set_params({find_randomizer(arguments.text("--randomizer", "bag7"))}, arguments)[0];
  const SeedStyle seeds(randomizer);
  api::SequenceRequest request{randomizer, arguments.seed(seeds)};
  if (const std::string name = arguments.text("--well"); arguments.has("--well")) {
    request.well = recordings::read_well(read_file(name, large_file_limit), name).well;
    request.count = 1;
  }
  const Output output(arguments);
  // Plain text is written as it is dealt, so it can be far longer than JSON or CSV.
  std::optional<FileWriter> file;
  if (output.format() == Output::Format::table)
    request.stream = [&](std::string_view part) { file->write(part); };
  request.count = arguments.count("--count", request.count, 1, request.max_count());
  if (request.stream) {
    file.emplace(output_path(arguments));
    const bool seed_matters =
        randomizer.watching() == (request.well ? Watching::bastet : Watching::no);
    if (seed_matters && !arguments.has("--seed"))
      console::say(fmt::format("seed {}\n", seeds.text(request.seed)));
  }
  const bool to_a_file = Destination(output_path(arguments)).kind == Destination::Kind::file;
  const api::SequenceResult result =
      api::run(request, terminal_host(1, Interrupts::stop_the_job, to_a_file));
  const std::vector<std::string> notes = sentences_of(result.notes);
  if (!file) return output.write({.json = [&] { return json_of(result); }, .notes = notes});
  file->write("\n");
  file->commit();
  for (const std::string& note : notes) console::say(note + "\n");
  return 0;
}

}  // namespace

cli::Command sequence_command() {
  return {"sequence",
          "Print the pieces that a seed deals, on one line",
          with_output_options(
              {{"-r,--randomizer", "NAME|FILE", "A name, or a .toml or .lua file (default bag7)"},
               set_option,
               seed_option,
               {"--count", "N", "How many pieces (default 70)"},
               {"--well", "FILE",
                "Ask hatetris or bastet for the piece that it would deal into this well"}}),
          {{"drought-lab sequence -r tetrio --seed 42 --count 14", "TETR.IO's first two bags"}},
          run_sequence};
}

}  // namespace drought::lab
