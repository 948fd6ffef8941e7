#include <utility>

#include "game/recordings/formats/fumen_pages.hpp"
#include "game/recordings/formats/tetrio_deal.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/report/json.hpp"
#include "tests/game/recordings/reading.hpp"

using namespace drought;
using namespace drought::test;
using recordings::GameInfo;

namespace {

std::string zipped(const std::string& bytes) {
  const Scratch folder;
  folder.write("a", bytes);
  return run("gzip -c a", folder.path()).out;
}

/// Writes the frames of an NES game.
struct Capture {
  int version = 3;
  int type = 1;
  int game = 1;
  std::array<int, 7> counters{};
  std::string bytes;

  static int code(char piece) { return static_cast<int>(std::string_view("TJZOSLI").find(piece)); }

  void frame(char preview) {
    std::string one(70 + version, '\0');
    int at = 0;
    const auto put = [&](int value, int bits) {
      for (; bits-- > 0; ++at)
        one[at / 8] = static_cast<char>(one[at / 8] | (value >> bits & 1) << (7 - at % 8));
    };
    put(version, 3);
    put(type << 3, 5);
    put(game, 16);
    at += version == 1 ? 69 : 77;
    put(code(preview), 3);
    at += 8;
    for (const int counter : counters) put(counter, 7 + version);
    bytes += one;
  }
  /// A small letter's frames are lost.
  Capture& play(const std::string& pieces, int frames = 3) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const auto capital = [&](std::size_t at) {
        return at < pieces.size() ? static_cast<char>(pieces[at] & ~0x20) : '?';
      };
      ++counters[code(capital(i))];
      for (int n = 0; n < frames && pieces[i] < 'a'; ++n) frame(capital(i + 1));
    }
    return *this;
  }
};

/// A game in TETR.IO's new layout. With seed 42 it deals OTILJSZ IJZLOST IJSZLOT.
Json tetrio_game(int placed, const std::string& queue = "", const Json& options = Json::object()) {
  Json end{{"type", "end"}, {"data", {{"reason", "clear"}}}};
  for (const char piece : lower_case(queue))
    end["data"]["game"]["bag"].push_back(std::string(1, piece));
  Json game{{"frames", 100},
            {"events", {{{"type", "keydown"}, {"data", {{"key", "hold"}}}}, end}},
            {"options", {{"seed", 42}}},
            {"results", {{"stats", {{"piecesplaced", placed}, {"holds", 1}}}}}};
  game["options"].update(options);
  return game;
}

Json in_old_layout(Json game, const std::string& player) {
  Json& data = game["events"][1]["data"];
  game["options"]["username"] = player;
  data.update({{"options", game["options"]}, {"stats", game["results"]["stats"]}});
  data = {{"export", data}};
  return {{"frames", 100}, {"events", game["events"]}};
}

std::string solo(const Json& game) { return Json{{"replay", game}}.dump(); }

/// Pages on an empty board, each with the piece that it locks and any comment.
std::string fumen_of(const std::vector<std::pair<char, std::string>>& pages, int cells = 240) {
  std::string text = cells == 240 ? "v115@" : "v110@";
  const auto put = [&](std::size_t value, int count) {
    for (; count-- > 0; value /= 64) text += recordings::FumenPages::digits[value % 64];
  };
  put(9 * cells - 1, 2);
  put(pages.size() - 1, 1);
  for (auto [piece, comment] : pages) {
    put(std::string_view(" ILOZTJS").find(piece) + (comment.empty() ? 0 : 8 * 32 * cells), 3);
    if (comment.empty()) continue;
    if (comment.starts_with('#')) comment.replace(0, 1, "%23");
    put(comment.size(), 2);
    for (std::size_t at = 0; at < comment.size(); at += 4) {
      std::size_t group = 0;
      for (std::size_t i = std::min(at + 4, comment.size()); i-- > at;)
        group = 96 * group + (comment[i] - ' ');
      put(group, 5);
    }
  }
  return text;
}

}  // namespace

TEST_CASE("a NestrisChamps recording gives its pieces, gzipped or not, in each version") {
  const std::string pieces = letters_of("nes", 1, 60);
  for (const int version : {1, 2, 3}) {
    const std::string bytes = Capture{version}.play(pieces).bytes;
    CHECK(read_text(bytes).letters == pieces);
    CHECK(read_text(zipped(bytes.substr(0, 100)) + zipped(bytes.substr(100))).letters == pieces);
  }
  CHECK(read_text(Capture().play(pieces, 1).bytes).letters == pieces);
  const std::string long_game = letters_of("nes", 1, 4000);
  CHECK(read_text(Capture{2}.play(long_game).bytes).letters.starts_with(long_game.substr(0, 3000)));
  CHECK(read_text(Capture{1}.play(std::string(600, 'T')).bytes).letters == std::string(600, 'T'));
}

TEST_CASE("misread counters and lost frames neither add a piece nor misplace one") {
  Capture capture;
  capture.play("TJZ");
  for (const int misread : {3, -1, 1022}) {
    capture.counters[0] += misread;
    capture.frame('O');
    capture.counters[0] -= misread;
    capture.play("O");
  }
  CHECK(read_text(capture.bytes).letters == "TJZOOO");
  CHECK(read_text(Capture().play("TJzOSllLI").bytes).letters == "TJZOSLLLI");
  CHECK(read_text(Capture().play("tjZOS").bytes).letters == "OS");
  const std::string again = Capture().play("TJZOSLIT").bytes;
  CHECK(read_text(again + again).letters == "TJZOSLIT|TJZOSLIT");
  const Read broken = read_text(Capture().play("TJzosLIT").bytes);
  CHECK(broken.letters == "TJZ|IT");
  CHECK_THAT(broken.notes, Contains("Frames were lost in 1 place"));
  CHECK(read_text(Capture().play("TJ").bytes + Capture{.game = 2}.play("SL").bytes).letters ==
        "TJ|SL");
}

TEST_CASE("NestrisChamps' JSON gives its pieces") {
  CHECK(read_text(R"({"start_level": 18, "clears": "414", "pieces": "TZIT"})").letters == "TZIT");
  CHECK_THROWS_WITH(read_text(R"({"start_level": 18, "pieces": ""})"),
                    Contains("typed in by hand"));
}

TEST_CASE("TETR.IO's generator deals each type of bag as the game does") {
  for (const auto& [type, letters] : {std::pair("7-bag", "OTILJSZIJZLOSTIJSZLOT"),
                                      {"14-bag", "JISTIJOZLSOLTZSILLZJO"},
                                      {"7+1-bag", "SZOZTLJISSTLJIZOLTJSL"},
                                      {"7+2-bag", "SZJSILZOTOZIJZTLSJOJJ"},
                                      {"7+x-bag", "OJTSOZLTIIJLSTIZJLOOJ"},
                                      {"pairs", "OTOTOTILIILLLSSLSLZLL"},
                                      {"total mayhem", "ZSJLOLTSSLZJTSLLLOZJS"},
                                      {"classic", "ZIJOSLSIOZTSLLOZTITJZ"}}) {
    CHECK(tetrominoes.spell(recordings::tetrio_deal(type, 42, false, 99)->pieces).substr(0, 21) ==
          letters);
  }
  CHECK(tetrominoes.spell(recordings::tetrio_deal("7bag", 539233634, true, 7)->pieces) ==
        "ITJSLZO");
}

TEST_CASE("a TETR.IO replay gives the pieces of its seed, and says what confirms them") {
  const Read bare = read_text(solo(tetrio_game(5)));
  CHECK(bare.letters == "[bag7]OTILJSZ");
  CHECK(bare.games[0].basis == GameInfo::Basis::seed);
  CHECK_THAT(bare.notes, Contains("holds a seed") && Contains("stores none"));
  const Json old{{"data", in_old_layout(tetrio_game(5, "IJZLOST"), "ann")},
                 {"endcontext", Json::object()}};
  CHECK(read_text(old.dump()).letters == bare.letters);
  CHECK(read_text(old.dump()).games[0].basis == GameInfo::Basis::seed_and_queue);
  CHECK(read_text(solo(tetrio_game(5, "ZIJZLOS"))).letters == "[bag7]OTILJS");

  Json undone = tetrio_game(5);
  undone["events"][0]["data"]["key"] = "undo";
  CHECK(read_text(solo(undone)).letters == "[bag7]OTILJSZ");
  undone["options"]["can_undo"] = true;
  for (const auto& [game, cause] : {std::pair(tetrio_game(5, "TSOLZJI"), "does not give the queue"),
                                    {undone, "undo or retry"},
                                    {tetrio_game(5, "", {{"bagtype", "zenith"}}), "Quick Play"},
                                    {tetrio_game(5, "", {{"bagtype", "7-bag+oo"}}), "'7-bag+oo'"},
                                    {tetrio_game(5, "", {{"map", "___?IJ"}}), "custom map"},
                                    {tetrio_game(5, "", {{"seed", 0.5}}), "positive whole number"},
                                    {tetrio_game(2'000'000'000), "limit of 1,000,000"}}) {
    CHECK_THROWS_WITH(read_text(solo(game)), Contains(cause));
  }
}

TEST_CASE("a match has a game for each player and round, and a round's pieces count once") {
  const std::vector<std::vector<Json>> rounds{
      {tetrio_game(1), tetrio_game(3)},
      {tetrio_game(2, "", {{"seed", 7}}), tetrio_game(2, "", {{"seed", 7}})}};
  Json fresh;
  Json old{{"endcontext", Json::array()}};
  for (std::size_t round = 0; round < 2; ++round) {
    for (const auto& [player, name] : {std::pair(0, "ann"), {1, "bob"}}) {
      fresh["replay"]["rounds"][round].push_back(
          {{"replay", rounds[round][player]}, {"username", name}});
      old["data"][round]["replays"].push_back(in_old_layout(rounds[round][player], name));
    }
  }
  for (const Json& file : {fresh, old}) {
    const Read match = read_text(file.dump());
    CHECK(match.labels() == "round 1, ann|round 1, bob|round 2, ann|round 2, bob");
    CHECK(match.letters.starts_with("[bag7]OTI|[bag7]OTILJ|"));
    std::string shared;
    for (const GameInfo& game : match.games) shared += game.shared ? 'y' : 'n';
    CHECK(shared == "ynny");
    CHECK_FALSE(read_text(file.dump(), {.game = 1}).games.at(0).shared);
  }
}

TEST_CASE("a fumen is found in a file, a paste or an address") {
  const std::string fumen = "v115@vhBxOYWAFLDmClcJSAVDEHBEooRBUoAVBJHBAA1wB";
  for (const std::string& text : {fumen, as_utf16(fumen + "\r\n"),
                                  "https://fumen.zui.jp/?" + replaced(fumen, "v115@", "D115%40"),
                                  "https://example.org/#?d=" + fumen + "&a=1",
                                  "# page: 2\n# v115@AAA\nSee " + fumen + " for my game",
                                  fumen.substr(0, 20) + "?\n " + fumen.substr(20)}) {
    CAPTURE(text);
    CHECK(read_text(text).letters == "TIO");
  }
  CHECK_THAT(read_text("TJZOSLITJZOSLI\n" + fumen).notes, Contains("Only the fumens were read"));
  CHECK(read_text(fumen, {.placed = true}).letters == "IT");
  CHECK(read_text(fumen + "\n" + fumen).letters == "TIO|TIO");
  CHECK(read_text("# from " + fumen + "\nSZ").letters == "SZ");
}

TEST_CASE("a fumen's quizzes are joined, and without one it has only the placed order") {
  for (const int cells : {240, 220}) {
    CHECK(read_text(
              fumen_of({{'I', "#Q=[](T)IOS"}, {'O', "#Q=[O](T)SZL"}, {' ', "#Q=[](J)J"}}, cells))
              .letters == "TIOSZL|JJ");
  }
  const Read placed = read_text(fumen_of({{'S', "nice"}, {' ', ""}, {'Z', ""}}));
  CHECK(placed.letters == "SZ");
  CHECK(placed.games[0].order == audit::Order::placed);
  CHECK_THAT(placed.notes, Contains("no quiz"));
  CHECK_THROWS_WITH(read_text(fumen_of({{' ', ""}})), Contains("no sequence"));
}

TEST_CASE("a file that is cut or damaged is refused with the cause and the place") {
  const std::string frames = Capture().play("TJZOSLI").bytes;
  const std::string fumen = fumen_of({{'S', ""}, {'Z', ""}, {'T', ""}});
  std::string flipped = zipped(frames);
  flipped[flipped.size() - 6] ^= 1;
  for (const auto& [bytes, message] :
       {std::pair(frames.substr(0, 300),
                  "is cut short: frame 5, at byte 292, has 8 of its 73 bytes"),
        {frames.substr(0, 292) + frames.substr(300), "is damaged: frame 5, at byte 292"},
        {Capture{.type = 2}.play("TJ").bytes, "DAS Trainer"},
        {zipped(frames).substr(0, 40), "is cut short: its gzip data stops after 40 bytes"},
        {flipped, "is damaged: its gzip data fails at or before byte"},
        {zipped(zipped(frames)), "gzipped twice"},
        {solo(tetrio_game(5)).substr(0, 60),
         "line 1, column 61: this is not valid JSON, as it is cut short"},
        {fumen.substr(0, fumen.size() - 1), "is cut short: it ends within page 3"},
        {fumen.substr(0, fumen.size() - 3), "is cut short: it ends within page 3"},
        {"v115@vgvh", "is damaged: the board of page 1"},
        {"v105@7eAA4G", "version 105"}}) {
    CHECK_THROWS_WITH(read_text(bytes), Contains(message));
  }
}

TEST_CASE("a file that unpacks past the limit is refused before any piece is read") {
  const std::string megabyte_of_comment = zipped(std::string(megabyte, '#'));
  std::string bomb = zipped(letters_of("uniform", 1, 4'000'000));
  for (int i = 0; i < 256; ++i) bomb += megabyte_of_comment;
  recordings::Recording recording;
  CHECK_THROWS_WITH(
      recordings::read_chunks([&] { return std::exchange(bomb, {}); }, "f", {}, recording.sink()),
      "f unpacks to more than the limit of 256 MB");
  CHECK(recording.games.empty());
}

TEST_CASE("a gzip file that unpacks as nonsense is refused as damaged") {
  std::string bytes =
      zipped(letters_of("uniform", 1, 100'000) + "X" + letters_of("nes", 1, 200'000));
  CHECK_THROWS_WITH(read_text(bytes), Contains("'X' is not a piece"));
  bytes[bytes.size() - 6] ^= 1;
  CHECK_THROWS_WITH(read_text(bytes), Contains("f is damaged"));
}

TEST_CASE("UTF-16 with no byte order mark is refused with that cause") {
  CHECK_THROWS_WITH(read_text(as_utf16("IJLOSTZ").substr(2)),
                    Contains("UTF-16 with no byte order mark"));
}

TEST_CASE("formats that cannot be read are named, with what to do instead") {
  using namespace std::string_literals;
  for (const auto& [bytes, name, advice] :
       {std::tuple("PK\3\4\0\0[Content_Types].xml\0xl/workbook.xml"s, "a workbook", "as CSV"),
        {"\xD0\xCF\x11\xE0\xA1\xB1"s, "a workbook", "as CSV"},
        {"PK\3\4\0\0Input Log.txt"s, "an emulator movie", "NestrisChamps"},
        {"version 3\r\nemuVersion 22020\r\n|0|........|||\r\n"s, "an emulator movie",
         "NestrisChamps"},
        {"#NullpoMino Replay\n0.r.12=4\n"s, "a NullpoMino replay", "'placed'"},
        {R"({"c": {"v": 3.3, "seed": "ab12"}, "d": "AAAA"})"s, "a Jstris replay", "fumen"},
        {"N4IgxiBcoG5QzAOngGhAZwPYDMAu"s, "a Jstris replay", "fumen"},
        {"https://tetr.io/#R:abcdef\n"s, "only a link", "download"},
        {"\x89PNG\r\n"s, "a picture", "letters"},
        {"\x7F"
         "ELF\2\1\0\0\0"s,
         "not text", "fumen"}}) {
    CHECK_THROWS_WITH(read_text(bytes), Contains("f is "s + name) && Contains(advice));
  }
}

TEST_CASE("every real recording gives the pieces that are known for it") {
  const auto list = reference_file("recordings/expected.json");
  if (!list) return;
  const Json expected = Json::parse(read(*list));
  for (const auto& file : expected.items()) {
    CAPTURE(file.key());
    recordings::Recording got;
    const auto open = [&] { recordings::read(list->parent_path() / file.key(), {}, got.sink()); };
    if (file.value().value("note", "").find("or refuse") != std::string::npos) {
      CHECK_THROWS_WITH(open(), Contains("does not give the queue"));
      continue;
    }
    open();
    Json games = file.value()["games"];
    if (games.empty()) games.push_back({{"sequence", file.value()["placed_order"]}});
    REQUIRE(got.games.size() == games.size());
    for (std::size_t i = 0; i < games.size(); ++i)
      CHECK(tetrominoes.spell(got.games[i].pieces) == games[i]["sequence"].get<std::string>());
  }
}

TEST_CASE("files as people really keep them give the games that they hold") {
  const std::string first = "ZITSJOLLSJIZOTTOSLZJIIZLOJST";
  for (const auto& [file, letters] : std::vector<std::pair<std::string, std::string>>{
           {"version-4.ngf", "TJZOSLIIOTSZLJTTOSIL"},
           {"fumen-two-quizzes.txt", "TIOSZJL"},
           {"fumen-piece-drawn-by-hand.txt", "TIOLJSZ"},
           {"nfd-label.csv", "ZTOSLIJOSJ|TLZOISJJSO"},
           {"units-row.csv", "ZTOSLIJOSJ|TLZOISJJSO"},
           {"games.jsonl", first + "|SJZTILOJLZSTOIOZSLTJIZOJTLSIOLZTSJI"},
           {"python-list.txt", first},
           {"total-row.csv", first},
           {"stray-undo-key.ttrm",
            "[bag7]" + letters_of("tetrio", 42, 41) + "|[bag7]" + letters_of("tetrio", 42, 21)}}) {
    CAPTURE(file);
    CHECK(read_text(read(source_file("tests/fixtures/recordings") / file)).letters == letters);
  }
  std::string newer = read(source_file("tests/fixtures/recordings/version-4.ngf"));
  newer[0] = '\x95';
  CHECK_THROWS_WITH(read_text(newer), Contains("version 5, which is newer"));
  CHECK(read_text(run("printf TSZ | gzip; head -c 512 /dev/zero").out).letters == "TSZ");
}

TEST_CASE("JSON is read among comments, in Markdown, and as Python prints it") {
  for (const char* text :
       {"```json\n{\"sequence\": \"TSZ\"}\n```\n",
        "Here is [my game](x):\n\n```\n[\"T\", \"S\", \"Z\"]\n```\n[More](y).",
        "# Monday\n{\"sequence\": \"TSZ\"}",
        "// Monday\r\n{\"sequence\": \"TSZ\" /* three */} // end", "/* Monday\n{ */ [\"TSZ\"]",
        "{'sequence': ['T', 'S', 'Z']}", "{\"format\": 1}\n{\"sequence\": \"TSZ\"}"}) {
    CAPTURE(text);
    CHECK(read_text(text).letters == "TSZ");
  }
  CHECK(read_text("[['T', 'S'], ['Z', 'I']]\n['O']").letters == "TS|ZI|O");
  CHECK_THROWS_WITH(read_text("[\"T\"]\n[\"S\"]\n[\"Z\" \"I\"]"), Contains("f: line 3, column 8"));
  CHECK_THROWS_WITH(read_text("[\"T\"]\nSZ"), Contains("line 2 has 'SZ' after the end of a value"));
}

TEST_CASE("a tally is refused, and a short game with numbers is not taken for one") {
  const std::string counts = "T,31\nJ,40\nZ,22\nO,35\nS,28\nL,30\nI,9\n";
  const std::string two_days = "Monday\n" + counts + "Tuesday\n" + counts;
  for (const std::string& tally : std::vector<std::string>{
           counts, "piece,count\n" + counts + "Total,195", replaced(counts, ",", ": "),
           replaced(counts, ",", " "), "piece,seen\n" + counts, "piece,count\nI,9\nT,31",
           "T,J,Z,O,S,L,I\n31,40,22,35,28,30,9", "T=31 J=40 Z=22", two_days,
           ",piece,count,share\n0,I,9,4.6%\n1,T,31,15.9%\n2,J,40,20.5%"}) {
    CAPTURE(tally);
    CHECK_THROWS_WITH(read_text(tally), Contains("is a tally"));
  }
  for (const std::string& game :
       {each("TJZOSLI", "$,@\n"), "count,piece\n" + each("TJZOSLI", "$,@\n"),
        "piece,level\n" + each("TJZOSLI", "@,18\n"), "time,piece\n" + each("TJZOSLI", "$00,@\n"),
        each("TJZOSLI", "$. @\n") + "Total: 7"}) {
    CAPTURE(game);
    CHECK(read_text(game).letters == "TJZOSLI");
  }
}
