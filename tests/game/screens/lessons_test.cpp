#include <cmath>

#include "game/screens/parts/blind_scoring.hpp"
#include "game/views/toy_pictures.hpp"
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

void play_out(Player& player) {
  player.sit_out_countdown();
  while (player.phase() == Phase::playing) player.press(Action::hard_drop);
}

std::string card(Player& player) { return player.screens.page().paragraphs.at(0); }

void take_tour(Player& player) {
  open_tour(player.screens);
  for (int toy = 0; toy < 3; ++toy) player.activate("next");
}

}  // namespace

TEST_CASE("the tour deals a real drought, and arrives at the bag's two promises") {
  const Scratch folder;
  Player player(folder.path());
  take_tour(player);
  CHECK_THAT(card(player), Contains("We picked a game"));
  player.activate("next");
  play_out(player);
  const std::uint64_t drought = player.game().telemetry().last_i_drought();
  CHECK(drought >= 24);
  CHECK_THAT(card(player),
             Contains("You waited " + std::to_string(drought) + " pieces") &&
                 Contains("1 time in " + std::to_string(std::lround(std::pow(7.0 / 6, drought)))));

  std::string cards;
  while (!player.offers("done")) {
    player.activate("next");
    if (!player.match().has_person()) player.match().clock().set_speed(TickClock::fastest);
    play_out(player);
    cards += card(player);
  }
  CHECK(std::stoi(cards.substr(cards.find("The longest wait was ") + 21)) > 30);
  CHECK_THAT(cards, Contains("never more than 12") && Contains("1 in 49 with the bag, and 1 in 7"));
  player.close();
  CHECK((player.files(Store::Folder::replays).empty() && player.records().lifetimes.empty()));
}

TEST_CASE("the tour says only what happened in a game that was skipped, and Esc goes back a card") {
  const Scratch folder;
  Player player(folder.path());
  take_tour(player);
  const std::string first = card(player);
  player.activate("next");
  player.sit_out_countdown();
  player.press(Action::hard_drop, 2);
  player.pause();
  player.activate("skip");
  CHECK_THAT(card(player), StartsWith("You would have waited"));
  player.screens.press(MenuKey::back);
  CHECK(card(player) == first);
  player.screens.press(MenuKey::back);
  CHECK(player.screens.page().title == "Dice forget, cards remember");
}

TEST_CASE("the tour opens with a die and a bag, and can be finished without playing") {
  const Scratch folder;
  Player player(folder.path());
  open_tour(player.screens);
  CHECK(player.screens.page().title == "A die");
  player.activate("next");
  CHECK(player.screens.page().title == "A bag");
  player.activate("next");
  CHECK_THAT(card(player), Contains("never for more than 10"));
  for (player.activate("watch"); !player.offers("done");) {
    player.activate("next");
    REQUIRE(!player.screens.stage().person_is_playing());
    while (player.offers("faster")) player.ticks(10);
  }
  CHECK(longest_wait(std::vector{1, 6, 2, 3, 4, 6, 5}) ==
        std::pair<std::size_t, std::size_t>(2, 3));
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
  player.profile.change([](Settings& settings) { settings.previews = 5; });
  open_blind_test(player.screens);
  std::map<std::string, int> drawn;
  for (int round = 0; round < 30; ++round) {
    player.activate(round == 0 ? "start" : "another");
    player.screens.choose_favourite();
    play_out(player);
    REQUIRE(player.game().queue().segments().size() == 1);
    REQUIRE(player.game().previews().size() == 5);
    player.activate("0");
    const std::string truth = player.game().setup().randomizer.info().title;
    REQUIRE(player.screens.page().headline == truth);
    ++drawn[truth];
  }
  CHECK(std::ranges::min({drawn["7-bag"], drawn["Uniform"], drawn["NES"]}) >= 4);
  CHECK_THAT(player.screens.page().remark,
             StartsWith(std::to_string(drawn["7-bag"]) + " of 30 right"));
  CHECK(player.profile.choices().guesses.empty());  // The seed was chosen.
  CHECK(player.files(Store::Folder::replays).empty());
}

TEST_CASE("the observer follows every built-in randomizer, and never rules out the true one") {
  const std::vector<Randomizer> all = find_randomizers("all");
  for (const Randomizer& truth : all) {
    for (const Seed seed : {11'111'111, 87'654'321}) {
      CAPTURE(truth.name(), seed);
      const auto chances =
          std::get<Likelihoods>(work::answer_to(work::Observe{{truth}, deal(truth, seed, 40)}));
      CHECK(std::ranges::min(chances.at(0).value()) > 0);
    }
  }
  const Scratch folder;
  Player player(folder.path());
  player.profile.remember([](Choices& choices) { choices.blind_set = builtin_names(); });
  open_blind_test(player.screens);
  player.activate("start");
  CHECK(player.phase() == Phase::countdown);
  CHECK(player.told().empty());
}

TEST_CASE("one randomizer alone is no blind test") {
  const Scratch folder;
  Player player(folder.path());
  player.profile.remember([](Choices& choices) { choices.blind_set = {"bag7"}; });
  open_blind_test(player.screens);
  player.activate("start");
  CHECK_THAT(player.told(), Contains("at least two"));
}
