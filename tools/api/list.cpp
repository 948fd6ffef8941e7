#include "tools/api/list.hpp"

#include "randomizers/catalogue/catalogue.hpp"
#include "tools/race/board/board_file.hpp"

namespace drought::api {

ListResult run(const ListRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  ListResult result;
  if (request.what == ListRequest::Of::boards) {
    for (const std::string& id : race::builtin_boards())
      result.boards.push_back(race::find_board(id));
  } else {
    for (const Randomizer& one : find_randomizers("all"))
      result.randomizers.push_back({one.info(), one.chain() != nullptr});
  }
  return result;
}

ResultsDocument json_of(const ListResult& result) {
  Json all = Json::array();
  for (const auto& [info, solvable] : result.randomizers) {
    all.push_back({{"randomizer", info.name},
                   {"description", info.description},
                   {"exact", solvable},
                   {"source", info.source}});
  }
  for (const race::Board& board : result.boards)
    all.push_back({{"board", board.id}, {"name", board.name}, {"finish", board.finish()}});
  return {.results = all};
}

}  // namespace drought::api
