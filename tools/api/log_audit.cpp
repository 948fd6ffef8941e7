#include "tools/api/log_audit.hpp"

#include "randomizers/io/symbols.hpp"
#include "randomizers/language/message.hpp"

namespace drought::api {
namespace {

using audit::LogFindings;

Json log_misfit_json(const LogFindings& findings, const audit::LogMisfit& misfit) {
  const Alphabet& alphabet = findings.design.alphabet();
  Json result{{"piece", alphabet.spell_set(misfit.event.symbols)},
              {"observed", misfit.observed},
              {"expected", misfit.expected},
              {"chance", misfit.chance},
              {"kind", audit::kind_name(misfit.kind)},
              {"finding", audit::misfit_text(findings, misfit)}};
  if (misfit.trials > 0) result["trials"] = misfit.trials;
  if (std::cmp_less(misfit.event.among.count(), alphabet.size()))
    result["among"] = alphabet.spell_set(misfit.event.among);
  if (misfit.player)
    result.update(
        {{"game", findings.players[*misfit.player].name}, {"game_number", *misfit.player + 1}});
  if (misfit.position > 0) result["position"] = misfit.position;
  return result;
}

Json wait_json(const LogFindings& findings, SymbolSet symbols, const audit::LogWait& wait) {
  return {{"piece", findings.design.alphabet().spell_set(symbols)},
          {"length", wait.length},
          {"start", wait.start},
          {"end", wait.start + wait.length - 1},
          {"game", findings.players[wait.player].name},
          {"game_number", wait.player + 1}};
}

Json log_verdict_json(const LogFindings& findings, const audit::Audience& audience) {
  const Alphabet& alphabet = findings.design.alphabet();
  const std::string verdict =
      audit::prose({audit::answer_text(findings), audit::caveats_text(findings, audience),
                    audit::luck_text(findings)});
  Json result{{"verdict", verdict},
              {"best_fit",
               findings.fits() && !findings.too_short() ? Json(findings.design.name()) : Json()},
              {"likeliest", findings.design.name()},
              {"too_short", findings.too_short()},
              {"fits_nothing", !findings.fits()},
              {"misfits", Json::array()},
              {"piece", alphabet.spell_set(findings.prize)},
              {"max_drought", findings.worst.length},
              {"worst_drought_chance", findings.worst_chance},
              {"worst_droughts", Json::array()}};
  for (const audit::LogMisfit& misfit : findings.misfits)
    result["misfits"].push_back(log_misfit_json(findings, misfit));
  if (findings.worst.length > 0)
    result["worst_droughts"].push_back(wait_json(findings, findings.prize, findings.worst));
  for (int symbol = 0; symbol < alphabet.size(); ++symbol) {
    const LogFindings::SymbolCount& count = findings.symbols[symbol];
    result["per_piece"][alphabet.name(symbol)] = {{"count", count.came},
                                                  {"checked", count.came_where_known},
                                                  {"expected", count.expected},
                                                  {"max_drought", count.worst.length}};
  }
  add_params(findings.design, result);
  return result;
}

/// A lone player has the whole verdict. One of several has only the misfits that name that player.
Json player_json(const LogAuditResult& all, std::size_t index, const audit::Audience& audience) {
  const LogFindings& findings = *all.findings;
  const LogFindings::Player& player = findings.players[index];
  Json result{{"randomizer", findings.design.name()},
              {"method", "recorded"},
              {"game", player.name},
              {"pieces", player.draws},
              {"piece", findings.design.alphabet().spell_set(findings.prize)},
              {"count", player.prizes},
              {"max_drought", player.worst.length},
              {"misfits", Json::array()}};
  for (const audit::LogMisfit& misfit : findings.misfits) {
    if (misfit.player == index) result["misfits"].push_back(log_misfit_json(findings, misfit));
  }
  if (findings.players.size() == 1) result.update(log_verdict_json(findings, audience));
  add_params(findings.design, result);
  return result;
}

}  // namespace

LogAuditResult run(const LogAuditRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  recordings::Options options = request.options;
  options.symbols = request.design.alphabet();
  if (options.placed) throw BadInput(tr("only tetrominoes can have been placed through hold"));
  const SymbolSet prize =
      request.pieces.empty() ? SymbolSet() : read_set(options.symbols, request.pieces);
  std::optional<audit::LogAudit> audit(std::in_place, request.design, prize);
  std::vector<std::string> remarks;
  LogAuditResult result;
  // Of two orders that the rows could be in, the second is taken only if it alone fits.
  const auto finish = [&] {
    const auto findings = std::make_shared<const LogFindings>(std::move(*audit).finish());
    if (!result.findings || findings->fits()) result = {findings, remarks};
    audit.reset();
  };
  const auto wants_other_order = [&] {
    finish();
    if (!result.findings->fits()) audit.emplace(request.design, prize);
    return audit.has_value();
  };
  recordings::read_chunks(
      request.next_chunk, request.name, options,
      {[&](const audit::GameInfo& info) { audit->begin_game(info); },
       [&](std::span<const Symbol> draws) { audit->add(draws); },
       [&](const std::string& remark) { remarks.push_back(remark); }, wants_other_order});
  if (audit) finish();
  return result;
}

ResultsDocument json_of(const LogAuditResult& result, const audit::Audience& audience) {
  const LogFindings& findings = *result.findings;
  Json overall{{"games", findings.players.size()}, {"pieces", findings.draws}};
  overall.update(log_verdict_json(findings, audience));
  overall["notes"] = result.remarks;
  return {.results = LongList::place(),
          .list = {findings.players.size(),
                   [result, audience](std::size_t player) {
                     return player_json(result, player, audience);
                   }},
          .beside = {{"overall", overall}}};
}

}  // namespace drought::api
