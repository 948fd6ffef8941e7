#pragma once

#include <memory>
#include <random>

#include "game/bot/controls.hpp"
#include "game/bot/options.hpp"

namespace drought::bot {

/// A MovePicker runs search() for a pilot, with the judge that suits the mode and the bot's
/// options.
class MovePicker {
 public:
  explicit MovePicker(const Options& options)
      : options_(options), attention_(static_cast<std::uint32_t>(options.seed)) {}

  /// Returns true if the bot makes use of hold in this game.
  bool holds(const Controls& game) const;
  /// Returns nothing if no move is `reachable`.
  std::optional<Choice> pick(const Controls& game, const Allowed& reachable = {});

 private:
  bool only_survives(const Controls& game) const;
  const Evaluator& judge_for(const Controls& game);

  Options options_;
  std::shared_ptr<const Evaluator> judge_;
  std::minstd_rand attention_;
};

}  // namespace drought::bot
