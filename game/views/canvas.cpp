#include "game/views/canvas.hpp"

#include <cmath>

#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr int ghost_picture = piece_kinds + 1;
constexpr int disc_picture = piece_kinds + 2;

/// The font has no glyph for the no-break space, which only wrap() need tell from a plain one.
std::string with_plain_spaces(std::string words) {
  constexpr std::string_view no_break = "\u00A0";
  for (auto at = words.find(no_break); at != std::string::npos; at = words.find(no_break, at))
    words.replace(at, no_break.size(), " ");
  return words;
}

}  // namespace

void Canvas::begin(double scale, int left, int top, bool colour_blind) {
  if (scale != scale_ || colour_blind != colour_blind_) {
    labels_.clear();
    pictures_.clear();
    fonts_.clear();
  }
  scale_ = scale;
  origin_ = {left, top};
  colour_blind_ = colour_blind;
  ++frame_;
  if (drawn) drawn->clear();
  std::erase_if(labels_,
                [this](const auto& entry) { return entry.second.last_frame + 30 < frame_; });
  SDL_SetRenderDrawColor(renderer_, palette::ground.r, palette::ground.g, palette::ground.b, 255);
  SDL_RenderClear(renderer_);
}

int Canvas::to_pixels(double length) const {
  return static_cast<int>(std::lround(length * scale_));
}

SDL_Rect Canvas::to_pixels(const Rect& rect) const {
  const int x = to_pixels(rect.x);
  const int y = to_pixels(rect.y);
  return {origin_.x + x, origin_.y + y, std::max(1, to_pixels(rect.right()) - x),
          std::max(1, to_pixels(rect.bottom()) - y)};
}

void Canvas::fill_pixels(const SDL_Rect& rect, Colour colour) {
  if (rect.w <= 0 || rect.h <= 0) return;
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  // Blending is most of the cost where there is no GPU.
  SDL_SetRenderDrawBlendMode(renderer_, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_RenderFillRect(renderer_, &rect);
}

void Canvas::fill(const Rect& rect, Colour colour) {
  if (rect.w > 0 && rect.h > 0) fill_pixels(to_pixels(rect), colour);
}

void Canvas::veil(const Rect& rect, Colour colour) {
  fill(rect, colour);
  if (drawn) drawn->clear();
}

void Canvas::card(const Rect& rect, Colour colour, double radius) {
  const SDL_Rect at = to_pixels(rect);
  const int r = std::min({to_pixels(radius), at.w / 2, at.h / 2});
  for (int corner = 0; corner < 4 && r > 0; ++corner) {
    const SDL_Rect quarter{corner % 2 * r, corner / 2 * r, r, r};
    copy(picture(disc_picture, 2 * r), &quarter,
         {at.x + corner % 2 * (at.w - r), at.y + corner / 2 * (at.h - r), r, r}, colour);
  }
  fill_pixels({at.x + r, at.y, at.w - 2 * r, r}, colour);
  fill_pixels({at.x, at.y + r, at.w, at.h - 2 * r}, colour);
  fill_pixels({at.x + r, at.y + at.h - r, at.w - 2 * r, r}, colour);
}

SDL_Texture* Canvas::picture(int kind, int pixels) {
  Texture& texture = pictures_[{kind, pixels}];
  if (texture) return texture.get();
  art::Pixels painted;
  if (kind < ghost_picture) {
    painted = art::block(pixels, kind, colour_blind_);
  } else {
    painted = kind == ghost_picture ? art::ghost(pixels) : art::disc(pixels);
  }
  texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                  pixels, pixels));
  SDL_UpdateTexture(texture.get(), nullptr, painted.data(), 4 * pixels);
  SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
  return texture.get();
}

SDL_Texture* Canvas::block_texture(Piece piece, int pixels) {
  return picture(index_of(piece), pixels);
}

void Canvas::copy(SDL_Texture* texture, const SDL_Rect* from, const SDL_Rect& to, Colour tint) {
  SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(texture, tint.a);
  SDL_RenderCopy(renderer_, texture, from, &to);
}

void Canvas::block(const Rect& square, Block block, Colour tint) {
  const SDL_Rect at = to_pixels(square);
  const int size = std::max(1, to_pixels(square.w));
  copy(picture(static_cast<int>(block), size), nullptr, {at.x, at.y, size, size}, tint);
}

void Canvas::ghost(const Rect& square, Colour colour) {
  const SDL_Rect at = to_pixels(square);
  copy(picture(ghost_picture, at.w), nullptr, {at.x, at.y, at.w, at.w}, colour);
}

TTF_Font* Canvas::font(int pixels, bool bold) {
  auto& slot = fonts_[{pixels, bold}];
  if (!slot) {
    const std::string_view bytes = art::font(bold);
    slot.reset(TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1,
                              std::max(pixels, 4)));
    if (!slot) throw std::runtime_error(std::string("cannot load the font: ") + TTF_GetError());
    TTF_SetFontHinting(slot.get(), TTF_HINTING_LIGHT);
  }
  return slot.get();
}

std::string Canvas::drawable(const std::string& words) {
  TTF_Font* any = fonts_.empty() ? font(12, false) : fonts_.begin()->second.get();
  return with_stand_ins(words, [any](char32_t code) {
    return code == U'\u00A0' || TTF_GlyphIsProvided32(any, code) != 0;
  });
}

int Canvas::pixel_width(const std::string& words, int pixels, bool bold) {
  int width = 0;
  TTF_SizeUTF8(font(pixels, bold), with_plain_spaces(words).c_str(), &width, nullptr);
  return width;
}

double Canvas::text_width(const std::string& words, const TextStyle& style) {
  return label(words, style).size.x / scale_;
}

Canvas::Label Canvas::make_label(std::string words, const TextStyle& style) {
  words = with_plain_spaces(drawable(shortened(words, 160)));
  int pixels = to_pixels(style.size);
  const auto too_wide = [&] {
    return style.max_width > 0 &&
           pixel_width(words, pixels, style.bold) > to_pixels(style.max_width);
  };
  while (too_wide() && pixels > to_pixels(std::max(11.0, style.size / 2))) --pixels;
  const bool cut = too_wide();
  while (too_wide() && characters(words) > 4) words = shortened(words, characters(words) - 1);

  const Owned<SDL_Surface, SDL_FreeSurface> surface(
      TTF_RenderUTF8_Blended(font(pixels, style.bold), words.c_str(), {255, 255, 255, 255}));
  if (!surface) return {};
  return {Texture(SDL_CreateTextureFromSurface(renderer_, surface.get())),
          {surface->w, surface->h},
          pixels,
          cut};
}

const Canvas::Label& Canvas::label(const std::string& words, const TextStyle& style) {
  const auto [entry, added] = labels_.try_emplace({words, style.size, style.bold, style.max_width});
  if (added) entry->second = make_label(words, style);
  entry->second.last_frame = frame_;
  return entry->second;
}

double Canvas::text(double x, double y, const std::string& words, const TextStyle& style) {
  const Label& made = label(words, style);
  if (!made.texture) return 0;
  const int left = origin_.x + to_pixels(x) - made.size.x * static_cast<int>(style.align) / 2;
  copy(made.texture.get(), nullptr,
       {left, origin_.y + to_pixels(y) - made.size.y / 2, made.size.x, made.size.y}, style.colour);
  if (drawn) {
    const double size = made.pixels / scale_;
    int window_width = 0;
    SDL_GetRendererOutputSize(renderer_, &window_width, nullptr);
    drawn->push_back(
        {words,
         {(left - origin_.x) / scale_, y - 0.4 * size, made.size.x / scale_, 0.8 * size},
         size,
         made.cut || left < 0 || left + made.size.x > window_width});
  }
  return made.size.x / scale_;
}

std::vector<std::string> Canvas::wrap(const std::string& words, const TextStyle& style,
                                      std::size_t most) {
  const auto fits = [&](const std::string& line) {
    return pixel_width(line, to_pixels(style.size), style.bold) <= to_pixels(style.max_width);
  };
  std::vector<std::string> lines;
  for (const std::string& word : split(drawable(shortened(words, 800)), ' ')) {
    if (!lines.empty() && (lines.size() >= most || fits(lines.back() + " " + word))) {
      lines.back() += " " + word;
    } else if (fits(word)) {
      lines.push_back(word);
    } else {  // A path or a code may be longer than a line.
      lines.emplace_back();
      for (const std::string& letter : each_character(word)) {
        if (lines.size() < most && !fits(lines.back() + letter)) lines.emplace_back();
        lines.back() += letter;
      }
    }
  }
  return lines;
}

}  // namespace drought
