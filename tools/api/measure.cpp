#include "tools/api/measure.hpp"

#include <cmath>

#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/exact/solve.hpp"
#include "randomizers/io/seed_style.hpp"
#include "tools/studies/measure.hpp"

namespace drought::api {
namespace {

/// Telling whether a script is slow takes a second.
std::uint64_t default_pieces(const std::vector<Randomizer>& randomizers, const Host& host) {
  const ProgressListener listener = host.listener();
  return std::ranges::any_of(randomizers, &Randomizer::deals_slowly) ? 1'000'000 : 100'000'000;
}

/// The exact figures are only an extra, so they get under a second, and after a stop far less.
void solve_if_quick(RandomizerAnalysis& one, std::vector<Note>& notes, const Host& host) {
  const Randomizer& randomizer = one.randomizer;
  if (randomizer.scripted() && (host.stop_requested() || randomizer.deals_slowly())) return;
  try {
    const ProgressListener listener([&, steps = 0.0](const Progress& progress) mutable {
      host.on_progress({progress});
      steps += progress.steps;
      if (steps > (host.stop_requested() ? 2e7 : 3e8)) throw Cancelled();
    });
    const auto [figures, failure] = try_to_solve(randomizer, Merging::if_too_large);
    one.exact = figures;
    if (!failure.empty()) notes.push_back({Note::Kind::remark, shown_name(randomizer), failure});
  } catch (const Cancelled&) {
    notes.push_back({Note::Kind::exact_figures_too_slow, shown_name(randomizer)});
  }
}

void add_sample_notes(const RandomizerAnalysis& one, Seed seed, std::vector<Note>& notes) {
  const Randomizer& randomizer = one.randomizer;
  const std::string name = shown_name(randomizer);
  if (const std::string remark = randomizer.seed_note(seed); !remark.empty())
    notes.push_back({Note::Kind::remark, name, remark});
  if (randomizer.ready() && randomizer.deals_slowly())
    notes.push_back({Note::Kind::slow_script, name, randomizer.why_slow()});
  SymbolSet missing;
  for (int piece = 0; piece < randomizer.alphabet().size(); ++piece)
    missing[piece] = one.tally.counts[piece] == 0;
  if (missing.any())
    notes.push_back({Note::Kind::never_seen, name, randomizer.alphabet().spell_set(missing)});
}

/// Pieces past a generator's period only repeat the earlier ones, so they narrow no interval.
void allow_for_period(RandomizerAnalysis& one, Seed seed, std::vector<Note>& notes) {
  const std::optional<std::uint64_t> period = one.randomizer.period(seed);
  if (!period || one.tally.pieces <= *period) return;
  const auto lap = static_cast<double>(*period);
  one.repeat_rate_ci95 = wilson_interval(one.tally.repeat_rate().value_or(0), lap);
  if (one.answer && one.answer->figures.mean_ci95) {
    Interval& interval = *one.answer->figures.mean_ci95;
    const double mean = one.answer->figures.droughts->mean.value();
    const double half = (interval.high - mean) * std::sqrt(one.tally.pieces / lap);
    interval = {std::max(mean - half, 0.0), mean + half};
  }
  notes.push_back({Note::Kind::past_period, shown_name(one.randomizer), {}, *period});
}

PieceAnswer sampled_answer(const PieceQuestion& question, SymbolSet set,
                           const studies::Measurement& measured) {
  PieceAnswer answer{set, measured.answers(), question.at_least > 0};
  if (const DroughtFigures& droughts = *answer.figures.droughts; answer.has_tail && droughts.mean)
    answer.tail = droughts.at_least(question.at_least);
  if (question.window > 0 && !answer.figures.window_min)
    answer.figures.failure = "the sample is shorter than the window";
  return answer;
}

}  // namespace

MeasureResult run(const MeasureRequest& request, const Host& host) {
  const auto& [randomizers, question, seed, pieces, with_exact] = request;
  require_some(randomizers);
  require_range("pieces", pieces, 0, studies::max_pieces);
  if (question) question->check(randomizers, MeasureRequest::max_at_least);
  MeasureResult result{{question},
                       seed,
                       SeedStyle(randomizers).text(seed),
                       pieces != 0 ? pieces : default_pieces(randomizers, host)};
  for (const Randomizer& randomizer : randomizers) {
    const auto asked =
        question ? std::optional(question->for_randomizer(randomizer)) : std::nullopt;
    const studies::Measurement measured =
        studies::measure(randomizer, seed, result.pieces, host, asked);
    const Tally& tally = measured.tally;
    result.complete = tally.pieces == result.pieces;
    if (tally.pieces == 0) break;
    RandomizerAnalysis analysis{.randomizer = randomizer,
                                .sampled = figures_of(tally, randomizer.alphabet()),
                                .tally = tally,
                                .repeat_rate_ci95 = tally.repeat_rate_ci95()};
    if (asked) analysis.answer = sampled_answer(*question, asked->set, measured);
    allow_for_period(analysis, seed, result.notes);
    add_sample_notes(analysis, seed, result.notes);
    result.add(std::move(analysis));
    if (result.complete) continue;
    result.notes.push_back(
        {Note::Kind::stopped_after_pieces, shown_name(randomizer), {}, tally.pieces});
    break;
  }
  if (result.analyses.empty()) throw Cancelled();
  if (with_exact) {
    for (RandomizerAnalysis& one : result.analyses) solve_if_quick(one, result.notes, host);
  }
  return result;
}

ResultsDocument json_of(const MeasureResult& result) {
  ResultsDocument document;
  for (const RandomizerAnalysis& one : result.analyses) {
    const Origin origin{one.randomizer.name(), "simulated", result.seed,
                        one.tally.pieces == result.pieces};
    Json& json =
        document.results.emplace_back(tally_json(origin, one.tally, one.randomizer.alphabet()));
    json.update(
        {{"seed", result.seed_text}, {"repeat_rate_ci95", interval_json(one.repeat_rate_ci95)}});
    add_params(one.randomizer, json);
    result.add_answers(one, json);
  }
  return document;
}

}  // namespace drought::api
