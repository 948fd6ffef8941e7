#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "game/screens/screens.hpp"
#include "game/views/pictures.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

std::string short_title(const Randomizer& randomizer) {
  return shortened(randomizer.info().title, 24);
}

std::string score_text(const BlindScore& score) {
  if (score.rounds == 0) return "";
  const std::string count =
      fmt::format("{} of {} right", grouped(score.right), grouped(score.rounds));
  constexpr int too_few_to_judge = 2;
  if (score.beats_chance())
    return fmt::format("{}: you beat chance, which does as well {}", count,
                       one_in(score.by_chance));
  if (score.rounds <= too_few_to_judge) return count + ": too soon to say";
  return count + (score.right > score.expected + 1e-9 ? ": ahead of chance, but it could be luck"
                                                      : ": no better than chance");
}

MenuPage set_page(Menus& menus) {
  MenuPage page{.title = "Randomizers",
                .subtitle = "Each round draws one of those that are in",
                .opaque = true};
  for (const Collection::Entry& entry : menus.profile.collection().entries()) {
    if (!entry.randomizer) continue;
    const bool in = std::ranges::count(menus.profile.choices().blind_set, entry.key) != 0;
    const auto toggle = [&menus, key = entry.key] { menus.blind_test.toggle(key); };
    page.items.push_back({entry.randomizer->info().title, in ? "in" : "-",
                          entry.randomizer->info().description, toggle,
                          [toggle](int) { toggle(); }});
  }
  page.items.push_back(menus.back_item());
  return page;
}

/// The strongest few: those that rule a rival out come first.
std::vector<Deduction::Tell> main_tells(const BlindTest::Round& round) {
  std::vector<Deduction::Tell> tells = round.deduction.tells;
  std::ranges::stable_sort(tells, std::greater(), &Deduction::Tell::ratio);
  tells.resize(std::min<std::size_t>(tells.size(), 3));
  return tells;
}

std::string tells_text(const BlindTest::Round& round) {
  std::string words;
  std::optional<std::size_t> last;
  for (const auto& [rival, piece, ratio] : main_tells(round)) {
    if (piece == last) {
      words += ", and ";
    } else {
      words += fmt::format("{}Piece {} ({}) ", last ? ". " : "", piece + 1,
                           tetrominoes.name(round.seen[piece]));
    }
    const std::string other = short_title(round.among[rival]);
    words += std::isinf(ratio) ? "ruled out " + other
                               : fmt::format("favoured it over {} by {:.1f} to 1", other, ratio);
    last = piece;
  }
  return last ? words + "." : "No one piece gave it away.";
}

std::string observer_text(const BlindTest::Round& round) {
  const std::vector<double>& belief = round.deduction.belief;
  std::vector<std::size_t> order(belief.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t one) { return belief[one]; });
  std::vector<std::string> shares;
  for (const std::size_t one : order) {
    if (one == round.truth || (belief[one] >= 0.005 && shares.size() < 3))
      shares.push_back(short_title(round.among[one]) + " " + percent(belief[one], 0));
  }
  return "A perfect observer would say: " + joined(shares) + ".";
}

MenuPage answer_page(Menus& menus) {
  const BlindTest::Round& round = menus.blind_test.round();
  const auto leave = [&menus] {
    menus.to_main();
    menus.push(blind_test_page, Menus::Purpose::lesson);
  };
  std::vector<std::size_t> marked;
  for (const Deduction::Tell& tell : main_tells(round)) marked.push_back(tell.piece);
  return {.title = round.guess == round.truth ? "Right"
                                              : "Not " + short_title(round.among[*round.guess]),
          .subtitle = "It was",
          .items = {{"Another round", "", "", [&menus] { menus.blind_test.start_round(); }},
                    {"Stop", "", "", leave}},
          .back = leave,
          .headline = short_title(round.among[round.truth]),
          .remark = score_text(menus.blind_test.score()),
          .paragraphs = {observer_text(round), tells_text(round)},
          .picture = MenuPicture{76, [&round, marked](Canvas& canvas, const Rect& area) {
                                   draw_sequence(canvas, area, round.seen, marked);
                                 }}};
}

MenuPage clearing_page(Menus& menus) {
  const auto clear = [&menus] {
    menus.blind_test.clear_score();
    menus.pop();
  };
  return {.title = "Clear the score?",
          .subtitle = score_text(menus.blind_test.score()),
          .items = {menus.back_item(), {"Clear it", "", "", clear}},
          .opaque = true};
}

MenuPage leaving_page(Menus& menus) {
  return {"Leave without a guess?",
          "",
          {menus.back_item(), {"Leave the test", "", "", [&menus] { menus.to_main(); }}}};
}

}  // namespace

MenuPage blind_test_page(Menus& menus) {
  BlindTest& test = menus.blind_test;
  std::vector<std::string> titles;
  for (const Randomizer& one : test.set()) titles.push_back(short_title(one));
  MenuPage page{
      .title = "Blind test",
      .subtitle = score_text(test.score()),
      .items = {{"Start", "", "", [&test] { test.start_round(); }}, menus.link("Among", set_page)},
      .paragraphs = {fmt::format("Play {} pieces, then say what dealt them.",
                                 BlindTest::round_pieces)},
      .opaque = true};
  page.items[1].value =
      titles.size() > 3 || titles.empty() ? counted(titles.size(), "randomizer") : joined(titles);
  if (test.score().rounds > 0) page.items.push_back(menus.link("Clear the score", clearing_page));
  page.items.push_back(menus.back_item());
  return page;
}

MenuPage blind_guess_page(Menus& menus) {
  const BlindTest::Round& round = menus.blind_test.round();
  MenuPage page{.title = "Which was it?", .back = [&menus] { menus.push(leaving_page); }};
  for (std::size_t i = 0; i < round.among.size(); ++i) {
    page.items.push_back(
        {round.among[i].info().title, "", round.among[i].info().description, [&menus, i] {
           menus.blind_test.guess(i);
           menus.push(answer_page);
         }});
  }
  return page;
}

}  // namespace drought
