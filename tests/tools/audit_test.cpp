#include "randomizers/audit/audit.hpp"

#include <fmt/format.h>

#include "randomizers/audit/wording/wording.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/trackers/trackers.hpp"
#include "tests/tools/audits.hpp"
#include "tests/tools/lab.hpp"
#include "tools/lab/tables/tables.hpp"

using namespace drought;
using namespace drought::test;
using namespace drought::audit;

namespace {

Findings audit_of(std::span<const Symbol> pieces, Scope scope = {}) {
  Auditor auditor(*everyone(), scope);
  auditor.add(pieces);
  return auditor.finish();
}

/// With no slips and no second opinions, which are most of the work.
Scope plainly(Order order = Order::dealt) {
  static const std::set<const Model*> nobody;
  return {order, &nobody};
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
  std::vector<std::vector<Symbol>> games;
  for (const char* name : {"nes-1.txt", "nes-2.txt", "nes-3.txt", "nes-4.txt"})
    games.push_back(pieces_of(trimmed(read(*reference_file(std::string("sequences/") + name)))));
  CHECK(WholeAudit(games).verdict().best_fit() == "nes-console");
}

TEST_CASE("every randomizer is recognised from a recording that starts in mid-game") {
  for (const Randomizer& randomizer : find_randomizers("all")) {
    const Findings findings = audit_of(mid_game(randomizer, 8, 6000), plainly());
    const Candidate& best = findings.candidates.front();
    CAPTURE(randomizer.name(), best.name());
    CHECK(is(best, randomizer));
    CHECK_FALSE(judge(findings).fits_nothing());
    CHECK(best.estimated == (randomizer.chain() == nullptr));
  }
}

TEST_CASE("a tracker gives each piece the chance with which its kind deals it") {
  for (const char* definition :
       {"kind='bag'\ncopies=9", "kind='bag'\npieces='IIJLOSTZ'\nextras=2\ndrop=1", "kind='tgm3'",
        "kind='wait'\ngrowth='linear'", "kind='wait'\ngrowth='exponential'"}) {
    CAPTURE(definition);
    const Randomizer randomizer = define(definition);
    const ModelSet model_set({randomizer});
    Belief belief = model_set.models.at(0).belief(Order::dealt);
    // By how long a piece has waited: how often it came next, and how often it should have.
    std::array<double, 10> came{};
    std::array<double, 10> expected{};
    Meter meter;
    for (const Symbol next : mid_game(randomizer, 1, 3000)) {
      double whole = 0;
      for (Symbol piece = 0; piece < 7; ++piece) {
        Belief trial = belief;
        const double chance =
            trial.see(piece) ? std::exp2(trial.log2_likelihood() - belief.log2_likelihood()) : 0;
        const std::size_t waited = std::min<std::size_t>(meter.drought(piece), came.size() - 1);
        expected[waited] += chance;
        came[waited] += piece == next ? 1 : 0;
        whole += chance;
      }
      REQUIRE(whole == near(1, 1e-4));
      REQUIRE(belief.see(next));
      meter.add(next);
    }
    for (std::size_t waited = 0; waited < came.size(); ++waited)
      CHECK(came[waited] == near(expected[waited], 4 * std::sqrt(expected[waited])));
  }
}

TEST_CASE("a bag's tracker gives just the likelihood that its whole chain does") {
  const Randomizer bag = define("kind='bag'\npieces='IIJLOSTZ'\nextras=2\ndrop=1");
  const TrackerPtr whole = trackers::of_chain(*bag.chain());
  const std::vector<Tracker::Branch> start = whole->mid_game();
  const ModelSet model_set({bag});
  Belief by_chain(*whole, start, Order::dealt);
  Belief by_tracker = model_set.models.at(0).belief(Order::dealt);
  for (const Symbol piece : mid_game(bag, 1, 100))
    REQUIRE((by_chain.see(piece) && by_tracker.see(piece)));
  CHECK(by_tracker.log2_likelihood() == near(by_chain.log2_likelihood(), 1e-6));
}

TEST_CASE("an estimate for a long recording keeps the pace of one for a short") {
  const ModelSet model_set({find_randomizer("tgm3")});
  const auto rate = [&](std::size_t count) {
    Auditor auditor(model_set);
    auditor.add(deal(model_set.models[0].randomizer, 1, count));
    return *auditor.finish().candidates[0].log2_likelihood / static_cast<double>(count);
  };
  CHECK(rate(200'000) == near(rate(10'000), 0.04));
}

TEST_CASE("pieces that went through hold are scored so, or else the verdict says that they did") {
  for (const char* name : {"bag7", "bag14", "tgm3"}) {
    CAPTURE(name);
    const std::vector<Symbol> placed = as_placed(mid_game(find_randomizer(name), 2, 400), 2);
    const Findings told = audit_of(placed, plainly(Order::placed));
    CHECK(headline(judge(told), lab::command_line_user) == name);
    const Findings untold = audit_of(placed);
    const Verdict verdict = judge(untold);
    CHECK(verdict.fits_nothing());
    CHECK_THAT(answer_text(untold, verdict, lab::command_line_user),
               StartsWith("Nothing fits") && Contains(name + std::string(" seen through hold")) &&
                   Contains("--placed"));
  }
  for (Seed seed = 0; seed < 4; ++seed) {
    const ModelSet large({find_randomizer("bag63")});
    Auditor auditor(large, plainly(Order::placed));
    auditor.add(as_placed(mid_game(large.models[0].randomizer, seed, 500), seed));
    CHECK(auditor.finish().candidates[0].possible());
  }
  const Findings never_held =
      audit_of(mid_game(find_randomizer("bag7"), 2, 200), plainly(Order::placed));
  CHECK(headline(judge(never_held), lab::command_line_user) == "bag7");
}

TEST_CASE("a 7-bag with extra O pieces fits nothing, and is named as the nearest") {
  std::vector<Symbol> pieces = deal(find_randomizer("bag7"), 1, 210);
  for (int bag = 19; bag > 11; --bag)
    pieces.insert(pieces.begin() + 7 * bag + 3, *tetrominoes.find('O'));
  const WholeAudit audit({pieces});
  const std::vector<std::string> said =
      paragraphs(audit.findings(), audit.verdict(), lab::command_line_user);
  CHECK_THAT(said[0], Contains("Nothing fits well. The nearest is bag7 with 8 extra O pieces."));
  CHECK_THAT(joined(said), !Contains("Under"));
}

TEST_CASE("a drought that the best fit cannot deal is put down to a slip") {
  std::string letters = tetrominoes.spell(deal(find_randomizer("bag7"), 1, 140));
  letters.insert(70, "IJLOSTZJLOSTZJLOSTZI");
  const WholeAudit audit({pieces_of(letters)});
  CHECK_THAT(
      joined(paragraphs(audit.findings(), audit.verdict(), lab::command_line_user)),
      StartsWith("Best fit: bag7, allowing for 1 slip") && Contains("so a slip lies within it"));
}

TEST_CASE("likelihoods and impossible pieces are those that counting gives") {
  const Findings findings = audit_of(pieces_of("IJJJ"));
  CHECK(*candidate(findings, "uniform").log2_likelihood == Approx(-4 * std::log2(7)));
  CHECK(candidate(findings, "bag7").first_impossible == 4U);
  CHECK(candidate(findings, "strict").first_impossible == 3U);
  CHECK(candidate(findings, "bag7").same_as == std::vector<std::string>{"tetrio", "ace"});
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
  folder.write("wide.lua", "function step(s) return symbols[math.random(7e6) % 7 + 1] end");
  check_refused("audit 'a&b.txt' -r wide.lua,bag7 --game 2", 2, "holds 1 game", folder.path());
  const Json partly = results_of("audit 'a&b.txt' -r wide.lua,bag7", folder.path()).at(0);
  CHECK(partly["unscored"] == Json{"wide"});
  CHECK_THAT(partly["notes"][1], Contains("wide was not tried"));
}

TEST_CASE("each of many games gets the audit that it would get alone, up to a limit") {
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
    Json alone = results_of("audit a.json -r bag7,nes", folder.path()).at(0);
    alone["game"] = std::to_string(i + 1);
    // The games share the risk of a false accusation, so each one's blind spot is a little larger.
    alone["verdict"] = together[i]["verdict"];
    CHECK((together[i] == alone));
  }
  write(std::vector<std::string>(20'001, "I"));
  check_refused("audit a.json", 2, "limit of 20,000 games", folder.path());
}

namespace {

/// A game from each of these, of uneven lengths, with a piece to a row.
std::string sheet_of(const std::vector<std::string>& randomizers) {
  std::string text = "game,piece\n";
  for (std::size_t game = 0; game < randomizers.size(); ++game) {
    for (const Symbol piece : deal(find_randomizer(randomizers[game]), game, 101 + 9 * game))
      text += fmt::format("g{},{}\n", game + 1, tetrominoes.letter(piece));
  }
  return text;
}

Json audited(const std::string& arguments, const Scratch& folder) {
  return Json::parse(run("drought-lab audit --format json " + arguments, folder.path()).out);
}

}  // namespace

TEST_CASE("games are scored apart, and one verdict for them all comes first, on one screen") {
  const Scratch folder;
  std::string sheet = sheet_of(std::vector<std::string>(30, "bag7"));
  sheet.insert(sheet.find("g20,"), "g20,I\ng20,I\ng20,I\ng20,I\n");
  folder.write("bags.csv", sheet);
  const std::string few = " -r bag7,bag14,tgm1,nes";
  const Json all = audited("bags.csv" + few, folder);
  CHECK(all["results"].size() == 30);
  CHECK(all["results"][29]["game"] == "g30");
  CHECK(all["overall"]["best_fit_with_slips"] == "bag7");
  CHECK(all["overall"]["max_drought"] == 12);
  const Json third = audited("bags.csv --game 3" + few, folder)["results"];
  CHECK(third.size() == 1);
  CHECK(third[0]["candidates"] == all["results"][2]["candidates"]);

  for (const std::string pick : {"", " --game 2"}) {
    const std::string report =
        run(fmt::format("drought-lab audit bags.csv{}{}", few, pick), folder.path()).out;
    CAPTURE(report);
    CHECK_THAT(report, StartsWith("Best fit"));
    CHECK(split(report, '\n').size() <= 25);
    CHECK(std::ranges::max(split(report, '\n'), {}, &std::string::size).size() < 80);
  }

  folder.write("mixed.csv", sheet_of({"bag7", "nes", "bag7"}));
  const Json mixed = audited("mixed.csv" + few, folder)["overall"];
  CHECK(mixed["games_differ"] == true);
  CHECK(mixed["fits_nothing"] == true);
}

TEST_CASE("a game that is the start of another is no further evidence") {
  const Scratch folder;
  const std::string pieces = tetrominoes.spell(deal(find_randomizer("nes"), 1, 80));
  folder.write("both.txt", "Ann: " + pieces.substr(0, 50) + "\nBob: " + pieces);
  const Json both = audited("both.txt -r nes,uniform", folder);
  CHECK(both["results"][0]["shared"] == true);
  CHECK(both["overall"]["pieces"] == 80);
  CHECK(both["overall"]["margin_bits"] == both["results"][1]["margin_bits"]);
}

TEST_CASE("whatever Drought writes, it reads") {
  const Scratch folder;
  folder.write("games.csv", sheet_of({"bag7", "nes"}));
  const auto games_in = [&](const std::string& command) {
    REQUIRE(run(command + " -o out", folder.path()).status == 0);
    Json games;
    for (const Json& result : results_of("audit out -r uniform", folder.path()))
      games.push_back({result["game"], result["sequence"]});
    return games;
  };
  const Json first = audited("games.csv -r uniform", folder)["results"];
  const std::string long_one = tetrominoes.spell(deal(find_randomizer("nes"), 1, 100'000));
  for (const std::string format : {"json", "csv"}) {
    CHECK(games_in("drought-lab audit games.csv -r nes --format " + format) ==
          Json::array({Json::array({"g1", first[0]["sequence"]}),
                       Json::array({"g2", first[1]["sequence"]})}));
    CHECK((games_in("drought-lab sequence -r nes --seed 1 --count 200k --format " + format)[0][1] ==
           long_one));
  }
}

TEST_CASE("many openings of a few pieces each add up to their dealer") {
  for (const char* name : {"bag7", "wait-exponential", "tgm3"}) {
    std::vector<Findings> games(60);
    for (Seed seed = 0; seed < games.size(); ++seed)
      games[seed] = audit_of(deal(find_randomizer(name), seed, 7), plainly());
    std::vector<const Findings*> all(games.size());
    std::ranges::transform(games, all.begin(), [](const Findings& game) { return &game; });
    CHECK(together(all).candidates[0].name() == name);
  }
}
