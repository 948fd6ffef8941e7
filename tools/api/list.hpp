#pragma once

#include "randomizers/catalogue/catalogue.hpp"
#include "tools/api/request.hpp"
#include "tools/race/board/board.hpp"

namespace drought::api {

struct ListRequest {
  enum class Of : bool { randomizers, boards };
  Of what = Of::randomizers;
  /// Unless this is set, the list has only what "all" stands for, so that every command takes each.
  bool every_group = false;
};

/// It has the built-in randomizers or the built-in boards, whichever were asked for.
struct ListResult {
  struct Entry {
    Randomizer::Info info;
    bool solvable = false;
    BuiltinGroup group = BuiltinGroup::pieces;
  };

  std::vector<Entry> randomizers;
  std::vector<race::Board> boards;
  /// These are the built-in randomizers that the list leaves out.
  std::vector<std::string> left_out;
};

ListResult run(const ListRequest& request, const Host& host = {});
ResultsDocument json_of(const ListResult& result);

}  // namespace drought::api
