#include "game/overlay/lettering.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "randomizers/io/text.hpp"

namespace drought::overlay {
namespace {

std::vector<ShownText>* listed_text = nullptr;

/// Returns the text with a stand-in for any letters that the faces have not loaded.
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

void list_text(const std::string& words, ImVec2 corner, ImVec2 size, bool shortened_to_fit) {
  if (listed_text == nullptr || words.empty()) return;
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool clipped =
      corner.x < list.GetClipRectMin().x - 1 || corner.x + size.x > list.GetClipRectMax().x + 1;
  listed_text->push_back({words,
                          {static_cast<int>(corner.x), static_cast<int>(corner.y),
                           static_cast<int>(size.x), static_cast<int>(size.y)},
                          shortened_to_fit || clipped});
}

}  // namespace

float text_width(const std::string& words) { return ImGui::CalcTextSize(legible(words).c_str()).x; }

void text(const std::string& words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(legible(words).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  list_text(words, ImGui::GetItemRectMin(), ImGui::GetItemRectSize(), false);
}

void draw_line(const Slot& slot, const std::string& words, Colour colour, Face face) {
  std::string line = legible(words);
  const auto font = [&] { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)]; };
  const auto height = [&] { return std::round(px(face_sizes[static_cast<int>(face)])); };
  const auto width = [&] { return font()->CalcTextSizeA(height(), FLT_MAX, 0, line.c_str()).x; };
  const auto too_wide = [&] { return width() > slot.width + 0.5F; };
  if (face == Face::regular && too_wide()) face = Face::small;
  const bool cut = too_wide();
  while (too_wide() && characters(line) > 4)
    line = shortened(line, std::min<std::size_t>(characters(line) - 1, 100));
  const ImVec2 corner{std::round(slot.left + slot.anchor * (slot.width - width())),
                      std::round(slot.middle - height() / 2)};
  // GetColorU32 fades the text of a control that is disabled.
  ImGui::GetWindowDrawList()->AddText(font(), height(), corner, ImGui::GetColorU32(packed(colour)),
                                      line.c_str());
  list_text(words, corner, {width(), height()}, cut);
}

void draw_tooltip(const std::string& words, float width) {
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(width);
  ImGui::TextUnformatted(legible(words).c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  list_tooltip(words);
}

void list_text_in(std::vector<ShownText>* list) { listed_text = list; }

void list_tooltip(const std::string& words) {
  if (listed_text != nullptr) listed_text->push_back({words});
}

}  // namespace drought::overlay
