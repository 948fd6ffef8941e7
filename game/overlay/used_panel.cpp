#include "game/overlay/panels.hpp"
#include "randomizers/support/numbers.hpp"
#include "randomizers/support/text.hpp"

namespace drought::overlay {

void used_rows_panel(const Scene& scene) {
  ImGui::Spacing();
  std::vector<std::string> headings{"Used so far", "pieces",  "longest",
                                    "long run",    "repeats", "long run"};
  if (narrow()) std::erase(headings, "long run");  // which then has a row of its own
  if (!begin_table("used", headings, 118)) return;
  for (const Subject& subject : scene.used) {
    const Figures* long_run = subject.long_run();
    const std::string longest = long_run ? max_text(*long_run, long_run->pooled) : "-";
    cell(shortened(subject.source.title(), 17));
    cell(grouped(subject.tally.pieces));
    cell(grouped(*subject.played.pooled.max));
    if (!narrow()) cell(longest, palette::warm);
    cell(subject.tally.repeat_rate() ? percent(subject.played.repeat_rate) : "-");
    if (narrow()) {
      cell("   long run", palette::faint);
      cell("");
      cell(longest, palette::warm);
    }
    cell(long_run ? percent(long_run->repeat_rate) : "-", palette::warm);
  }
  ImGui::EndTable();
}

void used_histograms_panel(const Scene& scene) {
  double top = 0.05;
  for (const Subject& subject : scene.used) {
    top = std::max(top, tallest_share(subject.played.pooled));
    if (subject.forecast) top = std::max(top, tallest_share(subject.long_run()->pooled));
  }
  const float width = narrow() ? 0 : (ImGui::GetContentRegionAvail().x - px(14)) / 2;
  for (int i = 0; i < std::ssize(scene.used); ++i) {
    const Subject& subject = scene.used[i];
    if (i % 2 == 1 && !narrow()) ImGui::SameLine(0, px(12));
    ImGui::PushID(i);
    ImGui::BeginGroup();
    heading(shortened(subject.source.title(), 20), "droughts by length");
    histogram("histogram", {width, px(150)}, &subject.played.pooled,
              subject.forecast ? &subject.long_run()->pooled : nullptr, top);
    ImGui::EndGroup();
    ImGui::PopID();
  }
  ImGui::Spacing();
  if (scene.used.size() < 2)
    wrapped(
        "Switch the randomizer during a game, and each one used gets its row and histogram here.");
}

}  // namespace drought::overlay
