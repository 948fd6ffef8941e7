#include "randomizers/catalogue/catalogue.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/output.hpp"

namespace drought::lab {
namespace {

int run_list(const cli::Arguments& arguments) {
  const Report report(arguments);
  Report::Content content;
  Table table("llll");
  table.heading({"Name", "Exact", "How it deals", "Source"});
  for (const Randomizer& randomizer : find_randomizers("all")) {
    const Randomizer::Info& info = randomizer.info();
    const bool exact = randomizer.chain() != nullptr;
    table.row({info.name, exact ? "yes" : "no", info.description, {info.source, Ink::faint}});
    content.results.push_back({{"randomizer", info.name},
                               {"description", info.description},
                               {"exact", exact},
                               {"source", info.source}});
  }
  content.table = [&](const Pen& pen) { return table.text(pen); };
  return report.write(content);
}

}  // namespace

cli::Command list_command() {
  return {"list",
          "List the built-in randomizers",
          with_report_options({}),
          {{"drought-lab list", "Names, descriptions, sources, and which can be solved exactly"}},
          run_list};
}

}  // namespace drought::lab
