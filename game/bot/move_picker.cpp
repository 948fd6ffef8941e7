#include "game/bot/move_picker.hpp"

#include "game/bot/dig.hpp"
#include "game/bot/situation.hpp"
#include "game/bot/stack.hpp"
#include "game/bot/survive.hpp"

namespace drought::bot {

/// The classic bot stacks by a search of its own, and comes here only when it has no preview.
bool MovePicker::only_survives(const Controls& game) const {
  return !game.mode().has_garbage() &&
         (options_.style == Style::survive || game.rule_set().polls_keys);
}

bool MovePicker::holds(const Controls& game) const {
  return options_.holds && !only_survives(game) && game.rule_set().uses(Action::hold);
}

const Evaluator& MovePicker::judge_for(const Controls& game) {
  if (game.mode().has_garbage()) {
    judge_ = std::make_shared<dig::Digger>(game.mode().digs() ? dig::for_digging : dig::for_versus,
                                           game.rows_waiting());
  } else if (!judge_ && only_survives(game)) {
    judge_ = std::make_shared<Survivor>(bcts);
  } else if (!judge_) {
    judge_ = std::make_shared<stack::Stacker>(stack::tuned, Well::width);
  }
  return *judge_;
}

std::optional<Choice> MovePicker::pick(const Controls& game, const Allowed& reachable) {
  const Playfield& field = game.rules().field();
  const Evaluator& judge = judge_for(game);
  const Board board = board_of(field.well, Well::visible, field.garbage);
  std::vector<Piece> previews = game.previews();
  previews.resize(
      std::min<std::size_t>(previews.size(), only_survives(game) ? 0 : options_.previews));
  const Hand hand{field.active->piece, previews, holds(game) ? field.held : std::nullopt,
                  field.hold_used};
  if (options_.overlooks > 0) {
    const auto noticed = [&](const Choice& choice) {
      return std::cmp_greater_equal(attention_() % 100, options_.overlooks) &&
             (!reachable || reachable(choice));
    };
    if (std::optional<Choice> choice = search(judge, board, hand, noticed)) return choice;
  }
  return search(judge, board, hand, reachable);
}

}  // namespace drought::bot
