#include "tools/api/sequence.hpp"

#include "game/match/watcher.hpp"
#include "randomizers/io/seed_style.hpp"
#include "tools/jobs/job.hpp"

namespace drought::api {

namespace {

/// Returns the piece that a dealer would deal into a well, under modern rules and with no preview.
std::string piece_for_well(const SequenceRequest& request) {
  const Randomizer& randomizer = request.randomizer;
  if (!randomizer.watches_well()) {
    throw BadInput(fmt::format("{} does not look at the well; only hatetris and bastet take one",
                               randomizer.name()));
  }
  if (!request.well) {
    throw NeedsSetting(fmt::format("{} picks each piece by looking at the player's well, so a seed "
                                   "gives it no sequence, only a piece for a given well",
                                   randomizer.name()),
                       {{"well", "FILE"}});
  }
  if (request.count != 1) {
    throw NeedsSetting(
        "a well decides only one piece, since the next depends on where that one goes",
        {{"count", "1"}});
  }
  Watcher watcher(randomizer.watching(), rule_sets().front(), request.seed, false);
  return tetrominoes.name(index_of(watcher.deal(WellShape(*request.well))));
}

}  // namespace

SequenceResult run(const SequenceRequest& request, const Host& host) {
  const auto& [randomizer, seed, count, stream, well] = request;
  require_range("count", count, 1, request.max_count());
  SequenceResult result{randomizer, SeedStyle(randomizer).text(seed), count};
  if (well || randomizer.watches_well()) {
    result.text = piece_for_well(request);
    if (stream) stream(std::exchange(result.text, {}));
    return result;
  }
  if (const std::string remark = randomizer.seed_note(seed); !remark.empty())
    result.notes.push_back({Note::Kind::remark, randomizer.name(), remark});

  jobs::Job job(host, {jobs::JobCount::Unit::pieces, randomizer.name(), count});
  const ProgressListener listener = host.listener();
  const auto dealer = randomizer.dealer(seed);
  const jobs::Split blocks{count, 1 << 16};
  std::vector<Symbol> pieces;
  for (std::uint64_t block = 0; block < blocks.units(); ++block) {
    report_progress({});
    pieces.resize(blocks.size_of(block));
    dealer->deal(pieces);
    if (block > 0) result.text += randomizer.alphabet().separator();
    result.text += randomizer.alphabet().spell(pieces);
    if (stream) stream(std::exchange(result.text, {}));
    job.advance(pieces.size());
  }
  return result;
}

ResultsDocument json_of(const SequenceResult& result) {
  ResultsDocument document;
  document.results.push_back({{"randomizer", result.randomizer.name()},
                              {"seed", result.seed_text},
                              {"pieces", result.count},
                              {"sequence", result.text}});
  add_params(result.randomizer, document.results.back());
  return document;
}

}  // namespace drought::api
