#include <fmt/core.h>

#include <cmath>

#include "game/overlay/panels.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::overlay {

void timeline_panel(const Scene& scene) {
  heading("Timeline", "a lane for each piece; red where it had waited 13");
  const Game& game = scene.session.game();
  const Queue& queue = game.queue();
  const float lane = std::round(px(13));
  const float slot = std::round(px(9));
  const float left = px(18);
  const Sketch sketch("timeline", 0, piece_kinds * lane + px(18));
  const auto slots = static_cast<std::size_t>(std::max(1.0F, (sketch.width() - left) / slot));
  const std::size_t end = queue.taken();
  const std::size_t first = std::max(game.telemetry().cleared_at(), end - std::min(end, slots));
  const auto x_of = [&](std::size_t position) {
    return left + static_cast<float>(position - first) * slot;
  };

  // Lane by lane, so that ImGui changes texture seven times and not for every piece.
  for (int piece = 0; piece < piece_kinds; ++piece) {
    const float y = piece * lane;
    sketch.label(px(6), y + lane / 2, tetrominoes.name(piece), 0.5F, scene.colour_of(piece));
    sketch.fill(left, y + lane / 2, slots * slot, 1, palette::raised);
    int waited = 0;
    for (std::size_t at = first - std::min<std::size_t>(first, classic_drought); at < end; ++at) {
      waited = queue.dealt()[at] == piece ? 0 : waited + 1;
      if (at >= first && waited >= classic_drought)
        sketch.fill(x_of(at), y + lane / 2 - px(1), slot, px(3), palette::alarm);
    }
    for (std::size_t at = first; at < end; ++at) {
      if (queue.dealt()[at] == piece)
        sketch.image(scene.block(piece, static_cast<int>(slot)), x_of(at), y + (lane - slot) / 2,
                     slot);
    }
  }
  for (std::size_t at = first; at < end; ++at) {
    if (const Queue::Border border = queue.border_before(at); border != Queue::Border::none) {
      const bool switched = border == Queue::Border::randomizer;
      sketch.fill(x_of(at) - 1, 0, switched ? px(2) : 1, piece_kinds * lane,
                  switched ? palette::warm : palette::line);
    }
    const std::size_t every = end < 100'000 ? 10 : 20;
    if ((at + 1) % every == 0 && at > first + 1 && at + 3 < first + slots) {
      sketch.label(x_of(at) + slot / 2, piece_kinds * lane + px(10), grouped(at + 1), 0.5F);
    }
  }

  const std::size_t hovered =
      first + static_cast<std::size_t>(
                  std::max(0.0F, sketch.hovered() ? (sketch.mouse().x - left) / slot : 0));
  if (sketch.hovered() && hovered < end) {
    tooltip(fmt::format("Piece {}: {}\nDealt by {}", grouped(hovered + 1),
                        tetrominoes.letter(queue.dealt()[hovered]),
                        shortened(queue.segment_at(hovered).title(), 60)));
  }
}

}  // namespace drought::overlay
