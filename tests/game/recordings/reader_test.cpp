#include "game/recordings/reader.hpp"

#include "game/replay/replay_file.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

struct Read {
  std::string letters;
  std::string notes;
};

/// Each segment starts with its name in brackets, if it has one.
Read read_text(std::string text, const recordings::Options& options = {}) {
  Read result;
  const auto next_chunk = [&] {
    const std::string chunk = text.substr(0, 4097);
    text.erase(0, chunk.size());
    return chunk;
  };
  recordings::read_chunks(
      next_chunk, "f", options,
      {[&](const recordings::GameInfo& info) {
         result.letters += result.letters.empty() || info.segment ? "" : "|";
         result.letters += info.claimed.empty() ? "" : "[" + info.claimed + "]";
       },
       [&](std::span<const Symbol> pieces) { result.letters += tetrominoes.spell(pieces); },
       [&](const std::string& note) { result.notes += note; }});
  return result;
}

/// `row` has '@' for the piece and '$' for its number.
std::string each(const std::string& letters, const std::string& row) {
  std::string text;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    for (const char c : row)
      text += c == '$' ? std::to_string(i + 1) : std::string(1, c == '@' ? letters[i] : c);
  }
  return text;
}

}  // namespace

TEST_CASE("sequences are read as people keep them") {
  for (const std::size_t length : {3, 20, 40'000}) {
    const std::string clean = tetrominoes.spell(deal(find_randomizer("uniform"), 1, length));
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
        {"My game\nZ-T-O-S", "line 2, column 2: '-'"},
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

TEST_CASE("where two columns could be the pieces, the user must choose") {
  for (const char* text : {"n,current,next\n1,I,J\n2,J,L\n", "current;next\nI;J\nJ;L\n"}) {
    CHECK_THROWS_WITH(read_text(text), Contains("(current, next); choose with --column"));
    CHECK(read_text(text, {.column = "Next"}).letters == "JL");
    CHECK_THROWS_WITH(read_text(text, {.column = "nxt"}), Contains("did you mean 'next'"));
  }
  CHECK(read_text("1,I,J\n2,J,L\n", {.column = "2"}).letters == "IJ");
}

TEST_CASE("digits need an order") {
  for (const char* text : {"0123456", "My game\n0 1 2 3\n4 5 6", "0\n1\n2\n3\n4\n5\n6",
                           "frame,id\n10,0\n20,1\n30,2\n40,3\n50,4\n60,5\n70,6"}) {
    CHECK_THROWS_WITH(read_text(text), Contains("--order TJZOSLI"));
    CHECK(read_text(text, {"TJZOSLI"}).letters == "TJZOSLI");
  }
  CHECK(read_text("1234567", {".tjzosli"}).letters == "TJZOSLI");
  CHECK_THROWS_WITH(read_text("1234567", {"TJZOSLI"}), Contains("no piece for the digit 7"));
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
