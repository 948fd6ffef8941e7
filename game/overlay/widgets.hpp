#pragma once

#include <imgui.h>

#include <string>
#include <vector>

#include "game/overlay/lettering.hpp"
#include "game/theme/palette.hpp"

struct SDL_Texture;

// Small pieces that the panels share. The id of a control starts with "##", and is never shown.
namespace drought::overlay {

/// Returns true on a screen as narrow as a phone's, where things are stacked and not side by side.
inline bool narrow() { return ImGui::GetIO().DisplaySize.x < px(540); }

/// ImTextureID is a pointer before ImGui 1.91.4, and an integer from then on.
inline ImTextureID id_of(SDL_Texture* texture) { return reinterpret_cast<ImTextureID>(texture); }

/// Puts the next item beside the last, if an item of this width has room there.
void same_line_if_room(float width);
/// Shows text beside the last item, or under it if there is no room.
void text_beside(const std::string& words, Colour colour = palette::text);
/// Shows one line as an item of this width, and as tall as a button.
void text_within(float width, const std::string& words, Colour colour);
void heading(const std::string& words, const std::string& remark = {});
/// Shows a large value between its title and a sentence about it.
void figure(const std::string& title, const std::string& value, const std::string& sentence);
void tooltip(const std::string& words);
/// Turns tooltips on or off, until this is called again.
void allow_tooltips(bool allowed);
/// Shows a tooltip for the last item, while the mouse is over it.
void explain(const std::string& words);

/// Returns the width of a button that has this label and the usual padding.
float button_width(const std::string& label);
/// Returns true if it is clicked. A width of 0 fits the label.
bool button(const char* id, const std::string& label, float width = 0);
/// Returns the width of a radio button or a checkbox, with its label.
float option_width(const std::string& label);
/// Returns true if it is clicked. A width of 0 fits the label.
bool radio_button(const char* id, const std::string& label, bool chosen, float width = 0);
void checkbox(const char* id, const std::string& label, bool& ticked);

/// Starts a table with a row of headings. The first column is at least `first_width` units wide,
/// and the others share the rest by the widths of their headings, or of `long_cell` where that is
/// wider.
bool begin_table(const char* id, const std::vector<std::string>& headings, float first_width,
                 float width = 0, const std::string& long_cell = {});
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
