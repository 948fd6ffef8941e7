#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/support/file_ledger.hpp"
#include "tools/exports/languages.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output/report.hpp"

namespace drought::lab {
namespace {

const exports::Language& language_of(const cli::Arguments& arguments) {
  const std::string extension =
      lower_case(std::filesystem::path(arguments.text("--output")).extension().string());
  std::vector<std::string> names;
  for (const exports::Language& language : exports::languages()) {
    if (!arguments.has("--to") && extension == language.extension) return language;
    names.emplace_back(language.name);
  }
  if (!arguments.has("--to")) throw BadInput("name a language with --to: " + joined(names));
  return exports::languages()[arguments.choice("--to", names)];
}

int run_export(const cli::Arguments& arguments) {
  if (!jobs::world::is_leader()) return 0;
  if (!arguments.has("--randomizer")) throw BadInput("name the randomizer to export, with -r");
  const Randomizer randomizer = find_randomizer(arguments.text("--randomizer"));
  const exports::Language& language = language_of(arguments);
  FileLedger::claim_output(output_of(arguments), "--output");
  write_file(output_of(arguments), written_in(language, exports::portable(randomizer)));
  return 0;
}

}  // namespace

cli::Command export_command() {
  return {"export",
          "Write a randomizer as one file of JavaScript, C#, Lua or JSON, for your own game",
          {{"-r,--randomizer", "NAME|FILE", "Any that can be solved"},
           {"--to", "json|js|csharp|lua", "The language (default: by the name of the output)"},
           {"-o,--output", "FILE", "Write it to a file, not to standard output"}},
          {{"drought-lab export -r optimal --to js -o optimal.js", "For a game in a web page"}},
          run_export};
}

}  // namespace drought::lab
