#include "tools/api/export.hpp"

#include <fmt/format.h>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/users_work.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/tuning.hpp"

namespace drought::lab {
namespace {

const exports::Language& language_of(const cli::Arguments& arguments) {
  const std::string output = arguments.text("--output");
  const std::string ending = lower_case(std::filesystem::path(output).extension().string());
  const exports::Language* named = nullptr;
  std::vector<std::string> names;
  for (const exports::Language& language : exports::languages()) {
    if (ending == language.extension || (ending == ".mjs" && language.name == "js"))
      named = &language;
    names.emplace_back(language.name);
  }
  if (named == nullptr && !format_ending(output).empty()) {
    throw BadInput(
        fmt::format("export writes code or JSON, and cannot write {}", in_quotes(output)));
  }
  if (!arguments.has("--to")) {
    if (!named) throw BadInput("name a language with --to: " + joined(names));
    return *named;
  }
  const exports::Language& asked = exports::languages()[arguments.choice("--to", names)];
  if (named && named != &asked) {
    throw BadInput(fmt::format("--to {} contradicts the name {}; leave it out, or change the name",
                               asked.name, in_quotes(output)));
  }
  return asked;
}

int run_export(const cli::Arguments& arguments) {
  if (!ranks::is_leader()) return 0;
  if (!arguments.has("--randomizer")) throw BadInput("name the randomizer to export, with -r");
  const api::ExportRequest request{
      with_set_params({find_randomizer(arguments.text("--randomizer"))}, arguments)[0],
      language_of(arguments)};
  FileLedger::claim_output(output_path(arguments), "--output");
  write_file(output_path(arguments), api::run(request).text);
  return 0;
}

}  // namespace

cli::Command export_command() {
  return {
      "export",
      "Write a randomizer as one file of JavaScript, C#, Lua, Python, C or JSON, for your own game",
      {{"-r,--randomizer", "NAME|FILE", "Any that can be solved"},
       set_option,
       {"--to", "json|js|csharp|lua|python|c", "The language (default: by the name of the output)"},
       {"-o,--output", "FILE", "Write it to a file, not to standard output"},
       cli::force_option()},
      {{"drought-lab export -r optimal --to js -o optimal.js", "For a game in a web page"}},
      run_export};
}

}  // namespace drought::lab
