#include <cmath>

#include "game/overlay/panels.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

void piece_row(const Scene& scene, int piece) {
  const Subject& subject = scene.whole;
  const Figures* long_run = scene.current.long_run();
  const std::uint64_t drought = scene.telemetry.running().drought(piece);
  piece_cell(scene, piece);
  cell(grouped(drought), palette::of_drought(drought));
  cell(grouped(subject.tally.droughts[piece].max));
  if (long_run)
    explain(tr("Long run: {value}", max_text(*long_run, long_run->droughts[piece].max)));
  const std::uint64_t count = subject.tally.counts[piece];
  if (!narrow())
    cell(count < 100'000 ? grouped(count) : tr_in("thousands", "{number}k", count / 1000));
  cell(percent(subject.played.frequency[piece], 1));
  explain(tr_n("Dealt {count} time", "Dealt {count} times", count));
  cell(long_run ? percent(long_run->frequency[piece], 1) : "-", palette::warm);
  cell(scene.odds ? percent(std::round(scene.odds->piece[piece] * 1000) / 1000, 0) : "-",
       palette::accent);
  explain(tr(
      "The chance that this is the first piece after the queue, going only by what you have seen"));
}

void heat_map(const Scene& scene) {
  const Subject& subject = scene.current;
  const float side = std::round(ImGui::GetTextLineHeight() + px(narrow() ? 14 : 2));
  const Sketch sketch("pairs", (piece_kinds + 1) * side, (piece_kinds + 1) * side);
  double most = 0;
  for (const auto& row : subject.played.pairs) most = std::max(most, std::ranges::max(row));
  sketch.label(side * 0.4F, side / 2, ">", 0.5F);
  for (int a = 0; a < piece_kinds; ++a) {
    sketch.label(side * 0.4F, (a + 1.45F) * side, tetrominoes.name(a), 0.5F, scene.colour_of(a));
    sketch.label((a + 1.45F) * side, side / 2, tetrominoes.name(a), 0.5F, scene.colour_of(a));
    for (int b = 0; b < piece_kinds; ++b) {
      const double heat = most > 0 ? subject.played.pairs[a][b] / most : 0;
      sketch.fill((b + 1) * side, (a + 1) * side, side - px(1), side - px(1),
                  palette::ground.mixed(palette::accent, heat));
    }
  }
  if (!sketch.hovered()) return;
  const int a = std::min(static_cast<int>(sketch.mouse().y / side), piece_kinds) - 1;
  const int b = std::min(static_cast<int>(sketch.mouse().x / side), piece_kinds) - 1;
  if (a < 0 || b < 0) {
    tooltip(tr(
        "Pairs: how often the row's piece is followed by the column's. Brighter is more often."));
    return;
  }
  tooltip(
      tr_n("{first} then {second}: {count} time, {percentage}",
           "{first} then {second}: {count} times, {percentage}", subject.tally.pairs[a][b],
           tetrominoes.name(a), tetrominoes.name(b), percent(subject.played.pairs[a][b])) +
      "\n" +
      tr("Long run: {value}", subject.forecast ? percent(subject.long_run()->pairs[a][b]) : "-"));
}

}  // namespace

void piece_cell(const Scene& scene, int piece) {
  ImGui::TableNextColumn();
  const Sketch mark("mark", px(34), ImGui::GetTextLineHeight());
  const float size = std::round(px(13));
  mark.image(scene.block(piece, static_cast<int>(size)), 0, px(1), size);
  mark.label(px(24), mark.height() / 2, tetrominoes.name(piece), 0.5F, scene.colour_of(piece));
}

void pieces_panel(const Scene& scene) {
  ImGui::Spacing();
  const float width = narrow() ? 0 : ImGui::GetContentRegionAvail().x - px(156);
  std::vector<std::string> headings{
      tr_in("heading of a column", "Piece"),
      // Translators: This is the length of the piece's present drought. These headings are tight.
      tr_in("heading of a column", "waiting"), tr_in("heading of a column", "longest"),
      tr_in("heading of a column", "count"), tr_in("heading of a column", "share"),
      tr_in("heading of a column", "long run"),
      // Translators: This is the chance that the piece is the first one after the queue.
      tr_in("heading of a column", "unseen")};
  if (narrow()) headings.erase(headings.begin() + 3);  // The count has no room.
  if (begin_table("pieces", headings, 36, width)) {
    for (int piece = 0; piece < piece_kinds; ++piece) {
      ImGui::PushID(piece);
      piece_row(scene, piece);
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  narrow() ? heading(tr("Pairs"), tr("how often a row's piece is followed by a column's"))
           : ImGui::SameLine(0, px(20));
  heat_map(scene);
}

}  // namespace drought::overlay
