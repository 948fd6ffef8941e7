#include "game/match/checkpoints.hpp"

#include <algorithm>

namespace drought {

std::int64_t Moment::reading(const Game& game) const {
  if (by == By::ticks) return game.ticks();
  if (by == By::taken) return static_cast<std::int64_t>(game.queue().taken());
  const Playfield& field = game.field();
  return field.active || field.locked == 0 ? field.locked : field.locked - 1;
}

void Checkpoints::add(const Game& game) {
  constexpr std::size_t most = 64;
  if (games_.size() == most) {
    for (std::size_t i = 0; i < most / 2; ++i) games_[i] = games_[2 * i + 1];
    games_.resize(most / 2);
    spacing_ *= 2;
  }
  games_.push_back(std::make_shared<const Game>(game));
  next_ = steps_in(game) + spacing_;
}

const Game* Checkpoints::before(Moment moment) const {
  const auto later =
      std::ranges::find_if(games_, [&](const auto& game) { return moment.has_come(*game); });
  return later == games_.begin() ? nullptr : (later - 1)->get();
}

void Checkpoints::cut_to(const Game& game) {
  std::erase_if(games_, [&](const auto& one) { return steps_in(*one) > steps_in(game); });
  next_ = (games_.empty() ? 0 : steps_in(*games_.back())) + spacing_;
}

}  // namespace drought
