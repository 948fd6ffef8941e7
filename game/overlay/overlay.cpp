#include "game/overlay/overlay.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "game/overlay/panels.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

using namespace overlay;

struct Page {
  /// This names the page in the file of choices.
  std::string_view name;
  Message title;
};

constexpr std::array<Page, 5> pages{{{"simple", marked_in("page of the overlay", "Simple")},
                                     {"live", marked_in("page of the overlay", "Live")},
                                     {"compare", marked_in("page of the overlay", "Compare")},
                                     {"design", marked_in("page of the overlay", "Design")},
                                     {"holes", marked_in("page of the overlay", "Holes")}}};
constexpr std::size_t design_page = 3;

Subject subject_of(const Usage& usage, Forecasts& forecasts) {
  const auto& randomizer = usage.source.randomizer;
  return {usage.source, usage.tally, figures_of(usage.tally),
          randomizer ? forecasts.find(*randomizer) : nullptr,
          randomizer && forecasts.awaits(*randomizer)};
}

void live_tab(const Scene& scene) {
  const Subject& current = scene.current;
  if (narrow()) text(scene.seed_text(), palette::faint);
  if (current.source.watches_well()) judgement_panel(scene);
  figures_panel(scene);
  const std::string title = shortened(current.source.title(), 32);
  heading(tr("Droughts by length"),
          current.source.watches_well()
              ? tr("{randomizer} in this game", title)
              : tr("Bars: {randomizer} in this game. Curve: its long run.", title));
  const float spare = std::max(0.0F, ImGui::GetWindowHeight() - px(650));
  histogram("droughts", {0, px(128) + std::min(spare, px(narrow() ? 0 : 120))},
            &current.played.pooled, current.forecast ? &current.long_run()->pooled : nullptr);
  timeline_panel(scene);
  pieces_panel(scene);
  if (scene.used.size() > 1) used_rows_panel("used", tr("Used so far"), scene.used);
}

void compare_tab(const Scene& scene, Forecasts& forecasts) {
  std::vector<Subject> previous;
  previous.reserve(scene.source.previous_game.size());
  for (const Usage& usage : scene.source.previous_game)
    previous.push_back(subject_of(usage, forecasts));
  if (!scene.used.empty()) used_rows_panel("this", tr("This game"), scene.used);
  if (!previous.empty()) used_rows_panel("before", tr("The game before"), previous);
  used_histograms_panel(scene.used, previous);
}

}  // namespace

Overlay::Overlay(SDL_Renderer* renderer, Profile& profile, BlockTexture block, bool recall)
    : gui_(renderer),
      profile_(profile),
      block_(std::move(block)),
      pages_offered_(pages.size() - 1) {
  const Page* last = find_named(pages, profile.choices().overlay_page);
  if (recall && last != nullptr) page_ = last - pages.data();
}

void Overlay::open_page(std::size_t page) {
  page_ = page;
  profile_.remember([&](Choices& choices) { choices.overlay_page = pages[page].name; });
}

void Overlay::turn_page() { open_page((shown_page() + 1) % pages_offered_); }

void Overlay::open_designer(const std::optional<Design>& design) {
  page_ = design_page;
  if (!design) return;
  design_ = *design;
  designer_.leave_alone();
}

/// ImGui's own tabs change a frame after the click, which may never be drawn.
void Overlay::page_buttons() {
  const float gap = px(4);
  const float share =
      std::min(px(96), (ImGui::GetContentRegionAvail().x + gap) / pages_offered_ - gap);
  std::vector<float> needed;
  for (const Page& page : std::span(pages).first(pages_offered_))
    needed.push_back(text_width(tr(page.title)) + px(8));
  // The buttons are equal, unless a title needs more than its share.
  const bool equal = std::ranges::max(needed) <= share;
  const float mean = std::accumulate(needed.begin(), needed.end(), 0.0F) / pages_offered_;
  for (std::size_t page = 0; page < pages_offered_; ++page) {
    if (page > 0) ImGui::SameLine(0, gap);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          packed(page == shown_page() ? palette::line : palette::card));
    ImGui::PushID(static_cast<int>(page));
    if (button("##page", tr(pages[page].title), equal ? share : share * needed[page] / mean))
      open_page(page);
    ImGui::PopID();
    ImGui::PopStyleColor();
  }
  ImGui::Separator();
}

bool Overlay::advance(double seconds, const Randomizer& next) {
  // Asking ahead also compiles their tables, so that Tab never has to.
  forecasts_.find(next);
  for (const Randomizer& favourite :
       profile_.collection().with_keys(profile_.settings().favourites)) {
    forecasts_.find(favourite);
  }
  const bool touched = gui_.advance(seconds);
  const bool designed = designer_.poll();
  try {
    return forecasts_.poll() || designed || touched;
  } catch (const std::runtime_error& error) {
    profile_.warn(error.what(), forecasts_.last_failed().name());
    return true;
  }
}

void Overlay::draw(const Place& place, const Source& source, double seconds) {
  const SDL_Rect& area = place.area;
  const Telemetry no_game;
  const Telemetry& telemetry = source.game ? source.game->telemetry() : no_game;
  Scene scene{source, telemetry, profile_};
  scene.block = block_;
  scene.ask = place.ask;
  scene.whole.tally = telemetry.counted().tally();
  scene.whole.played = figures_of(scene.whole.tally);
  if (source.upcoming.randomizer) forecasts_.put_first(*source.upcoming.randomizer);
  scene.current = subject_of({source.upcoming}, forecasts_);
  constexpr std::size_t most_shown = 40;
  for (const Usage& usage : telemetry.usages(most_shown)) {
    scene.used.push_back(subject_of(usage, forecasts_));
    if (usage.source.randomizer == scene.current.source.randomizer)
      scene.current = scene.used.back();
  }
  if (!source.game) {
    odds_ = {};
  } else if (scene.current.forecast) {
    scene.odds = odds_.update(source.game->queue(), *scene.current.forecast);
  }

  if (shown) shown->clear();
  list_text_in(shown);
  gui_.begin(place.window, static_cast<float>(place.scale), place.for_fingers, seconds);
  ImGui::SetNextWindowPos({static_cast<float>(area.x), static_cast<float>(area.y)});
  ImGui::SetNextWindowSize({static_cast<float>(area.w), static_cast<float>(area.h)});
  ImGui::Begin("overlay", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground);
  pages_offered_ = pages.size() - (source.holes ? 0 : 1);
  picker_panel(scene, shown_page() != 0, place.close);
  page_buttons();
  // The page scrolls by itself, so that the buttons stay in reach. Its scroll bar is in the margin.
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::SetNextWindowContentSize({width - px(5), 0});
  ImGui::BeginChild(std::string(pages[shown_page()].name).c_str(),
                    {width + ImGui::GetStyle().WindowPadding.x / 2, 0});
  switch (shown_page()) {
    case 0: simple_panel(scene); break;
    case 1: live_tab(scene); break;
    case 2: compare_tab(scene, forecasts_); break;
    case design_page: designer_panel(scene, design_, designer_); break;
    default: holes_panel(scene, forecasts_.find(*source.holes));
  }
  ImGui::EndChild();
  ImGui::End();
  gui_.end();
}

}  // namespace drought
