#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/page/design.hpp"
#include "tools/lab/tables/tables.hpp"

// This is the page's answer to `audit`.
namespace drought::lab::page {
namespace {

audit::Audience reader() {
  return {
      .if_placed = tr("If they were noted as they were placed, tick “Noted as they were placed”."),
      .if_from_start = tr("If it did begin at the start, tick “From the very first draw”."),
      .if_not_from_start =
          tr("If some players had drawn before it began, untick “From the very first draw”.")};
}

recordings::Options reading_options(const Question& question) {
  const std::string layout = question.text("layout");
  return {
      .order = question.text("order"),
      .column = question.text("column"),
      .game_column = question.text("gameColumn"),
      .games = layout.empty() ? recordings::Games::as_it_shows : recordings::layout_named(layout),
      .placed = question.flag("placed"),
      .from_start = question.flag("fromStart")};
}

/// Says where the design stands, since the verdict may be about another randomizer.
std::string standing_of(const Randomizer& design, const audit::Findings& findings) {
  for (const audit::Candidate& one : findings.candidates) {
    if (one.name() != design.name() || one.possible()) continue;
    return tr("{randomizer} cannot have dealt these pieces. It is ruled out at piece {number}.",
              shown_name(design), *one.first_impossible);
  }
  return {};
}

Report audit_pieces(const api::AuditRequest& request, const Randomizer& design,
                    const api::Host& host) {
  const auto result = std::make_shared<const api::AuditResult>(api::run(request, host));
  const audit::GameAudits::Audit& all = result->audits->overall();
  Report report;
  const std::vector<std::string> verdict = audit::paragraphs(all.findings, all.verdict, reader());
  report.lead(verdict[0]);
  report.text(standing_of(design, all.findings));
  for (const std::string& more : std::span(verdict).subspan(1)) report.text(more);
  report.chart("timeline", tr("A chart of the droughts through the game."),
               [result, name = request.name](const plots::Frame& frame) {
                 return plots::plot_of(*result, name, frame);
               });
  report.table(tr("The worst droughts"), worst_table(all, true));
  report.table(tr("Every randomizer that was tried"), candidates_table(all), true);
  for (const std::string& remark : result->remarks) report.note(remark);
  report.figures([result] { return json_of(*result, reader()); }, {});
  return report;
}

Report audit_log(const api::LogAuditRequest& request, const api::Host& host) {
  const auto result = std::make_shared<const api::LogAuditResult>(api::run(request, host));
  const audit::LogFindings& findings = *result->findings;
  Report report;
  report.lead(audit::answer_text(findings));
  report.text(audit::caveats_text(findings, reader()));
  report.text(audit::luck_text(findings));
  report.chart("counts", tr("A chart of how often each symbol came, against the design."),
               [result, name = request.name](const plots::Frame& frame) {
                 return plots::plot_of(*result, name, frame);
               });
  report.table(plots::log_size_text(findings, request.name), counts_table(findings));
  for (const std::string& remark : result->remarks) report.note(remark);
  report.figures([result] { return json_of(*result, reader()); }, {});
  return report;
}

}  // namespace

Report audit_draws(const Question& question) {
  const Randomizer design = design_and_rivals(question)[0];
  const std::string typed = question.text("draws");
  std::string_view unread = question.file.empty() ? typed : question.file;
  if (trimmed(unread).empty()) {
    Report report;
    report.text(tr("Paste some draws, open a file, or deal a sample to see what an audit says."));
    return report;
  }
  const auto next_chunk = [&] {
    const std::string_view chunk = unread.substr(0, 1 << 16);
    unread.remove_prefix(chunk.size());
    return std::string(chunk);
  };
  const std::string name =
      question.file.empty() ? tr("Your draws") : shortened(question.text("fileName"), 70);
  if (design.alphabet() != tetrominoes)
    return audit_log({design, next_chunk, name, reading_options(question)}, question.host);
  api::AuditRequest request{next_chunk, name, reading_options(question)};
  // The built-in randomizers are all tried in any case, and naming one would leave out the rest.
  if (!is_builtin(design)) request.randomizers = {design};
  return audit_pieces(request, design, question.host);
}

}  // namespace drought::lab::page
