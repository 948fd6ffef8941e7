#include "randomizers/audit/audit.hpp"

#include "randomizers/audit/verdict.hpp"
#include "tests/tools/lab.hpp"

using namespace drought;
using namespace drought::test;
using namespace drought::audit;

namespace {

Findings audit_of(std::span<const Symbol> pieces) {
  static const Lineup lineup(find_randomizers("all"));
  Auditor auditor(lineup);
  auditor.add(pieces);
  return auditor.finish();
}

const Candidate& candidate(const Findings& findings, const std::string& name) {
  return *std::ranges::find(findings.candidates, name, &Candidate::name);
}

}  // namespace

TEST_CASE("all four real NES games come out as nes-console") {
  for (const auto& [number, drought] : {std::pair("1", 33), {"2", 19}, {"3", 26}, {"4", 19}}) {
    const auto file = reference_file(std::string("sequences/nes-") + number + ".txt");
    if (!file) return;
    const Json result = results_of("audit - <" + file->string()).at(0);
    CHECK(result["candidates"][0]["randomizer"] == "nes-console");
    CHECK(result["per_piece"]["I"]["max_drought"] == drought);
    CHECK(result["fits_nothing"] == false);
    CHECK(result["best_fit_with_slips"].is_null());
  }
}

TEST_CASE("every randomizer is recognised from a recording that starts in mid-bag") {
  for (const Randomizer& randomizer : find_randomizers("all")) {
    const std::vector<Symbol> pieces = deal(randomizer, 8, 6000);
    const Findings findings = audit_of(std::span(pieces).subspan(103));
    const Candidate& best = findings.candidates.front();
    CAPTURE(randomizer.name(), best.name());
    CHECK((best.name() == randomizer.name() ||
           std::ranges::count(best.suspect->same_as, randomizer.name()) == 1));
    CHECK(findings.learner_log2_likelihood < *best.log2_likelihood + 10);
  }
}

TEST_CASE("likelihoods and impossible pieces are those that counting gives") {
  const Findings findings = audit_of(pieces_of("IJJJ"));
  CHECK(*candidate(findings, "uniform").log2_likelihood == Approx(-4 * std::log2(7)));
  CHECK(candidate(findings, "bag7").first_impossible == 4U);
  CHECK(candidate(findings, "strict").first_impossible == 3U);
  CHECK(candidate(findings, "bag7").suspect->same_as == std::vector<std::string>{"ace", "tetrio"});
  CHECK(judge(findings).too_short());
  for (const char* name : {"bag7", "optimal"}) {
    CHECK(*candidate(audit_of(pieces_of("TT")), name).log2_likelihood ==
          Approx(std::log2(1.0 / 7 / 49)));
  }
}

TEST_CASE("a few slips are found, and where they are") {
  for (const auto& [name, margin] : {std::pair("bag7", 14), {"bag14", 28}, {"nes-console", 80}}) {
    std::vector<Symbol> pieces = deal(find_randomizer(name), 3, 2500);
    pieces.insert(pieces.begin() + 1530, pieces[1529]);
    pieces.erase(pieces.begin() + 500);
    const Findings findings = audit_of(pieces);
    const Verdict verdict = judge(findings);
    CAPTURE(name);
    REQUIRE(verdict.with_slips);
    CHECK(verdict.with_slips->name() == name);
    REQUIRE(verdict.with_slips->slips.size() == 2);
    CHECK(verdict.with_slips->slips[0].position == near(501, margin));
    CHECK(verdict.with_slips->slips[1].position == near(1530, margin));
    CHECK(verdict.with_slips->slips[0].kind == Slip::Kind::missing);
  }
}

TEST_CASE("pieces from an unscored dealer, or from none, fit nothing well") {
  std::string cycle;
  for (int i = 0; i < 20; ++i) cycle += "IJLOSTZ";
  for (const auto& pieces : {pieces_of(cycle), pieces_of(std::string(60, 'S')),
                             deal(define("kind='history'\nhistory=2"), 1, 5000)}) {
    const Findings findings = audit_of(pieces);
    CHECK(judge(findings).fits_nothing());
  }
}

TEST_CASE("audit lists the worst droughts, adds the user's own randomizer and draws the timeline") {
  const Scratch folder;
  folder.write("mine.toml", "kind='weighted'\nweights={I=1,J=5,L=5,O=5,S=5,T=5,Z=5}");
  std::string game = "My <game>\nI";
  for (const Symbol piece : deal(define("kind='bag'\npieces='JLOSTZ'\ndrop=5"), 1, 60))
    game += tetrominoes.letter(piece);
  folder.write("a&b.txt", game + "IJ");
  const Json result = results_of("audit 'a&b.txt' -r mine.toml --plot t.svg", folder.path()).at(0);
  CHECK(result["method"] == "recorded");
  CHECK(result["best_fit"] == "mine");
  CHECK(result["worst_droughts"][0] ==
        Json{{"piece", "I"}, {"length", 60}, {"start", 2}, {"end", 61}});
  CHECK(result["worst_drought_chance"].get<double>() ==
        Approx(std::pow(30.0 / 31, 60) * (1 + 3.0 / 31)));
  CHECK(result["unscored"].empty());
  CHECK_THAT(result["notes"][0], Contains("Skipped line 1"));
  CHECK_THAT(read(folder / "t.svg"), Contains("a&amp;b.txt"));
  folder.write("deep.toml", "kind='history'\nhistory=16\nrolls=20");
  CHECK(results_of("audit 'a&b.txt' -r deep.toml", folder.path())[0]["unscored"] == Json{"deep"});
}

TEST_CASE("each of many segments gets the audit that it would get alone, up to a limit") {
  const Scratch folder;
  const auto write = [&](const std::vector<std::string>& sequences) {
    Json all = Json::array();
    for (const std::string& letters : sequences) all.push_back({{"sequence", letters}});
    folder.write("a.json", Json{{"results", all}}.dump());
  };
  const std::string long_one = tetrominoes.spell(deal(find_randomizer("nes"), 1, 5000));
  const std::vector<std::string> sequences{"IJL", long_one, "II", "IJL"};
  write(sequences);
  const Json together = results_of("audit a.json -r bag7,nes", folder.path());
  REQUIRE(together.size() == sequences.size());
  for (std::size_t i = 0; i < sequences.size(); ++i) {
    write({sequences[i]});
    CHECK(together[i] == results_of("audit a.json -r bag7,nes", folder.path()).at(0));
  }
  write(std::vector<std::string>(20'001, "I"));
  check_refused("audit a.json", 2, "limit of 20,000 segments", folder.path());
}
