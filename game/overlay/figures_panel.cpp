#include <cmath>

#include "game/overlay/panels.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

void figures_table(const Scene& scene) {
  const Subject& subject = scene.whole;
  const Figures* long_run = scene.current.long_run();
  const bool sampled = long_run != nullptr && long_run->sampled != 0;
  const std::vector<std::string> headings{
      tr_n("{count} piece", "{count} pieces", subject.tally.pieces),
      tr_in("heading of a column", "this game"),
      sampled ? tr_in("heading of a column", "sampled") : tr_in("heading of a column", "long run")};
  if (!begin_table("figures", headings, 118, narrow() ? 0 : px(290))) return;
  const auto row = [&](const std::string& label, const std::string& help, auto text_of) {
    cell(label, palette::faint);
    explain(help);
    cell(subject.tally.pieces > 1 ? text_of(subject.played, false) : "-");
    const char* unknown = scene.current.awaited ? "..." : "-";
    cell(long_run ? text_of(*long_run, true) : unknown, palette::warm);
  };
  row(tr("Longest, any piece"),
      tr("The longest drought: the most pieces in a row without one of the seven"),
      [](const Figures& f, bool long_term) {
        return long_term ? max_text(f, f.max_dealt_drought.value) : grouped(*f.pooled.max);
      });
  row(tr("I droughts of 13+"),
      tr("The share of the waits between two I pieces that last 13 or more"),
      [](const Figures& f, bool) { return long_droughts_text(f); });
  row(tr_in("standard deviation", "Spread"),
      tr("The standard deviation of the droughts. Their mean is 6 for any fair randomizer."),
      [](const Figures& f, bool) { return spread_text(f); });
  row(tr("Repeats"), tr("How often a piece is the same as the one before"),
      [](const Figures& f, bool) { return percent(f.repeat_rate); });
  ImGui::EndTable();
}

/// The running drought is rated by the randomizer that dealt its last piece.
std::string rarity(const Scene& scene, std::uint64_t drought) {
  const Queue& queue = scene.source.game->queue();
  if (drought == 0) return tr("an I has just come");
  const Segment& segment = queue.segment_at(queue.taken() - 1);
  // Translators: The randomizer was switched during this drought.
  if (queue.taken() - segment.start < drought) return tr("it spans a switch");
  for (const Subject& subject : scene.used) {
    if (subject.source.randomizer != segment.randomizer || !subject.forecast) continue;
    const double share = subject.long_run()->droughts[i_piece].at_least(drought);
    // Translators: This share of all droughts are at least as long as the present one.
    if (share > 0.2) return tr("{percentage} last this long", percent(share, 0));
    // Translators: This reads "1 in 49 lasts this long", of droughts.
    if (share > 0) return tr("{chance} lasts this long", one_in(share));
    return subject.long_run()->sampled != 0 ? tr("longer than any sampled")
                                            : tr("beyond the long run's range");
  }
  return "";
}

/// Returns the place of the first I in the queue, from 1, or 0 if there is none to be seen.
std::size_t i_in_queue(const Scene& scene) {
  if (!scene.source.game) return 0;
  const Queue& queue = scene.source.game->queue();
  const std::vector<Symbol> shown = queue.dealt().slice(queue.taken());
  const auto found = std::ranges::find(shown, i_piece);
  return found == shown.end() ? 0 : found - shown.begin() + 1;
}

void unknown_odds(const Subject& subject) {
  if (!subject.forecast || subject.long_run()->sampled == 0) {
    text("-", palette::faint);
  } else if (subject.forecast->failure.empty()) {
    text(tr("unknown: too many states"), palette::faint);
  } else {
    text(tr("unknown: not solved"), palette::faint);
    explain(subject.forecast->failure);
  }
}

void odds_text(const Scene& scene) {
  const std::uint64_t drought = scene.telemetry.running().drought(i_piece);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(2)});
  text(tr("I drought now"), palette::accent);
  text_beside(grouped(drought), palette::of_drought(drought));
  const auto remark = narrow() ? text_beside : text;
  remark(scene.telemetry.running().pieces() > 0 ? rarity(scene, drought) : "", palette::faint);
  if (!narrow()) text("");
  text(tr("Odds of an I"), palette::accent);
  if (const std::size_t away = i_in_queue(scene); away > 0) {
    // Translators: "One" is an I piece that can be seen in the queue.
    remark(away == 1 ? tr("one is next")
                     : tr_n("one is {count} piece away", "one is {count} pieces away", away),
           palette::text);
  } else if (scene.current.source.watches_well()) {
    // Translators: "They" are the odds of an I.
    remark(tr("they depend on your well"), palette::faint);
  } else if (scene.odds) {
    text_beside(percent(std::round(scene.odds->i_soon * 1e6) / 1e6, 0));
    // Translators: This follows the odds of an I, and counts pieces.
    remark(
        tr_n("in the {count} after the queue", "in the {count} after the queue", Forecast::horizon),
        palette::faint);
  } else {
    unknown_odds(scene.current);
  }
  ImGui::PopStyleVar();
}

}  // namespace

std::string max_text(const Figures& figures, const std::optional<std::uint64_t>& most) {
  if (!most) return tr_in("longest drought", "no limit");
  // Translators: This is the longest that was seen in a sample, which is not a limit. Keep it
  // short.
  return figures.sampled != 0 ? tr("{number} seen", *most) : grouped(*most);
}

std::string spread_text(const Figures& figures) {
  return figures.pooled.deviation ? decimal(*figures.pooled.deviation, 2) : "-";
}

std::string long_droughts_text(const Figures& figures) {
  const DroughtFigures& droughts = figures.droughts[i_piece];
  return droughts.mean ? percent(droughts.at_least(classic_drought), 1) : "-";
}

void figures_panel(const Scene& scene) {
  figures_table(scene);
  narrow() ? ImGui::Spacing() : ImGui::SameLine(0, px(34));
  ImGui::BeginGroup();
  odds_text(scene);
  ImGui::EndGroup();
}

}  // namespace drought::overlay
