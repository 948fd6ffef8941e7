#include "tools/api/list.hpp"

#include "randomizers/io/text.hpp"
#include "tools/lab/commands.hpp"

namespace drought::lab {
namespace {

Table list_table(const api::ListResult& result) {
  Table table(result.boards.empty() ? "llll" : "ll");
  if (!result.randomizers.empty()) table.heading({"Name", "Exact", "How it deals", "Source"});
  for (const auto& [info, solvable, group] : result.randomizers)
    table.row({info.name, solvable ? "yes" : "no", info.description, {info.source, Ink::faint}});
  if (!result.boards.empty()) table.heading({"Board", "Name", "Squares", "Special"});
  for (const race::Board& board : result.boards)
    table.row(
        {board.id, board.name, grouped(board.finish()), grouped(board.special_squares().size())});
  return table;
}

std::string others_text(const api::ListResult& result) {
  if (result.left_out.empty()) return "";
  return "\n" +
         plots::paragraph(fmt::format(
             "Add --all to see the dealers that watch the well, and the randomizers of holes: {}.",
             joined(result.left_out)));
}

int run_list(const cli::Arguments& arguments, api::ListRequest::Of what) {
  const Output output(arguments);
  const api::ListResult result = api::run(api::ListRequest{what, arguments.has("--all")});
  return output.write(
      {.json = [&] { return json_of(result); },
       .table =
           [&](const Pen& pen) { return list_table(result).text(pen) + others_text(result); }});
}

}  // namespace

int list_boards(const cli::Arguments& arguments) {
  return run_list(arguments, api::ListRequest::Of::boards);
}

cli::Command list_command() {
  return {"list",
          "List the built-in randomizers",
          with_output_options(
              {{"--all", "", "Add the dealers that watch the well, and the randomizers of holes"}}),
          {{"drought-lab list", "Names, descriptions, sources, and which can be solved exactly"}},
          [](const cli::Arguments& arguments) {
            return run_list(arguments, api::ListRequest::Of::randomizers);
          }};
}

}  // namespace drought::lab
