#include <fmt/format.h>

#include "game/overlay/panels.hpp"
#include "randomizers/io/text.hpp"

namespace drought::overlay {

bool randomizer_button(const char* id, const std::string& title) {
  // The label is drawn by hand, since ImGui would cut a user's name short at "##".
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const float width = px(narrow() ? 140 : 170);
  const bool clicked = ImGui::Button(id, {width, 0});
  explain("Choose another randomizer");
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText({corner.x + padding.x, corner.y + padding.y}, packed(palette::text),
               shortened(legible(title), narrow() ? 14 : 19).c_str());
  const ImVec2 tip{corner.x + width - px(13), corner.y + ImGui::GetFrameHeight() / 2 + px(3)};
  list.AddTriangleFilled(tip, {tip.x - px(5), tip.y - px(6)}, {tip.x + px(5), tip.y - px(6)},
                         packed(palette::faint));
  return clicked;
}

void picker_panel(Scene& scene, bool tools, const std::function<void()>& close) {
  const std::string seed = scene.seed_text();
  const float button = px(narrow() ? 60 : 64);
  const float gap = px(6);
  if (randomizer_button("##randomizer", scene.current.source.title())) scene.source.pick();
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
