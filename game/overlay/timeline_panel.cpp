#include <cmath>

#include "game/overlay/panels.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

/// Draws as many of the latest pieces as fit.
class Timeline {
 public:
  explicit Timeline(const Scene& scene)
      : scene_(scene),
        queue_(scene.source.game ? &scene.source.game->queue() : nullptr),
        slots_(static_cast<std::size_t>(std::max(1.0F, (sketch_.width() - left_) / slot_))),
        end_(queue_ ? queue_->taken() : 0),
        first_(std::max(scene.telemetry.cleared_at(), end_ - std::min(end_, slots_))) {}

  void draw() const {
    // Drawing lane by lane makes ImGui change texture seven times, and not for every piece.
    for (int piece = 0; piece < piece_kinds; ++piece) draw_lane(piece);
    for (std::size_t at = first_; at < end_; ++at) draw_marks(at);
    if (!sketch_.hovered()) return;
    const std::size_t at =
        first_ + static_cast<std::size_t>(std::max(0.0F, (sketch_.mouse().x - left_) / slot_));
    if (at >= end_) return;
    tooltip(tr("Piece {number}: {piece}", at + 1, tetrominoes.name(queue_->dealt()[at])) + "\n" +
            tr("Dealt by {randomizer}", shortened(queue_->segment_at(at).title(), 60)));
  }

 private:
  float x_of(std::size_t position) const {
    return left_ + static_cast<float>(position - first_) * slot_;
  }

  void draw_lane(int piece) const {
    const float middle = (piece + 0.5F) * lane_;
    sketch_.label(px(6), middle, tetrominoes.name(piece), 0.5F, scene_.colour_of(piece));
    sketch_.fill(left_, middle, slots_ * slot_, 1, palette::raised);
    int waited = 0;
    for (std::size_t at = first_ - std::min<std::size_t>(first_, classic_drought); at < end_;
         ++at) {
      waited = queue_->dealt()[at] == piece ? 0 : waited + 1;
      if (at >= first_ && waited >= classic_drought)
        sketch_.fill(x_of(at), middle - px(1), slot_, px(3), palette::alarm);
    }
    for (std::size_t at = first_; at < end_; ++at) {
      if (queue_->dealt()[at] != piece) continue;
      sketch_.image(scene_.block(piece, static_cast<int>(slot_)), x_of(at), middle - slot_ / 2,
                    slot_);
    }
  }

  void draw_marks(std::size_t at) const {
    const float height = piece_kinds * lane_;
    const Queue::Border border = queue_->border_before(at);
    if (border == Queue::Border::randomizer)
      sketch_.fill(x_of(at) - 1, 0, px(2), height, palette::warm);
    if (border == Queue::Border::bag) sketch_.fill(x_of(at) - 1, 0, 1, height, palette::line);
    const std::size_t every = end_ < 100'000 ? 10 : 20;
    if ((at + 1) % every == 0 && at > first_ + 1 && at + 3 < first_ + slots_) {
      sketch_.label(x_of(at) + slot_ / 2, height + px(10), grouped(at + 1), 0.5F);
    }
  }

  const Scene& scene_;
  /// This is null if there is no game, and then there are no pieces to draw.
  const Queue* queue_;
  float lane_ = std::round(px(13));
  float slot_ = std::round(px(9));
  float left_ = px(18);
  Sketch sketch_{"timeline", 0, piece_kinds * lane_ + px(18)};
  std::size_t slots_;
  std::size_t end_;
  std::size_t first_;
};

}  // namespace

void timeline_panel(const Scene& scene) {
  heading(tr("Timeline"),
          tr("a lane for each piece; red where it had waited 13, gold at a switch"));
  Timeline(scene).draw();
}

}  // namespace drought::overlay
