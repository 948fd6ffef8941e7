#include <fmt/format.h>

#include <set>

#include "tests/languages.hpp"
#include "tests/tools/races.hpp"
#include "tools/lab/page/desk.hpp"
#include "tools/lab/page/editable_board.hpp"

using namespace drought::test;
using drought::Json;
namespace page = drought::lab::page;

namespace {

Json about(const std::string& kind, const std::string& code, const Json& more = Json::object()) {
  Json question{
      {"ask", kind},
      {"design",
       {{"name", "Ж"}, {"language", code.starts_with("kind") ? "toml" : "lua"}, {"code", code}}}};
  question.update(more);
  return question;
}

std::vector<Json> questions_on_designs() {
  const std::string loot = read(source_file("assets/scripts/loot.lua"));
  const std::string pity = read(source_file("assets/scripts/pity.lua"));
  const std::string bag = "kind = 'bag'";
  const std::string endless = "function step(s) s.n = (s.n or 0) + 1 return pick{I = 1, O = 2} end";
  const std::string log = drought::tetrominoes.spell(deal(drought::find_randomizer("nes"), 1, 600));
  std::vector<Json> all;
  for (const std::string& code : {pity, loot, bag, endless}) {
    for (const char* kind : {"sample", "exact", "until", "export"})
      all.push_back(about(kind, code, {{"to", "js"}}));
  }
  for (const Json& more :
       std::vector<Json>{{{"rivals", {"nes", "tgm3", "plain chance"}}, {"atLeast", "9"}},
                         {{"copies", "2"}, {"each", true}, {"after", "IJ"}, {"within", "20"}}}) {
    for (const char* kind : {"exact", "until"}) all.push_back(about(kind, bag, more));
  }
  all.push_back(
      about("until", pity, {{"rivals", {"plain chance"}}, {"copies", "3"}, {"within", "180"}}));
  for (const std::string& draws :
       {log, fmt::format("{0}\n\n{0}", log), std::string("IJL"), std::string("I?")})
    all.push_back(about("audit", bag, {{"draws", draws}}));
  for (const std::string draws : {"miss miss hit miss", "hit hit hit hit hit hit hit hit"})
    all.push_back(about("audit", pity, {{"draws", draws}}));
  return all;
}

std::vector<Json> questions_on_boards() {
  std::vector<Json> all;
  for (const std::string& id : builtin_boards()) {
    const Json board = page::editable(find_board(id));
    for (const char* kind : {"board", "game", "print", "race"})
      all.push_back({{"ask", kind}, {"board", board}, {"atOnce", true}});
  }
  const Json chutes = page::editable(find_board("chutes-and-ladders"));
  all.push_back({{"ask", "spoilers"}, {"board", chutes}});
  all.push_back(
      {{"ask", "race"}, {"board", chutes}, {"swapped", true}, {"original", {{"board", chutes}}}});
  all.push_back({{"ask", "race"},
                 {"board", {{"name", "Ж"}, {"finish", 9}, {"restart", {1, 2, 3, 4, 5, 6}}}}});
  return all;
}

std::vector<Json> questions_of_the_essay() {
  std::vector<Json> all;
  for (const char* toy :
       {"spot", "memory", "drought", "bag", "repeats", "history", "pity", "games"})
    all.push_back({{"ask", "essay"}, {"toy", toy}, {"board", "goose"}});
  return all;
}

std::string without_markup(std::string text) {
  if (!text.starts_with("<svg") && !text.starts_with("<?xml")) return text;
  for (const auto& [open, close] : {std::pair("<style", "</style>"), {"<", ">"}, {"&", ";"}}) {
    for (auto at = text.find(open); at != std::string::npos; at = text.find(open, at))
      text.replace(at, text.find(close, at) + std::string_view(close).size() - at, " ");
  }
  return text;
}

/// Lists each word of an answer that a person would read and that is still English.
void find_english(const Json& part, const std::string& key, std::set<std::string>& found) {
  static const std::set<std::string> for_the_script{"kind", "name",   "board",    "key",
                                                    "code", "answer", "beginning"};
  // These are the example scripts' symbols, and the names of a variable and of an exported file.
  static const std::set<std::string> names{"hit",       "miss",     "common", "rare",   "epic",
                                           "legendary", "featured", "state",  "dealer", "js"};
  if (for_the_script.contains(key)) return;
  if (part.is_object()) {
    for (const auto& [inner, value] : part.items()) find_english(value, inner, found);
  } else if (part.is_array()) {
    for (const Json& item : part) find_english(item, key, found);
  } else if (part.is_string()) {
    const std::string text = without_markup(part.get<std::string>());
    for (const std::string& word : english_words_in(text)) {
      if (!names.contains(word)) found.insert(fmt::format("{} in {}", word, key));
    }
  }
}

}  // namespace

TEST_CASE(
    "in a made-up language, no answer of the lab's page has a word or a number that is still "
    "English") {
  const Speaking speaking("xx");
  page::Desk desk;
  std::vector<std::string> refused;
  for (const auto questions : {questions_on_designs, questions_on_boards, questions_of_the_essay}) {
    for (const Json& question : questions()) {
      Json answer = Json::parse(desk.answer(question.dump(), {}));
      if (answer.contains("error")) refused.push_back(question["ask"]);
      // A board's file is shown as it is saved.
      if (question["ask"] == "board") answer["values"].erase("text");
      std::set<std::string> found;
      find_english(answer, "", found);
      INFO(question.dump().substr(0, 200));
      CHECK(found == std::set<std::string>());
    }
  }
  CHECK(refused == std::vector<std::string>{"export", "audit", "race"});
}

TEST_CASE(
    "the lab's page gives the same data files in every language, and its charts in the reader's") {
  const Speaking restored("en");
  page::Desk desk;
  const auto download = [&](Json question, const Json& file, const std::string& language) {
    question.update({{"download", file}, {"language", language}});
    return Json::parse(desk.answer(question.dump(), {})).at("file");
  };
  const std::string log = drought::tetrominoes.spell(deal(drought::find_randomizer("nes"), 1, 600));
  const Json race{{"ask", "race"}, {"board", page::editable(find_board("around-the-world"))}};
  for (Json question :
       {race, about("exact", "kind = 'bag'"), about("until", "kind = 'bag'", {{"piece", "I"}}),
        about("audit", "kind = 'bag'", {{"draws", log}})}) {
    question["language"] = "ru";
    const Json answer = Json::parse(desk.answer(question.dump(), {}));
    INFO(answer.dump().substr(0, 300));
    CHECK(!answer.at("files").empty());
    for (const Json& file : answer.at("files"))
      CHECK(download(question, file["name"], "ru") == download(question, file["name"], "en"));
  }
  CHECK_THAT(download(race, "game-lengths.svg", "ru").get<std::string>(), Contains("Вокруг света"));
}

TEST_CASE("the article's boards have their own names in Russian") {
  const Speaking speaking("ru");
  const auto name = [](const std::string& id) { return drought::tr_asset(find_board(id).name); };
  CHECK(name("around-the-world") == "Вокруг света");
  CHECK(name("merry-journey") == "Веселое путешествие");
  CHECK(name("big-space-journey") == "Большое космическое путешествие");
  CHECK(name("wormhole-space") == "Космическое приключение с чёрными дырами и кротовыми норами");
}
