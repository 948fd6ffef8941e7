#include "game/replay/challenge.hpp"

#include "game/match/playback.hpp"
#include "game/replay/code_text.hpp"
#include "game/replay/packing.hpp"
#include "game/replay/replay_file.hpp"
#include "game/replay/verify.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

std::string plain_code() {
  Game game(zen("bag7", 123456));
  drop_pieces(game, 12);
  return challenge_code(game).value();
}

/// With a plain game's other terms.
std::string code_with(std::string_view name, std::string_view definition, int level = 1) {
  Packer out;
  out.numbers(0, 1, 0);
  out.text(name);
  out.text(definition);
  out.numbers(5, level, 3, 0, 0, 0, 0, 0, 0);
  return code_text({1, out.bytes}).value();
}

}  // namespace

TEST_CASE("a code gives the same terms and pieces, with switches and a home-made randomizer") {
  Game game({.randomizer = define("kind = 'bag'\r\npieces = 'IIJLOSTZ' # \"mine\"\r\n"),
             .seed = UINT64_MAX,
             .rules = &rule_sets()[1],
             .mode = zen_mode,
             .level = 29,
             .previews = 1});
  for (const char* name : {"nes", "optimal", "nes"}) {
    game.switch_to(find_randomizer(name));
    wait(game, 400);
  }
  const Setup setup = read_challenge(challenge_code(game).value());
  CHECK(setup.rival == game.result());
  CHECK((setup.rules == &rule_sets()[1] && setup.mode == zen_mode && setup.level == 29));
  CHECK(setup.randomizer.name() == game.setup().randomizer.name());
  CHECK(!setup.counts());
  Game again(setup);
  wait(again, 1200);
  CHECK(again.queue().dealt() == game.queue().dealt());
  CHECK(verified_playback(replay_text(again.recording()), "a").game().setup().rival == setup.rival);
}

TEST_CASE("codes of version 1 still deal their pieces") {
  std::vector<Setup> setups;
  for (const std::string& line :
       split(trimmed(read(source_file("tests/fixtures/code-1/codes.txt"))), '\n')) {
    const std::vector<std::string> code_and_pieces = split(line, ' ');
    Queue queue(setups.emplace_back(read_challenge(code_and_pieces[0])));
    while (queue.dealt().size() < 30) queue.take();
    CHECK(tetrominoes.spell(queue.dealt().slice()) == code_and_pieces[1]);
  }
  REQUIRE(setups.size() == 2);
  CHECK((setups[0].mode->name == "sprint" && setups[0].level == 3 && setups[0].previews == 5));
  CHECK((setups[0].rival->ticks == 1816 && setups[0].rival->ending == Ending::goal));
  CHECK((setups[1].rules->name == "classic" && setups[1].rival->score == 4700));
}

TEST_CASE("a code is short, and is read as people pass it on") {
  const std::string code = plain_code();
  CHECK(code.size() < 48);
  for (const std::string& passed_on :
       {lower_case(code), " " + code + "\r\n", "'" + code + "'.",
        code.substr(0, 9) + "-\n  " + code.substr(9), replaced(replaced(code, "0", "O"), "1", "l"),
        "https://example.org/drought/index.html?v=3#" + code, "index.html?code=" + code,
        "index.html?code=" + code + "&play", "drought --code " + code,
        "Beat this: " + code + " good luck #tetris", "https://d1.example.org/#" + code,
        "\uFEFF\u201C" + code + "\u201D.\u00A0",
        code.substr(0, 20) + "\u200B\u00AD" + code.substr(20)}) {
    CHECK(code_content(passed_on).bytes == code_content(code).bytes);
  }
}

TEST_CASE("every cut, and every mistyped, lost or doubled character, is refused with the cause") {
  const std::string code = plain_code();
  for (std::size_t at = 1; at < code.size(); ++at) {
    CHECK_THROWS_WITH(read_challenge(code.substr(0, at)), Contains("cut short"));
    CHECK_THROWS_WITH(read_challenge(std::string(code).erase(at, 1)), Contains("mistyped"));
    CHECK_THROWS_WITH(read_challenge(std::string(code).insert(at, 1, code[at])),
                      Contains("mistyped"));
    for (const char other : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ_")) {
      if (other != code[at])
        REQUIRE_THROWS_WITH(read_challenge(std::string(code).replace(at, 1, 1, other)),
                            Contains("mistyped"));
    }
  }
  CHECK_THROWS_WITH(read_challenge("D4" + code.substr(2)), Contains("newer version"));
  CHECK_THROWS_WITH(read_challenge("hello"), Contains("'hello' is no challenge code"));
  CHECK_THROWS_WITH(read_challenge(" "), Contains("no code"));
}

TEST_CASE("a code that is sound but holds nonsense is refused, and names no file") {
  CHECK(read_challenge(code_with("nes", "")).seed == 5);
  const std::string file = source_file("assets/randomizers/nes.toml").string();
  CHECK_THROWS_WITH(read_challenge(code_with(file, "")), Contains("newer version"));
  CHECK_THROWS_WITH(read_challenge(code_with("nes", "", 21)), Contains("no game"));
  CHECK_THROWS_WITH(read_challenge(code_with("x", "kind = 'bag'\ncopies = 0")),
                    Contains("the bag is empty"));
}

TEST_CASE("a code unpacks to no more than the limit") {
  const std::string most(most_code_bytes, 'x');
  CHECK(code_content(code_text({1, most}).value()).bytes == most);
  CHECK(!code_text({1, most + "x"}));
  CHECK_THROWS_WITH(read_challenge(read(source_file("tests/fixtures/costly/bomb.code"))),
                    Contains("more than the limit"));
}

TEST_CASE("the lab gives a replay's code, and none for recorded pieces") {
  const Scratch folder;
  Setup setup = zen("nes", 8);
  for (const bool recorded : {false, true}) {
    if (recorded) setup.sequence = pieces_of("IJLOSTZ");
    Game game(setup);
    drop_pieces(game, 3);
    folder.write("a.replay", replay_text(game.recording()));
    const Json result =
        Json::parse(run("drought-lab replay a.replay --format json", folder.path()).out);
    CHECK(result["results"][0].at("code") == (recorded ? Json() : Json(*challenge_code(game))));
  }
}

TEST_CASE(
    "codes of version 2 still give their well and pieces, and only a well needs that version") {
  const std::vector<std::string> lines =
      split(trimmed(read(source_file("tests/fixtures/code-2/codes.txt"))), '\n');
  REQUIRE(lines.size() == 2);
  for (const std::string& line : lines) {
    const std::vector<std::string> code_well_and_pieces = split(line, ' ');
    const Setup setup = read_challenge("Try this: " + lower_case(code_well_and_pieces[0]));
    CHECK(setup.well == Well::from_text(code_well_and_pieces[1]));
    Queue queue(setup);
    while (queue.dealt().size() < code_well_and_pieces[2].size()) queue.take();
    CHECK(tetrominoes.spell(queue.dealt().slice()) == code_well_and_pieces[2]);
    CHECK_THROWS_WITH(read_challenge("D1" + line.substr(2, line.find(' ') - 2)),
                      Contains("mistyped"));
  }
  CHECK_THAT(plain_code(), StartsWith("D1"));
}

TEST_CASE("a link whose code has been broken by a space still opens") {
  Game game(zen("nes", 7));
  drop_pieces(game, 3);
  std::string code = challenge_code(game).value();
  CHECK(read_challenge("https://example.org/#" + code.insert(12, "%20") + "%20").seed == 7);
}
