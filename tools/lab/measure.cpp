#include "tools/studies/measure.hpp"

#include <fmt/format.h>

#include <cmath>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/exact/solve.hpp"
#include "tools/jobs/progress.hpp"
#include "tools/lab/commands.hpp"
#include "tools/lab/study.hpp"
#include "tools/lab/tables/measure.hpp"

namespace drought::lab {
namespace {

constexpr std::uint64_t usual_pieces = 100'000'000;
/// For a script that runs for every piece.
constexpr std::uint64_t usual_slow_pieces = 1'000'000;

/// Nobody asked for it, so it gets under a second, and after an interrupt hardly any time.
std::optional<Figures> exact_column(const Randomizer& randomizer, Study& study) {
  if (randomizer.scripted() && (jobs::interrupted() || randomizer.deals_slowly()))
    return std::nullopt;
  Solution solution;
  try {
    const ProgressListener listener([steps = 0.0](const Progress& progress) mutable {
      steps += progress.steps;
      if (steps > (jobs::interrupted() ? 2e7 : 3e8)) throw Cancelled();
    });
    solution = try_to_solve(randomizer);
  } catch (const Cancelled&) {
    solution.failure = "the exact figures would take a while; drought-lab exact gives them";
  }
  if (!solution.failure.empty()) study.note(randomizer, solution.failure);
  return solution.figures;
}

void add_notes(const Randomizer& randomizer, const Tally& tally, Seed seed, Study& study) {
  const std::string& name = randomizer.name();
  std::vector<std::string>& notes = study.content.notes;
  if (const std::string note = randomizer.seed_note(seed); !note.empty())
    study.note(randomizer, note);
  if (randomizer.ready() && randomizer.deals_slowly())
    study.note(randomizer, "the script ran for every piece, since " + randomizer.why_slow());
  SymbolSet missing;
  for (int piece = 0; piece < randomizer.alphabet().size(); ++piece)
    missing[piece] = tally.counts[piece] == 0;
  if (missing.any())
    notes.push_back(
        fmt::format("{} never dealt {}.", name, randomizer.alphabet().spell_set(missing)));
}

/// Pieces past a generator's period only repeat the earlier ones, so they narrow no interval.
void allow_for_period(const Tally& tally, Seed seed, Finding& finding, Study& study) {
  const std::optional<std::uint64_t> period = finding.randomizer.period(seed);
  if (!period || tally.pieces <= *period) return;
  const auto lap = static_cast<double>(*period);
  finding.repeats = wilson_interval(tally.repeat_rate().value_or(0), lap);
  if (finding.answer && finding.answer->figures.mean_ci95) {
    Interval& interval = *finding.answer->figures.mean_ci95;
    const double mean = finding.answer->figures.droughts->mean.value();
    const double half = (interval.high - mean) * std::sqrt(static_cast<double>(tally.pieces) / lap);
    interval = {std::max(mean - half, 0.0), mean + half};
  }
  study.content.notes.push_back(
      fmt::format("{} has a period of {}, so more pieces than that tell nothing new.",
                  finding.name(), counted(*period, "piece")));
}

Answer sampled_answer(const Question& question, SymbolSet set,
                      const studies::Measurement& measured) {
  Answer answer{set, measured.answers(), question.at_least > 0};
  if (const DroughtFigures& droughts = *answer.figures.droughts; answer.has_tail && droughts.mean)
    answer.tail = droughts.at_least(question.at_least);
  if (question.window > 0 && !answer.figures.window_min)
    answer.figures.failure = "the sample is shorter than the window";
  return answer;
}

int run_measure(const cli::Arguments& arguments) {
  const auto randomizers = find_randomizers(arguments.text("--randomizer", "uniform,bag7"));
  const SeedStyle seeds(randomizers);
  const Seed seed = seed_of(arguments, seeds);
  const int threads = threads_of(arguments);
  Study study(arguments, randomizers, histogram_limit);
  // Telling whether a script is slow takes a second, so it comes after all else has been checked.
  const bool slow =
      !arguments.has("--pieces") && std::ranges::any_of(randomizers, &Randomizer::deals_slowly);
  const std::uint64_t pieces =
      arguments.count("--pieces", slow ? usual_slow_pieces : usual_pieces, 1, studies::max_pieces);
  const std::optional<Question>& question = study.findings.question;

  jobs::catch_interrupts();
  for (const Randomizer& randomizer : randomizers) {
    const auto asked =
        question ? std::optional(question->for_randomizer(randomizer)) : std::nullopt;
    const studies::Measurement measured =
        studies::measure(randomizer, seed, pieces, threads, asked);
    const Tally& tally = measured.tally;
    if (tally.pieces == 0) break;
    const bool complete = tally.pieces == pieces;
    Finding finding{.randomizer = randomizer,
                    .sampled = figures_of(tally, randomizer.alphabet()),
                    .repeats = tally.repeat_rate_ci95()};
    if (asked) finding.answer = sampled_answer(*question, asked->set, measured);
    allow_for_period(tally, seed, finding, study);
    add_notes(randomizer, tally, seed, study);
    Json result =
        tally_json({randomizer.name(), "simulated", seed, complete}, tally, randomizer.alphabet());
    result["seed"] = seeds.text(seed);
    result["repeat_rate_ci95"] = interval_json(finding.repeats);
    study.add(std::move(finding), std::move(result));
    if (complete) continue;
    study.content.notes.push_back(
        fmt::format("{} stopped after {}.", randomizer.name(), counted(tally.pieces, "piece")));
    break;
  }

  if (study.findings.all.empty()) throw Cancelled();
  study.findings.method = fmt::format(
      "Simulated: {}{}{}, seed {}", jobs::interrupted() ? "part of " : "", counted(pieces, "piece"),
      randomizers.size() > 1 ? " each" : "", seeds.text(seed));
  // Solving is only for eyes, so JSON and CSV never wait for it.
  if (study.for_eyes()) {
    for (Finding& one : study.findings.all) one.exact = exact_column(one.randomizer, study);
  }
  return study.write(measure_table);
}

}  // namespace

cli::Command measure_command() {
  return {
      "measure",
      "Deal many pieces and count the droughts and repeats",
      Study::options({randomizers_option("uniform,bag7"),
                      {"--pieces", "N",
                       "How many for each, like 1e9 or 1G (default 100M; for a slow script, 1M)"},
                      seed_option(),
                      threads_option()}),
      {{"drought-lab measure", "Uniform beside the 7-bag"},
       {"drought-lab measure -r tgm3 --piece SZ --window 14", "Questions that cannot be proved"},
       {"drought-lab measure -r nes,tgm3 --pieces 10M --format json", "Everything counted"}},
      run_measure};
}

}  // namespace drought::lab
