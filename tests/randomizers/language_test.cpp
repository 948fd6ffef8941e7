#include "randomizers/io/numbers.hpp"
#include "randomizers/language/plural_rule.hpp"
#include "tests/languages.hpp"
#include "tests/support.hpp"

using namespace drought;
using namespace drought::test;

namespace {

const Translation russian_header{
    .forms = {"Language: ru\nPlural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 "
              "&& n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"}};
const Translation russian_games{
    "", "{count} game", "{count} games", {"{count} партия", "{count} партии", "{count} партий"}};

std::string games(int count) { return tr_n("{count} game", "{count} games", count); }
std::string ruled_out() { return tr("Piece {number} ruled out {randomizer}.", 1200, "7-bag"); }

/// Copies what tools/messages.sh reads, so that a test can spoil it.
Ran check_messages_after(const std::string& change) {
  const Scratch folder;
  return run("(cd '" + source_file("").string() +
                 "' && tar c --exclude=node_modules assets game randomizers tools) | tar x && " +
                 change + " && tools/messages.sh --check",
             folder.path());
}

}  // namespace

TEST_CASE("a message takes its values by name, in whatever order its translation has them") {
  CHECK(ruled_out() == "Piece 1,200 ruled out 7-bag.");
  const Language other("zz", {{"",
                               "Piece {number} ruled out {randomizer}.",
                               "",
                               {"{randomizer}? {{No}}: {number}, {number}."}}});
  const Speaking speaking(other);
  CHECK(ruled_out() == "7-bag? {No}: 1,200, 1,200.");
}

TEST_CASE("a value stays text, whatever braces it has") {
  CHECK(tr("{first} and {second}", "{second}", "}{") == "{second} and }{");
}

TEST_CASE("a count gets the plural form of its language") {
  CHECK(games(1) == "1 game");
  CHECK(games(0) == "0 games");
  const Language russian("ru", {russian_header, russian_games});
  const Speaking speaking(russian);
  CHECK(games(1) == "1 партия");
  CHECK(games(3) == "3 партии");
  CHECK(games(11) == "11 партий");
  CHECK(games(21) == "21 партия");
  CHECK(games(112) == "112 партий");
  CHECK(games(-2) == "-2 партии");
}

TEST_CASE("a rule for plurals is worked out as C would") {
  CHECK(plural_form("0", 5) == 0);
  CHECK(plural_form("n > 1", 1) == 0);
  CHECK(plural_form("1 + 2 * 3 - n / 2 - 1", 4) == 4);
  CHECK(plural_form("!n || n == 2 && 0", 0) == 1);
  const char* arabic =
      "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5";
  CHECK(plural_form(arabic, 2) == 2);
  CHECK(plural_form(arabic, 103) == 3);
  CHECK(plural_form(arabic, 111) == 4);
  CHECK(plural_form(arabic, 100) == 5);
  for (const char* bad : {"", "n n", "(n", "n ? 1", "m", "n +", "99999999999999999999"})
    CHECK(!plural_form(bad, 1));
  CHECK(!plural_form(std::string(100'000, '('), 1));
}

TEST_CASE("a message that a broken catalogue lacks, or has wrong, is given in English") {
  const std::string form =
      GENERATE("", "{number}", "{number} {generator}", "{number} {randomizer} {more}",
               "{number} {randomizer", "{number} {randomizer} }", "{number} {randomizer} \xFF");
  const Language broken("zz", {{"", "Piece {number} ruled out {randomizer}.", "", {form}},
                               {"", "{others} and {last}", "", {"{others} и {last}"}}});
  const Speaking speaking(broken);
  CHECK(ruled_out() == "Piece 1,200 ruled out 7-bag.");
  CHECK(broken.unusable().size() == 1);
  CHECK(games(2) == "2 games");
  CHECK(and_list(std::vector<std::string>{"I", "O", "T"}) == "I, O и T");
}

TEST_CASE("a count is given in English if the rule for plurals is at fault") {
  const Language broken(
      "zz", {{.forms = {GENERATE("", "Plural-Forms: plural=n+;", "Plural-Forms: plural=7;")}},
             russian_games});
  const Speaking speaking(broken);
  CHECK(games(2) == "2 games");
}

TEST_CASE("a catalogue is read in either byte order, and refused if it is cut short") {
  const Ran compiled = run(std::string("msgfmt --no-hash --output-file=- ru.po --endianness=") +
                               GENERATE("big", "little"),
                           source_file("assets/languages"));
  CHECK(Language("ru", read_catalogue(compiled.out)).name() == "Русский");
  for (const std::size_t size :
       std::initializer_list<std::size_t>{0, 19, 2000, compiled.out.size() - 2})
    CHECK_THROWS_AS(read_catalogue(compiled.out.substr(0, size)), BadInput);
}

TEST_CASE("each language that comes with Drought has no unusable message") {
  for (const char* code : {"pt", "ru", "xx"}) CHECK(language_named(code).unusable().empty());
}

TEST_CASE("a system's or a browser's tag finds its language") {
  const auto best = [](const std::vector<std::string>& tags) { return best_language(tags).code(); };
  CHECK(best({"pt-BR"}) == "pt");
  CHECK(best({"pt_PT.UTF-8"}) == "pt");
  CHECK(best({"RU"}) == "ru");
  CHECK(best({"tlh", "ru-RU", "en"}) == "ru");
  CHECK(best({"en-GB", "ru"}) == "en");
  CHECK(best({"C.UTF-8"}) == "en");
  CHECK(best({}) == "en");
}

TEST_CASE("numbers, percentages and chances follow the language") {
  const auto written = [](const std::string& code) {
    const Speaking speaking(code);
    return std::vector{grouped(3000), decimal(-2.5, 2), percent(1.0 / 7), one_in(0.4),
                       one_in(1e-4)};
  };
  using Texts = std::vector<std::string>;
  CHECK(written("en") == Texts{"3,000", "-2.50", "14.29 %", "1 in 2.5", "1 in 10,000"});
  CHECK(written("pt") == Texts{"3.000", "-2,50", "14,29%", "1 em 2,5", "1 em 10.000"});
  CHECK(written("ru") ==
        Texts{"3\u00A0000", "-2,50", "14,29\u00A0%", "1 из 2,5", "1 из 10\u00A0000"});
}

TEST_CASE("the numbers of files and flags are read in the same way in every language") {
  const Speaking speaking("pt");
  CHECK(parse_number("x", "3.000") == 3);
  CHECK_THROWS_AS(parse_number("x", "0,5"), BadInput);
}

TEST_CASE("built-in titles are translated, and a user's own are not") {
  const Speaking speaking("pt");
  CHECK(tr_asset(find_randomizer("bag7").info().title) == "Saco de 7");
  CHECK(tr_asset("Settings") == "Settings");
  CHECK(tr_asset("My {own}") == "My {own}");
  const InEnglish english;
  CHECK(tr_asset("7-bag") == "7-bag");
}

TEST_CASE("the command line speaks English, whatever the system's language") {
  const std::string command = "drought-lab exact -r nes; drought-lab exact -r nez";
  const Ran russian = run("export LANGUAGE=ru LANG=ru_RU.UTF-8; " + command);
  CHECK(russian.out == run(command).out);
  CHECK(russian.err == run(command).err);
}

TEST_CASE("the check of messages fails on one that is missing, stale or has the wrong values") {
  const auto [change, complaint] = GENERATE(table<std::string, std::string>(
      {{R"(echo 'tr("Brand new");' >game/new.cpp)", "out of date"},
       {R"(echo 'tr("Brand new");' >game/new.cpp && tools/messages.sh)", "lacks a translation"},
       {R"(printf '\nmsgid "Gone"\nmsgstr "Foi"\n' >>assets/languages/pt.po)", "no longer used"},
       {R"(sed -i 's/{others} e {last}/{others} e {ultimo}/' assets/languages/pt.po)",
        "at fault"}}));
  const Ran ran = check_messages_after(change);
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, Contains(complaint));
}
