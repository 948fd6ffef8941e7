#include "game/overlay/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace drought::overlay {
namespace {

bool tooltips_allowed = true;

/// Shows the label of a radio button or a checkbox, and returns true if it is clicked.
bool option_label(const char* id, const std::string& label, float width) {
  const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
  ImGui::SameLine(0, gap);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float height = ImGui::GetFrameHeight();
  const float room = std::min((width > 0 ? width : option_width(label)) - height - gap,
                              ImGui::GetContentRegionAvail().x);
  ImGui::PushID(id);
  const bool clicked = ImGui::InvisibleButton("label", {std::max(room, 1.0F), height});
  ImGui::PopID();
  draw_line({corner.x, corner.y + height / 2, room}, label);
  return clicked;
}

/// Makes an item of this size, and returns its place for a line of text.
Slot take_slot(ImVec2 size, float anchor = 0) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::Dummy(size);
  return {corner.x, corner.y + size.y / 2, size.x, anchor};
}

}  // namespace

void same_line_if_room(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void text_beside(const std::string& words, Colour colour) {
  same_line_if_room(text_width(words));
  text(words, colour);
}

void text_within(float width, const std::string& words, Colour colour) {
  draw_line(take_slot({width, ImGui::GetFrameHeight()}), words, colour);
}

void heading(const std::string& words, const std::string& remark) {
  ImGui::Spacing();
  text(words, palette::accent);
  if (!remark.empty()) (narrow() ? text : text_beside)(remark, palette::faint);
}

void allow_tooltips(bool allowed) { tooltips_allowed = allowed; }

void figure(const std::string& title, const std::string& value, const std::string& sentence) {
  ImGui::Dummy({0, px(10)});
  text(title, palette::accent);
  const float height = std::round(px(face_sizes[static_cast<int>(Face::large)]));
  draw_line(take_slot({ImGui::GetContentRegionAvail().x, height}), value, palette::warm,
            Face::large);
  text(sentence);
}

void tooltip(const std::string& words) {
  if (!tooltips_allowed) return;
  if (narrow()) {  // ImGui would push the tooltip off the screen to clear the pointer.
    const float y = ImGui::GetMousePos().y;
    const bool above = y > px(200);
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, y + px(above ? -28 : 28)}, 0,
                            {0.5F, above ? 1.0F : 0.0F});
  }
  draw_tooltip(words, px(narrow() ? 320 : 340));
}

void explain(const std::string& words) { (ImGui::IsItemHovered() ? tooltip : list_tooltip)(words); }

float button_width(const std::string& label) {
  return text_width(label) + 2 * ImGui::GetStyle().FramePadding.x;
}

bool button(const char* id, const std::string& label, float width) {
  if (width == 0) width = button_width(label);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::Button(id, {width, 0});
  draw_line({corner.x + px(2), corner.y + ImGui::GetFrameHeight() / 2, width - px(4), 0.5F}, label);
  return clicked;
}

float option_width(const std::string& label) {
  return ImGui::GetFrameHeight() + ImGui::GetStyle().ItemInnerSpacing.x + text_width(label);
}

bool radio_button(const char* id, const std::string& label, bool chosen, float width) {
  const bool clicked = ImGui::RadioButton(id, chosen);
  return option_label(id, label, width) || clicked;
}

void checkbox(const char* id, const std::string& label, bool& ticked) {
  ImGui::Checkbox(id, &ticked);
  if (option_label(id, label, 0)) ticked = !ticked;
}

bool begin_table(const char* id, const std::vector<std::string>& headings, float first_width,
                 float width, const std::string& long_cell) {
  if (!ImGui::BeginTable(id, static_cast<int>(headings.size()), ImGuiTableFlags_SizingStretchSame,
                         {width, 0}))
    return false;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                          std::max(px(first_width), text_width(headings.front())));
  for (const std::string& words : std::span(headings).subspan(1)) {
    ImGui::TableSetupColumn(
        "", ImGuiTableColumnFlags_WidthStretch,
        std::max({px(narrow() ? 40 : 50), text_width(words), text_width(long_cell)}));
  }
  for (const std::string& words : headings)
    cell(words, &words == headings.data() ? palette::accent : palette::faint);
  return true;
}

void cell(const std::string& words, Colour colour) {
  ImGui::TableNextColumn();
  draw_line(take_slot({ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()},
                      ImGui::TableGetColumnIndex() > 0 ? 1 : 0),
            words, colour);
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
  const float width = text_width(words);
  draw_line({origin_.x + x - anchor * width, origin_.y + y, width}, words, colour);
}

}  // namespace drought::overlay
