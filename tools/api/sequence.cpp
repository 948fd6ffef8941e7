#include "tools/api/sequence.hpp"

#include "randomizers/io/seed_style.hpp"
#include "tools/jobs/job.hpp"

namespace drought::api {

SequenceResult run(const SequenceRequest& request, const Host& host) {
  const auto& [randomizer, seed, count, stream] = request;
  require_range("count", count, 1, request.max_count());
  SequenceResult result{randomizer, SeedStyle(randomizer).text(seed), count};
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
