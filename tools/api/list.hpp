#pragma once

#include "tools/api/request.hpp"
#include "tools/race/board/board.hpp"

namespace drought::api {

struct ListRequest {
  enum class Of : bool { randomizers, boards };
  Of what = Of::randomizers;
};

/// It has the built-in randomizers or the built-in boards, whichever were asked for.
struct ListResult {
  struct Entry {
    Randomizer::Info info;
    bool solvable = false;
  };

  std::vector<Entry> randomizers;
  std::vector<race::Board> boards;
};

ListResult run(const ListRequest& request, const Host& host = {});
ResultsDocument json_of(const ListResult& result);

}  // namespace drought::api
