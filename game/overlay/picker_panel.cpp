#include <fmt/format.h>

#include "game/overlay/panels.hpp"
#include "randomizers/support/text.hpp"

namespace drought::overlay {
namespace {

void list_entry(Scene& scene, const Collection::Entry& entry) {
  const auto& randomizer = entry.randomizer;
  const float left = ImGui::GetCursorPosX();
  if (ImGui::Selectable("##entry", randomizer == scene.current.source.randomizer && randomizer,
                        randomizer ? 0 : ImGuiSelectableFlags_DontClosePopups) &&
      randomizer) {
    scene.session.switch_to(*randomizer);
  }
  explain(randomizer ? randomizer->info().source : entry.error);
  ImGui::SameLine(left);
  text(shortened(randomizer ? randomizer->info().title : entry.key, 17),
       randomizer ? palette::text : palette::alarm);
  ImGui::SameLine(left + px(122));
  text(shortened(randomizer ? randomizer->info().description : entry.error, 62), palette::faint);
}

void picker(Scene& scene) {
  // The preview is drawn by hand, since ImGui would cut a user's name short at "##".
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::SetNextItemWidth(px(170));
  if (ImGui::BeginCombo("##randomizer", "", ImGuiComboFlags_HeightLargest)) {
    if (ImGui::IsWindowAppearing()) scene.profile.refresh_collection();
    int id = 0;
    for (const Collection::Entry& entry : scene.profile.collection().entries()) {
      ImGui::PushID(id++);
      list_entry(scene, entry);
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  list.AddText({corner.x + padding.x, corner.y + padding.y}, packed(palette::text),
               shortened(scene.current.source.title(), 19).c_str());
}

}  // namespace

void picker_panel(Scene& scene) {
  picker(scene);
  ImGui::SameLine();
  text(fmt::format("seed {}", scene.session.game().setup().seed), palette::faint);
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - px(130));
  if (ImGui::Button("Export", {px(64), 0})) scene.session.export_telemetry();
  explain(scene.profile.host().download ? "Download every count as JSON"
                                        : "Save every count as JSON in your data folder");
  ImGui::SameLine();
  if (ImGui::Button("Clear", {-1, 0})) scene.session.game().clear_counts();
  explain("Start the counts afresh. The game goes on.");
}

}  // namespace drought::overlay
