#include <fmt/format.h>

#include "game/overlay/panels.hpp"
#include "randomizers/io/text.hpp"

namespace drought::overlay {
namespace {

void list_entry(Scene& scene, const Collection::Entry& entry) {
  const auto& randomizer = entry.randomizer;
  const ImVec2 corner = ImGui::GetCursorPos();
  const float height =
      narrow() ? 2 * ImGui::GetTextLineHeight() + px(6) : ImGui::GetFrameHeight() - px(8);
  if (ImGui::Selectable("##entry", randomizer == scene.current.source.randomizer && randomizer,
                        randomizer ? 0 : ImGuiSelectableFlags_DontClosePopups, {0, height}) &&
      randomizer) {
    scene.source.choose(*randomizer);
  }
  explain(randomizer ? randomizer->info().source : entry.error);
  const float next = ImGui::GetCursorPosY();
  const float middle =
      narrow() ? corner.y + px(2) : corner.y + (height - ImGui::GetTextLineHeight()) / 2;
  ImGui::SetCursorPos({corner.x, middle});
  text(shortened(randomizer ? randomizer->info().title : entry.key, 17),
       randomizer ? palette::text : palette::alarm);
  ImGui::SetCursorPos(narrow() ? ImVec2(corner.x, middle + ImGui::GetTextLineHeight())
                               : ImVec2(corner.x + px(122), middle));
  text(shortened(randomizer ? randomizer->info().description : entry.error, narrow() ? 50 : 62),
       palette::faint);
  ImGui::SetCursorPosY(next - ImGui::GetStyle().ItemSpacing.y);
  ImGui::Dummy({});
}

void picker(Scene& scene) {
  // The preview is drawn by hand, since ImGui would cut a user's name short at "##".
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::SetNextItemWidth(px(narrow() ? 140 : 170));
  // ImGui would otherwise let the list run off a low screen, or lie over its own button.
  ImGui::SetNextWindowSizeConstraints(
      {}, {ImGui::GetIO().DisplaySize.x - px(20),
           ImGui::GetIO().DisplaySize.y - corner.y - ImGui::GetFrameHeight() - px(8)});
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
               shortened(scene.current.source.title(), narrow() ? 14 : 19).c_str());
}

}  // namespace

void picker_panel(Scene& scene, bool tools, const std::function<void()>& close) {
  const std::string seed = scene.seed_text();
  const float button = px(narrow() ? 60 : 64);
  const float gap = px(6);
  picker(scene);
  if (!tools) {
    if (!close) return;
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - button);
    if (ImGui::Button("Close", {button, 0})) close();
    return;
  }
  if (!narrow()) {
    ImGui::SameLine();
    text(seed, palette::faint);
  }
  ImGui::SameLine(ImGui::GetWindowContentRegionMax().x + gap - (close ? 3 : 2) * (button + gap));
  Game* const game = scene.source.game;
  ImGui::BeginDisabled(game == nullptr);
  if (ImGui::Button("Export", {button, 0})) scene.profile.export_telemetry(*game);
  explain(scene.profile.host().download ? "Download every count as JSON"
                                        : "Save every count as JSON in your data folder");
  ImGui::SameLine(0, gap);
  if (ImGui::Button("Clear", {button, 0})) game->clear_counts();
  explain("Start the counts afresh. The game goes on.");
  ImGui::EndDisabled();
  if (close) {
    ImGui::SameLine(0, gap);
    if (ImGui::Button("Close", {button, 0})) close();
  }
}

}  // namespace drought::overlay
