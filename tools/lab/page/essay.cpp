#include <fmt/format.h>

#include <map>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/language/message.hpp"
#include "tools/lab/page/design.hpp"
#include "tools/lab/tables/csv.hpp"
#include "tools/plots/deal_plot.hpp"
#include "tools/plots/plots.hpp"
#include "tools/race/board/board_file.hpp"

// These functions work out the essay's toys. Each value that one returns fills the places of the
// same name in that toy's section of lab.html.
namespace drought::lab::page {
namespace {

constexpr Symbol long_piece = *tetrominoes.find('I');

std::vector<Symbol> dealt(const Randomizer& randomizer, Seed seed, std::size_t count) {
  std::vector<Symbol> draws(count);
  randomizer.dealer(seed)->deal(draws);
  return draws;
}

api::ExactResult solved(const std::string& names, const api::PieceQuestion& question = {"I"}) {
  return api::run(api::ExactRequest{find_randomizers(names), question});
}

void add_droughts_chart(Report& report, api::ExactResult solution, plots::Panel panel,
                        const std::string& description) {
  for (api::RandomizerAnalysis& one : solution.analyses) {
    if (one.randomizer.name() != "uniform") continue;
    Randomizer::Info info = one.randomizer.info();
    info.title = tr("A die");
    one.randomizer = Randomizer(info, one.randomizer.recipe());
  }
  const auto result = std::make_shared<const api::ExactResult>(std::move(solution));
  report.chart("droughts", description, [result, panel](plots::Frame frame) {
    frame.by_title = true;
    return plots::plot_of(*result, panel, frame);
  });
  report.file("droughts.csv", tr("Figures as CSV"), [result] {
    return csv_text(comparison_rows(json_of(*result).results, ComparisonRows::droughts));
  });
}

Report spot_the_die(const Question& question) {
  constexpr std::size_t draws = 42;
  const bool told = question.flag("told");
  const Randomizer deck = race::plain_deck();
  const std::size_t die_place = RandomBits::mix(question.seed()) % 2;
  std::vector<plots::NamedDeal> deals;
  for (std::size_t place = 0; place < 2; ++place) {
    const bool die = place == die_place;
    std::string name{"AB"[place]};
    // Translators: {letter} is A or B, which names a row of draws.
    if (told) name = die ? tr("{letter}: the die", name) : tr("{letter}: the deck", name);
    deals.push_back(
        {name, die_faces,
         dealt(die ? race::plain_die() : deck, derive_seed(question.seed(), place), draws),
         told && !die ? static_cast<std::size_t>(deck.bag_size()) : 0, told});
  }
  Report report;
  report.values["answer"] = std::string{"AB"[die_place]};
  const auto read_out = [&](std::size_t place) {
    return joined(each_character(die_faces.spell(deals[place].draws)), " ");
  };
  // Translators: A screen reader says this. Each value is a row of numbers. Keep the letters Latin.
  report.chart("die-or-deck", tr("A is {first}. B is {second}.", read_out(0), read_out(1)),
               [deals](const plots::Frame& frame) {
                 return plots::plot_of(deals, tr("Which is the die, and which the deck?"), frame);
               });
  return report;
}

double chance_of_a_six(const Randomizer& randomizer, const std::string& after) {
  const api::UntilRequest request{.randomizers = {randomizer}, .pieces = "6", .after = after};
  return api::run(request).answers[0].chance_within(1).value().value;
}

Report roll_and_draw(const Question& question) {
  const std::uint64_t count =
      question.count("count", tr_in("a field, in an error", "the number of draws"), 0, 0, 10'000);
  const Randomizer deck = race::plain_deck();
  Report report;
  for (const auto& [name, randomizer] : {std::pair("die", race::plain_die()), {"deck", deck}}) {
    const Seed seed = derive_seed(question.seed(), randomizer.bag_size());
    const std::string draws = die_faces.spell(dealt(randomizer, seed, count));
    // Only the cards since the last shuffle are shown.
    const std::size_t shown = count == 0 ? 0 : (count - 1) % deck.bag_size() + 1;
    report.values[fmt::format("{}.draws", name)] = draws.substr(count - shown);
    const double chance = chance_of_a_six(randomizer, draws);
    report.values[fmt::format("{}.six", name)] = percent(chance, 0);
    report.values[fmt::format("{}.share", name)] = chance;
  }
  const double later = chance_of_a_six(race::plain_die(), "12345");
  report.values["answer"] = later > chance_of_a_six(race::plain_die(), "") + 1e-9 ? "more" : "same";
  report.values["later"] = one_in(later);
  report.values["deck.later"] = percent(chance_of_a_six(deck, "12345"), 0);
  return report;
}

/// Adds the latest of so many waits for the long piece, and the longest of them.
void add_waits(Report& report, const Randomizer& randomizer, const Question& question) {
  const std::uint64_t count =
      question.count("count", tr_in("a field, in an error", "the number of waits"), 1, 1, 100'000);
  const auto dealer = randomizer.dealer(question.seed());
  std::string latest;
  std::string longest;
  // The first wait begins with the first long piece.
  for (std::uint64_t wait = 0; wait <= count; ++wait) {
    latest.clear();
    for (Symbol piece = dealer->next(); piece != long_piece; piece = dealer->next())
      latest += tetrominoes.letter(piece);
    if (wait > 0 && latest.size() > longest.size()) longest = latest;
  }
  report.values.update({{"latest", "I" + latest + "I"},
                        {"length", grouped(latest.size())},
                        {"longest", grouped(longest.size())},
                        {"count", grouped(count)}});
}

Report wait_under_dice(const Question& question) {
  constexpr std::uint64_t game = 300;
  const auto chance_in_game = [](std::uint64_t length) {
    const api::ExactResult result = solved("uniform", api::PieceQuestion{"I", 0, length, game});
    return result.analyses[0].answer.value().in_game.value().chance_of_any;
  };
  std::uint64_t typical = 1;
  while (chance_in_game(typical + 1) >= 0.5) ++typical;
  api::ExactResult result = solved("uniform");
  const DroughtFigures droughts = result.analyses[0].exact.value().droughts[long_piece];
  Report report;
  report.values = {{"answer", typical},
                   {"game", grouped(game)},
                   {"mean", decimal(droughts.mean.value(), 0)},
                   {"classic", grouped(classic_drought)}};
  add_waits(report, result.analyses[0].randomizer, question);
  add_droughts_chart(report, std::move(result), plots::Panel::lengths,
                     tr("A chart of the waits under a die. Short ones are commonest, and long ones "
                        "fade away without ever ending."));
  return report;
}

Report wait_under_bag(const Question& question) {
  api::ExactResult result = solved("uniform,bag7");
  const api::RandomizerAnalysis& bag = result.analyses[1];
  const Extreme worst = bag.answer.value().figures.max_drought.value();
  Report report;
  report.values = {{"answer", worst.value.value()},
                   {"worst", worst.witness.ends_with('I') ? worst.witness : worst.witness + "I"},
                   {"mean", decimal(bag.exact.value().droughts[long_piece].mean.value(), 0)}};
  add_waits(report, bag.randomizer, question);
  add_droughts_chart(
      report, std::move(result), plots::Panel::lengths,
      tr("A chart of the waits under a die and under a bag. The bag's rise to a peak, "
         "and then fall to nothing."));
  return report;
}

Report count_repeats(const Question& question) {
  const api::ExactResult result = solved("uniform,bag7");
  const Randomizer& bag = result.analyses[1].randomizer;
  const auto size = static_cast<std::size_t>(bag.bag_size());
  const std::vector<Symbol> pieces =
      dealt(bag, question.seed(),
            size * (1 + question.count("count", tr_in("a field, in an error", "the number of bags"),
                                       1, 1, 100'000)));
  std::uint64_t repeats = 0;
  for (std::size_t at = 1; at < pieces.size(); ++at)
    repeats += pieces[at] == pieces[at - 1] ? 1 : 0;
  const double rate = result.analyses[1].exact.value().repeat_rate;
  Report report;
  report.values = {{"answer", std::llround(1 / rate)},
                   {"bag.odds", one_in(rate)},
                   {"die.odds", one_in(result.analyses[0].exact.value().repeat_rate)},
                   {"seam.odds", one_in(1.0 / static_cast<double>(size))},
                   {"match.odds", one_in(rate * static_cast<double>(size))},
                   {"latest", tetrominoes.spell(std::span(pieces).last(2 * size))},
                   {"pieces", grouped(pieces.size())},
                   {"repeats", grouped(repeats)},
                   {"seen", repeats == 0 ? tr_in("repeats", "none yet")
                                         : one_in(static_cast<double>(repeats) /
                                                  static_cast<double>(pieces.size()))}};
  return report;
}

Report tell_history(const Question& question) {
  constexpr std::uint64_t sampled = 2'000'000;
  Report report;
  api::ExactResult charted{{api::PieceQuestion{"I"}}};
  double fewest = 1;
  const Json wanted = question.fields.value("charted", Json::array());
  for (const Randomizer& one :
       find_randomizers("uniform,gameboy,nes,tgm1,tgm2,bag7,tgm3,optimal")) {
    // No chain of TGM3's pool fits in memory, and finding that out would take a second.
    const bool solvable = one.name() != "tgm3";
    const api::RandomizerAnalysis analysis =
        solvable ? solved(one.name()).analyses[0]
                 : api::RandomizerAnalysis{
                       .randomizer = one, .sampled = figures_of(sample(one, sample_seed, sampled))};
    const Figures& figures = analysis.figures().value();
    const std::optional<std::uint64_t> longest = figures.max_dealt_drought.value;
    const auto set = [&](const char* key, const std::string& value) {
      report.values[one.name() + "." + key] = value;
    };
    set("pieces",
        tetrominoes.spell(dealt(one, derive_seed(question.seed(), report.values.size()), 14)));
    set("longest", longest ? grouped(*longest) : tr_in("the longest wait", "no limit"));
    set("classic", one_in(figures.droughts[long_piece].at_least(classic_drought)));
    set("repeats", one_in(figures.repeat_rate));
    if (figures.best_guess_rate) set("guess", percent(*figures.best_guess_rate, 0));
    set("rare", percent(figures.frequency[*tetrominoes.find('L')], 1));
    if (figures.repeat_rate < fewest) report.values["answer"] = one.name();
    fewest = std::min(fewest, figures.repeat_rate);
    if (solvable && std::ranges::count(wanted, Json(one.name())) > 0 && charted.analyses.size() < 6)
      charted.analyses.push_back(analysis);
  }
  report.values.update({{"sampled", grouped(sampled)}, {"classic", grouped(classic_drought)}});
  if (!charted.analyses.empty())
    add_droughts_chart(report, std::move(charted), plots::Panel::tails,
                       tr("A chart of how rare long droughts are under the chosen randomizers."));
  return report;
}

Report pull_for_a_prize(const Question& question) {
  const Randomizer pity = example_script("pity");
  const std::uint64_t pulls =
      question.count("pulls", tr_in("a field, in an error", "the number of pulls"), 60, 1, 1000);
  const auto result = std::make_shared<const api::UntilResult>(api::run(api::UntilRequest{
      .randomizers = {plain_chance(pity), pity}, .pieces = "hit", .within = pulls}));
  const api::UntilAnswer& plain = result->answers[0];
  const api::UntilAnswer& kind = result->answers[1];
  Report report;
  report.values = {{"answer", plain.figures.draws.percentile(0.99).value()},
                   {"odds", one_in(1 / kind.mean().value().value)},
                   {"cap", grouped(kind.figures.max.value())},
                   {"pulls", grouped(pulls)},
                   {"plain.within", percent(plain.chance_within(pulls).value().value, 0)},
                   {"pity.within", percent(kind.chance_within(pulls).value().value, 0)}};
  report.chart("pulls", tr("A chart of the share of players who have the prize, by their pulls."),
               [result](plots::Frame frame) {
                 frame.by_title = true;
                 return plots::plot_of(*result, frame);
               });
  report.file("pulls.csv", tr("Figures as CSV"),
              [result] { return csv_text(rows_of_draws(json_of(*result).results)); });
  return report;
}

Report race_die_and_deck(const Question& question) {
  const race::Board board = race::find_board(question.text("board"));
  const auto result = std::make_shared<api::RaceResult>();
  const auto analysis_of = [&](const race::Board& raced, const char* dice) {
    race::Race race{raced};
    race.choose_dice(dice);
    const race::Method method{race.shares_deck() ? 200'000U : 0U, sample_seed};
    return *question.races.find_or_make(fmt::format("essay {} {}", raced.id, dice), [&] {
      return api::run(api::RaceRequest{{{raced.id, race}}, method, {.landings = false}},
                      question.host)
          .analyses.at(0);
    });
  };
  const race::Summary chutes = analysis_of(race::find_board("chutes-and-ladders"), "board").summary;
  Report report;
  report.values = {{"answer", chutes.rounds_quantile(0.99)},
                   {"mean", decimal(chutes.mean_rounds.value().value, 0)}};
  const api::RaceAnalysis forgetting = analysis_of(board, board.has_cards() ? "die" : "board");
  result->analyses.push_back(forgetting);
  result->analyses[0].label = board.dice.is_spinner() ? tr("Spinner") : tr("Die");
  if (board.has_cards()) result->analyses[0].label = tr("Each card put back");
  const std::string rounds = decimal(forgetting.summary.mean_rounds.value().value, 1);
  try {
    result->analyses.push_back(analysis_of(board, "deck"));
    api::RaceAnalysis& deck = result->analyses.back();
    deck.label = tr("Deck");
    const std::string with_deck = decimal(deck.summary.mean_rounds.value().value, 1);
    // Translators: {rounds} has a decimal, here and in the sentence on the deck that follows.
    const std::string plain =
        tr("With no memory, a game for two lasts {rounds} rounds on average.", rounds);
    report.text(
        plain + " " +
        (deck.exact()
             ? tr("With a deck it lasts {rounds}.", with_deck)
             : tr_n("With a deck it lasts about {rounds}, going by {count} simulated game.",
                    "With a deck it lasts about {rounds}, going by {count} simulated games.",
                    deck.summary.games, with_deck)));
  } catch (const BadInput&) {
    const int total = board.dice.faces * (board.dice.faces + 1) / 2;
    if (board.squares.at(total).effect != race::Effect::restart) throw;
    report.text(tr(
        "With a die, a game for two lasts {rounds} rounds on average. With a deck it never ends! "
        "The cards add up to {total} in any order, and square {total} sends you back to the start.",
        rounds, total));
  }
  report.chart(
      "game-lengths", tr("A histogram of how many rounds a game lasts."),
      [result](const plots::Frame& frame) { return plots::lengths_plot(result->analyses, frame); });
  report.file("games.csv", tr("Figures as CSV"),
              [result] { return csv_text(json_of(*result).results); });
  return report;
}

}  // namespace

Report essay_toy(const Question& question) {
  const std::map<std::string, Report (*)(const Question&)> toys{
      {"spot", spot_the_die},     {"memory", roll_and_draw},   {"drought", wait_under_dice},
      {"bag", wait_under_bag},    {"repeats", count_repeats},  {"history", tell_history},
      {"pity", pull_for_a_prize}, {"games", race_die_and_deck}};
  const auto toy = toys.find(question.text("toy"));
  if (toy == toys.end()) throw BadInput(tr("the essay has no such toy"));
  return toy->second(question);
}

}  // namespace drought::lab::page
