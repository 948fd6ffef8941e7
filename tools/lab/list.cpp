#include "tools/api/list.hpp"

#include "tools/lab/commands.hpp"

namespace drought::lab {
namespace {

Table list_table(const api::ListResult& result) {
  Table table(result.boards.empty() ? "llll" : "ll");
  if (!result.randomizers.empty()) table.heading({"Name", "Exact", "How it deals", "Source"});
  for (const auto& [info, solvable] : result.randomizers)
    table.row({info.name, solvable ? "yes" : "no", info.description, {info.source, Ink::faint}});
  if (!result.boards.empty()) table.heading({"Board", "Name", "Squares", "Special"});
  for (const race::Board& board : result.boards)
    table.row(
        {board.id, board.name, grouped(board.finish()), grouped(board.special_squares().size())});
  return table;
}

int run_list(const cli::Arguments& arguments, api::ListRequest::Of what) {
  const Output output(arguments);
  const api::ListResult result = api::run(api::ListRequest{what});
  return output.write({.json = [&] { return json_of(result); },
                       .table = [&](const Pen& pen) { return list_table(result).text(pen); }});
}

}  // namespace

int list_boards(const cli::Arguments& arguments) {
  return run_list(arguments, api::ListRequest::Of::boards);
}

cli::Command list_command() {
  return {"list",
          "List the built-in randomizers",
          with_output_options({}),
          {{"drought-lab list", "Names, descriptions, sources, and which can be solved exactly"}},
          [](const cli::Arguments& arguments) {
            return run_list(arguments, api::ListRequest::Of::randomizers);
          }};
}

}  // namespace drought::lab
