#include "tools/lab/tables/csv.hpp"

#include <algorithm>

#include "randomizers/io/text.hpp"

namespace drought::lab {
namespace {

std::string cell(const Json& value) {
  if (value.is_null()) return {};
  if (!value.is_string()) return value.dump();
  std::string text = printable(value.get_ref<const std::string&>());
  // A spreadsheet would run text that starts like a formula.
  if (trimmed(text).find_first_of("=+-@") == 0) text.insert(0, "'");
  if (text.find_first_of(",\";") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

Json single_values(const Json& result) {
  Json row = Json::object();
  for (const auto& field : result.items()) {
    const Json& value = field.value();
    if (value.is_primitive()) {
      row[field.key()] = value;
    } else if (field.key() == "params") {
      for (const auto& param : value.items()) row["params." + param.key()] = param.value();
    } else if (field.key().ends_with("_ci95") && value.size() == 2 && value[0].is_primitive()) {
      row[field.key() + "_low"] = value[0];
      row[field.key() + "_high"] = value[1];
    }
  }
  return row;
}

std::string csv_of(const LongList& list) {
  std::vector<Json> rows;
  std::vector<std::string> columns;
  for (std::size_t i = 0; i < list.size; ++i) {
    rows.push_back(single_values(list.item(i)));
    for (const auto& field : rows.back().items()) {
      if (std::ranges::count(columns, field.key()) == 0) columns.push_back(field.key());
    }
  }
  std::vector<std::string> headings(columns.size());
  std::ranges::transform(columns, headings.begin(),
                         [](const std::string& name) { return cell(name); });
  std::string text = joined(headings, ",") + "\n";
  for (const Json& row : rows) {
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), [&](const std::string& column) {
      return cell(row.value(column, Json()));
    });
    text += joined(cells, ",") + "\n";
  }
  return text;
}

}  // namespace

std::string csv_text(const Json& rows) {
  return csv_of(LongList{rows.size(), [&](std::size_t i) { return rows[i]; }});
}

std::string csv_text(const ResultsDocument& document,
                     const std::function<Json(const Json&)>& csv_rows) {
  const Json rows = csv_rows ? csv_rows(document.results) : document.results;
  return rows.is_discarded() ? csv_of(document.list) : csv_text(rows);
}

}  // namespace drought::lab
