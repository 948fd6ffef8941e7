#pragma once

#include <imgui.h>

#include <array>
#include <string>
#include <vector>

#include "game/theme/palette.hpp"

struct SDL_Texture;

// Small pieces that the panels share. Text never passes through a format string here.
namespace drought::overlay {

inline constexpr float font_size = 15;
inline constexpr float large_font_size = 44;

/// Returns a length in layout units as pixels.
inline float px(float units) { return units * ImGui::GetFontSize() / font_size; }
/// Returns true on a screen as narrow as a phone's, where things are stacked and not side by side.
inline bool narrow() { return ImGui::GetIO().DisplaySize.x < px(540); }
inline ImU32 packed(Colour colour) { return IM_COL32(colour.r, colour.g, colour.b, colour.a); }

/// ImTextureID is a pointer before ImGui 1.91.4, and an integer from then on.
inline ImTextureID id_of(SDL_Texture* texture) { return reinterpret_cast<ImTextureID>(texture); }

/// These are the first and the last of each range of letters that the overlay's font has loaded.
inline constexpr std::array<ImWchar, 7> letter_ranges{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
/// Returns the text with a stand-in for any letters outside those ranges.
std::string legible(const std::string& words);

void text(const std::string& words, Colour colour = palette::text);
/// The large font has only ASCII.
void large_text(const std::string& words, Colour colour);
void wrapped(const std::string& words, Colour colour = palette::faint);
void heading(const std::string& words, const std::string& remark = {});
/// Shows a large value between its title and a sentence about it.
void figure(const std::string& title, const std::string& value, const std::string& sentence);
void tooltip(const std::string& words);
/// Turns tooltips on or off, until this is called again.
void allow_tooltips(bool allowed);
/// Shows a tooltip for the last item, while the mouse is over it.
void explain(const std::string& words);

/// Starts a table whose first column is `first_width` units wide, with a row of headings.
bool begin_table(const char* id, const std::vector<std::string>& headings, float first_width,
                 float width = 0);
/// Moves to the next cell of a table. The first column aligns left, and the others right.
void cell(const std::string& words, Colour colour = palette::text);

/// A rectangle of the window to draw in, in pixels from its own top left.
class Sketch {
 public:
  /// A width of 0 takes all there is.
  Sketch(const char* id, float width, float height);

  float width() const { return size_.x; }
  float height() const { return size_.y; }
  bool hovered() const { return hovered_; }
  ImVec2 mouse() const;

  void fill(float x, float y, float width, float height, Colour colour) const;
  void curve(const std::vector<ImVec2>& points, Colour colour) const;
  void image(SDL_Texture* texture, float x, float y, float size) const;
  /// `y` is the middle of the line; `anchor` runs from 0 for left to 1 for right.
  void label(float x, float y, const std::string& words, float anchor,
             Colour colour = palette::faint) const;

 private:
  ImVec2 at(float x, float y) const;

  ImVec2 origin_;
  ImVec2 size_;
  bool hovered_;
};

}  // namespace drought::overlay
