#include "tools/lab/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "randomizers/cli/console.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/io/users_work.hpp"
#include "tools/lab/ranks/ranks.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/lab/terminal.hpp"
#include "tools/plots/captions.hpp"

namespace drought::lab {
namespace {

bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return os::is_terminal(stdout) && (no_colour == nullptr || *no_colour == 0) &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void check_plot_name(const std::string& path) {
  const std::string ending = format_ending(path);
  if (ending.empty() || ending == ".svg") return;
  throw BadInput(fmt::format("--plot writes only SVG, and cannot write {}; end the name in .svg",
                             in_quotes(path)));
}

/// Returns the format that --format or the ending of --output asks for.
Output::Format format_of(const cli::Arguments& arguments) {
  const std::vector<std::string> names{"table", "json", "csv"};
  const std::size_t asked = arguments.choice("--format", names);
  const std::string output = arguments.text("--output");
  const std::string ending = format_ending(output);
  if (ending.empty()) return static_cast<Output::Format>(asked);
  const std::size_t named = std::ranges::find(names, ending.substr(1)) - names.begin();
  if (named == names.size()) {
    throw BadInput(fmt::format(
        "--output writes a table, JSON or CSV, and cannot write {}; a spreadsheet opens .csv, and "
        "--plot draws .svg",
        in_quotes(output)));
  }
  if (arguments.has("--format") && asked != named) {
    throw BadInput(
        fmt::format("--format {} contradicts the name {}; leave it out, or change the name",
                    names[asked], in_quotes(output)));
  }
  return static_cast<Output::Format>(named);
}

}  // namespace

std::vector<cli::Option> with_output_options(std::vector<cli::Option> own,
                                             const std::string& plot) {
  own.push_back({"--format", "table|json|csv",
                 "How to write the results (default: by the name of the output, or else a table)"});
  own.push_back({"-o,--output", "FILE", "Write them to a file, not to standard output"});
  if (!plot.empty()) own.push_back({"--plot", "FILE.svg", plot});
  own.push_back(cli::force_option());
  return own;
}

std::string output_path(const cli::Arguments& arguments) {
  const std::string output = arguments.text("--output", "-");
  return output == "-" ? standard_output : output;
}

Output::Output(const cli::Arguments& arguments)
    : format_(format_of(arguments)),
      output_(output_path(arguments)),
      plot_(arguments.text("--plot")) {
  if (arguments.has("--rows") && format_ != Format::csv)
    throw BadInput("--rows needs --format csv");
  check_plot_name(plot_);
  if (!ranks::is_leader()) return;
  FileLedger::claim_output(output_, "--output");
  if (!plot_.empty()) FileLedger::claim_output(plot_, "--plot");
}

void Output::write_text(FileWriter& file, const Forms& forms, const std::string& notes) const {
  if (format_ == Format::table) {
    const Pen pen{output_ == standard_output && wants_colour()};
    file.write(forms.table(pen));
    if (forms.appendix) forms.appendix(pen, file);
    if (!notes.empty()) file.write("\n" + notes);
  } else if (format_ == Format::json) {
    forms.json().print([&](std::string_view part) { file.write(part); });
  } else {
    file.write(csv_text(forms.json(), forms.csv_rows));
  }
}

int Output::write(const Forms& forms) const {
  if (!ranks::is_leader()) return 0;
  console::show_status({});
  std::string notes;
  for (const std::string& note : forms.notes) notes += plots::paragraph(note);
  if (interrupted()) notes += "Interrupted: these results are incomplete.\n";

  if (format_ != Format::table) console::say(notes);

  // Files are written first, since a pipe may keep the program waiting. One failure does not cost
  // the other output.
  std::vector<std::pair<std::string, Writing>> outputs;
  outputs.emplace_back(output_, [&](FileWriter& file) { write_text(file, forms, notes); });
  if (!plot_.empty())
    outputs.emplace_back(plot_, [&](FileWriter& file) { file.write(forms.plot()); });
  std::ranges::stable_partition(outputs, [](const auto& output) {
    return Destination(output.first).kind == Destination::Kind::file;
  });
  const ProgressListener listener([](const Progress& progress) {
    if (progress.waiting() && interrupted()) throw Cancelled();
  });
  std::exception_ptr failure;
  for (const auto& [path, writing] : outputs) {
    try {
      write_file(path, writing);
    } catch (const std::runtime_error&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
  return interrupted() ? cli::exit_interrupted : 0;
}

}  // namespace drought::lab
