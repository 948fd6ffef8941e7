#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/text.hpp"
#include "tools/api/audit.hpp"

namespace drought::api {
namespace {

Json name_json(const audit::Candidate* candidate) {
  return candidate ? Json(candidate->name()) : Json();
}

Json candidate_json(const audit::Candidate& one) {
  Json slips = Json::array();
  for (const audit::Slip& slip : one.slips)
    slips.push_back({{"position", slip.position}, {"kind", audit::slip_name(slip.kind)}});
  return {{"randomizer", one.name()},
          {"possible", one.possible()},
          {"log2_likelihood", one.possible() ? or_null(one.log2_likelihood) : Json()},
          {"first_impossible", or_null(one.first_impossible)},
          {"same_as", one.same_as},
          {"log2_likelihood_with_slips", or_null(one.log2_likelihood)},
          {"slips", slips},
          {"estimated", one.estimated}};
}

Json misfit_json(const audit::Misfit& misfit, bool several) {
  Json result{{"piece", misfit.piece ? Json(tetrominoes.name(*misfit.piece)) : Json()},
              {"observed", misfit.observed},
              {"expected", misfit.expected},
              {"chance", misfit.chance},
              {"kind", audit::kind_name(misfit.kind)},
              {"finding", audit::misfit_text(misfit, several, {})}};
  if (misfit.game != 0) result["game_number"] = misfit.game;
  return result;
}

Json verdict_json(const audit::GameAudits::Audit& audit, const audit::Audience& audience) {
  const auto& [findings, verdict] = audit;
  const audit::DroughtOdds* odds =
      !verdict.luck.empty() && verdict.luck[0].odds ? &*verdict.luck[0].odds : nullptr;
  if (odds && odds->estimated && odds->chance == 0) odds = nullptr;
  Json result{{"best_fit", or_null(verdict.best_fit())},
              {"likeliest", name_json(verdict.likeliest)},
              {"family", verdict.family() ? Json(verdict.family()->name) : Json()},
              {"best_fit_with_slips", name_json(verdict.with_slips)},
              {"margin_bits", or_null(verdict.margin)},
              {"too_short", verdict.too_short()},
              {"fits_nothing", verdict.fits_nothing()},
              {"misfits", Json::array()},
              {"max_drought", verdict.worst.empty() ? 0 : verdict.worst[0].length},
              {"worst_drought_chance", odds ? Json(odds->chance) : Json()},
              {"verdict", joined(audit::paragraphs(findings, verdict, audience), " ")},
              {"worst_droughts", Json::array()},
              {"candidates", Json::array()},
              {"placed", findings.order == audit::Order::placed},
              {"best_fit_through_hold", name_json(verdict.through_hold)},
              {"best_fit_with_many_slips", name_json(verdict.with_many_slips)},
              {"worst_drought_chance_estimated", odds ? Json(odds->estimated) : Json()}};
  for (const auto& [piece, length, start, game] : verdict.worst) {
    Json& drought = result["worst_droughts"].emplace_back(Json{{"piece", tetrominoes.name(piece)},
                                                               {"length", length},
                                                               {"start", start},
                                                               {"end", start + length - 1}});
    if (game != 0) drought["game_number"] = game;
  }
  for (const audit::Misfit& misfit : verdict.misfits)
    result["misfits"].push_back(misfit_json(misfit, findings.lengths.size() > 1));
  for (const audit::Candidate& one : findings.candidates) {
    if (one.listed()) result["candidates"].push_back(candidate_json(one));
  }
  return result;
}

Json game_json(const AuditResult& all, std::size_t game, const audit::Audience& audience) {
  const auto& [info, pieces, audit, offset] = all.audits->games()[game];
  Json result = tally_json({info.claimed, "recorded"}, audit->findings.tally);
  result.update(verdict_json(*audit, audience));
  result.update(
      {{"unscored", all.unscored},
       {"notes", all.remarks},
       {"game", info.label},
       {"basis", std::array{"record", "seed", "seed and queue"}[static_cast<int>(info.basis)]},
       {"shared", info.shared},
       {"sequence", tetrominoes.spell(std::span(pieces).first(
                        std::min(pieces.size(), audit::GameAudits::max_kept)))}});
  result.update(all.tuned);
  return result;
}

Json overall_json(const audit::GameAudits::Audit& all, const audit::Audience& audience) {
  Json result{
      {"games", all.findings.lengths.size()},
      {"pieces", all.findings.tally.pieces},
      {"games_differ", all.verdict.conclusion == audit::Verdict::Conclusion::games_differ ||
                           all.verdict.conclusion == audit::Verdict::Conclusion::each_as_claimed}};
  result.update(verdict_json(all, audience));
  return result;
}

}  // namespace

ResultsDocument json_of(const AuditResult& result, const audit::Audience& audience) {
  const AuditResult kept{result.audits, result.first_game, result.unscored, result.remarks, {},
                         result.tuned};
  return {.results = LongList::place(),
          .list = {result.audits->games().size(),
                   [kept, audience](std::size_t game) { return game_json(kept, game, audience); }},
          .beside = {{"overall", overall_json(result.audits->overall(), audience)}}};
}

}  // namespace drought::api
