#include "game/lessons/tour.hpp"

#include <fmt/format.h>

#include "game/platform/perform.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {

Tour::Facts Tour::find_facts() {
  const Randomizer dice = find_randomizer("uniform");
  const auto long_run = [](const Randomizer& randomizer) {
    return platform::perform(work::Foresee{.randomizer = randomizer, .with_odds = false}).figures;
  };
  Facts facts{.dice = long_run(dice), .bag = long_run(find_randomizer("bag7"))};
  // An early I, and then a drought that is long enough to hurt and short enough to sit through.
  constexpr std::size_t early = 3;
  constexpr std::uint64_t least = 24;
  std::array<Symbol, 32> pieces{};
  while (facts.drought < least) {
    dice.dealer(++facts.seed)->deal(pieces);
    const std::string letters = tetrominoes.spell(pieces);
    const std::size_t first = letters.find('I');
    const std::size_t second = letters.find('I', first + 1);
    if (first >= early || second == std::string::npos) continue;
    facts.relief = second;
    facts.drought = second - first - 1;
  }
  return facts;
}

void Tour::start(const std::function<void()>& ready) {
  session_.errand().start("Preparing the tour", [this, ready]() -> Errand::Then {
    return [this, ready, facts = find_facts()] {
      facts_ = facts;
      step_ = Step::about_dice;
      dice_dealt_ = bag_dealt_ = {};
      ready();
    };
  });
}

void Tour::play(const char* randomizer, bool bot) {
  session_.play({.randomizer = find_randomizer(randomizer),
                 .seed = facts_.seed,
                 .mode = zen_mode,
                 .previews = 1,
                 .bot = bot},
                true, Lesson::tour, bot::Options{.pace = 3});
  if (bot) session_.clock().set_speed(TickClock::fastest - 1);
}

void Tour::next() {
  step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  if (step_ == Step::play_dice || step_ == Step::bot_dice) {
    play("uniform", bot_plays());
  } else if (step_ == Step::play_bag || step_ == Step::bot_bag) {
    play("bag7", bot_plays());
  } else {
    session_.end_game();
  }
}

std::int64_t Tour::pieces_to_play() const {
  if (bot_plays()) return bot_pieces;
  return step_ == Step::play_dice ? static_cast<std::int64_t>(facts_.relief) + 1 : 3 * piece_kinds;
}

void Tour::advance() {
  if (session_.lesson() != Lesson::tour || session_.phase() != Session::Phase::playing) return;
  const Game& game = session_.game();
  if (bot_plays()) {
    Meter meter;  // a frame may have taken the bot past its last piece
    meter.add(
        game.queue().dealt().slice(0, std::min<std::size_t>(game.queue().taken(), bot_pieces)));
    (step_ == Step::bot_dice ? dice_dealt_ : bag_dealt_) = meter.tally();
  }
  if (game.field().locked >= pieces_to_play()) next();
}

std::string Tour::title() const {
  if (step_ <= Step::after_dice) return "Dice";
  if (step_ <= Step::after_bag) return "Cards";
  if (step_ <= Step::dice_forget) return "Dice forget";
  return step_ <= Step::cards_remember ? "Cards remember" : "Dice or cards?";
}

std::string Tour::sentence() const {
  const Meter& played = session_.game().telemetry().running();
  switch (step_) {
    case Step::about_dice:
      return "First the uniform randomizer rolls a die for every piece, from a seed that we chose "
             "for its real drought.";
    case Step::play_dice:
      if (played.pieces() > facts_.relief) return "There it is at last.";
      if (played.drought(i_piece) >= classic_drought)
        return "Still no I, and the die owes you nothing.";
      return "Keep one column open for the long I.";
    case Step::after_dice:
      return fmt::format(
          "You waited {} pieces for the long I, and dice make you wait that long 1 time in {:.0f}.",
          facts_.drought, 1 / facts_.dice.droughts[i_piece].at_least(facts_.drought));
    case Step::about_bag:
      return "Now the 7-bag shuffles one of each piece, like cards, and deals them all before it "
             "shuffles again.";
    case Step::play_bag: return "Watch the bag empty and refill as you play.";
    case Step::after_bag:
      return fmt::format("Every bag has an I in it, so your longest wait for one was only {}.",
                         played.max_drought(i_piece));
    case Step::bot_dice:
      return fmt::format(
          "The bot plays {} pieces with dice, and every wait for a piece is counted.",
          grouped(bot_pieces));
    case Step::dice_forget:
      return fmt::format("The longest wait was {}, and dice set no limit at all.",
                         dice_dealt_.pooled().max);
    case Step::bot_bag: return "Now it plays as many from the 7-bag.";
    case Step::cards_remember:
      return fmt::format("However long you play, a wait under the 7-bag is never more than {}.",
                         facts_.bag.pooled.max.value());
    case Step::repeats: break;
  }
  return fmt::format(
      "The first bar is the same piece twice running: {} with the bag, against {} with dice.",
      one_in(facts_.bag.repeat_rate), one_in(facts_.dice.repeat_rate));
}

}  // namespace drought
