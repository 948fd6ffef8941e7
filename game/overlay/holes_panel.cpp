#include <algorithm>

#include "game/overlay/panels.hpp"
#include "game/profile/shelves.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

/// Draws this game's share of each column as a bar, and the long run's as a line across it.
void columns_chart(const HoleCounts& counts, const Figures* long_run) {
  const auto played = [&](int column) {
    return counts.holes > 0 ? static_cast<double>(counts.by_column[column]) / counts.holes : 0;
  };
  const auto expected = [&](int column) { return long_run ? long_run->frequency[column] : 0; };
  double top = 0.2;
  for (int column = 0; column < Well::width; ++column)
    top = std::max({top, played(column), expected(column)});

  const Sketch sketch("columns", 0,
                      std::clamp(ImGui::GetContentRegionAvail().y - px(24), px(130), px(220)));
  const float slot = sketch.width() / Well::width;
  const float floor = sketch.height() - px(20);
  const auto level = [&](double share) {
    return floor - static_cast<float>(share / top) * (floor - px(6));
  };
  sketch.fill(0, floor, sketch.width(), 1, palette::line);
  for (int column = 0; column < Well::width; ++column) {
    const float x = column * slot;
    sketch.fill(x + 0.2F * slot, level(played(column)), 0.6F * slot, floor - level(played(column)),
                palette::accent.faded(0.8));
    if (long_run)
      sketch.fill(x + 0.08F * slot, level(expected(column)) - px(1), 0.84F * slot, px(2),
                  palette::warm);
    sketch.label(x + slot / 2, floor + px(11), hole_columns().name(column), 0.5F);
  }
  if (!sketch.hovered()) return;
  const int column = std::clamp(static_cast<int>(sketch.mouse().x / slot), 0, Well::width - 1);
  tooltip(tr("Column {number}", column + 1) + "\n" +
          tr("This game: {some} in {all}", counts.by_column[column], counts.holes) + "\n" +
          tr("Long run: {value}", long_run ? percent(expected(column)) : "-"));
}

}  // namespace

void holes_panel(const Scene& scene, const Forecast* forecast) {
  const Randomizer& randomizer = *scene.source.holes;
  const Figures* long_run = forecast ? &forecast->figures : nullptr;
  HoleCounts counts;
  if (const Game* game = scene.source.game;
      game != nullptr &&
      game->garbage()->counts().start == game->garbage()->holes().upcoming().start)
    counts = game->garbage()->counts();

  ImGui::Spacing();
  ImGui::AlignTextToFramePadding();
  text(tr("Holes in the garbage"), palette::accent);
  const std::string title = tr_asset(randomizer.info().title);
  same_line_if_room(button_width(title) + px(13));
  if (randomizer_button("##holes", title, ImGui::GetContentRegionAvail().x))
    scene.source.pick_holes();
  if (const std::string about = sentence_about(randomizer); !about.empty())
    text(with_full_stop(about));

  figure(tr("Repeats"), repeats_text(long_run),
         long_run != nullptr && long_run->sampled != 0
             ? tr("How often a hole is right under the last one, in a sample. Such rows clear "
                  "together.")
             : tr("How often a hole is right under the last one. Such rows clear together."));
  if (counts.holes > 1)
    text(tr("So far: {some} in {all}", counts.repeats, counts.holes - 1), palette::faint);

  ImGui::Dummy({0, px(10)});
  text(tr("Where the holes fall"), palette::accent);
  text(tr("Bars: each column's holes so far. Lines: its share in the long run."));
  columns_chart(counts, long_run);
}

}  // namespace drought::overlay
