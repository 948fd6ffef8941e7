#include "game/overlay/gui.hpp"

#include <cmath>
#include <utility>

#include "game/overlay/widgets.hpp"
#include "game/theme/art.hpp"

namespace drought {
namespace {

ImGuiStyle themed_style(bool for_fingers) {
  ImGuiStyle style;
  style.WindowPadding = {14, 10};
  style.FramePadding = for_fingers ? ImVec2(10, 11) : ImVec2(8, 4);
  if (for_fingers) style.GrabMinSize = 18;
  style.ItemSpacing = {8, 5};
  style.CellPadding = {for_fingers ? 2.0F : 4.0F, 1};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = style.TabRounding = 5;
  style.ScrollbarSize = 9;
  const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots)
      style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(overlay::packed(colour));
  };
  set(palette::text, {ImGuiCol_Text});
  set(palette::faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered});
  set(palette::card,
      {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg, ImGuiCol_Tab, ImGuiCol_TableHeaderBg});
  set(palette::ground, {ImGuiCol_PopupBg});
  set(palette::raised,
      {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TableBorderLight});
  set(palette::line, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                      ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive,
                      ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
  set(palette::accent.mixed(palette::raised, 0.45),
      {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab});
  set(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
  return style;
}

void load_faces(ImFontAtlas& fonts, float scale) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.RasterizerMultiply = 1.2F;
  const float unit = std::round(overlay::font_size * scale) / overlay::font_size;
  for (int face = 0; face < std::ssize(overlay::face_sizes); ++face) {
    const std::string_view bytes = art::font(face == static_cast<int>(overlay::Face::large));
    fonts.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                               std::round(overlay::face_sizes[face] * unit), &config,
                               overlay::letter_ranges.data());
  }
  // The font has no glyph for the no-break space. ImGui can be given another in its place only
  // after the atlas is built, or from 1.92 only before.
#if IMGUI_VERSION_NUM < 19200
  fonts.Build();
#endif
  for (ImFont* font : fonts.Fonts) font->AddRemapChar(0xA0, ' ');
}

void render(SDL_Renderer* renderer, const ImDrawList& list) {
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4& box = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                        static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
    if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
    const ImDrawVert& first = list.VtxBuffer[static_cast<int>(command.VtxOffset)];
    constexpr int stride = sizeof(ImDrawVert);
    SDL_RenderSetClipRect(renderer, &clip);
    SDL_RenderGeometryRaw(renderer, reinterpret_cast<SDL_Texture*>(command.GetTexID()),
                          &first.pos.x, stride, reinterpret_cast<const SDL_Color*>(&first.col),
                          stride, &first.uv.x, stride,
                          list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace

Gui::Gui(SDL_Renderer* renderer) : renderer_(renderer), context_(ImGui::CreateContext()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Gui::~Gui() {
  if (font_texture_) SDL_DestroyTexture(font_texture_);
  ImGui::DestroyContext(context_);
}

void Gui::rebuild(float scale, bool for_fingers) {
  scale_ = scale;
  for_fingers_ = for_fingers;
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  fonts.Clear();
  load_faces(fonts, scale);
  unsigned char* pixels = nullptr;
  int width = 0;
  int height = 0;
  fonts.GetTexDataAsRGBA32(&pixels, &width, &height);
  if (font_texture_) SDL_DestroyTexture(font_texture_);
  font_texture_ =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_UpdateTexture(font_texture_, nullptr, pixels, 4 * width);
  SDL_SetTextureBlendMode(font_texture_, SDL_BLENDMODE_BLEND);
  fonts.SetTexID(overlay::id_of(font_texture_));

  // The style is set after the fonts, because from ImGui 1.92 clearing them resets its font size.
  ImGui::GetStyle() = themed_style(for_fingers);
  ImGui::GetStyle().ScaleAllSizes(scale);
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;  // The software renderer cannot filter.
}

void Gui::begin(SDL_Point pixels, float scale, bool for_fingers, double seconds) {
  if (scale != scale_ || for_fingers != for_fingers_) rebuild(scale, for_fingers);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  const Pointer::State pointer = pointer_.next();
  io.MousePos = {pointer.at.x, pointer.at.y};
  io.MouseDown[0] = pointer.down;
  // A click of the wheel scrolls five lines.
  io.MouseWheel = pointer.wheel + pointer.scrolled / (5 * std::round(overlay::font_size * scale));
  overlay::allow_tooltips(!pointer_.scrolling());
  drawn_ = true;
  ImGui::NewFrame();
}

void Gui::end() {
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int i = 0; i < data.CmdListsCount; ++i) render(renderer_, *data.CmdLists[i]);
}

}  // namespace drought
