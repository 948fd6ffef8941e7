#include "tools/lab/output/report.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "randomizers/support/console.hpp"
#include "randomizers/support/file_ledger.hpp"
#include "randomizers/support/file_writer.hpp"
#include "randomizers/support/text.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/jobs/world.hpp"
#include "tools/lab/output/csv.hpp"

namespace drought::lab {
namespace {

bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return ::isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == 0) &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

/// A file's name does not choose its format, though it is natural to think so.
void warn_of_ending(const std::string& path, std::initializer_list<std::string_view> others,
                    std::string_view truth) {
  const std::string ending = lower_case(std::filesystem::path(path).extension().string());
  if (std::ranges::count(others, ending) != 0)
    console::say(paragraph(fmt::format("Despite its name, {} gets {}.", in_quotes(path), truth)));
}

}  // namespace

std::vector<cli::Option> with_report_options(std::vector<cli::Option> own,
                                             const std::string& plot) {
  own.push_back({"--format", "table|json|csv", "How to write the results (default table)"});
  own.push_back({"-o,--output", "FILE", "Write them to a file, not to standard output"});
  if (!plot.empty()) own.push_back({"--plot", "FILE.svg", plot});
  return own;
}

std::string output_of(const cli::Arguments& arguments) {
  const std::string output = arguments.text("--output", "-");
  return output == "-" ? standard_output : output;
}

Report::Report(const cli::Arguments& arguments)
    : format_(static_cast<Format>(arguments.choice("--format", {"table", "json", "csv"}))),
      output_(output_of(arguments)),
      plot_(arguments.text("--plot")) {
  if (!jobs::world::is_leader()) return;
  FileLedger::claim_output(output_, "--output");
  if (!plot_.empty()) FileLedger::claim_output(plot_, "--plot");
  warn_of_ending(plot_, {".png", ".jpg", ".jpeg", ".pdf"}, "SVG, which is all that --plot writes");
  if (!arguments.has("--format"))
    warn_of_ending(output_, {".csv", ".json"}, "a table; --format chooses");
}

bool Report::for_eyes() const {
  return jobs::world::is_leader() && (format_ == Format::table || !plot_.empty());
}

void Report::write_text(FileWriter& file, const Content& content, const std::string& notes) const {
  const Json& rows = content.csv_rows.is_null() ? content.results : content.csv_rows;
  const LongList short_list{rows.size(), [&](std::size_t i) { return rows[i]; }};
  const Pen pen{output_ == standard_output && wants_colour()};
  switch (format_) {
    case Format::json:
      write_results(file, content.results, content.long_list, content.beside);
      break;
    case Format::csv:
      file.write(csv_text(rows.is_discarded() ? content.long_list : short_list));
      break;
    case Format::table:
      if (content.table) file.write(content.table(pen));
      for (std::size_t i = 0; content.item_table && i < content.long_list.size; ++i)
        file.write(content.item_table(i, pen));
      if (!notes.empty()) file.write("\n" + notes);
  }
}

int Report::write(const Content& content) const {
  if (!jobs::world::is_leader()) return 0;
  std::string notes;
  for (const std::string& note : content.notes) notes += paragraph(note);
  if (jobs::interrupted()) notes += "Interrupted: these results are incomplete.\n";

  if (format_ != Format::table) console::say(notes);

  // Files first, as a pipe may keep us waiting. One failure does not cost the other output.
  std::vector<std::pair<std::string, Writing>> outputs;
  outputs.emplace_back(output_, [&](FileWriter& file) { write_text(file, content, notes); });
  if (!plot_.empty())
    outputs.emplace_back(plot_, [&](FileWriter& file) { file.write(content.plot()); });
  std::ranges::stable_partition(outputs, [](const auto& output) {
    return Destination(output.first).kind == Destination::Kind::file;
  });
  const Watch watch([](const Headway& headway) {
    if (headway.waiting) jobs::stop_if_interrupted(headway);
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
  return jobs::interrupted() ? cli::exit_interrupted : 0;
}

}  // namespace drought::lab
