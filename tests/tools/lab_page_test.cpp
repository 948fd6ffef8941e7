#include "tests/tools/races.hpp"
#include "tools/lab/page/desk.hpp"
#include "tools/lab/page/editable_board.hpp"
#include "tools/plots/board_words.hpp"

using namespace drought::test;
using drought::Json;
namespace page = drought::lab::page;

namespace {

Json ask(const Json& question, std::string_view file = {}) {
  return Json::parse(page::Desk().answer(question.dump(), file));
}

/// Returns all the sentences and cells of an answer.
std::string words_of(const Json& answer) {
  INFO(answer.dump());
  REQUIRE(answer.contains("blocks"));
  std::string words;
  for (const Json& block : answer["blocks"])
    words +=
        (block["kind"] == "table" ? block["rows"].dump() : block["text"].get<std::string>()) + "\n";
  return words;
}

Json about(const std::string& kind, const std::string& code, const std::string& language = "lua") {
  return {{"ask", kind}, {"design", {{"name", "mine"}, {"language", language}, {"code", code}}}};
}

Json on_board(const std::string& kind, const Board& board) {
  return {{"ask", kind}, {"board", page::editable(board)}};
}

std::vector<Board> all_boards() {
  std::vector<Board> boards;
  for (const std::string& id : builtin_boards()) boards.push_back(find_board(id));
  for (const std::string name : {"house-rules", "spinner", "cards"})
    boards.push_back(board_in("tests/fixtures/board-1/" + name + ".toml"));
  return boards;
}

}  // namespace

TEST_CASE("a board loses nothing on its way to the page and back") {
  for (const Board& board : all_boards()) {
    const Json shown = ask(on_board("board", board))["values"];
    const Board again = page::board_from(shown["board"]);
    CHECK((again.squares == board.squares && again.dice == board.dice));
    CHECK(ask({{"ask", "board"}, {"text", shown["text"]}})["values"] == shown);
    CHECK(shown["squares"].size() == board.squares.size() - (board.start == 0 ? 0 : 1));
  }
}

TEST_CASE("the game that the page shows follows the board to its end") {
  for (const Board& board : all_boards()) {
    Json question = on_board("game", board);
    question["players"] = 3;
    const Json moves = ask(question)["values"]["moves"];
    std::vector<int> squares(3, board.start);
    for (const Json& move : moves) {
      const int player = move["player"];
      for (int other = 0; other < 3 && board.occupied == Occupied::share; ++other)
        CHECK((other == player || move["squares"][other] == squares[other]));
      squares = move["squares"].get<std::vector<int>>();
      const Square& landed = board.squares.at(move["landed"]);
      if (landed.effect == Effect::arrow && board.occupied == Occupied::share &&
          !board.arrows_chain && move["landed"] != squares[player])
        CHECK(squares[player] == landed.head);
    }
    CHECK(squares[moves.back()["player"]] == board.finish());
    CHECK_THAT(moves.back()["text"], Contains("wins in round"));
  }
}

TEST_CASE("a printed board has its rules, and the cards or the spinner to play with") {
  const auto sheets = [](const std::string& id, bool swapped) {
    Json question = on_board("print", find_board(id));
    question["swapped"] = swapped;
    return ask(question)["values"]["sheets"].get<std::vector<std::string>>();
  };
  CHECK(sheets("goose", false).size() == 1);
  CHECK_THAT(sheets("hi-ho-cherry-o", false).at(1),
             Contains("The spinner") && Contains(">back 2<"));
  CHECK_THAT(sheets("chutes-and-ladders", true).at(1), Contains("The cards") && Contains(">6<"));
  CHECK_THAT(sheets("candy-land", false).at(1), Contains(">double tan<") && Contains(">star 104<"));
  CHECK_THAT(drought::joined(drought::plots::rules_text({find_board("goose")}), " "),
             Contains("roll 2 dice of 6 faces") && Contains("4+5 takes you to 53") &&
                 Contains("wait until another player") && Contains("bounces back"));
}

TEST_CASE("figures that come at once say whether better ones are to follow") {
  for (const auto& [id, provisional] : {std::pair("chutes-and-ladders", false),
                                        {"big-space-journey", true},
                                        {"goose", true},
                                        {"candy-land", true}}) {
    Json question = on_board("race", find_board(id));
    question["atOnce"] = true;
    CHECK(ask(question)["values"]["provisional"] == provisional);
  }
  Json swapped = on_board("race", find_board("chutes-and-ladders"));
  swapped["original"] = {{"board", swapped["board"]}};
  swapped["swapped"] = true;
  CHECK_THAT(words_of(ask(swapped)),
             Contains("lasts 25.3 rounds") && Contains("1.0 rounds shorter"));
}

TEST_CASE("the squares that spoil a game are told from those that help it") {
  const Json chutes = ask(on_board("spoilers", find_board("chutes-and-ladders")))["values"];
  CHECK(chutes == Json{{"spoilers", {87}}, {"helpers", {80, 28}}});
  const Json goose = ask(on_board("spoilers", find_board("goose")));
  CHECK(std::ranges::count(goose["values"]["spoilers"].get<std::vector<int>>(), 31) == 1);
  CHECK_THAT(words_of(goose), Contains("Then 0 % of games are draws."));
}

TEST_CASE("every example can be asked every question") {
  const Json examples = ask({{"ask", "designs"}})["values"]["examples"];
  REQUIRE(examples.size() >= 7);
  for (const Json& example : examples) {
    Json question{{"ask", "sample"},
                  {"design", example["design"]},
                  {"to", "js"},
                  {"rivals", {"bag7", "plain chance"}}};
    if (example["name"] == "pity") question["draws"] = ask(question)["values"]["draws"];
    for (const char* kind : {"exact", "until", "audit", "export"}) {
      question["ask"] = kind;
      // The page has no flags and no commands to advise.
      CHECK_THAT(words_of(ask(question)), !Contains("--") && !Contains("drought-lab"));
    }
  }
}

TEST_CASE("a script that cannot be solved is sampled, and the page says why once") {
  const Json answer = ask(about(
      "exact",
      "function start() return {n=0} end function step(s) s.n=s.n+1 return symbols[s.n%7+1] end"));
  CHECK_THAT(words_of(answer),
             Contains("In a sample of mine, the longest drought lasted 6 pieces.") &&
                 Contains("mine was sampled:") && !Contains("ran for every piece") &&
                 !Contains("drought-lab"));
}

TEST_CASE("the page says if a symbol never comes, and lists sliders in the code's order") {
  Json question = about("exact", "kind = 'weighted'\nweights = { J = 1, L = 2 }", "toml");
  question["piece"] = "I";
  CHECK_THAT(words_of(ask(question)), Contains("I never comes"));
  const Json params = ask(
      about("inspect",
            "params = { zed = 1, abe = 2 } function step() return 'I' end"))["values"]["params"];
  CHECK((params[0]["name"] == "zed" && params[1]["name"] == "abe"));
}

TEST_CASE("an error on the page has its line apart, and advice that names a control") {
  CHECK(ask(about("exact", "kind = 'bag'\ncopies = 200", "toml"))["error"] ==
        Json{{"text", "the bag holds 1,400 pieces; the limit is 1,000."}, {"line", 2}});
  CHECK(ask(about("inspect", "\n\nfunction step("))["error"]["line"] == 3);
  Json digits = about("audit", "kind = 'bag'", "toml");
  digits["draws"] = "0 1 2 3 4 5 6 6 5 4 3 2 1 0";
  CHECK_THAT(ask(digits)["error"]["text"], Contains("How to read it") && !Contains("--"));
  for (const std::string& question :
       {std::string("{"), std::string("[]"), std::string(R"({"ask": 3})"), std::string(5000, '['),
        std::string(R"({"ask": "race", "board": {"finish": 9}, "players": 1e30})"),
        std::string(page::Desk::max_question_bytes + 1, ' ')})
    CHECK(Json::parse(page::Desk().answer(question)).contains("error"));
}

TEST_CASE("the essay has a value for every place that its text leaves for one") {
  const std::string html = read(source_file("tools/lab/web/page/lab.html"));
  const auto quoted_after = [&](std::size_t at) {
    const std::size_t start = html.find('"', at) + 1;
    return html.substr(start, html.find('"', start) - start);
  };
  int places = 0;
  for (std::size_t at = 0; (at = html.find("data-toy=", at + 1)) != std::string::npos;) {
    const Json values =
        ask({{"ask", "essay"}, {"toy", quoted_after(at)}, {"board", "hi-ho-cherry-o"}})["values"];
    CHECK(values.contains("answer"));
    for (const char* attribute : {"data-value=", "data-pieces=", "data-faces=", "data-share="}) {
      for (std::size_t place = at;
           (place = html.find(attribute, place + 1)) < html.find("</section>", at); ++places) {
        INFO(quoted_after(place));
        CHECK(values.contains(quoted_after(place)));
      }
    }
  }
  CHECK(places > 70);
}
