#include "game/match/watcher.hpp"

#include <set>
#include <sstream>

#include "game/match/practice.hpp"
#include "game/match/seat.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "game/review/review.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/io/text.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

Watcher watcher_of(Watching rule, Seed seed = 0, bool opens = false) {
  return {rule, rule_sets().front(), seed, opens};
}

WellShape shape_with_heights(const std::string& heights) {
  Well well;
  std::istringstream numbers(heights);
  for (int x = 0, height = 0; numbers >> height; ++x) {
    for (int y = 0; y < height; ++y) well.fill({x, y}, Block::grey);
  }
  return WellShape(well);
}

std::size_t shown_in(const Game& game) { return game.previews().size(); }

}  // namespace

TEST_CASE("Hatetris deals what the original deals, under either rule set") {
  const std::optional<Path> file = reference_file("hatetris_wells.tsv");
  if (!file) return;
  int wells = 0;
  for (const std::string& line : split(trimmed(read(*file)), '\n')) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string> cells = split(line, '\t');
    for (const RuleSet& rules : rule_sets()) {
      const Piece dealt =
          Watcher(Watching::hatetris, rules, 0, true).deal(shape_with_heights(cells[0]));
      CAPTURE(line, rules.name);
      CHECK(tetrominoes.name(index_of(dealt)) == cells[1]);
    }
    ++wells;
  }
  CHECK(wells == 26);
}

TEST_CASE("Hatetris deals the piece that leaves the stack highest, and says how each would fare") {
  Watcher watcher = watcher_of(Watching::hatetris);
  CHECK(watcher.deal({}) == Piece::S);
  // An S fills the gap in the bottom row, and a Z cannot.
  CHECK(watcher.deal(shape_with_heights("0 0 1 2 2 2 2 2 2 2")) != Piece::S);
  watcher.deal(shape_with_heights("4 4 4 4 4 4 4 4 4 0"));
  const Judgement::Fate best = watcher.judgement()->fates.back();
  CHECK((best.piece == Piece::I && best.lines == 4 && best.height == 0));
}

TEST_CASE("Hatetris avoids a piece that could bring back a well, and a copy remembers its own") {
  WellShape with_an_s;
  with_an_s.lock({{{0, 0}, {1, 0}, {1, 1}, {2, 1}}});
  Watcher watcher = watcher_of(Watching::hatetris);
  Watcher earlier = watcher;
  watcher.deal(with_an_s);
  Watcher later = watcher;
  CHECK(later.deal({}) == Piece::Z);
  CHECK(later.judgement()->reason == Judgement::Reason::avoids_a_loop);
  CHECK(earlier.deal({}) == Piece::S);
}

TEST_CASE(
    "Bastet opens with I, J, L or T, and its lottery favours the worst piece by 81 to 12, 6 and "
    "1") {
  constexpr int rounds = 4000;
  const WellShape well = shape_with_heights("2 2 3 3 0 1 3 2 2 2");
  std::array<double, piece_kinds> by_rank{};
  SymbolSet openings;
  for (Seed seed = 0; seed < rounds; ++seed) {
    openings.set(index_of(watcher_of(Watching::bastet, seed, true).deal(well)));
    Watcher watcher = watcher_of(Watching::bastet, seed);
    const Piece piece = watcher.deal(well);
    const auto& fates = watcher.judgement()->fates;
    by_rank[std::ranges::find(fates, piece, &Judgement::Fate::piece) - fates.begin()] +=
        1.0 / rounds;
  }
  CHECK(tetrominoes.spell_set(openings) == "IJLT");
  constexpr std::array<double, piece_kinds> expected{0.81, 0.12, 0.06, 0.01};
  for (int rank = 0; rank < piece_kinds; ++rank)
    CHECK(by_rank[rank] == near(expected[rank], 4 * std::sqrt(expected[rank] / rounds)));
}

TEST_CASE("with a preview, Bastet deals the worst piece unless that is the one that is falling") {
  const WellShape well = shape_with_heights("4 4 4 4 4 4 4 4 4 0");
  int lotteries = 0;
  for (Seed seed = 0; seed < 60; ++seed) {
    Watcher watcher = watcher_of(Watching::bastet, seed);
    const Piece piece = watcher.deal(well, Piece::S);
    const Judgement& judgement = *watcher.judgement();
    const bool lottery = judgement.reason == Judgement::Reason::lottery;
    CHECK(lottery == (judgement.fates.front().piece == Piece::S));
    CHECK((lottery || piece == judgement.fates.front().piece));
    CHECK((judgement.fates.back().piece == Piece::I && judgement.fates.back().lines == 4));
    lotteries += lottery ? 1 : 0;
  }
  CHECK((lotteries > 0 && lotteries < 60));
}

TEST_CASE(
    "the queue keeps its pieces at a switch, and then shows only what a watcher has decided") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 1);
  const std::vector<Symbol> before = game.queue().dealt().slice();
  game.switch_to(find_randomizer("hatetris"));
  for (const std::size_t shown : {2, 1, 0, 0}) {
    drop_pieces(game, 1);
    CHECK(shown_in(game) == shown);
  }
  CHECK(game.queue().dealt().slice(0, before.size()) == before);
  CHECK(game.field().active->piece ==
        watcher_of(Watching::hatetris).deal(WellShape(game.field().well)));
  game.switch_to(find_randomizer("bastet"));
  drop_pieces(game, 2);
  CHECK(shown_in(game) == 1);
  CHECK(game.queue().judgement()->after == game.field().active->piece);
  game.switch_to(find_randomizer("bag7"));
  drop_pieces(game, 1);
  CHECK((shown_in(game) == 3 && game.queue().judgement() == nullptr));
}

TEST_CASE("after an undo, Hatetris deals for the well as it then is") {
  Setup setup = zen("hatetris", 1);
  setup.well = well_of({"#######..#", "######..##"});
  Seat seat(setup);
  Game fresh(setup);
  for (const Action action : {Action::left, Action::left, Action::hard_drop})
    tap(seat.game(), action);
  const Piece after_one_move = seat.game().field().active->piece;
  std::set<Piece> after_others;
  for (int columns = 0; columns < 5; ++columns) {
    seat.take_back(0, {});
    Game played_once = fresh;
    for (Game* game : {&seat.game(), &played_once}) {
      for (int i = 0; i < columns; ++i) tap(*game, Action::right);
      tap(*game, Action::hard_drop);
    }
    CHECK(seat.game().field().active->piece == played_once.field().active->piece);
    after_others.insert(seat.game().field().active->piece);
  }
  CHECK(after_others != std::set{after_one_move});
}

TEST_CASE("a game under a watcher has no luck to review, and an idle one is too costly to open") {
  Game game(zen("bastet", 1));
  drop_pieces(game, 30);
  CHECK(review_of(review::played_game(game.recording())).refusal ==
        review::Review::Refusal::watched);
  Replay replay = game.recording();
  CHECK_THAT(replay_text(replay), Contains("format = 7"));
  replay.outcome.pieces = 50'000;
  CHECK_THROWS_AS(verified_playback(replay_text(replay), "a"), NeedsSetting);
}
