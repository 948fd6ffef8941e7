#include "tools/api/list.hpp"

#include <algorithm>

#include "tools/race/board/board_file.hpp"

namespace drought::api {

ListResult run(const ListRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  ListResult result;
  if (request.what == ListRequest::Of::boards) {
    for (const std::string& id : race::builtin_boards())
      result.boards.push_back(race::find_board(id));
  } else {
    for (const BuiltinGroup group : builtin_groups) {
      if (group != BuiltinGroup::pieces && !request.every_group) {
        std::ranges::copy(builtin_names(group), std::back_inserter(result.left_out));
        continue;
      }
      for (const Randomizer& one : find_randomizers("all", group))
        result.randomizers.push_back(
            {one.info(), !one.watches_well() && one.chain() != nullptr, group});
    }
  }
  return result;
}

ResultsDocument json_of(const ListResult& result) {
  Json all = Json::array();
  for (const auto& [info, solvable, group] : result.randomizers) {
    all.push_back({{"randomizer", info.name},
                   {"description", info.description},
                   {"exact", solvable},
                   {"source", info.source},
                   {"group", name_of(group)}});
  }
  for (const race::Board& board : result.boards)
    all.push_back({{"board", board.id}, {"name", board.name}, {"finish", board.finish()}});
  return {.results = all};
}

}  // namespace drought::api
