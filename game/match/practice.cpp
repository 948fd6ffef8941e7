#include "game/match/practice.hpp"

#include "game/match/playback.hpp"

namespace drought {

Setup same_pieces(const Game& game) {
  Setup setup = game.with_whole_plans();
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
  Setup terms = game.with_whole_plans();
  const std::vector<const Queue*> queues = earlier->queues();
  for (std::size_t i = 0; i < queues.size(); ++i) {
    SwitchPlan plan;
    plan.add(*plans_in(game.setup())[i], 0, queues[i]->committed());
    plan.add(*plans_in(terms)[i], queues[i]->committed());
    *plans_in(terms)[i] = plan;
  }
  earlier->replan(terms);
  earlier->mark_as_practice();
  earlier->release_keys();
  return earlier;
}

}  // namespace drought
