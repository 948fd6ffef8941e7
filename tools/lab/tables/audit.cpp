#include <fmt/format.h>

#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/catalogue/shown_name.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/tables/figure_rows.hpp"
#include "tools/lab/tables/tables.hpp"

namespace drought::lab {
namespace {

using audit::Candidate;
using plots::paragraph;
using Audit = audit::GameAudits::Audit;
using AuditedGame = audit::GameAudits::Game;

constexpr std::size_t screen_height = 24;

std::string verdict_text(const Audit& audit, const Pen& pen) {
  const std::vector<std::string> all =
      audit::paragraphs(audit.findings, audit.verdict, command_line_user);
  const auto luck = std::span(all).last(audit.verdict.luck.size());
  std::string text = pen(Ink::bold, paragraph(all[0], screen_width));
  if (all.size() > luck.size() + 1) text += paragraph(all[1], screen_width);
  return luck.empty() ? text : text + paragraph(joined(luck, " "), screen_width);
}

std::string misfits_text(const Audit& audit) {
  std::string text;
  for (const audit::Misfit& misfit : audit.verdict.misfits)
    text +=
        paragraph(audit::misfit_text(misfit, audit.findings.lengths.size() > 1, command_line_user),
                  screen_width);
  return text.empty() ? ""
                      : "\nWhat is off, with the most telling finding for each piece:\n" + text;
}

std::string same_as_text(const Candidate& one) {
  std::vector<std::string> names = one.same_as;
  for (std::string& name : names) {
    if (std::ranges::count(builtin_names(), name) != 0) name = shown_name(find_randomizer(name));
  }
  return names.empty() ? "" : tr("same as {randomizers}", shortened(joined(names), 26));
}

std::string estimate_text(double bits, bool estimated) {
  return (estimated ? "~" : "") + decimal_text(bits, 1);
}

/// Lists the few randomizers that fit best, with those that need slips.
Table leaders_table(const Audit& audit) {
  std::vector<Candidate> ranked = audit.findings.candidates;
  std::erase_if(ranked, [](const Candidate& one) { return !one.log2_likelihood || !one.listed(); });
  std::ranges::stable_sort(ranked, std::greater{}, [](const Candidate& one) {
    return std::round(*one.log2_likelihood * 1e6);
  });
  ranked.resize(std::min(ranked.size(), audit::Findings::worst_listed));
  Table table("lr");
  table.heading({audit.verdict.fits_nothing() ? "Least bad" : "Likeliest", "Bits behind"});
  for (const Candidate& one : ranked) {
    const bool first = &one == ranked.data();
    const std::string slips = one.possible() ? "" : ", " + counted(one.slips.size(), "slip");
    table.row(
        {{shortened(one.name(), 18) + slips,
          first && audit.verdict.conclusion == audit::Verdict::Conclusion::clear ? Ink::green
                                                                                 : Ink::plain},
         first ? ""
               : estimate_text(std::abs(*ranked[0].log2_likelihood - *one.log2_likelihood),
                               one.estimated || ranked[0].estimated)});
  }
  return table;
}

std::string abreast(const Table& left, const Table& right, const Pen& pen) {
  const std::vector<std::string> plain = split(left.text({}), '\n');
  std::vector<std::string> lefts = split(left.text(pen), '\n');
  std::vector<std::string> rights = split(right.text(pen), '\n');
  const std::size_t width = characters(plain[0]) + 6;
  const std::size_t lines = std::max(lefts.size(), rights.size()) - 1;
  std::string text;
  for (std::size_t i = 0; i < lines; ++i) {
    if (i < lefts.size()) text += lefts[i];
    if (i + 1 < rights.size())
      text += std::string(width - (i < plain.size() ? characters(plain[i]) : 0), ' ') + rights[i];
    text += '\n';
  }
  return text;
}

/// Lists the first `most` games. Those that are shared are left out unless there is room for all.
std::string games_table(const audit::GameAudits& audits, std::size_t most, const Pen& pen) {
  const std::vector<AuditedGame>& games = audits.games();
  // A short game's own guess is worth showing only where the games together have no answer.
  const auto fit_text = [&](const audit::Verdict& verdict) {
    if (verdict.conclusion != audit::Verdict::Conclusion::too_short ||
        !audits.overall().verdict.fits_nothing())
      return audit::headline(verdict, command_line_user);
    return "perhaps " + verdict.favourite()->name();
  };
  const bool claims =
      std::ranges::any_of(games, [](const AuditedGame& game) { return game.info.segment; });
  Table table("rlrlrr");
  table.heading({claims ? "Segment" : "Game", "", "Pieces", "Best fit", "Worst drought", "For I"});
  std::size_t shown = 0;
  for (std::size_t i = 0; i < games.size() && shown < most - (games.size() > most ? 1 : 0); ++i) {
    const auto& [info, pieces, audit, offset] = games[i];
    if (info.shared && games.size() > most) continue;
    ++shown;
    const std::string name =
        info.segment || (info.label == std::to_string(i + 1)) ? info.claimed : info.label;
    const std::vector<audit::Drought>& worst = audit->verdict.worst;
    table.row({grouped(i + 1),
               shortened(name, 19),
               grouped(audit->findings.tally.pieces),
               {shortened(fit_text(audit->verdict), 19),
                audit->verdict.too_short() ? Ink::faint : Ink::plain},
               worst.empty() ? "-"
                             : fmt::format("{} {}", tetrominoes.letter(worst[0].piece),
                                           grouped(worst[0].length)),
               grouped(audit->findings.tally.droughts[*tetrominoes.find('I')].max)});
  }
  if (shown == games.size()) return table.text(pen);
  const auto own =
      std::ranges::count_if(games, [](const AuditedGame& game) { return !game.info.shared; });
  return table.text(pen) +
         fmt::format("and {} more{}\n", grouped(games.size() - shown),
                     std::cmp_equal(own, shown) ? ", whose pieces are the start of these" : "");
}

std::string game_title(const std::string& name, const AuditedGame& game, const std::string& which) {
  const std::string claim =
      game.info.claimed.empty() ? "" : ", said to be from " + shortened(game.info.claimed, 30);
  return fmt::format("{}{}: {}{}", name, which, counted(game.audit->findings.tally.pieces, "piece"),
                     claim);
}

std::string which_game(const AuditedGame& game, std::uint64_t number) {
  const std::string& label = game.info.label;
  return fmt::format(", {} {}{}", game.info.segment ? "segment" : "game", number,
                     label == std::to_string(number) ? "" : " (" + shortened(label, 40) + ")");
}

}  // namespace

Table worst_table(const Audit& audit, bool remarks) {
  Table table("lrrl");
  if (audit.verdict.worst.empty()) return table;
  table.heading({tr("Worst droughts"), tr_in("of a drought", "Length"),
                 tr_in("where a drought starts", "From piece")});
  for (const auto& [piece, length, start, game] : audit.verdict.worst) {
    const std::string opening = start == 1 ? tr("the opening wait") : "";
    const std::string remark = start + length - 1 == audit.findings.tally.pieces
                                   ? tr_in("of a drought", "still running")
                                   : opening;
    table.row({tetrominoes.name(piece),
               grouped(length),
               grouped(start),
               {remarks ? remark : "", Ink::faint}});
  }
  return table;
}

Table candidates_table(const Audit& audit) {
  const Candidate* best = audit.verdict.likeliest;
  Table table("lrrl");
  table.heading({tr("Randomizer"), tr("log2 likelihood"), tr_in("in likelihood", "Behind by"), ""});
  for (const Candidate& one : audit.findings.candidates) {
    if (!one.listed()) continue;
    const std::string name = shortened(shown_name(one.model->randomizer), 24);
    if (one.possible()) {
      const double behind = std::abs(*best->log2_likelihood - *one.log2_likelihood);
      table.row({name,
                 estimate_text(*one.log2_likelihood, one.estimated),
                 &one == best
                     ? ""
                     : tr("{bits} bits", estimate_text(behind, one.estimated || best->estimated)),
                 {same_as_text(one), Ink::faint}});
      continue;
    }
    const std::string rescue =
        one.log2_likelihood
            ? "; " + tr_n("{likelihood} with {count} slip", "{likelihood} with {count} slips",
                          one.slips.size(), estimate_text(*one.log2_likelihood, one.estimated))
            : "";
    table.row(
        {name,
         {tr_in("of a randomizer", "ruled out"), Ink::red},
         "",
         tr_in("where a randomizer was ruled out", "at piece {number}", *one.first_impossible) +
             rescue});
  }
  return table;
}

std::string audit_summary(const api::AuditResult& result, const std::string& name,
                          bool details_follow, const Pen& pen) {
  const audit::GameAudits& audits = *result.audits;
  const std::vector<AuditedGame>& games = audits.games();
  const Audit& all = audits.overall();
  std::string head = verdict_text(all, pen);
  for (const std::string& remark : result.remarks) head += paragraph(remark, screen_width);
  if (games.size() == 1) {
    head +=
        "\n" +
        paragraph(game_title(name, games[0],
                             result.first_game > 1 ? which_game(games[0], result.first_game) : ""),
                  screen_width);
    if (details_follow) return head;
    const std::vector<Candidate>& candidates = all.findings.candidates;
    const auto ruled_out = std::ranges::count_if(
        candidates, [](const Candidate& one) { return one.listed() && !one.possible(); });
    const std::string tables = all.verdict.favourite()
                                   ? abreast(leaders_table(all), worst_table(all, false), pen)
                                   : worst_table(all, false).text(pen);
    return head + tables + "\n" +
           pen(Ink::faint,
               fmt::format(
                   "{} of {} ruled out. {}--details shows all.\n", ruled_out,
                   counted(std::ranges::count_if(candidates, &Candidate::listed), "randomizer"),
                   tables.find('~') == std::string::npos ? "" : "~ marks an estimate. "));
  }
  const char* noun = games[0].info.segment ? "segment" : "game";
  const std::size_t shared = games.size() - all.findings.lengths.size();
  head += "\n" + paragraph(fmt::format("{}: {}, {}{}", name, counted(games.size(), noun),
                                       counted(all.findings.tally.pieces, "piece"),
                                       shared == 0 ? "" : " (shared ones count once)"),
                           screen_width);
  if (details_follow) return head + games_table(audits, games.size(), pen) + misfits_text(all);
  const auto room = static_cast<std::ptrdiff_t>(screen_height) - std::ranges::count(head, '\n') - 3;
  return head + games_table(audits, std::max<std::ptrdiff_t>(room, 4), pen) +
         pen(Ink::faint, fmt::format("--game N shows one {}, and --details all.\n", noun));
}

std::string audit_details(const api::AuditResult& result, const std::string& name, std::size_t game,
                          const Pen& pen) {
  const audit::GameAudits& audits = *result.audits;
  const AuditedGame& one = audits.games()[game];
  const audit::Findings& findings = one.audit->findings;
  std::string text;
  if (audits.games().size() > 1) {
    text = "\n" + paragraph(game_title(name, one, which_game(one, game + 1)), screen_width) + "\n" +
           verdict_text(*one.audit, pen);
  }
  Figures figures = figures_of(findings.tally);
  const std::vector<audit::Drought>& worst = one.audit->verdict.worst;
  figures.max_dealt_drought = {worst.empty() ? 0 : worst[0].length};
  text += misfits_text(*one.audit);
  Table summary;
  for (const FigureRow& row : figure_rows()) summary.row({row.label, row.text(figures)});
  summary.row({"  95 % interval", interval_text(findings.tally.repeat_rate_ci95(), 2)});
  text += "\n" + candidates_table(*one.audit).text(pen) + pen(Ink::faint, "~ marks an estimate.\n");
  for (const Table& table : {worst_table(*one.audit, true), summary, piece_table(figures)})
    text += "\n" + table.text(pen);
  return text + drought_histograms({{"recorded", figures.pooled}}, pen);
}

}  // namespace drought::lab
