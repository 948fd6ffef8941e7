#include "game/match/practice.hpp"

#include "game/match/playback.hpp"

namespace drought {

Setup same_pieces(const Game& game) {
  Setup setup = game.setup();
  setup.plan = game.queue().whole_plan();
  setup.bot = false;
  setup.practice = setup.same_pieces = true;
  return setup;
}

std::unique_ptr<Game> taken_back(const Game& game, std::int64_t placed, Checkpoints& checkpoints) {
  const Moment moment{Moment::By::placed, placed};
  Replay replay = game.recording();
  replay.outcome.ending = Ending::none;  // A game that was given up there would end again.
  Playback playback(std::move(replay), checkpoints, moment);
  while (!playback.reached(moment)) playback.nudge();
  std::unique_ptr<Game> earlier = playback.release();
  checkpoints.cut_to(*earlier);

  // The moves that made the later switches are gone, so the plan takes those over.
  const std::size_t dealt = earlier->queue().dealt().size();
  SwitchPlan plan;
  plan.add(game.setup().plan, 0, dealt);
  plan.add(game.queue().whole_plan(), dealt);
  earlier->replan(plan);
  earlier->mark_as_practice();
  earlier->release_keys();
  return earlier;
}

}  // namespace drought
