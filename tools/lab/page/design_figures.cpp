#include "randomizers/figures/rarity.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/page/design.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/lab/tables/figure_rows.hpp"
#include "tools/lab/tables/tables.hpp"
#include "tools/plots/until_text.hpp"

// These are the page's answers to `exact` and `until`.
namespace drought::lab::page {
namespace {

std::string drought_sentence(const api::RandomizerAnalysis& one, const DroughtFigures& droughts,
                             const std::string& pieces) {
  const Figures& figures = *one.figures();
  const std::optional<std::uint64_t> most =
      pieces.empty() ? figures.max_dealt_drought.value : droughts.max;
  const Alphabet& alphabet = figures.alphabet;
  const std::string name = plots::short_name(one);
  if (!pieces.empty() && one.answer && frequency_of(figures, one.answer->set) == 0) {
    // Translators: {symbols} is a name such as "I", or a list such as "S or Z".
    return one.sampled
               ? tr("In a sample of {randomizer}, {symbols} never came.", name, pieces)
               : tr("Under {randomizer}, {symbols} never comes in the long run.", name, pieces);
  }
  if (one.sampled)
    return plots::by_sort_of_draw(
        alphabet,
        tr_n("In a sample of {randomizer}, the longest drought lasted {count} piece.",
             "In a sample of {randomizer}, the longest drought lasted {count} pieces.",
             most.value_or(0), name),
        tr_n("In a sample of {randomizer}, the longest drought lasted {count} pull.",
             "In a sample of {randomizer}, the longest drought lasted {count} pulls.",
             most.value_or(0), name),
        tr_n("In a sample of {randomizer}, the longest drought lasted {count} draw.",
             "In a sample of {randomizer}, the longest drought lasted {count} draws.",
             most.value_or(0), name));
  if (!most) {
    return pieces.empty()
               ? tr("Under {randomizer}, some waits have no limit.", name)
               : tr("Under {randomizer}, the wait for {symbols} has no limit.", name, pieces);
  }
  if (pieces.empty())
    return plots::by_sort_of_draw(
        alphabet,
        tr_n("Under {randomizer}, no wait is ever more than {count} piece.",
             "Under {randomizer}, no wait is ever more than {count} pieces.", *most, name),
        tr_n("Under {randomizer}, no wait is ever more than {count} pull.",
             "Under {randomizer}, no wait is ever more than {count} pulls.", *most, name),
        tr_n("Under {randomizer}, no wait is ever more than {count} draw.",
             "Under {randomizer}, no wait is ever more than {count} draws.", *most, name));
  return plots::by_sort_of_draw(
      alphabet,
      tr_n(
          "Under {randomizer}, there are never more than {count} piece in a row without {symbols}.",
          "Under {randomizer}, there are never more than {count} pieces in a row without "
          "{symbols}.",
          *most, name, pieces),
      tr_n(
          "Under {randomizer}, there are never more than {count} pull in a row without {symbols}.",
          "Under {randomizer}, there are never more than {count} pulls in a row without {symbols}.",
          *most, name, pieces),
      tr_n(
          "Under {randomizer}, there are never more than {count} draw in a row without {symbols}.",
          "Under {randomizer}, there are never more than {count} draws in a row without {symbols}.",
          *most, name, pieces));
}

std::string repeat_sentence(double rate) {
  if (rate == 0) return tr("The same never comes twice running.");
  return tr("{share} of draws repeat the one before.", percent(rate, 1));
}

std::string share_sentence(const api::RandomizerAnalysis& one, const std::string& pieces) {
  if (!one.answer) return {};
  return tr("In the long run, the share of {symbols} is {share}.", pieces,
            percent(frequency_of(*one.figures(), one.answer->set)));
}

/// Each randomizer has one column, which is exact if it can be.
Table figures_table(const api::MeasureResult& result) {
  const std::vector<FigureRow> rows = rows_for(result.any_tetrominoes(), figure_rows());
  Table table;
  std::vector<Cell> labels{""};
  for (const FigureRow& row : rows) labels.emplace_back(row.label);
  table.column(labels);
  for (const api::RandomizerAnalysis& one : result.analyses) {
    const std::string name = plots::short_name(one);
    // Translators: This heads a column of figures that come from a sample.
    std::vector<Cell> cells{one.exact ? name : tr("{randomizer}, as seen", name)};
    for (const FigureRow& row : rows) cells.emplace_back(row.of(one.best_figures()));
    table.column(cells);
  }
  return table;
}

using lab::figures_table;

template <class Result>
void add_comparison(Report& report, const std::shared_ptr<const Result>& result) {
  const api::RandomizerAnalysis& own = result->analyses[0];
  const std::string pieces = plots::chosen_text(*result);
  for (const api::RandomizerAnalysis& one : result->analyses) {
    const std::optional<DroughtFigures> droughts = result->droughts_of(one);
    if (!droughts) continue;
    const std::string sentence = drought_sentence(one, *droughts, pieces);
    if (&one == &own) {
      report.lead(sentence + " " +
                  (result->is_loot() ? share_sentence(own, pieces)
                                     : repeat_sentence(own.figures()->repeat_rate)));
    } else if (result->is_loot()) {
      report.text(sentence);
    }
  }
  report.chart("lengths", tr("A chart of how long droughts last."),
               [result](const plots::Frame& frame) {
                 return plots::plot_of(*result, plots::Panel::lengths, frame);
               });
  if (result->question && result->question->at_least > 0) {
    report.table(tr("Droughts of {symbols} that last {length} or more", plots::asked_text(*result),
                    result->question->at_least),
                 tail_table(*result));
  }
  if (result->is_loot()) {
    report.table(tr("Each symbol, from the rarest"), symbol_table(own));
  } else {
    report.table(tr("In the long run, counting the waits for every symbol"),
                 figures_table(*result));
    report.table(tr("Each symbol"), piece_table(*own.figures()), true);
  }
  report.chart("tails", tr("A chart of how rare long droughts are."),
               [result](const plots::Frame& frame) {
                 return plots::plot_of(*result, plots::Panel::tails, frame);
               });
  report.note(with_full_stop(plots::method_text(*result)));
  report.notes(result->notes);
  const auto document = [result] { return json_of(*result); };
  report.figures(document,
                 [](const Json& all) { return comparison_rows(all, ComparisonRows::randomizers); });
  report.file("droughts.csv", tr("Every length as CSV"), [document] {
    return csv_text(comparison_rows(document().results, ComparisonRows::droughts));
  });
}

}  // namespace

Report long_run(const Question& question) {
  const std::vector<Randomizer> randomizers = design_and_rivals(question);
  const std::uint64_t at_least =
      question.count("atLeast", tr_in("a field, in an error", "the length of a drought"), 0, 1,
                     api::ExactRequest::max_at_least);
  // Figures that pool the symbols of loot would describe only the commonest.
  const std::string pieces =
      pieces_asked(question, randomizers[0], at_least > 0 ? UsePrize::always : UsePrize::for_loot);
  std::optional<api::PieceQuestion> asked;
  if (!pieces.empty() || at_least > 0)
    asked = api::PieceQuestion{.pieces = pieces, .at_least = at_least};

  Report report;
  const auto exact = std::make_shared<const api::ExactResult>(
      api::run(api::ExactRequest{randomizers, asked}, question.host));
  if (std::ranges::all_of(exact->analyses, [](const auto& one) { return one.exact.has_value(); })) {
    add_comparison(report, exact);
    return report;
  }
  const bool slow = std::ranges::any_of(randomizers, &Randomizer::deals_slowly);
  const api::MeasureRequest request{randomizers, asked, sample_seed, slow ? 100'000U : 1'000'000U};
  api::MeasureResult measured = api::run(request, question.host);
  for (const api::Note& why : exact->notes) {
    if (why.kind != api::Note::Kind::unsolvable) continue;
    // One note says why a randomizer was sampled, so the sample need not give the reason again.
    std::erase_if(measured.notes, [&](const api::Note& note) {
      return note.subject == why.subject &&
             (note.kind == api::Note::Kind::slow_script || note.detail == why.detail);
    });
  }
  add_comparison(report, std::make_shared<const api::MeasureResult>(std::move(measured)));
  report.notes(exact->notes);
  return report;
}

Report wait_until(const Question& question) {
  api::UntilRequest request{
      .randomizers = design_and_rivals(question),
      .copies = question.count("copies", tr_in("a field, in an error", "the number wanted"), 1, 1,
                               UntilQuestion::max_copies),
      .each = question.flag("each"),
      .after = question.text("after"),
      .within = question.count("within", tr_in("a field, in an error", "the number of draws"), 0, 1,
                               api::UntilRequest::max_within),
      .seed = sample_seed};
  request.pieces = request.each ? std::string(trimmed(question.text("piece")))
                                : pieces_asked(question, request.randomizers[0], UsePrize::always);
  const auto result = std::make_shared<const api::UntilResult>(api::run(request, question.host));
  Report report;
  report.text(plots::question_text(*result));
  report.lead(plots::headline(result->answers[0]));
  if (result->within > 0) report.lead(plots::within_text(result->answers[0], result->within));
  report.chart("until", tr("A chart of the share of players who have got there, by their draws."),
               [result](const plots::Frame& frame) { return plots::plot_of(*result, frame); });
  report.table(tr("How many draws players need"), figures_table(*result));
  report.note(plots::method_text(*result));
  report.notes(result->notes);
  report.figures([result] { return json_of(*result); }, {});
  report.file("draws.csv", tr("Every number of draws as CSV"),
              [result] { return csv_text(rows_of_draws(json_of(*result).results)); });
  return report;
}

}  // namespace drought::lab::page
