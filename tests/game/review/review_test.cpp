#include "game/review/review.hpp"

#include "game/match/playback.hpp"
#include "game/recordings/reader.hpp"
#include "game/review/history.hpp"
#include "game/review/luck_tally.hpp"
#include "game/review/wording.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/format.hpp"
#include "tests/game/recordings/ngf_writer.hpp"
#include "tests/game/review/players.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;
using review::Review;

namespace {

Review reviewed(const Replay& replay, const review::Settings& settings = {}) {
  return review_of(review::played_game(replay), settings);
}

Review reviewed(const std::string& ngf) {
  recordings::Recording recording;
  recordings::read_chunks([left = ngf]() mutable { return std::exchange(left, {}); }, "game.ngf",
                          {}, recording.sink());
  const recordings::Recording::Game& game = recording.games.at(0);
  return review_of(review::played_game(game.pieces, game.seen.value()));
}

Review with_points(std::int64_t luck, double percentile, std::int64_t lost) {
  return {.figures = {.result = {.lines = 1}},
          .luck_points = luck,
          .luck_percentile = percentile,
          .lost_points = lost};
}

}  // namespace

TEST_CASE("a review is said in a sentence") {
  CHECK(verdict_text(with_points(-48'213, 0.17, 207'400)) ==
        "The pieces cost you 48,000 points: 1 game in 6 is this unlucky. Your placements cost "
        "210,000.");
  CHECK(
      verdict_text(with_points(950, 0.96, 0)) ==
      "The pieces gave you 950 points: 1 game in 25 is this lucky. Your placements cost nothing.");
  CHECK_THAT(verdict_text(with_points(-20, 0.52, 7)),
             Contains("cost you 20 points, which is ordinary luck"));
  CHECK_THAT(verdict_text(with_points(-900'000, 0.0001, 7)), Contains("fewer than 1 game in 100"));
  Review barren = with_points(99, 0.6, 7);
  barren.figures.result.lines = 0;
  CHECK_THAT(verdict_text(barren), Contains("made no difference"));
}

TEST_CASE("one rare piece that decides a game is only as rare as its odds") {
  review::LuckTally tally;
  tally.add({-70'000, 0, 0, 0, 0, 0, 0}, bot::even_chances, Piece::I, 2);
  CHECK(tally.sum() == near(-120'000, 10));
  CHECK(tally.percentile() == near(0.5 / 7, 0.01));
}

TEST_CASE("a blunder is drawn beside a better move, in the well as it stood") {
  const char* rules = GENERATE("classic", "modern");
  const Replay replay = played(marathon(rules, 9, "nes", 2), {.blunders = {17}, .lines = 12});
  const Review review = reviewed(replay);
  CAPTURE(rules, review.set_up, review.refusal, review.lost_points.value_or(-1));
  REQUIRE(!review.mistakes.empty());
  const review::Mistake& worst = review.mistakes[0];
  CHECK(worst.piece == 17);
  Playback playback(replay);
  while (!playback.reached({Moment::By::placed, 16})) playback.nudge();
  CHECK(worst.well == playback.game().field().well);
  CHECK(worst.next == playback.game().previews().front());
  CHECK((worst.well.fits(worst.better.cells) && worst.well.room_below(worst.better.cells) == 0));
  CHECK(std::ssize(review.course) == review.figures.pieces);
  CHECK(review.course[16].lost - review.course[15].lost == near(worst.lost_points, 1));
  CHECK(review.course.back().luck == near(*review.luck_points, 1));
  CHECK(review.course.back().lost == near(*review.lost_points, 1));
}

TEST_CASE("a review uses only what the player could see") {
  const char* rules = GENERATE("classic", "modern");
  review::PlayedGame game = review::played_game(
      played(marathon(rules, 9, "uniform", 3), {.carelessness = 0.1, .lines = 16}));
  const review::Settings settings{.taps_per_second = 12};
  const Review usual = review_of(game, settings);
  const auto turn = std::ranges::find(game.turns, 25, &review::Turn::placed);
  std::vector<Symbol> pieces = game.dealt.pieces.slice();
  const auto unseen = static_cast<std::ptrdiff_t>(turn->dealt_as + 1 + game.previews);
  std::fill(pieces.begin() + unseen, pieces.end(), pieces[unseen] == i_piece ? 1 : i_piece);
  game.dealt.pieces = pieces;
  for (review::Turn& later : std::span(turn + 1, game.turns.end())) later.made.reset();
  const Review other = review_of(game, settings);
  CHECK(other.course[25].luck == usual.course[25].luck);
  CHECK(other.course[25].lost == usual.course[25].lost);
  CHECK(other.course[26].luck != usual.course[26].luck);
}

TEST_CASE("no one is blamed for a move that they could not reach") {
  review::PlayedGame game =
      review::played_game(played(marathon("classic", 19, "nes", 1), {.lines = 8}));
  // A tetris is ready at the left wall, behind a stack that takes quick hands to get over.
  const Well well = well_of(std::vector<std::string>(11, ".#########"));
  const auto turn = std::ranges::find_if(game.turns, [](const review::Turn& one) {
    return one.placed > 0 && one.made && one.made->piece == Piece::I;
  });
  for (review::Turn& other : game.turns) other.made.reset();
  turn->well = well;
  turn->made = {Piece::I, {{{3, 11}, {4, 11}, {5, 11}, {6, 11}}}};
  const auto is_told_to_score = [&](double taps) {
    const Review review = review_of(game, {.taps_per_second = taps});
    return !review.mistakes.empty() && corner(review.mistakes[0].better.cells) == Cell{0, 0};
  };
  CHECK(is_told_to_score(20));
  CHECK(!is_told_to_score(12));
}

TEST_CASE("the tap rate is the slowest that could have made the moves") {
  const auto shown = [](double taps, int level) {
    return reviewed(played(marathon("classic", level, "nes", 1),
                           {.bot = {.pace = 0, .limits = {taps}}, .lines = 40}))
        .limits.taps_per_second;
  };
  CHECK(shown(8, 18) == 10);
  CHECK(shown(30, 29) == 30);
}

TEST_CASE("luck goes by the odds of each randomizer in turn, across a switch") {
  Setup setup = marathon("classic", 15, "bag7", 1);
  setup.plan.add(17, find_randomizer("tgm3"));
  const Replay replay = played(setup, {.lines = 14});
  const Review review = reviewed(replay);
  CHECK(review.impossible == 0);
  // A bag's seventh piece is certain, so it is no luck. It comes into view with the sixth
  // placement.
  CHECK(review.course[5].luck == review.course[4].luck);
  CHECK(review.course[12].luck == review.course[11].luck);
  CHECK(review.course[19].luck != review.course[18].luck);
  const Review as_a_bag = reviewed(replay, {.odds = find_randomizer("bag7")});
  CHECK(as_a_bag.impossible > 0);
  CHECK_THAT(verdict_text(as_a_bag), Contains("cannot have dealt") && !Contains("1 game in"));
  CHECK_THAT(notes_of(as_a_bag).back(), Contains("could not have come"));
}

TEST_CASE("recorded pieces have no odds, so only the placements are judged") {
  Setup setup = marathon("modern", 1, "bag7", 1);
  setup.sequence = deal(find_randomizer("nes"), 1, 40);
  Game game(setup);
  for (bot::Pilot pilot({.style = bot::Style::survive}); !game.over(); game.tick())
    pilot.play(game, true);
  const Review review = reviewed(game.recording());
  CHECK((!review.luck_points && !review.adjusted_score() && review.lost_points > 0));
  CHECK_THAT(verdict_text(review), Contains("unknown") && Contains("Your placements cost"));
  CHECK(reviewed(game.recording(), {.odds = find_randomizer("nes")}).luck_points);
}

TEST_CASE("a review says nothing that it cannot stand behind") {
  Setup setup = marathon("modern", 1, "bag7", 1);
  review::PlayedGame game = review::played_game(played(setup, {.blunders = {30}, .lines = 24}));
  const auto has_blunder = [](const Review& review) {
    return std::ranges::count(review.mistakes, 30, &review::Mistake::piece) != 0;
  };
  REQUIRE(has_blunder(review_of(game)));
  SECTION("the overhang of a T-spin is no mistake") {
    std::ranges::find(game.turns, 32, &review::Turn::placed)->beyond_the_valuation = true;
    CHECK(!has_blunder(review_of(game)));
    CHECK_THAT(notes_of(review_of(game)).back(), Contains("8 moves that set up a T-spin"));
  }
  SECTION("a game that is built on T-spins is not split") {
    for (std::size_t i = 9; i < game.turns.size(); i += 20)
      game.turns[i].beyond_the_valuation = true;
    const Review review = review_of(game);
    CHECK((!review.luck_points && !review.lost_points && review.mistakes.empty()));
    CHECK_THAT(verdict_text(review), Contains("T-spins"));
  }
  SECTION("nor is a sprint, or a game of a few pieces") {
    setup.mode = find_named(modes, "sprint");
    CHECK(reviewed(played(setup, {.lines = 8})).refusal == Review::Refusal::ranked_by_time);
    CHECK(reviewed(Game(zen("bag7", 1)).recording()).refusal == Review::Refusal::too_short);
  }
}

TEST_CASE("a T-spin that clears is known from its replay") {
  Setup setup = marathon("modern", 1, "bag7", 1);
  setup.well = well_of({"####......", "###...####", "####.#####"});
  setup.sequence = pieces_of("TOO");
  Game game(setup);
  game.tap(Action::rotate_right);
  for (int row = 0; row < 20; ++row) game.tap(Action::soft_drop);
  game.tap(Action::rotate_right);
  game.tap(Action::hard_drop);
  const review::PlayedGame played = review::played_game(game.recording());
  CHECK(played.turns.at(0).beyond_the_valuation);
  CHECK(played.turns.at(1).back_to_back);
}

TEST_CASE("games that top out again and again, or run against the clock, are reviewed") {
  for (const RuleSet& rules : rule_sets()) {
    for (const char* mode : {"zen", "ultra", "marathon"}) {
      Setup setup = marathon(std::string(rules.name).c_str(), rules.last_level, "uniform", 1);
      setup.mode = find_named(modes, mode);
      Game game(setup);
      RandomBits bits(1);
      while (!game.over() && game.field().locked < 80) {
        game.tap(rules.actions[bits.below(rules.actions.size())]);
        game.tick();
      }
      const Review review = reviewed(game.recording());
      CAPTURE(rules.name, mode);
      CHECK(review.figures.pieces == game.field().locked);
      CHECK((review.refusal == Review::Refusal::too_short || review.lost_points > 0));
    }
  }
}

TEST_CASE("a game that is too long is refused at once, and a review can be cancelled") {
  Game endless(zen("bag7", 1));
  drop_pieces(endless, review::most_turns + 1);
  CHECK(reviewed(endless.recording()).refusal == Review::Refusal::too_long);

  const review::PlayedGame game =
      review::played_game(played(marathon("classic", 18, "nes", 1), {.lines = 8}));
  const ProgressListener listener([](const Progress& now) {
    if (now.activity == Activity::reviewing && now.share > 0.5) throw Cancelled();
  });
  CHECK_THROWS_AS(review_of(game), Cancelled);
}

TEST_CASE("a filmed game has the same review as its replay") {
  const Replay replay = played(marathon("classic", 18, "nes", 4), {.blunders = {20}, .lines = 16});
  Film film;
  Playback playback(replay);
  while (!playback.finished()) {
    const std::int64_t ticks = playback.game().ticks();
    const Events events = playback.nudge();
    if (playback.game().ticks() > ticks) film.shoot(playback.game(), events);
  }
  const Review own = reviewed(replay);
  const Review filmed = reviewed(film.bytes());
  CHECK(filmed.misread == 0);
  CHECK(filmed.mistakes.at(0).piece == 20);
  CHECK(filmed.mistakes.at(0).lost_points == own.mistakes.at(0).lost_points);
  CHECK(filmed.course[30].luck == own.course[30].luck);
  CHECK(filmed.figures.tetrises == own.figures.tetrises);

  for (NgfFrame& frame : film.frames) {
    if (frame.piece == 9) frame.rows.fill(0x155);
  }
  const Review spoiled = reviewed(film.bytes());
  CHECK(spoiled.misread > 0);
  CHECK(spoiled.mistakes.at(0).piece == 20);
  CHECK_THAT(notes_of(spoiled).back(), Contains("misread"));
  for (NgfFrame& frame : film.frames) frame.rows = {};
  CHECK(reviewed(film.bytes()).refusal == Review::Refusal::misread);
}

TEST_CASE("real NES games are reviewed") {
  const auto file = reference_file("recordings/ngf/v2-misreads.ngf");
  if (!file) return;
  const Review review = reviewed(read(*file));
  CHECK(review.figures.result.score == 941'540);
  CHECK(review.limits.taps_per_second == 10);
  // Without its luck and its losses, a game should score about what the bot does with those hands.
  CHECK(review.adjusted_score().value() + review.lost_points.value() == near(1'150'000, 150'000));
}

TEST_CASE("a history of format 1 opens, and is written again unchanged") {
  const std::string text = read(source_file("tests/fixtures/history-1/history.txt"));
  const review::History history = review::read_history(text, "history.txt");
  REQUIRE(history.size() == 3);
  const review::HistoryEntry& first = history.begin()->second;
  CHECK((first.figures.rules->name == "classic" && first.figures.start_level == 18));
  CHECK((first.figures.result.score == 412'380 && first.luck_points == -48'213));
  CHECK(first.figures.burned_lines() == 71);
  CHECK(!history.rbegin()->second.reviewed);
  CHECK(review::history_text(history) == text);

  CHECK(review::read_history(text.substr(0, text.size() - 3), "").size() == 2);
  CHECK(review::read_history(replaced(text, "412380", "lots"), "").size() == 2);
  CHECK_THROWS_AS(review::read_history(replaced(text, "history 1", "history 2"), ""), NewerFormat);
}
