#include "game/overlay/panels.hpp"
#include "game/profile/records.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

/// Versions of one file have the same title, so they get the marks that their records have. Such a
/// title is cut so that its mark ends within `width` letters.
std::string title_among(const std::vector<Subject>& all, const Subject& one, std::size_t width) {
  const auto is_namesake = [&](const Subject& other) {
    return other.source.title() == one.source.title() &&
           other.source.randomizer != one.source.randomizer;
  };
  const std::optional<Randomizer>& randomizer = one.source.randomizer;
  if (!randomizer || std::ranges::none_of(all, is_namesake))
    return shortened(one.source.title(), 60);
  const std::string mark = record_name(*randomizer).substr(randomizer->name().size());
  return shortened(one.source.title(), width - mark.size()) + mark;
}

}  // namespace

void used_rows_panel(const char* id, const std::string& title, const std::vector<Subject>& used) {
  ImGui::Spacing();
  const std::string long_run_heading = tr_in("heading of a column", "long run");
  std::vector<std::string> headings{title, tr_in("heading of a column", "pieces"),
                                    tr_in("heading of a column", "longest"),
                                    tr_in("heading of a column", "repeats")};
  // On a narrow screen, the long run gets a row of its own.
  if (!narrow())
    headings = {title, headings[1], headings[2], long_run_heading, headings[3], long_run_heading};
  if (!begin_table(id, headings, narrow() ? 118 : 150, 0, tr_in("longest drought", "no limit")))
    return;
  for (const Subject& subject : used) {
    const Figures* long_run = subject.long_run();
    const std::string longest =
        long_run ? max_text(*long_run, long_run->max_dealt_drought.value) : "-";
    cell(title_among(used, subject, 17));
    cell(grouped(subject.tally.pieces));
    cell(grouped(*subject.played.pooled.max));
    if (!narrow()) cell(longest, palette::warm);
    cell(subject.tally.repeat_rate() ? percent(subject.played.repeat_rate) : "-");
    if (narrow()) {
      cell("   " + long_run_heading, palette::faint);
      cell("");
      cell(longest, palette::warm);
    }
    cell(long_run ? percent(long_run->repeat_rate) : "-", palette::warm);
  }
  ImGui::EndTable();
}

void used_histograms_panel(const std::vector<Subject>& used, const std::vector<Subject>& previous) {
  std::vector<Subject> all = used;
  all.insert(all.end(), previous.begin(), previous.end());
  double top = 0.05;
  for (const Subject& subject : all) {
    top = std::max(top, tallest_share(subject.played.pooled));
    if (subject.forecast) top = std::max(top, tallest_share(subject.long_run()->pooled));
  }
  if (!ImGui::BeginTable("histograms", narrow() ? 1 : 2, ImGuiTableFlags_SizingStretchSame)) return;
  for (int i = 0; i < std::ssize(all); ++i) {
    const Subject& subject = all[i];
    ImGui::TableNextColumn();
    ImGui::PushID(i);
    heading(title_among(all, subject, 20),
            i < std::ssize(used) ? tr("droughts by length") : tr("the game before"));
    histogram("histogram", {0, px(150)}, &subject.played.pooled,
              subject.forecast ? &subject.long_run()->pooled : nullptr, top);
    ImGui::PopID();
  }
  ImGui::EndTable();
  ImGui::Spacing();
  if (all.size() < 2)
    text(tr("Each randomizer of this game and the one before gets its row and histogram here."),
         palette::faint);
}

}  // namespace drought::overlay
