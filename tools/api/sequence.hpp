#pragma once

#include "game/rules/well.hpp"
#include "randomizers/io/files.hpp"
#include "tools/api/request.hpp"
#include "tools/studies/measure.hpp"

namespace drought::api {

struct SequenceRequest {
  Randomizer randomizer;
  Seed seed = 0;
  std::uint64_t count = 70;
  /// If this is set, it is given the text a part at a time, and the result keeps none of it.
  std::function<void(std::string_view)> stream;
  /// This asks a dealer that watches the well for the one piece that it would deal into this one.
  std::optional<Well> well;

  std::uint64_t max_count() const { return stream ? studies::max_pieces : large_file_limit; }
};

struct SequenceResult {
  Randomizer randomizer;
  std::string seed_text;
  std::uint64_t count = 0;
  std::string text;
  std::vector<Note> notes;
};

SequenceResult run(const SequenceRequest& request, const Host& host = {});
ResultsDocument json_of(const SequenceResult& result);

}  // namespace drought::api
