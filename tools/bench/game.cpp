#include "game/bot/pilot.hpp"
#include "game/match/playback.hpp"
#include "game/match/practice.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/review/review.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "tools/bench/comparisons.hpp"
#include "tools/bench/plain_planner.hpp"
#include "tools/bench/plain_stacker.hpp"

namespace drought::bench {
namespace {

template <class Board, class Choose>
std::uint64_t play_pieces(Choose choose) {
  constexpr std::uint64_t pieces = 10'000;
  const auto dealer = find_randomizer("uniform").dealer(1);
  Board board(10, 10);
  for (std::uint64_t i = 0; i < pieces; ++i) {
    const bot::Placement move = choose(board, static_cast<Piece>(dealer->next()));
    if (board.overflows(move)) {
      board = Board(10, 10);
    } else {
      board.play(move);
    }
  }
  return pieces;
}

/// Both versions make the same moves, and so rate the same placements.
template <class Board, class Search>
std::uint64_t stack_pieces(std::size_t previews, bool hold, Search search) {
  constexpr std::size_t count = 500;
  std::vector<Piece> pieces(count + previews);
  const auto dealer = find_randomizer("nes").dealer(1);
  for (Piece& piece : pieces) piece = static_cast<Piece>(dealer->next());
  Board board(10, 20);
  std::optional<Piece> held = hold ? std::optional(Piece::O) : std::nullopt;
  for (std::size_t i = 0; i < count; ++i) {
    const bot::Hand hand{pieces[i], std::span(pieces).subspan(i + 1, previews), held};
    const bot::Choice choice = search(board, hand).value();
    if (choice.swap) held = hand.piece;
    board.play(choice.move);
  }
  return count;
}

void add_stacker(const std::string& name, std::size_t previews, bool hold) {
  add("textbook/" + name, [=, plain = PlainStacker(bot::stack::tuned)] {
    return stack_pieces<PlainBoard>(previews, hold, [&](const auto& board, const bot::Hand& hand) {
      return plain.search(board, hand);
    });
  });
  add(
      "bits/" + name,
      [=, judge = bot::stack::Stacker(bot::stack::tuned, 10)] {
        return stack_pieces<bot::Board>(previews, hold,
                                        [&](const auto& board, const bot::Hand& hand) {
                                          return bot::search(judge, board, hand);
                                        });
      },
      "textbook/" + name);
}

/// The classic bot's game from level 18, to 230 lines.
Replay classic_game() {
  Game game({.randomizer = find_randomizer("nes"),
             .seed = 1,
             .rules = find_named(rule_sets(), "classic"),
             .level = 18,
             .previews = 1});
  for (bot::Pilot pilot({.pace = 0}); !game.over() && game.field().lines < 230; game.tick())
    pilot.play(game, false);
  return game.recording();
}

/// Both versions think over the same positions, which are every tenth of a game.
template <class Think>
Work classic_thinking(const review::PlayedGame& game, Think think) {
  return [puzzles = puzzles_in(game, 10), think] {
    return static_cast<std::uint64_t>(std::ranges::count_if(
        puzzles, [&](const ClassicPuzzle& puzzle) { return think(puzzle).has_value(); }));
  };
}

void add_classic() {
  const Replay replay = classic_game();
  const review::PlayedGame game = review::played_game(replay);
  add("textbook/classic", classic_thinking(game, [](const ClassicPuzzle& puzzle) {
        return PlainPlanner(puzzle).best();
      }));
  add("bits/classic",
      classic_thinking(game, [](const ClassicPuzzle& puzzle) { return puzzle.solved(); }),
      "textbook/classic");
  // An item is a second of play.
  add(
      "review/classic",
      [replay] {
        const review::Review review = review_of(review::played_game(replay));
        return static_cast<std::uint64_t>(
            review.figures.rules->seconds(review.figures.result.ticks));
      },
      real_time);
}

constexpr bot::Options brisk_survivor{bot::Style::survive, 3};

/// Returns a replay of ten minutes at three pieces a second.
std::string bot_replay() {
  Game game({.randomizer = find_randomizer("bag7"), .mode = zen_mode});
  for (bot::Pilot pilot(brisk_survivor); game.seconds() < 600; game.tick()) pilot.play(game, false);
  return replay_text(game.recording());
}

/// What saving a game costs the frame thread.
Work snapshots_after(int pieces) {
  const auto game =
      std::make_shared<Game>(Setup{.randomizer = find_randomizer("bag7"), .mode = zen_mode});
  return [game, pieces] {
    while (game->field().locked < pieces) {
      for (const Action action : {Action::left, Action::rotate_left, Action::hard_drop}) {
        game->apply({action, true});
        game->apply({action, false});
      }
    }
    constexpr std::uint64_t count = 1000;
    std::uint64_t taken = 0;
    for (std::uint64_t i = 0; i < count; ++i) taken += game->snapshot().dealt().taken > 0 ? 1 : 0;
    return taken;
  };
}

/// Takes back one piece after another, from the end of a game at about three pieces a second.
Work undos_after(int pieces) {
  const auto game =
      std::make_shared<Game>(Setup{.randomizer = find_randomizer("bag7"), .mode = zen_mode});
  return [game, pieces, kept = std::make_shared<Checkpoints>()] {
    for (bot::Pilot pilot(brisk_survivor); game->field().locked < pieces; kept->note(*game)) {
      pilot.play(*game, false);
      game->tick();
    }
    constexpr int frames_a_second = 60;
    constexpr int count = 7 * frames_a_second;  // more than lie between two checkpoints
    Checkpoints checkpoints = *kept;
    auto undone = std::make_unique<Game>(*game);
    for (int i = 0; i < count; ++i)
      undone = taken_back(*undone, undone->field().locked - 1, checkpoints);
    return static_cast<std::uint64_t>(game->field().locked - undone->field().locked) /
           frames_a_second;
  };
}

}  // namespace

void add_game() {
  add("textbook/bot", [] {
    return play_pieces<PlainBoard>(
        [](const PlainBoard& board, Piece piece) { return board.choose(piece, bot::bcts); });
  });
  add(
      "bits/bot",
      [] {
        return play_pieces<bot::Board>([](const bot::Board& board, Piece piece) {
          return bot::choose(board, piece, bot::bcts);
        });
      },
      "textbook/bot");
  add_stacker("stack-1", 1, false);
  add_stacker("stack-3-hold", 3, true);
  add_classic();
  // An item is a second of play, so the rate is a multiple of real time.
  add(
      "replay/verify",
      [text = bot_replay()] {
        return static_cast<std::uint64_t>(verified_playback(text, "replay").game().seconds());
      },
      real_time);
  add("save/a-million-pieces", snapshots_after(1'000'000), real_time);
  // Real time is one undo a frame.
  add("undo/ten-thousand-pieces", undos_after(10'000), real_time);
}

}  // namespace drought::bench
