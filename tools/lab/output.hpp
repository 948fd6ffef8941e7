#pragma once

#include <functional>
#include <string>

#include "randomizers/cli/command.hpp"
#include "randomizers/report/json.hpp"
#include "tools/lab/tables/table.hpp"

namespace drought::lab {

/// Adds --format, --output, --force and, if it is described, --plot to a command's own options.
std::vector<cli::Option> with_report_options(std::vector<cli::Option> own,
                                             const std::string& plot = {});

/// The path that --output names, or that of standard output.
std::string output_of(const cli::Arguments& arguments);

enum class Format { table, json, csv };
/// Returns the format that --format or the ending of --output asks for. Throws BadInput if the two
/// disagree, or the ending is of a format that cannot be written.
Format format_of(const cli::Arguments& arguments);

/// Where a command's results go, and in what form.
class Report {
 public:
  /// Make it before the work, so that a path that cannot be written wastes none.
  explicit Report(const cli::Arguments& arguments);

  struct Content {
    Json results = Json::array();
    /// What LongList::place() stands for, in the results or as the results.
    LongList long_list;
    /// Further fields of the JSON document.
    Json beside = Json::object();
    /// What CSV lists in place of the results, if not null.
    Json csv_rows;
    std::function<std::string(const Pen&)> table;
    /// If given, it follows the table once for each item of the long list.
    std::function<std::string(std::size_t, const Pen&)> item_table;
    std::function<std::string()> plot;
    /// Remarks: under a table, or else on standard error.
    std::vector<std::string> notes;
  };

  bool is_table() const { return format_ == Format::table; }
  bool is_csv() const { return format_ == Format::csv; }
  /// Whether write() will ask for the table or the plot.
  bool for_eyes() const;
  /// Returns the exit status.
  int write(const Content& content) const;

 private:
  void write_text(FileWriter& file, const Content& content, const std::string& notes) const;

  Format format_;
  std::string output_;
  std::string plot_;
};

}  // namespace drought::lab
