#include "game/overlay/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "randomizers/io/text.hpp"

namespace drought::overlay {
namespace {

bool tooltips_allowed = true;

}  // namespace

std::string legible(const std::string& words) {
  if (std::ranges::all_of(words, [](unsigned char c) { return c < 0x80; })) return words;
  const auto known = [](char32_t code) {
    for (std::size_t at = 0; letter_ranges[at] != 0; at += 2) {
      if (code >= letter_ranges[at] && code <= letter_ranges[at + 1]) return true;
    }
    return false;
  };
  std::vector<std::string> lines = split(words, '\n');
  for (std::string& line : lines) line = with_stand_ins(line, known);
  return joined(lines, "\n");
}

void text(const std::string& words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::TextUnformatted(legible(words).c_str());
  ImGui::PopStyleColor();
}

void large_text(const std::string& words, Colour colour) {
  const float size = std::round(px(large_font_size));
  ImGui::GetWindowDrawList()->AddText(ImGui::GetIO().Fonts->Fonts[1], size,
                                      ImGui::GetCursorScreenPos(), packed(colour), words.c_str());
  ImGui::Dummy({0, size});
}

void wrapped(const std::string& words, Colour colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void heading(const std::string& words, const std::string& remark) {
  ImGui::Spacing();
  text(words, palette::accent);
  if (remark.empty()) return;
  if (!narrow()) ImGui::SameLine();
  wrapped(remark);
}

void allow_tooltips(bool allowed) { tooltips_allowed = allowed; }

void figure(const std::string& title, const std::string& value, const std::string& sentence) {
  ImGui::Dummy({0, px(10)});
  text(title, palette::accent);
  large_text(value, palette::warm);
  wrapped(sentence, palette::text);
}

void tooltip(const std::string& words) {
  if (!tooltips_allowed) return;
  if (narrow()) {  // ImGui would push the tooltip off the screen to clear the pointer.
    const float y = ImGui::GetMousePos().y;
    const bool above = y > px(200);
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, y + px(above ? -28 : 28)}, 0,
                            {0.5F, above ? 1.0F : 0.0F});
  }
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(narrow() ? 320 : 340));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void explain(const std::string& words) {
  if (ImGui::IsItemHovered() && !words.empty()) tooltip(words);
}

bool begin_table(const char* id, const std::vector<std::string>& headings, float first_width,
                 float width) {
  if (!ImGui::BeginTable(id, static_cast<int>(headings.size()), ImGuiTableFlags_SizingStretchSame,
                         {width, 0}))
    return false;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(first_width));
  for (const std::string& words : std::span(headings).subspan(1)) {
    const float weight = narrow() ? std::max(px(40), ImGui::CalcTextSize(words.c_str()).x) : 1;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, weight);
  }
  for (const std::string& words : headings)
    cell(words, &words == headings.data() ? palette::accent : palette::faint);
  return true;
}

void cell(const std::string& words, Colour colour) {
  ImGui::TableNextColumn();
  if (ImGui::TableGetColumnIndex() > 0) {
    const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(words.c_str()).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
  }
  text(words, colour);
}

Sketch::Sketch(const char* id, float width, float height)
    : origin_(ImGui::GetCursorScreenPos()),
      size_(std::max(1.0F, width > 0 ? width : ImGui::GetContentRegionAvail().x), height) {
  ImGui::InvisibleButton(id, size_);
  hovered_ = ImGui::IsItemHovered();
}

ImVec2 Sketch::at(float x, float y) const {
  return {std::round(origin_.x + x), std::round(origin_.y + y)};
}

ImVec2 Sketch::mouse() const {
  return {ImGui::GetMousePos().x - origin_.x, ImGui::GetMousePos().y - origin_.y};
}

void Sketch::fill(float x, float y, float width, float height, Colour colour) const {
  if (height <= 0 || width <= 0) return;
  ImGui::GetWindowDrawList()->AddRectFilled(
      at(x, y), at(x + std::max(width, 1.0F), y + std::max(height, 1.0F)), packed(colour));
}

void Sketch::curve(const std::vector<ImVec2>& points, Colour colour) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const ImVec2& point : points) list.PathLineTo({origin_.x + point.x, origin_.y + point.y});
  list.PathStroke(packed(colour), 0, px(1.6F));
}

void Sketch::image(SDL_Texture* texture, float x, float y, float size) const {
  const ImVec2 corner = at(x, y);
  ImGui::GetWindowDrawList()->AddImage(id_of(texture), corner, {corner.x + size, corner.y + size});
}

void Sketch::label(float x, float y, const std::string& words, float anchor, Colour colour) const {
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  ImGui::GetWindowDrawList()->AddText(at(x - anchor * size.x, y - size.y / 2), packed(colour),
                                      words.c_str());
}

}  // namespace drought::overlay
