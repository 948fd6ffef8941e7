#include <fmt/format.h>

#include <cmath>

#include "game/overlay/panels.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought::overlay {
namespace {

void figures_table(const Scene& scene) {
  const Subject& subject = scene.whole;
  const Figures* long_run = scene.current.long_run();
  const bool sampled = long_run != nullptr && long_run->sampled != 0;
  if (!begin_table(
          "figures",
          {counted(subject.tally.pieces, "piece"), "this game", sampled ? "sampled" : "long run"},
          118, narrow() ? 0 : px(290))) {
    return;
  }
  const auto row = [&](const std::string& label, const char* help, auto text_of) {
    cell(label, palette::faint);
    explain(help);
    cell(subject.tally.pieces > 1 ? text_of(subject.played, false) : "-");
    const char* unknown = scene.current.awaited ? "..." : "-";
    cell(long_run ? text_of(*long_run, true) : unknown, palette::warm);
  };
  row("Longest, any piece",
      "The longest drought: the most pieces in a row without one of the seven",
      [](const Figures& f, bool long_term) {
        return long_term ? max_text(f, f.max_dealt_drought.value) : grouped(*f.pooled.max);
      });
  row("I droughts of 13+", "The share of the waits between two I pieces that last 13 or more",
      [](const Figures& f, bool) { return long_droughts_text(f); });
  row("Spread", "The standard deviation of the droughts. Their mean is 6 for any fair randomizer.",
      [](const Figures& f, bool) { return spread_text(f); });
  row("Repeats", "How often a piece is the same as the one before",
      [](const Figures& f, bool) { return percent(f.repeat_rate); });
  ImGui::EndTable();
}

/// The running drought is rated by the randomizer that dealt its last piece.
std::string rarity(const Scene& scene, std::uint64_t drought) {
  const Queue& queue = scene.source.game->queue();
  if (drought == 0) return "an I has just come";
  const Segment& segment = queue.segment_at(queue.taken() - 1);
  if (queue.taken() - segment.start < drought) return "it spans a switch";
  for (const Subject& subject : scene.used) {
    if (subject.source.randomizer != segment.randomizer || !subject.forecast) continue;
    const double share = subject.long_run()->droughts[i_piece].at_least(drought);
    if (share > 0.2) return percent(share, 0) + " last this long";
    if (share > 0) return one_in(share) + " lasts this long";
    return subject.long_run()->sampled != 0 ? "longer than any sampled"
                                            : "beyond the long run's range";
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

void odds_text(const Scene& scene) {
  const std::uint64_t drought = scene.telemetry.running().drought(i_piece);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(2)});
  text("I drought now", palette::accent);
  ImGui::SameLine();
  text(grouped(drought), palette::of_drought(drought));
  if (narrow()) ImGui::SameLine();
  text(scene.telemetry.running().pieces() > 0 ? rarity(scene, drought) : "", palette::faint);
  if (!narrow()) text("");
  text("Odds of an I", palette::accent);
  if (const std::size_t away = i_in_queue(scene); away > 0) {
    if (narrow()) ImGui::SameLine();
    text(away == 1 ? "one is next" : fmt::format("one is {} pieces away", away));
  } else if (scene.current.source.watches_well()) {
    if (narrow()) ImGui::SameLine();
    text("they depend on your well", palette::faint);
  } else if (scene.odds) {
    ImGui::SameLine();
    text(percent(std::round(scene.odds->i_soon * 1e6) / 1e6, 0));
    if (narrow()) ImGui::SameLine();
    text(fmt::format("in the {} after the queue", Forecast::horizon), palette::faint);
  } else {
    const Figures* long_run = scene.current.long_run();
    const bool sampled = long_run != nullptr && long_run->sampled != 0;
    const std::string failure = sampled ? scene.current.forecast->failure : "";
    text(!sampled ? "-"
                  : "unknown: " + std::string(failure.empty() ? "too many states" : "not solved"),
         palette::faint);
    if (!failure.empty()) explain(failure);
  }
  ImGui::PopStyleVar();
}

}  // namespace

std::string max_text(const Figures& figures, const std::optional<std::uint64_t>& most) {
  if (!most) return "no limit";
  return grouped(*most) + (figures.sampled != 0 ? " seen" : "");
}

std::string spread_text(const Figures& figures) {
  return figures.pooled.deviation ? fmt::format("{:.2f}", *figures.pooled.deviation) : "-";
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
