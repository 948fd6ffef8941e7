#pragma once

#include "randomizers/cli/command.hpp"
#include "randomizers/report/json.hpp"
#include "tools/lab/tables/table.hpp"

namespace drought::lab {

/// Adds --format, --output, --force and, if it is described, --plot to a command's own options.
std::vector<cli::Option> with_output_options(std::vector<cli::Option> own,
                                             const std::string& plot = {});

/// Returns the path that --output names, or that of standard output.
std::string output_path(const cli::Arguments& arguments);

/// The forms in which a result can be written. Only those that the flags ask for are made.
struct Forms {
  std::function<ResultsDocument()> json;
  std::function<std::string(const Pen&)> table;
  std::function<std::string()> plot;
  /// These go under a table, and otherwise to standard error.
  std::vector<std::string> notes;
  /// If this is set, it turns the JSON results into the rows of the CSV.
  std::function<Json(const Json&)> csv_rows;
  /// If this is set, it writes what follows the table and may be too long to hold.
  std::function<void(const Pen&, FileWriter&)> appendix;
};

/// Where a command's result goes, and in what form.
class Output {
 public:
  enum class Format { table, json, csv };

  /// Throws if the flags disagree or a path cannot be written, so make it before the work.
  explicit Output(const cli::Arguments& arguments);

  Format format() const { return format_; }
  bool has_plot() const { return !plot_.empty(); }
  /// Returns the exit status.
  int write(const Forms& forms) const;

 private:
  void write_text(FileWriter& file, const Forms& forms, const std::string& notes) const;

  Format format_;
  std::string output_;
  std::string plot_;
};

}  // namespace drought::lab
