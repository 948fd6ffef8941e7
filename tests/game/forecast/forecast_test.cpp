#include "game/forecast/forecast.hpp"

#include <cmath>

#include "game/forecast/design.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/exact/visits.hpp"
#include "randomizers/io/files.hpp"
#include "tests/languages.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("the overlay's odds use only the pieces shown, and follow a switch") {
  const Forecast bag({find_randomizer("bag7")});
  Game game(zen("bag7", 3));
  drop_pieces(game, 2);  // six are shown, so the seventh is certain
  QueueOdds odds;
  CHECK(odds.update(game.queue(), bag)->piece[deal(bag.randomizer, 3, 7).back()] == Approx(1));

  const Forecast dice({find_randomizer("uniform")});
  game.switch_to(dice.randomizer);
  CHECK(odds.update(game.queue(), dice)->i_soon ==
        Approx(1 - std::pow(6.0 / 7, Forecast::horizon)));
  CHECK(!odds.update(game.queue(), Forecast({define("kind='wait'\ngrowth='linear'")})));
}

TEST_CASE("forecasts are made in the background, exact where they can be") {
  Forecasts forecasts;
  const std::vector<Randomizer> wanted{define(find_randomizer("tgm2").info().definition),
                                       find_randomizer("tetrisgym")};
  for (const Randomizer& randomizer : wanted) CHECK(!forecasts.find(randomizer));
  // The worker and this thread both ask for the same tables, and neither has them yet.
  forecasts.poll();
  CHECK(deal(wanted[0], 1, 1000) == deal(find_randomizer("tgm2"), 1, 1000));
  while (!forecasts.find(wanted[1])) forecasts.poll();
  CHECK(forecasts.find(wanted[0])->figures.sampled == 0);
  CHECK(forecasts.find(wanted[1])->figures.sampled > 0);
}

TEST_CASE("why a script is not solved is said anew after a change of language") {
  Forecasts forecasts;
  const Randomizer endless = script("function step(s) s.n = (s.n or 0) + 1 return 'I' end");
  for (const auto& [code, words] : {std::pair("en", "too many states"), {"pt", "estados demais"}}) {
    const Speaking speaking(code);
    while (!forecasts.find(endless)) forecasts.poll();
    CHECK_THAT(forecasts.find(endless)->failure, Contains(words));
  }
}

TEST_CASE("the designer writes a valid file for every kind, and explains an invalid one") {
  Design design{.fix_repeats = true, .kind_opening = true};
  for (int kind = 0; kind < std::ssize(Design::kind_names); ++kind) {
    design.kind = static_cast<Design::Kind>(kind);
    CHECK(define(design.definition()).name() == design.name());
  }
  Designer designer;
  designer.show({.copies = {}});
  while (!designer.up_to_date()) designer.poll();
  CHECK_THAT(designer.result().error, StartsWith("The bag would be empty"));
  designer.show({.kind = Design::Kind::optimal, .max_drought = 9});
  while (!designer.up_to_date()) designer.poll();
  CHECK(designer.result().forecast->figures.pooled.max == 9U);
}

TEST_CASE("a forecast is sampled if the solver fails, and says why") {
  const ProgressListener saboteur([](const Progress& progress) {
    if (progress.activity == Activity::solving) throw SolverFailure();
  });
  const Forecast forecast({find_randomizer("bag7")});
  CHECK_THAT(forecast.failure, Contains("did not converge"));
  CHECK(forecast.figures.repeat_rate == near(1.0 / 49, 1e-3));
}

TEST_CASE("a design takes any name, and its errors speak of the designer's controls") {
  Design design;
  design.title = "Mine \"\\ {} %s é";
  CHECK(define(design.definition()).info().title == design.title);
  CHECK(stem_for("../a/b") == "-a-b");

  design.copies = {0, 0, 0, 1, 1, 0, 1};
  design.kind_opening = true;
  Designer designer;
  for (designer.show(design); !designer.up_to_date();) designer.poll();
  CHECK(designer.result().error == "Never opening with S, Z or O leaves no piece to open with.");

  using enum Design::Kind;
  for (const auto& [faulty, words] :
       {std::pair(Design{.kind = history, .history = 8, .rolls = 0}, "limit the rolls"),
        {{.kind = weighted, .weights = {}}, "needs a weight"},
        {{.kind = optimal, .max_drought = 6, .fix_repeats = true}, "repeat rate"}}) {
    for (designer.show(faulty); !designer.up_to_date();) designer.poll();
    CHECK_THAT(designer.result().error, Contains(words));
  }
}

TEST_CASE("the forecast that is on show does not wait for a slow one that no longer is") {
  const Randomizer slow = script(
      "function step(s) for i = 1, 5000 do s.n = (s.n or 0) + 1 end return symbols[math.random(7)] "
      "end");
  const Randomizer quick = find_randomizer("bag7");
  Forecasts forecasts;
  forecasts.find(slow);
  forecasts.poll();
  forecasts.put_first(quick);
  CHECK((forecasts.awaits(quick) && !forecasts.awaits(slow)));
  while (!forecasts.find(quick)) forecasts.poll();
  CHECK(!forecasts.awaits(quick));
}

TEST_CASE(
    "the designer takes up a script's parameters, and makes a script of its own with their "
    "values") {
  const Randomizer mercy = example("mercy");
  Design design;
  Designer designer;
  designer.follow(example("no-echo"), design);
  CHECK(design.kind == Design::Kind::bag);
  designer.follow(mercy, design);
  REQUIRE((design.kind == Design::Kind::script && design.params.size() == 2));
  CHECK(design.definition() == mercy.info().definition);

  design.params[0].value = 5;
  design.title = "Mine/\"\\ é";
  for (designer.show(design); !designer.up_to_date();) designer.poll();
  CHECK(designer.result().forecast->figures.droughts[0].max == 5U);
  const Randomizer played = designer.hand_over();
  CHECK(played.info().title == design.title);

  // The sliders stay where they are when the design comes in.
  design.params[0].value = 7;
  designer.follow(played, design);
  CHECK((design.params[0].value == 7 && design.script == mercy));
  CHECK(Design::of(played)->params[0].value == 5);

  design.params[1].value = 2;
  for (designer.show(design); !designer.up_to_date();) designer.poll();
  CHECK_THAT(designer.result().error, Contains("chance takes a number from 0 to 1"));
}
