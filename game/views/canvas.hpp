#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "game/rules/well.hpp"
#include "game/theme/art.hpp"
#include "game/views/window.hpp"

namespace drought {

struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  double right() const { return x + w; }
  double bottom() const { return y + h; }
  double centre_x() const { return x + w / 2; }
  double centre_y() const { return y + h / 2; }
  Rect grown(double by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
  bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  bool holds(double px, double py) const {
    return px >= x && px < right() && py >= y && py < bottom();
  }
};

enum class Align { left, centre, right };

struct TextStyle {
  double size = 16;
  Colour colour = palette::text;
  Align align = Align::left;
  bool bold = false;
  /// Wider text is set smaller, and then cut short. A width of 0 sets no limit.
  double max_width = 0;
};

/// A line of text as it came out, so that tests can find what is cut, crowded or too small.
struct DrawnText {
  std::string words;
  Rect area;
  double size = 0;
  /// This is set if the text was shortened to fit, or ran over the side of the window.
  bool cut = false;
};

/// Draws in layout units. Blocks and text are made afresh at the real pixel size, never scaled.
class Canvas {
 public:
  explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Clears the window. The layout's origin is at pixel (left, top).
  void begin(double scale, int left, int top, bool colour_blind);

  void fill(const Rect& rect, Colour colour);
  void fill_pixels(const SDL_Rect& rect, Colour colour);
  /// Fills an area so that what is behind it is no longer to be read.
  void veil(const Rect& rect, Colour colour);
  void card(const Rect& rect, Colour colour, double radius = 8);
  void block(const Rect& square, Block block, Colour tint = palette::white);
  void block(const Rect& square, Piece piece, Colour tint = palette::white) {
    block(square, block_of(piece), tint);
  }
  void ghost(const Rect& square, Colour colour);
  /// `y` is the middle of the line. Returns the width.
  double text(double x, double y, const std::string& words, const TextStyle& style);
  double text_width(const std::string& words, const TextStyle& style);
  /// Breaks text into lines of at most style.max_width. If it takes more than `most`, the last has
  /// all the rest.
  std::vector<std::string> wrap(const std::string& words, const TextStyle& style,
                                std::size_t most = SIZE_MAX);

  /// Returns the text as it would be drawn, with a stand-in for letters that the font lacks.
  std::string drawable(const std::string& words);

  Colour colour_of(Piece piece) const { return palette::of_piece(index_of(piece), colour_blind_); }
  /// The overlay uses this, so that its charts show the very same blocks.
  SDL_Texture* block_texture(Piece piece, int pixels);

  /// If this is set, it lists the text of the frame that is being drawn.
  std::vector<DrawnText>* drawn = nullptr;

 private:
  using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
  struct Label {
    Texture texture;
    SDL_Point size{};
    int pixels = 0;
    bool cut = false;
    std::uint64_t last_frame = 0;
  };

  SDL_Rect to_pixels(const Rect& rect) const;
  int to_pixels(double length) const;
  SDL_Texture* picture(int kind, int pixels);
  void copy(SDL_Texture* texture, const SDL_Rect* from, const SDL_Rect& to, Colour tint);
  TTF_Font* font(int pixels, bool bold);
  int pixel_width(const std::string& words, int pixels, bool bold);
  Label make_label(std::string words, const TextStyle& style);
  const Label& label(const std::string& words, const TextStyle& style);

  SDL_Renderer* renderer_;
  double scale_ = 0;
  SDL_Point origin_{};
  bool colour_blind_ = false;
  std::uint64_t frame_ = 0;
  std::map<std::pair<int, bool>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
  std::map<std::pair<int, int>, Texture> pictures_;
  std::map<std::tuple<std::string, double, bool, double>, Label> labels_;
};

}  // namespace drought
