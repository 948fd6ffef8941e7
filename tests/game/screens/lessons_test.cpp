#include <cmath>

#include "game/lessons/blind_test.hpp"
#include "game/lessons/tour.hpp"
#include "tests/game/screens/player.hpp"

using namespace drought;
using namespace drought::test;

namespace {

Deduction deduced(const std::string& among, std::size_t truth, std::string_view letters) {
  const auto all = std::get<Likelihoods>(
      work::answer_to(work::Observe{find_randomizers(among), pieces_of(letters)}));
  std::vector<std::vector<double>> chances(all.size());
  std::ranges::transform(all, chances.begin(), [](const auto& one) { return one.value(); });
  return deduce(chances, truth, letters.size());
}

template <class Teacher>
void play_out(Player& player, Teacher& teacher) {
  player.sit_out_countdown();
  while (player.session.phase() == Phase::playing) {
    player.press(Action::hard_drop);
    teacher.advance();
  }
}

}  // namespace

TEST_CASE("the tour deals a real drought, and arrives at the bag's two promises") {
  const Scratch folder;
  Player player(folder.path());
  Tour tour(player.session);
  tour.start([] {});
  player.settle();
  CHECK_THAT(tour.sentence(), Contains("seed that we chose"));
  tour.next();
  play_out(player, tour);
  const std::uint64_t drought = player.session.game().telemetry().last_i_drought();
  CHECK(drought >= 24);
  CHECK_THAT(tour.sentence(),
             Contains("waited " + std::to_string(drought) + " pieces") &&
                 Contains("1 time in " + std::to_string(std::lround(std::pow(7.0 / 6, drought)))));
  while (tour.step() != Tour::Step::cards_remember) {
    tour.next();
    if (tour.bot_plays()) player.session.clock().set_speed(TickClock::fastest);
    play_out(player, tour);
  }
  CHECK_THAT(tour.sentence(), Contains("never more than 12"));
  CHECK((tour.bag_dealt().pieces == Tour::bot_pieces &&
         tour.dice_dealt().pieces == Tour::bot_pieces));
  CHECK((tour.bag_dealt().pooled().max == 12 && tour.dice_dealt().pooled().max > 30));
  tour.next();
  CHECK_THAT(tour.sentence(), Contains("1 in 49 with the bag, against 1 in 7"));
  player.close();
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("the perfect observer weighs the pieces by Bayes' rule, and names the tell") {
  const Deduction one_bag = deduced("bag7,uniform", 0, "IJLOSTZ");
  CHECK(one_bag.belief[0] == near(1 / (1 + 5040 / std::pow(7, 7)), 1e-12));
  CHECK((one_bag.tells.at(0).piece == 6 && one_bag.tells[0].ratio == near(7, 1e-9)));

  const Deduction twice = deduced("bag7,uniform,bag14", 1, "IJLJSTZJ");
  CHECK(twice.belief == std::vector<double>{0, 1, 0});
  REQUIRE(twice.tells.size() == 2);
  CHECK(
      (twice.tells[0].rival == 0 && twice.tells[0].piece == 3 && std::isinf(twice.tells[0].ratio)));
  CHECK((twice.tells[1].rival == 2 && twice.tells[1].piece == 7));

  const Deduction twins = deduced("bag7,tetrio", 0, "IJLOSTZ");
  CHECK((twins.belief[0] == near(0.5, 1e-12) && twins.tells.empty()));
}

TEST_CASE("the score knows how often guessing does as well, in sets of any size") {
  CHECK(score_of(std::vector<Guess>{{2, true}, {3, true}, {4, true}}).by_chance ==
        near(1.0 / 24, 1e-12));
  CHECK(score_of(std::vector<Guess>{{2, true}, {3, false}}).by_chance == near(2.0 / 3, 1e-12));
  CHECK(!score_of(std::vector<Guess>(4, {2, true})).beats_chance());
  CHECK(score_of(std::vector<Guess>(5, {2, true})).beats_chance());
}

TEST_CASE("blind rounds come from the whole set, cannot be switched, and are scored") {
  const Scratch folder;
  Player player(folder.path());
  BlindTest test(player.session, player.profile);
  std::array<int, 3> drawn{};
  int observer_right = 0;
  for (int round = 0; round < 30; ++round) {
    test.start_round();
    player.settle();
    player.session.next_favourite();
    play_out(player, test);
    REQUIRE(player.session.game().queue().segments().size() == 1);
    test.guess(0);
    const BlindTest::Round& played = test.round();
    REQUIRE(played.seen == player.session.game().queue().dealt().slice());
    ++drawn[played.truth];
    observer_right += played.deduction.belief[played.truth] > 0.5 ? 1 : 0;
  }
  CHECK(std::ranges::min(drawn) >= 4);
  CHECK(observer_right >= 22);
  CHECK((test.score().rounds == 30 && test.score().right == drawn[0]));
  CHECK(player.profile.choices().guesses.empty());  // the seed was chosen
  CHECK(player.files(Store::Folder::replays).empty());
}

TEST_CASE("a randomizer that no observer can follow leaves the set, and one alone is no test") {
  const Scratch folder;
  Player player(folder.path());
  BlindTest test(player.session, player.profile);
  for (const char* key : {"uniform", "nes", "tgm3"}) test.toggle(key);
  test.start_round();
  CHECK_THAT(player.told(), Contains("TGM3 has too many states"));
  test.start_round();
  CHECK_THAT(player.told(), Contains("at least two"));
  CHECK(player.session.phase() == Phase::menu);
}
