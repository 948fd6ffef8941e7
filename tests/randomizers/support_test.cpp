#include "tests/support.hpp"

#include "randomizers/io/document.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

using namespace drought;
using namespace drought::test;

TEST_CASE("counts can be written in the usual ways") {
  for (const char* text :
       {"1000000", "1_000_000", "1e6", "1E+6", "1M", "1000k", "0.001G", "1000000.0"}) {
    CHECK(parse_count("n", text, 1, UINT64_MAX) == 1'000'000);
  }
  for (const char* text : {"", "0", "-5", "1.5", "ten", "1e", "1e-3", "1e99", ".", "M",
                           "99999999999999999999", "1e16"}) {
    CHECK_THROWS_AS(parse_count("n", text, 1, 1'000'000'000'000'000), BadInput);
  }
}

TEST_CASE("seeds have 64 bits, in decimal or hex") {
  CHECK(parse_seed("18446744073709551615") == UINT64_MAX);
  CHECK(parse_seed("0XfF") == 255);
  for (const char* text : {"18446744073709551616", "-1", "0x", "1.0", "seed", ""})
    CHECK_THROWS_AS(parse_seed(text), BadInput);
}

TEST_CASE("a small share is never shown as none") {
  CHECK(percent(1.0 / 7) == "14.29 %");
  CHECK(percent(4.93e-5) == "0.0049 %");
  CHECK(percent(0) == "0 %");
  CHECK(percent(0.9999999) == ">99.99 %");
  CHECK(percent(1) == "100.00 %");
  CHECK(one_in(0.007021) == "1 in 142");
}

TEST_CASE("a likely thing is never shown as a certainty") {
  CHECK(one_in(0.6) == "1 in 1.7");
  CHECK(one_in(0.899) == "1 in 1.1");
  CHECK(one_in(0.976) == "41 in 42");
  CHECK(one_in(0.9999) == "9,999 in 10,000");
  CHECK(one_in(1) == "always");
}

TEST_CASE("users' text is made safe to show, and survives being stored") {
  CHECK(printable("a\x1b[1m\n\xFF é") == "a [1m ? é");
  CHECK(printable("a" + std::string{'\xE2', '\x80', '\xAE'} + "b\u2028c") == "a?b c");  // U+202E
  CHECK(shortened("éééééé", 5) == "éé...");
  const std::string awkward = "line\r\n\"quoted\" \\ \t é";
  CHECK(Field::parse("key = " + toml_string(awkward), "f").at("key").text() == awkward);
}

TEST_CASE("any character is stored in TOML on one line, and comes back") {
  std::vector<std::string> texts{"",       "'",      R"(""")", "é\\",    "\u0085",
                                 "\u00A0", "\u2028", "\uFEFF", "\uFFFF", "😀"};
  for (int code = 0; code < 128; ++code) texts.emplace_back(1, static_cast<char>(code));
  for (const std::string& one : texts) {
    for (const std::string& text : {one, "é" + one + "a"}) {
      const std::string quoted = toml_string(text);
      CAPTURE(quoted);
      CHECK(quoted.find_first_of("\r\n") == std::string::npos);
      CHECK(Field::parse("key = " + quoted, "f").at("key").text() == text);
    }
  }
}

TEST_CASE("bytes that are no character are shown one by one, and cut text is still UTF-8") {
  CHECK(printable("\xE2\x82|\xC0\x80|\xED\xA0\x80|\xF4\x90\x80\x80|\xEF\xBF\xBF|\xC2\x85|😀") ==
        "??|??|???|????|???| |😀");
  CHECK(characters("aé€😀") == 4);
  CHECK(shortened("😀😀😀😀", 4) == "😀😀😀😀");
  CHECK(shortened("xxxxx😀😀😀😀", 2) == "...");
}

TEST_CASE("UTF-16 is read in either byte order, wherever chunks end") {
  const auto bytes_of = [](std::u16string_view units, bool little) {
    std::string bytes;
    for (const char16_t unit : units) {
      bytes += {static_cast<char>(little ? unit : unit >> 8),
                static_cast<char>(little ? unit >> 8 : unit)};
    }
    return bytes;
  };
  for (const bool little : {true, false}) {
    const std::string bytes = bytes_of(u"\uFEFFIé€😀\r\nJ", little);
    for (std::size_t cut = 2; cut <= bytes.size(); ++cut) {
      TextDecoder decoder;
      const std::string start = decoder.decode(bytes.substr(0, cut));
      CHECK(start + decoder.decode(bytes.substr(cut)) == "Ié€😀\r\nJ");
    }
    const std::u16string halves{0xFEFF, u'a', 0xD83D, u'\n', 0xDE00, u'b'};
    CHECK(TextDecoder().decode(bytes_of(halves, little)) == "a?\n?b");
    CHECK_THROWS_WITH(Field::parse(bytes_of(u"key = 1", little), "f"),
                      Contains("f looks like UTF-16 with no byte order mark"));
  }
  CHECK(TextDecoder().decode("\xEF\xBB\xBFI") == "I");
  CHECK(TextDecoder().decode("").empty());
}

TEST_CASE("a file past its limit is refused") {
  const Scratch scratch;
  CHECK(read_file(scratch.write("big", std::string(megabyte, '#')), megabyte).size() == megabyte);
  CHECK_THROWS_WITH(load_randomizer(scratch.write("big", std::string(megabyte + 1, '#'))),
                    Contains("limit of 1 MB"));
  CHECK_THROWS_WITH(load_randomizer(scratch.path()), Contains("directory"));
}

TEST_CASE("an endless device is refused at the limit", "[posix]") {
  CHECK_THROWS_WITH(load_randomizer("/dev/zero"), Contains("limit of 1 MB"));
}

TEST_CASE("a mistake in TOML is shown in its line, with a caret and the parser's own words") {
  const auto parsed = [](const std::string& line) { Field::parse("a = 1\r\n" + line, "f"); };
  CHECK_THROWS_WITH(parsed("name = My game\r\nb = 2"),
                    StartsWith("f:2: not valid TOML at the ^ in \"name = ^My game\": Error"));
  CHECK_THROWS_WITH(parsed("'é' = [5 9]"), Contains("'é' = [5 ^9]"));
  CHECK_THROWS_WITH(parsed("b ="), Contains("b =^"));
  const std::string long_text = "'" + std::string(1000, 'x') + "'";
  CHECK_THROWS_WITH(parsed("b = " + long_text + " " + long_text),
                    Contains("\"...xx") && Contains("x' ^'x") && Contains("xx...\""));
}

TEST_CASE("a message that ends in a question gets no full stop") {
  CHECK(with_full_stop("it failed") == "it failed.");
  CHECK(with_full_stop("does a loop never end?") == "does a loop never end?");
}
