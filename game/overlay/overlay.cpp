#include "game/overlay/overlay.hpp"

#include "game/overlay/panels.hpp"

namespace drought {
namespace {

using namespace overlay;

Subject subject_of(const Usage& usage, Forecasts& forecasts) {
  const auto& randomizer = usage.source.randomizer;
  return {usage.source, usage.tally, figures_of(usage.tally),
          randomizer ? forecasts.find(*randomizer) : nullptr};
}

void live_tab(const Scene& scene) {
  const Subject& current = scene.current;
  figures_panel(scene);
  heading("Droughts by length", "bars: this game, all seven pieces; curve: the long run");
  const float spare = std::max(0.0F, ImGui::GetWindowHeight() - px(650));
  histogram("droughts", {0, px(128) + std::min(spare, px(narrow() ? 0 : 120))},
            &current.played.pooled, current.forecast ? &current.long_run()->pooled : nullptr);
  timeline_panel(scene);
  pieces_panel(scene);
  used_rows_panel(scene);
}

template <class Content>
void tab(const char* title, Content content) {
  if (!ImGui::BeginTabItem(title)) return;
  // It scrolls by itself, so that the tabs stay in reach. Its scroll bar stands in the margin.
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::SetNextWindowContentSize({width - px(5), 0});
  ImGui::BeginChild("page", {width + ImGui::GetStyle().WindowPadding.x / 2, 0});
  content();
  ImGui::EndChild();
  ImGui::EndTabItem();
}

}  // namespace

Overlay::Overlay(SDL_Renderer* renderer, Session& session, Profile& profile, BlockTexture block)
    : gui_(renderer), session_(session), profile_(profile), block_(std::move(block)) {}

bool Overlay::advance(double seconds) {
  // Asking ahead also compiles their tables, so that Tab never has to.
  forecasts_.find(session_.plan().randomizer);
  for (const Randomizer& favourite :
       profile_.collection().with_keys(profile_.settings().favourites)) {
    forecasts_.find(favourite);
  }
  const bool touched = gui_.advance(seconds);
  const bool designed = designer_.poll();
  try {
    return forecasts_.poll() || designed || touched;
  } catch (const std::runtime_error& error) {
    profile_.warn(error.what());
    return true;
  }
}

void Overlay::draw(const Place& place, double seconds) {
  const SDL_Rect& area = place.area;
  const Game& game = session_.game();
  Scene scene{session_, profile_};
  scene.block = block_;
  scene.current = subject_of({game.queue().upcoming()}, forecasts_);
  constexpr std::size_t most_shown = 40;
  for (const Usage& usage : game.telemetry().usages(most_shown)) {
    scene.used.push_back(subject_of(usage, forecasts_));
    if (usage.source.randomizer == scene.current.source.randomizer)
      scene.current = scene.used.back();
  }
  if (session_.phase() == Session::Phase::menu) {
    odds_ = {};  // the menu hides the queue
  } else if (scene.current.forecast) {
    scene.odds = odds_.update(game.queue(), *scene.current.forecast);
  }

  gui_.begin(place.window, static_cast<float>(place.scale), place.for_fingers, seconds);
  ImGui::SetNextWindowPos({static_cast<float>(area.x), static_cast<float>(area.y)});
  ImGui::SetNextWindowSize({static_cast<float>(area.w), static_cast<float>(area.h)});
  ImGui::Begin("overlay", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground);
  picker_panel(scene, place.close);
  if (ImGui::BeginTabBar("tabs")) {
    tab("Live", [&] { live_tab(scene); });
    tab("Compare", [&] {
      used_rows_panel(scene);
      used_histograms_panel(scene);
    });
    tab("Design", [&] { designer_panel(scene, design_, designer_); });
    ImGui::EndTabBar();
  }
  ImGui::End();
  gui_.end();
}

}  // namespace drought
