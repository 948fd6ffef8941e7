#pragma once

#include <imgui.h>

#include <array>
#include <string>
#include <vector>

#include "game/overlay/shown_text.hpp"
#include "game/theme/palette.hpp"

// All of the overlay's text is drawn here. It never passes through a format string or an ImGui
// label, where "%" and "##" have meanings.
namespace drought::overlay {

inline constexpr float font_size = 15;

/// The faces are loaded in this order. A line that is too wide for its place takes the small one.
enum class Face { regular, small, large };
inline constexpr std::array<float, 3> face_sizes{font_size, 13, 44};

/// These are the first and the last of each range of letters that the faces have loaded.
inline constexpr std::array<ImWchar, 15> letter_ranges{0x20,   0x17F,  0x370,  0x4FF,  0x2010,
                                                       0x2027, 0x2116, 0x2116, 0x2212, 0x2212,
                                                       0x2248, 0x2248, 0x2264, 0x2265, 0};

/// Returns a length in layout units as pixels.
inline float px(float units) { return units * ImGui::GetFontSize() / font_size; }
inline ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

float text_width(const std::string& words);

/// Shows text as an item, wrapped at the edge of its window or column.
void text(const std::string& words, Colour colour = palette::text);

/// A place for one line of text, in the window's pixels.
struct Slot {
  float left = 0;
  float middle = 0;
  float width = 0;
  /// This runs from 0 for text at the left to 1 for text at the right.
  float anchor = 0;
};
/// Draws a line over whatever is there. One that is too wide is set smaller, and then cut short.
void draw_line(const Slot& slot, const std::string& words, Colour colour = palette::text,
               Face face = Face::regular);
/// Opens a tooltip, whose text is wrapped at this width.
void draw_tooltip(const std::string& words, float width);

/// Adds each text to the list, until this is called again. The list may be null.
void list_text_in(std::vector<ShownText>* list);
/// Lists a tooltip without opening it.
void list_tooltip(const std::string& words);

}  // namespace drought::overlay
