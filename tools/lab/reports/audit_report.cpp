#include "tools/lab/reports/audit_report.hpp"

#include <fmt/format.h>

#include "randomizers/audit/wording.hpp"
#include "randomizers/support/text.hpp"
#include "tools/lab/reports/figure_rows.hpp"
#include "tools/lab/reports/text_charts.hpp"

namespace drought::lab {
namespace {

using audit::Candidate;

Json name_json(const Candidate* candidate) { return candidate ? Json(candidate->name()) : Json(); }

Json candidate_json(const Candidate& one) {
  Json slips = Json::array();
  for (const audit::Slip& slip : one.slips)
    slips.push_back({{"position", slip.position}, {"kind", audit::slip_name(slip.kind)}});
  return {{"randomizer", one.name()},
          {"possible", one.possible()},
          {"log2_likelihood", one.possible() ? Json(*one.log2_likelihood) : Json()},
          {"first_impossible", or_null(one.first_impossible)},
          {"same_as", one.suspect->same_as},
          {"log2_likelihood_with_slips", or_null(one.log2_likelihood)},
          {"slips", slips},
          {"estimated", one.estimated}};
}

Table candidates_table(const audit::Findings& findings, const audit::Verdict& verdict) {
  Table table("lrrll");
  table.heading({"Randomizer", "log2 likelihood", "Behind by", "", ""});
  for (const Candidate& one : findings.candidates) {
    const Cell name{shortened(one.name(), 24), &one == verdict.best ? Ink::green : Ink::plain};
    const Cell same{one.suspect->same_as.empty()
                        ? ""
                        : "same as " + shortened(joined(one.suspect->same_as), 40),
                    Ink::faint};
    if (one.possible()) {
      const double behind = *verdict.best->log2_likelihood - *one.log2_likelihood;
      table.row({name, decimal_text(one.log2_likelihood, 1),
                 &one == verdict.best ? "" : decimal_text(std::abs(behind), 1) + " bits", "",
                 same});
      continue;
    }
    const std::string rescue = one.log2_likelihood
                                   ? fmt::format("; {:.1f} with {}", *one.log2_likelihood,
                                                 counted(one.slips.size(), "slip"))
                                   : "";
    table.row({name,
               {"ruled out", Ink::red},
               "",
               fmt::format("at piece {}{}", grouped(*one.first_impossible), rescue),
               same});
  }
  return table;
}

Table worst_table(const audit::Findings& findings) {
  Table table("lrrrl");
  table.heading({"Worst droughts", "Length", "From piece", "To"});
  for (const auto& [piece, length, start, game] : findings.worst) {
    const std::uint64_t end = start + length - 1;
    const std::string opening = start == 1 ? "the opening wait" : "";
    table.row({tetrominoes.name(piece),
               grouped(length),
               grouped(start),
               grouped(end),
               {end == findings.tally.pieces ? "still running" : opening, Ink::faint}});
  }
  return table;
}

}  // namespace

Json audit_json(const std::string& claimed, const audit::Findings& findings,
                const audit::Verdict& verdict, const audit::Lineup& lineup) {
  Json result = tally_json({claimed, "recorded"}, findings.tally);
  result.update({{"best_fit", name_json(verdict.best)},
                 {"best_fit_with_slips", name_json(verdict.with_slips)},
                 {"margin_bits", or_null(verdict.margin)},
                 {"too_short", verdict.too_short()},
                 {"fits_nothing", verdict.fits_nothing()},
                 {"worst_drought_chance", verdict.luck.empty() || !verdict.luck[0].odds
                                              ? Json()
                                              : Json(verdict.luck[0].odds->chance)},
                 {"verdict", joined(audit::paragraphs(findings, verdict), " ")},
                 {"worst_droughts", Json::array()},
                 {"candidates", Json::array()},
                 {"unscored", lineup.unscored}});
  for (const auto& [piece, length, start, game] : findings.worst) {
    result["worst_droughts"].push_back({{"piece", tetrominoes.name(piece)},
                                        {"length", length},
                                        {"start", start},
                                        {"end", start + length - 1}});
  }
  for (const Candidate& one : findings.candidates)
    result["candidates"].push_back(candidate_json(one));
  return result;
}

std::string audit_table(const audit::Findings& findings, const audit::Verdict& verdict,
                        const Pen& pen) {
  Figures figures = figures_of(findings.tally);
  figures.max_dealt_drought = {figures.pooled.max};  // a piece that has not come is awaited too
  Table summary;
  for (const FigureRow& row : figure_rows()) summary.row({row.label, row.text(figures)});
  summary.row({"  95 % interval", interval_text(findings.tally.repeat_rate_ci95(), 2)});
  std::string text;
  for (const std::string& sentence : audit::paragraphs(findings, verdict))
    text += paragraph(sentence);
  for (const Table& table : {candidates_table(findings, verdict), worst_table(findings), summary,
                             piece_table(figures)}) {
    text += "\n" + table.text(pen);
  }
  return text + drought_histograms({{"recorded", figures.pooled}}, pen);
}

}  // namespace drought::lab
