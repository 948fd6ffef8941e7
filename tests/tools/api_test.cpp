// Every command of the lab runs here in process, as it would in a page: with no terminal, no
// files, and only the threads that the host hands in.
#include <set>
#include <thread>

#include "game/replay/replay_file.hpp"
#include "tests/support.hpp"
#include "tools/api/export.hpp"
#include "tools/api/list.hpp"
#include "tools/api/sequence.hpp"
#include "tools/plots/plots.hpp"
#include "tools/race/board/board_file.hpp"
#include "tools/race/simulate/simulate.hpp"

using namespace drought;
using namespace drought::test;
using Kind = api::Note::Kind;
using plots::plot_of;

namespace {

/// Reads the results back from the text of the JSON, as a page would.
template <class Result>
Json results_in(const Result& result) {
  const Json document = Json::parse(json_of(result).text());
  REQUIRE(document["format"] == 1);
  return document["results"];
}

auto is_svg_with(const std::string& words) {
  static const auto check = [](const std::string& svg) {
    return svg.starts_with("<svg ") && svg.ends_with("</svg>\n") &&
           svg.find("nan") == std::string::npos;
  };
  return Catch::Matchers::Predicate<std::string>(
      [words](const std::string& svg) {
        return check(svg) && svg.find(words) != std::string::npos;
      },
      "is an SVG with " + words);
}

api::RaceRequest race_on(const std::string& id, std::uint64_t games = 0) {
  return {.races = {{id, {race::find_board(id)}}}, .method = {games, 1, games > 0}};
}

api::AuditRequest audit_of(const std::string& text) {
  return {.next_chunk =
              [rest = text]() mutable {
                std::string chunk = rest.substr(0, 100);
                rest.erase(0, chunk.size());
                return chunk;
              },
          .name = "pasted",
          .randomizers = find_randomizers("uniform,bag7,nes")};
}

std::string bag_pieces() {
  return api::run(api::SequenceRequest{find_randomizer("bag7"), 1, 350}).text;
}

api::ReplayRequest replay_of_two_drops() {
  Game game(Setup{.randomizer = find_randomizer("bag7"), .seed = 1, .level = 3});
  for (int piece = 0; piece < 2; ++piece) {
    game.tap(Action::hard_drop);
    for (int tick = 0; tick < 60; ++tick) game.tick();
  }
  game.quit();
  return {replay_text(game.recording()), "pasted"};
}

/// A host with one thread, which asks for a stop once a job has counted `enough`.
api::Host stopping_after(std::uint64_t enough) {
  api::Host host;
  const auto stop = std::make_shared<bool>(enough == 0);
  host.on_progress = [=](const jobs::Status& status) {
    *stop = *stop || (status.job && status.job->done >= enough);
  };
  host.stop_requested = [=] { return *stop; };
  return host;
}

/// Returns the settings that a refusal names, having checked that its message names no flag.
template <class Request>
std::vector<std::string> settings_needed_by(const Request& request) {
  std::vector<std::string> settings;
  try {
    api::run(request);
  } catch (const NeedsSetting& error) {
    CHECK_THAT(error.what(), !Contains("--"));
    std::ranges::transform(error.remedies, std::back_inserter(settings), &Remedy::setting);
  }
  return settings;
}

}  // namespace

TEST_CASE("the library lists the randomizers and the boards") {
  const Json randomizers = results_in(api::run(api::ListRequest{}));
  CHECK(randomizers.size() == builtin_names().size());
  CHECK((randomizers[1]["randomizer"] == "bag7" && randomizers[1]["exact"] == true));
  const Json boards = results_in(api::run(api::ListRequest{api::ListRequest::Of::boards}));
  CHECK(boards.size() == race::builtin_boards().size());
  CHECK(boards[0]["board"] == race::builtin_boards()[0]);
}

TEST_CASE("the library deals the same sequence whole or streamed") {
  api::SequenceRequest request{find_randomizer("nes"), 7, 70'000};
  const std::string expected = tetrominoes.spell(deal(request.randomizer, 7, 70'000));
  CHECK(results_in(api::run(request))[0]["sequence"] == expected);
  std::string streamed;
  request.stream = [&](std::string_view part) { streamed += part; };
  CHECK(api::run(request).text.empty());
  CHECK(streamed == expected);
}

TEST_CASE("the library solves randomizers, and notes those that it cannot") {
  const api::ExactResult result = api::run(api::ExactRequest{
      find_randomizers("bag7,tgm3"), api::PieceQuestion{.pieces = "SZ", .window = 10}});
  const Json json = results_in(result);
  CHECK((json[0]["max_drought"] == 12 && json[0]["window_max"] == 5 && json[1]["solved"] == false));
  REQUIRE(result.notes.size() == 1);
  CHECK((result.notes[0].kind == Kind::too_many_states && result.notes[0].subject == "tgm3"));
  CHECK_THAT(plot_of(result), is_svg_with("How long can S or Z keep you waiting?"));
  CHECK_THAT(plot_of(result, plots::Panel::entropy), is_svg_with("How much surprise"));
}

TEST_CASE("the library measures randomizers, and the exact figures beside them change no JSON") {
  api::MeasureRequest request{.randomizers = find_randomizers("bag7"), .seed = 1, .pieces = 70'000};
  const api::MeasureResult result = api::run(request);
  CHECK(results_in(result)[0]["per_piece"]["I"]["count"] == 10'000);
  CHECK(result.analyses[0].exact.value().pooled.max == 12U);
  CHECK_THAT(plot_of(result), is_svg_with("70,000 pieces"));
  request.with_exact = false;
  const api::MeasureResult quicker = api::run(request);
  CHECK(!quicker.analyses[0].exact);
  CHECK(results_in(quicker) == results_in(result));
}

TEST_CASE("the library audits text that comes in chunks, and the result outlives the request") {
  const api::AuditResult result = api::run(audit_of(bag_pieces()));
  const Json json = results_in(result);
  CHECK((json[0]["best_fit"] == "bag7" && json[0]["pieces"] == 350));
  CHECK_THAT(plot_of(result, "<mine>"), is_svg_with("&lt;mine&gt;"));
  CHECK_THROWS_WITH(api::run(audit_of("")), Contains("pasted"));
}

TEST_CASE("the library verifies a replay from its bytes") {
  api::ReplayRequest request = replay_of_two_drops();
  api::ReplayResult result = api::run(request);
  const Json json = results_in(result)[0];
  CHECK((json["start_level"] == 3 && json["burned_lines"] == 0 && json["tetris_rate"].is_null()));
  CHECK(json["segments"][0]["sequence"].get<std::string>().starts_with(bag_pieces().substr(0, 2)));
  CHECK_THAT(plot_of(result), is_svg_with("As played"));
  result.lines = 10;
  result.burned_lines = 2;
  CHECK(result.tetris_rate() == 0.8);
  request.bytes.resize(request.bytes.size() / 2);
  CHECK_THROWS_AS(api::run(request), BadInput);
}

TEST_CASE("the library plays either style of bot, with defaults to suit it") {
  api::BotRequest request{.randomizers = find_randomizers("bag7"), .games = 3, .max_lines = 4};
  const api::BotResult survival = api::run(request);
  CHECK((results_in(survival)[0]["board"] == "10x7" && results_in(survival)[0]["games"] == 3));
  CHECK((survival.notes.at(0).kind == Kind::games_capped && survival.notes[0].count == 4));
  CHECK_THAT(plot_of(survival), is_svg_with("Mean lines survived"));
  request.style = bot::Style::stack;
  request.own_weights = "holes = -1";
  request.weights_name = "mine";
  const api::BotResult stacking = api::run(request);
  CHECK((results_in(stacking)[0]["board"] == "10x20" &&
         results_in(stacking)[0]["weights"] == "mine"));
  CHECK_THAT(plot_of(stacking), is_svg_with("What does a drought cost?"));
}

TEST_CASE("the library solves or simulates a board that is given as text") {
  api::RaceRequest request{
      .races = {{"mine", {race::parse_board("finish = 6\nskip = [3]", "mine")}}},
      .asked = {.what_if = true, .at_least = 2}};
  const api::RaceResult solved = api::run(request);
  const Json json = results_in(solved)[0];
  CHECK(json["tail_probability"].get<double>() == Approx(25.0 / 36));
  CHECK((json["method"] == "exact" && json["what_if"][0]["square"] == 3));
  CHECK_THAT(plot_of(solved), is_svg_with("Where players land"));
  request.method = {.games = 5000, .seed = 1};
  const api::RaceResult simulated = api::run(request);
  CHECK(simulated.analyses[0].tail.value().value == near(25.0 / 36, 0.03));
  CHECK_THAT(plot_of(simulated), is_svg_with("5,000 games"));
}

TEST_CASE("the library exports a randomizer in every language") {
  for (const exports::Language& language : exports::languages()) {
    const api::ExportResult result = api::run(api::ExportRequest{find_randomizer("nes"), language});
    CHECK_THAT(result.text, Contains("\"nes\""));
    CHECK(results_in(result)[0]["text"] == result.text);
  }
}

TEST_CASE("the library's refusals name settings, and never flags") {
  using Settings = std::vector<std::string>;
  const std::vector<Randomizer> bag = find_randomizers("bag7");
  CHECK(settings_needed_by(api::ExactRequest{}) == Settings{"randomizer"});
  CHECK(settings_needed_by(api::ExactRequest{bag, api::PieceQuestion{.within = 9}}) ==
        Settings{"at-least"});
  CHECK(settings_needed_by(api::MeasureRequest{bag, api::PieceQuestion{.window = 10'001}}) ==
        Settings{"window"});
  CHECK(settings_needed_by(api::SequenceRequest{bag[0], 1, 0}) == Settings{"count"});
  CHECK(settings_needed_by(api::BotRequest{.randomizers = bag, .board = {{17, 20}}}) ==
        Settings{"board"});
  CHECK(settings_needed_by(api::BotRequest{.randomizers = bag, .weights_name = "tuned"}) ==
        Settings{"style"});
  api::RaceRequest request = race_on("goose");
  request.method.no_time_limit = true;
  request.races.push_back(request.races[0]);
  request.races[0].race.players = 3;
  CHECK(settings_needed_by(request) == Settings{"games", "players"});
  request.races[0].race.players = 9;
  CHECK(settings_needed_by(request) == Settings{"players"});
}

TEST_CASE("a host with one thread hears each job count up to its total, on that thread alone") {
  std::vector<std::uint64_t> counts;
  std::set<Activity> activities;
  std::set<std::thread::id> threads;
  api::Host host;
  host.on_progress = [&](const jobs::Status& status) {
    threads.insert(std::this_thread::get_id());
    activities.insert(status.progress.activity);
    if (status.job && status.job->subject == "goose") counts.push_back(status.job->done);
  };
  api::run(race_on("goose"), host);
  CHECK(activities.contains(Activity::solving));
  api::run(race_on("goose", 40'000), host);
  CHECK(counts == std::vector<std::uint64_t>{0, 16'384, 32'768, 40'000});
  api::run(audit_of(bag_pieces()), host);
  CHECK(threads == std::set{std::this_thread::get_id()});
}

TEST_CASE("a result does not depend on how many threads the host hands in") {
  const auto same_on_three = [](const auto& request) {
    return results_in(api::run(request, api::Host(1))) ==
           results_in(api::run(request, api::Host(3)));
  };
  CHECK(same_on_three(race_on("goose", 40'000)));
  CHECK(same_on_three(api::BotRequest{.randomizers = find_randomizers("nes"), .games = 12}));
  CHECK(same_on_three(
      api::MeasureRequest{.randomizers = find_randomizers("bag7"), .pieces = 40'000'000}));
}

TEST_CASE("a simulation that is stopped returns what it has, and says that it is incomplete") {
  const std::vector<Randomizer> two = find_randomizers("nes,bag7");
  const api::MeasureResult measured = api::run(
      api::MeasureRequest{.randomizers = two, .pieces = 1'000'000'000'000}, stopping_after(1));
  REQUIRE(measured.analyses.size() == 1);
  CHECK((!measured.complete && measured.notes.at(0).kind == Kind::stopped_after_pieces));
  CHECK(results_in(measured)[0]["pieces"] == measured.notes[0].count);

  const Json played = results_in(
      api::run(api::BotRequest{.randomizers = two, .games = 1'000'000}, stopping_after(5)));
  CHECK((played.size() == 1 && played[0]["games"] == 5 && played[0]["complete"] == false));

  const api::RaceResult raced = api::run(race_on("goose", 1'000'000'000), stopping_after(1));
  CHECK((!raced.complete && raced.analyses.at(0).summary.games == 16'384));
  CHECK_THAT(plot_of(raced), is_svg_with("16,384 games"));
}

TEST_CASE("a stop is noticed within one long unit of work") {
  const auto soon = [] {
    api::Host host;
    host.stop_requested = [asked = std::make_shared<int>()] { return ++*asked > 5; };
    return host;
  };
  const api::BotResult endless = api::run(api::BotRequest{.randomizers = find_randomizers("bag7"),
                                                          .board = {{16, 40}},
                                                          .max_lines = api::BotRequest::most_lines},
                                          soon());
  CHECK(endless.played().empty());
  CHECK_THAT(plot_of(endless), is_svg_with("Mean lines"));
  race::Race with_deck{race::find_board("chutes-and-ladders")};
  with_deck.deck = race::plain_deck();
  for (const race::Race& race : {race::Race{race::find_board("big-space-journey")},
                                 race::Race{race::find_board("goose")}, with_deck}) {
    race::simulate(race, 1, 1, {});  // This builds the tables, so that the stop comes during play.
    const std::uint64_t games = race::simulate(race, 1, 16'384, soon()).games;
    CAPTURE(race.board.id, games);
    CHECK((games > 0 && games < 16'384));
  }
}

TEST_CASE("work that has no partial result throws Cancelled when it is stopped") {
  const Randomizer unsolved = parse_randomizer("kind = 'bag'\nextras = 50", "big.toml");
  const api::Host stopped = stopping_after(0);
  CHECK_THROWS_AS(api::run(api::ExactRequest{{unsolved}}, stopped), Cancelled);
  CHECK_THROWS_AS(api::run(api::ExportRequest{unsolved, exports::languages()[0]}, stopped),
                  Cancelled);
  CHECK_THROWS_AS(api::run(api::SequenceRequest{find_randomizer("bag7")}, stopped), Cancelled);
  CHECK_THROWS_AS(api::run(api::MeasureRequest{.randomizers = {unsolved}, .pieces = 9}, stopped),
                  Cancelled);
  CHECK_THROWS_AS(api::run(race_on("goose"), stopped), Cancelled);
  CHECK_THROWS_AS(api::run(audit_of(bag_pieces()), stopping_after(1)), Cancelled);
}
