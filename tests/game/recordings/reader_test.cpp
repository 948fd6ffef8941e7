#include <fmt/format.h>

#include "game/replay/replay_file.hpp"
#include "randomizers/io/text.hpp"
#include "tests/game/recordings/reading.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("sequences are read as people keep them") {
  for (const std::size_t length : {3, 20, 40'000}) {
    const std::string clean = letters_of("uniform", 1, length);
    for (const std::string& text :
         {clean, each(clean, "@ "), each(clean, "@, "), each(clean, "@;"), each(clean, "@\r\n"),
          each(clean, "@\r"), each(clean, "\"@\","), "# my game\n\n" + each(clean, "@ # the $th\n"),
          "\xEF\xBB\xBF" + clean + "\r\n", as_utf16("Tetris list\r\n" + each(clean, "@\r\n")),
          "Game 3, Joe vs Lois\n" + each(clean, "@,"), "2019\n" + clean,
          "piece\n" + each(clean, "@\n"), "n,piece,time\n" + each(clean, "$,@,0.$\n"),
          each(clean, "$;@;x\n"), "t\tpiece\n" + each(clean, "0.$\t@\n"),
          "My log\nname,\"piece\"\n" + each(clean, "\"Smith, \"\"J\"\"\nJr\",\"@\"\r\n"),
          each(clean, "$. @\n"), "piece,level\n" + each(clean, "@,9\n")}) {
      CAPTURE(text.substr(0, 70));
      CHECK((read_text(text).letters == clean));
    }
  }
  CHECK(read_text("ijl,O,s\ntz").letters == "IJLOSTZ");
  CHECK(read_text("I,J,L\nO,S,T\nZ\n").letters == "IJLOSTZ");
}

TEST_CASE("comments, ragged rows and odd headers neither add pieces nor lose them") {
  for (const char* text :
       {"ZT # I think\nOS # I died\n", "Z T # bag one\nO S # bag two\n",
        "Z,T # I, too\nO,S # J, too\n", "piece,note\nZ\nT,tilt\nO\nS\n",
        "n,piece\n#N/A,Z\n2,T\n# 9,I\n3,O\n#\n4,S # last", "n,s\n1,Z\n2,T\n3,O\n4,S",
        "i,p\n1,Z\n2,T\n3,O\n4,S", ",0\n0,Z\n1,T\n2,O\n3,S",
        "Game 3, Joe\nn,piece\n1,Z\n2,T\n3,O\n4,S", "My game,\nZ,T\nO,S\n",
        "Log,\ncolour,piece\nhex,letter\nGame #1,Z\nb,T\nc,O\nd,S"}) {
    CAPTURE(text);
    CHECK(read_text(text).letters == "ZTOS");
  }
  CHECK(read_text("Z TOS\nI JLO").letters == "ZTOSIJLO");
  CHECK(read_text("p1,p2\nZ,T\nO,S\n", {.column = "all"}).letters == "ZTOS");
  CHECK_THAT(read_text("List\nZTOS").notes, Contains("Line 1 was read as pieces"));
}

TEST_CASE("pieces may be joined by dashes, strokes, bars or arrows, and end with a full stop") {
  for (const char* text :
       {"Z-T-O-S", "My game\nZ-T-\nO-S\n", "Z - T - O - S", "Z/T/O/S", "ZT/OS", "Z -> T -> O -> S",
        "Z->T->O->S", "Z > T > O > S", "Z \u2192 T \u2192 O \u2192 S", "Z T | O S", "Z|T|O|S",
        "Z, T, O, S.", "ZTOS.", "Pieces: Z-T-O-S"}) {
    CAPTURE(text);
    CHECK(read_text(text).letters == "ZTOS");
  }
}

TEST_CASE("a date, a word with a hyphen and a sentence are not taken for joined pieces") {
  CHECK(read_text("2024-01-03\n0123456\n", {.order = "TJZOSLI"}).letters == "TJZOSLI");
  CHECK(read_text("12/03/2024\n0123456\n", {.order = "TJZOSLI"}).letters == "TJZOSLI");
  CHECK(read_text("T-slot\nZTOSLIJ\n").letters == "ZTOSLIJ");
  CHECK_THROWS_WITH(read_text("ZTOSLIJ\nT-slot\nZTOS\n"), Contains("line 2, column 2: '-'"));
  CHECK_THROWS_WITH(read_text("ZTOSLIJ\nI lost.\n"), Contains("line 2, column 7: '.'"));
}

TEST_CASE("a title is skipped whole and reported, but a typo is an error") {
  const Read titled = read_text("Tetris, lost to Joe\nIJLOSTZ");
  CHECK(titled.letters == "IJLOSTZ");
  CHECK_THAT(titled.notes, Contains("line 1") && Contains("Tetris, lost to Joe"));
  for (const auto& [text, message] :
       {std::pair("IJLXSTZ\nIJLOSTZ", "f: line 1, column 4: 'X' is not a piece"),
        {"I,J,L,X,S,T,Z\nI,J,L,O,S,T,Z", "line 1, column 7: 'X'"},
        {"player,piece\nAnn,T\nAnn,X\nAnn,O\nAnn,L", "line 3, column 5: 'X'"},
        {"ZTOSLIJ OSJZLTI (topped out)\nTLZOISJ", "line 1, column 17: '('"},
        {"XJOLZ\nIJOLZ", "line 1, column 1: 'X'"},
        {"ZTOSLIJ\nZ T - O S", "line 2, column 5: '-'"},
        {"ZTOSLIJ\nZ-T--S", "line 2, column 2: '-'"},
        {"ZTOSLIJ\nZ T J/L S", "line 2, column 6: '/'"},
        {"Z\nT\nO\nJ/L\nS", "line 4, column 2: '/'"},
        {"ZT0SLIJ", "'0' is not a piece"},
        {"ZTOSLIJ\xC2\xA0ZTOSLIJ", "a no-break space"},
        {"I J X", "line 1, column 5: 'X'"},
        {"Title\r\nIJL\r\nOSé", "line 3, column 3: 'é'"},
        {"IJL\nThe end", "line 2, column 2: 'h'"},
        {"n,piece\n1,I\n2,J\n3,Q\n4,T", "line 4, column 3: 'Q'"},
        {"n,piece\n1,I\n2,J\n3\n4,T", "line 4, column 1: this row has no piece"},
        {"n,piece\n1,I\n2,J\n\"3,L", "a quote is never closed"},
        {"# nothing\n", "f holds no pieces"},
        {"{\"results\": [", "not valid JSON"},
        {"{\"results\": []}", "has no \"sequence\""}}) {
    CHECK_THROWS_WITH(read_text(text), Contains(message));
  }
}

TEST_CASE("a remark that is spelt with the pieces' letters is refused, and not read as pieces") {
  for (const char* pieces :
       {"ZTOSLIJ\n", "Z T O S L I J\n", "ztoslij\n", "Z\nT\nO\n", "Game 1: ZTOSLIJ\n"}) {
    for (const char* remark : {"I lost", "Lost it", "lost it", "I LOST", "Lost", "So I tilt"}) {
      CAPTURE(pieces, remark);
      CHECK_THROWS_WITH(read_text(fmt::format("{0}{1}\n{0}", pieces, remark)),
                        Contains("reads as words"));
    }
  }
  for (const char* text :
       {"ZTOSLIJ\nlol", "ZTOSLIJ\nit is", "ZTOSLIJ\nLois lost", "ZTOS LIJZ\nI lost"})
    CHECK_THROWS_WITH(read_text(text), Contains("f: line 2") && Contains("reads as words"));
  CHECK_THROWS_WITH(read_text("ZTOSLIJ lost it"),
                    Contains("line 1, column 9: 'lost it' reads as words"));
}

TEST_CASE("pieces that spell a word by chance are read if they are written like the others") {
  for (const char* text :
       {"ZTOS\nLOST\nSLOT", "ztos\nlost\nslot", "ZTOS\nL O S T\nSLOT", "ZT OS\nLOST SLOT",
        "ZTOS\nlosts\nLOT", "\"ztos\"\n\"lost\"\n\"slot\""}) {
    CAPTURE(text);
    CHECK(read_text(text).letters == "ZTOSLOSTSLOT");
  }
}

TEST_CASE("lines and quoted cells are read wherever the chunks of a file end") {
  const std::string game = letters_of("uniform", 2, 30'000);
  CHECK((read_text("note,piece\r\n" + each(game, "\"é,\r\n$\",@\r\n")).letters == game));
  CHECK((read_text(each(game, "@-piece ") + "# " + std::string(200'000, 'T')).letters == game));
  CHECK_THROWS_WITH(read_text(each(game, "@\r\n") + "X"), Contains("line 30001, column 1"));
  CHECK_THROWS_WITH(read_text(each(game, "@, ") + "X"), Contains("line 1, column 90001"));
}

TEST_CASE("where two columns could be the pieces, the user must choose") {
  for (const char* text : {"n,current,next\n1,I,J\n2,J,L\n", "current;next\nI;J\nJ;L\n"}) {
    CHECK_THAT(advice_on(text),
               Contains("(current, next); use --layout columns or --column all or --column "));
    CHECK(read_text(text, {.column = "Next"}).letters == "JL");
    CHECK_THROWS_WITH(read_text(text, {.column = "nxt"}), Contains("did you mean 'next'"));
  }
  CHECK(read_text("1,I,J\n2,J,L\n", {.column = "2"}).letters == "IJ");
}

TEST_CASE("digits need an order") {
  for (const char* text : {"0123456", "My game\n0 1 2 3\n4 5 6", "0\n1\n2\n3\n4\n5\n6",
                           "frame,id\n10,0\n20,1\n30,2\n40,3\n50,4\n60,5\n70,6"}) {
    CHECK_THAT(advice_on(text), Contains("like TJZOSLI") && Contains("use --order"));
    CHECK(read_text(text, {"TJZOSLI"}).letters == "TJZOSLI");
  }
  CHECK(read_text("1234567", {".tjzosli"}).letters == "TJZOSLI");
  CHECK_THAT(advice_on("1234567", {"TJZOSLI"}),
             Contains("no piece for the digit 7") && Contains("use --order .TJZOSLI"));
  CHECK_THROWS_WITH(read_text("0", {"TTZOSLI"}), Contains("each of IJLOSTZ once"));
}

TEST_CASE("Drought's own JSON and replays are read by segment") {
  Game game(zen("bag7", 1));
  drop_pieces(game, 6);
  game.switch_to(find_randomizer("nes"));
  drop_pieces(game, 8);
  const std::string dealt = tetrominoes.spell(game.queue().dealt().slice());
  const std::string expected = "[bag7]" + dealt.substr(0, 10) + "[nes]" + dealt.substr(10, 5);
  CHECK(read_text(telemetry_text(game)).letters == expected);
  CHECK(read_text(as_utf16(replay_text(game.recording()))).letters == expected);
}

TEST_CASE("a sequence is found among any number of other JSON objects") {
  std::string text = R"({"notes": [)";
  for (int i = 0; i < 20'000; ++i) text += R"({"a": [1.5, null, true]},)";
  CHECK(read_text(text + R"({"randomizer": "x", "sequence": "IJL"}]})").letters == "[x]IJL");
  CHECK_THROWS_WITH(read_text(R"({"a": )" + std::string(100, '[')), Contains("nested too deeply"));
  CHECK_THROWS_WITH(read_text(R"({"format": 2, "sequence": "I"})"), Contains("newer version"));
}

TEST_CASE("JSON may have its keys in any order, and its pieces in a list") {
  CHECK(read_text(R"({"results": [{"sequence": "IJ", "randomizer": "a"},
                                  {"randomizer": "b", "sequence": "LO"}]})")
            .letters == "[a]IJ|[b]LO");
  for (const char* text : {R"({"sequence": ["I", "J", "o"]})", R"(["I", "J-piece", "Square"])",
                           R"([{"pieces": "I J O"}])"})
    CHECK(read_text(text).letters == "IJO");
  CHECK(read_text(R"({"sequence": [["I", "J"], ["L"]]})").letters == "IJ|L");
  CHECK(read_text(R"({"sequence": [0, 6]})", {"TJZOSLI"}).letters == "TI");
  CHECK_THROWS_WITH(read_text(R"({"sequence": ["I", "X"]})"),
                    Contains("letter 2") && Contains("'X'"));
  CHECK_THROWS_WITH(read_text(R"({"sequence": "IJ)"),
                    Contains("cut short") && Contains("column 17"));
}

TEST_CASE("labels, names and lookalikes are read, or blamed for what they are") {
  for (const char* text :
       {"Pieces: ZTOSL\nIJ", "1. ZTOS\n2. LIJ", "Bag 1: Z T O S\nBag 2: L I J", "#Q=[Z](T)OSLIJ",
        "lost it\nZTOSLIJ", "- ZTOS\n- LIJ", "My game, Monday\nZT,OS\nLI,J",
        "bag,pieces\n1,ZTOS\n2,LIJ", "Z-piece, T-piece, O-piece, S, L, I, J",
        "n,piece\n1,Z-piece\n2,T block\n3,Square\n4,S\n5,L\n6,Line\n7,J",
        "line,piece\n1,Z\n2,T\n3,O\n4,S\n5,L\n6,I\n7,J"}) {
    CAPTURE(text);
    CHECK(read_text(text).letters == "ZTOSLIJ");
  }
  for (const auto& [text, message] :
       {std::pair("\u0422SJTLOZ\nTJTOTLO", "line 1, column 1: '\u0422' is a Cyrillic letter"),
        {"n,piece\n1,\u0422\n2,S\n3,\u041E", "line 2, column 3: '\u0422' is a Cyrillic"},
        {"n,piece\n1,Snake\n2,Hook\n3,Tee", "line 2, column 3: 'Snake' is not a piece"},
        {"Pieces: TSJTXOZTJTOT\nLOJLSJZ", "line 1, column 13: 'X'"},
        {"game,pieces\n1,TSJTLOZTJTOT\n2,TSJTXOZTJTOT", "line 3, column 7: 'X'"},
        {"Game 1,T,S,J,L,O,I,Z\nGame 2,T,S,X,L,O,I,Z\nGame 3,T,S,J,L,O,I,Z",
         "line 2, column 12: 'X'"},
        {"Game 1: TSJLOIZ\nGame 2: TSJLOIZ (topped out)", "line 2, column 17: '('"},
        {"TJOLZIS - bad start\nLSTIZJO", "column 9: '-' is not a piece (IJLOSTZ); put a # before"},
        {"game,move,piece\n", "has a header, but no rows"},
        {"IJLOSTZ\n\x93IJL", "line 2, column 1: the byte 0x93"}}) {
    CHECK_THROWS_WITH(read_text(text), Contains(message));
  }
  CHECK(read_text("N\xB0;Pi\xE8"
                  "ce;R\xE9serve\n1;T;J\n2;S;T\n",
                  {.column = "Pi\u00E8ce"})
            .letters == "TS");
}

namespace {

/// `pattern` has '%' for the game's number, and the rest as for each().
std::string each_game(const std::vector<std::string>& games, const std::string& before,
                      const std::string& row, const std::string& after = "") {
  std::string text;
  for (std::size_t i = 0; i < games.size(); ++i) {
    for (const char c : fmt::format("{}{}{}", before, each(games[i], row), after))
      text += c == '%' ? std::to_string(i + 1) : std::string(1, c);
  }
  return text;
}

std::string in_columns(const std::vector<std::string>& games, char delimiter) {
  std::string text;
  for (std::size_t row = 0; row < std::ranges::max(games, {}, &std::string::size).size(); ++row) {
    for (const std::string& game : games)
      text += game.substr(std::min(row, game.size()), 1) + delimiter;
    text.back() = '\n';
  }
  return text;
}

std::vector<std::string> three_games(std::size_t first = 45) {
  return {letters_of("bag7", 1, first), letters_of("bag7", 2, 90), letters_of("bag7", 3, 31)};
}

}  // namespace

TEST_CASE("games are told apart however a file lays them out") {
  for (const std::size_t first : {45, 150'000}) {
    const std::vector<std::string> games = three_games(first);
    for (const std::string& text :
         {"game,piece\n" + each_game(games, "", "%,@\n"),
          "\"run_id\",\"move\",\"letter\",\"game_version\"\n" +
              each_game(games, "", "\"r%\",$,\"@\",\"nes\"\n"),
          "Zug;Stein\r\n" + each_game(games, "", "$;@\r\n"), each_game(games, "", "$ @\n"),
          "game,piece\n" + each_game(games, "%", ",@\n"),
          each_game(games, "time,piece\n", "0.5,@\n"),
          "game,sequence,score\n" + each_game(games, "%,", "@", ",100\n"),
          "randomizer,sequence\n" + each_game(games, ",", "@", "\n"),
          each_game(games, "Game %", ",@", "\n"), each_game(games, "Game #%: ", "@", "\n"),
          each_game(games, "Game %\n", "@\n", "\n"), each_game(games, "# Game %\n", "@ ", "\n"),
          each_game(games, "Game %,\n", "@,0.5\n"),
          "Game A,Game B,Game C\n" + in_columns(games, ','),
          "Game 1,Game 2,Game 3\n" + in_columns(games, ',')}) {
      CAPTURE(first, text.substr(0, 70));
      CHECK((read_text(text).letters == joined(games, "|")));
      CHECK(read_text(text, {.game = 2}).letters == games[1]);
    }
  }
  const std::vector<std::string> games = three_games();
  CHECK(read_text("game,piece\n1,0\n1,1\n2,6\n", {"TJZOSLI"}).letters == "TJ|I");
  CHECK(read_text("Monday\n" + games[0] + "\n\nTuesday\n" + games[1]).labels() == "Monday|Tuesday");
  CHECK(read_text("Ann: " + games[0] + "\nLois: " + games[1]).labels() == "Ann|Lois");
  CHECK(read_text("match,round,piece\n" + each_game(games, "", "a,%,@\n")).labels() ==
        "a, 1|a, 2|a, 3");
  CHECK(read_text("player,piece\n" + each(games[2], "Ann,@\nBob,I\n")).letters ==
        games[2] + "|" + std::string(31, 'I'));
  CHECK_THROWS_WITH(read_text(each_game(games, "Game %:", "@", "\n"), {.game = 4}),
                    "f holds 3 games, so there is no game 4");
}

TEST_CASE("a column that counts something else ends no game") {
  const std::string game = letters_of("nes", 1, 300);
  std::string text = "n,bag,slot,level,drought,piece\n";
  for (std::size_t i = 0, drought = 0; i < game.size(); ++i) {
    drought = game[i] == 'I' ? 0 : drought + 1;
    text += fmt::format("{},{},{},{},{},{}\n", i + 1, i / 7, i % 7, i / 60, drought, game[i]);
  }
  CHECK(read_text(text).letters == game);
}

TEST_CASE("a layout that is in doubt is asked about, and each answer reads it") {
  using recordings::Games;
  const std::vector<std::string> games = three_games();
  const std::vector<std::string> even{games[0], games[1].substr(0, 45)};
  std::vector<std::string> nine;
  for (Seed seed = 1; seed <= 9; ++seed) nine.push_back(letters_of("bag7", seed, 70));
  const std::vector<std::tuple<std::string, std::vector<std::string>, const char*>> cases{
      {each_game(games, "", "@", "\n"), games, "--layout rows"},
      {each_game(games, "", "@\n", "\n"), games, "--layout blocks"},
      {"who,piece\n" + each_game(games, "", "x%,@\n"), games, "--game-column 1"},
      {"piece,time\n" + each_game(games, "", "@,0.5\n", ",\n"), games, "--layout blocks"},
      {"player,pieces\n" + each_game(games, "Ann,", "@", "\n"), games, "--layout rows"},
      {joined(games, ","), games, "--layout columns"},
      {in_columns(even, ','), even, "--layout columns"},
      {"Mine Theirs\n" + in_columns(even, ' '), even, "(Mine, Theirs)"},
      {in_columns(games, '\t'), games, "--layout columns"},
      {in_columns(nine, ';'), nine, "--layout columns"}};
  for (const auto& [text, meant, advice] : cases) {
    CAPTURE(text.substr(0, 70));
    try {
      read_text(text);
      FAIL("it was read without a question");
    } catch (const recordings::LayoutInDoubt& question) {
      CHECK_THAT(cli::with_advice(question), Contains(advice));
      CHECK(read_text(text, question.answers.at(0).options).letters == joined(meant, "|"));
      const Read as_one = read_text(text, question.answers.at(1).options);
      CHECK(as_one.letters.size() == joined(meant, "").size());
    }
  }
  CHECK_THROWS_WITH(
      read_text("T  J\n" + each(games[2], "@  I\n") + "   Z\n", {.games = Games::columns}),
      Contains("line 33") && Contains("blanks do not show which"));
}

TEST_CASE("rows that take turns, are out of order or have a gap are not read as if all were well") {
  const std::string game = letters_of("bag7", 1, 60);
  const std::string turns = "move,name,piece\n" + each(game, "$,Ann,@\n$,Bob,I\n");
  CHECK_THAT(advice_on(turns), Contains("--game-column 2"));
  CHECK(read_text(replaced(turns, "9,Ann", "9,ann"), {.game_column = "name"}).labels() ==
        "Ann|Bob");
  std::vector<std::string> rows = split(each(game, "$,@\n"), '\n');
  rows.erase(rows.begin() + 20, rows.begin() + 31);
  const std::string gapped = "move,piece\n" + joined(rows, "\n");
  CHECK_THAT(read_text(gapped).notes, Contains("from 20 to 32 at line 22"));
  const auto parts = read_text(gapped, {.from_start = true}).games;
  REQUIRE(parts.size() == 2);
  CHECK(parts[0].from_start == true);
  CHECK(parts[1].from_start == false);
  CHECK(read_text(gapped, {.games = recordings::Games::one}).games.size() == 1);
  std::ranges::reverse(rows);
  CHECK_THROWS_WITH(read_text("move,piece\n" + joined(rows, "\n")),
                    Contains("not in the order of 'move'"));
}

TEST_CASE("columns of bags, columns among others and a column headed as pieces are read") {
  CHECK(read_text("Game A,Game B\nZ,L\nT,I\nRound 2,\nO,J\nS,T\n").letters == "ZT|LI|OS|JT");
  CHECK(read_text("Bag 1,Bag 2\nZ,L\nT,I\nO,J\nS,\n").letters == "ZTOSLIJ");
  CHECK(read_text("move,piece,move,piece\n1,Z,2,T\n3,O,4,S\n", {.column = "all"}).letters ==
        "ZTOS");
  CHECK(read_text("game,pieces,result\n1,ZTOSLIJ,L\n2,TZOSLIJ,L\n3,OTZSLIJ,W\n").games.size() == 3);
  CHECK(read_text("randomizer,placed,sequence\n,true,ZTOSLIJ\n").games.at(0).order ==
        audit::Order::placed);
  CHECK_THROWS_WITH(read_text("randomizer,repeat_rate,longer\nnes,0.1,0\n"),
                    Contains("no sequence column"));
}
