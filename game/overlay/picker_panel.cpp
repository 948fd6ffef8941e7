#include <algorithm>

#include "game/overlay/panels.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {

bool randomizer_button(const char* id, const std::string& title, float room) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float padding = ImGui::GetStyle().FramePadding.x;
  const float margins = padding + px(21);
  const float width =
      std::min(room, std::max(px(narrow() ? 140 : 170), text_width(title) + margins));
  const bool clicked = ImGui::Button(id, {width, 0});
  explain(tr("Choose another randomizer"));
  const float middle = corner.y + ImGui::GetFrameHeight() / 2;
  draw_line({corner.x + padding, middle, width - margins}, title);
  const ImVec2 tip{corner.x + width - px(13), middle + px(3)};
  ImGui::GetWindowDrawList()->AddTriangleFilled(
      tip, {tip.x - px(5), tip.y - px(6)}, {tip.x + px(5), tip.y - px(6)}, packed(palette::faint));
  return clicked;
}

void picker_panel(Scene& scene, bool tools, const std::function<void()>& close) {
  // Translators: The overlay's first three buttons have room for about nine letters each.
  const std::string export_label = tr_in("button of the overlay", "Export");
  // Translators: This sets the counts of the game back to zero.
  const std::string clear_label = tr_in("button of the overlay", "Clear");
  const std::string close_label = tr_in("button of the overlay", "Close");
  const float widest =
      std::max({text_width(export_label), text_width(clear_label), text_width(close_label)});
  const float width = std::clamp(widest + px(8), px(narrow() ? 60 : 64), px(narrow() ? 64 : 84));
  const float gap = px(6);
  const float for_buttons = ((tools ? 2 : 0) + (close ? 1 : 0)) * (width + gap);
  const float room = ImGui::GetContentRegionAvail().x - for_buttons;
  const float buttons_from = ImGui::GetCursorPosX() + room + gap;
  const std::string seed = tools && !narrow() ? scene.seed_text() : "";
  if (randomizer_button("##randomizer", scene.current.source.title(),
                        seed.empty() ? room : 0.6F * room))
    scene.source.pick();
  if (!seed.empty()) {
    ImGui::SameLine();
    text_within(buttons_from - gap - ImGui::GetCursorPosX(), seed, palette::faint);
  }
  if (tools) {
    ImGui::SameLine(buttons_from);
    Game* const game = scene.source.game;
    ImGui::BeginDisabled(game == nullptr);
    if (button("##export", export_label, width)) scene.profile.export_telemetry(*game);
    explain(scene.profile.host().download ? tr("Download every count as JSON")
                                          : tr("Save every count as JSON in your data folder"));
    ImGui::SameLine(0, gap);
    if (button("##clear", clear_label, width)) game->clear_counts();
    explain(tr("Start the counts afresh. The game goes on."));
    ImGui::EndDisabled();
  }
  if (!close) return;
  ImGui::SameLine(buttons_from + for_buttons - gap - width);
  if (button("##close", close_label, width)) close();
}

}  // namespace drought::overlay
