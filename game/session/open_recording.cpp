#include "game/session/open_recording.hpp"

#include <algorithm>

#include "game/platform/perform.hpp"

namespace drought {

bool OpenRecording::order_unknown() const {
  return std::ranges::any_of(games(), [](const auto& game) { return !game.info.order; });
}

void OpenRecording::show(std::size_t game) {
  shown_ = game;
  choose_the_worst();
}

void OpenRecording::set_placed(bool placed) {
  placed_ = placed;
  findings_.clear();
  auditing_.cancel();
}

void OpenRecording::choose_the_worst() {
  if (findings_.empty()) return;
  const std::vector<Finding::Drought>& all = findings_[shown_].i_droughts;
  const auto length = [](const Finding::Drought& one) { return one.wait.length; };
  chosen_drought = std::ranges::max_element(all, {}, length) - all.begin();
}

const Finding* OpenRecording::finding() {
  if (!findings_.empty()) return &findings_[shown_];
  if (!auditing_.busy() && failure_.empty()) {
    auditing_.start([file = file_, placed = placed_] {
      return platform::perform(work::Audit{file->recording, placed});
    });
  }
  return nullptr;
}

bool OpenRecording::advance() {
  try {
    std::optional<std::vector<Finding>> done = auditing_.finished();
    if (!done) return false;
    findings_ = std::move(*done);
    choose_the_worst();
  } catch (const std::exception& error) {
    failure_ = cause_of(error);
  }
  return true;
}

std::vector<Symbol> OpenRecording::pieces_from(std::size_t game, std::uint64_t start) const {
  return file_->recording.pieces_from(game, start, shown_ == 0 && one_game());
}

std::vector<Symbol> OpenRecording::pieces() const {
  return pieces_from(std::max<std::size_t>(shown_, 1) - 1, 0);
}

std::vector<Symbol> OpenRecording::pieces_from_before(const Finding::Drought& drought) const {
  return pieces_from(drought.game, drought.wait.start - std::min(drought.wait.start, run_up));
}

}  // namespace drought
