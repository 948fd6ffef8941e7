#include <fmt/format.h>

#include "game/screens/screens.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/replay/replay_file.hpp"
#include "game/views/pictures.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

std::pair<std::string, std::string> ending_text(const Game& game) {
  switch (game.field().ending) {
    case Ending::block_out: return {"Game over", "Block out: there was no room for the next piece"};
    case Ending::lock_out: return {"Game over", "Lock out: a piece locked wholly above the well"};
    case Ending::out_of_pieces:
      return {"Out of pieces", "You have played the whole recorded sequence"};
    case Ending::goal: return {"Finished", counted(game.setup().goal_lines(), "line") + " cleared"};
    case Ending::quit: return {"Game over", "You ended it"};
    default: break;
  }
  return {"Time is up", game.setup().last_tick() != 0 ? "The clock has run out"
                                                      : "The game is as long as a replay can hold"};
}

std::string against_rival(const Game& game) {
  const Setup& setup = game.setup();
  const Margin margin = margin_of(setup, game.result(), *setup.rival);
  if (margin.sign == 0) return "A tie";
  return (margin.sign > 0 ? "You win by " : "You lose by ") + margin.text;
}

std::string against_best(const Game& game, const Standing& standing) {
  const Setup& setup = game.setup();
  if (!standing.before) return standing.best ? "Your first record of this kind" : "";
  const Best& old = *standing.before;
  const Margin margin =
      margin_of(setup, game.result(), {old.score, old.lines, old.ticks, Ending::goal});
  if (standing.best) return "A new best, by " + margin.text;
  if (margin.sign == 0) return "That equals your best";
  return fmt::format("{} short of your best, {}", margin.text, old.result_text());
}

std::vector<std::pair<std::string, std::string>> technique_facts(const Game& game) {
  std::vector<std::pair<std::string, std::string>> facts{
      {"Keys a piece", fmt::format("{:.2f}", game.keys_per_piece())}};
  if (game.setup().rules->fewest_presses)
    facts.emplace_back("Finesse faults", grouped(game.technique().finesse_faults()));
  return facts;
}

MenuPage details_page(Menus& menus) {
  const Game& game = menus.session.game();
  const Tally tally = game.telemetry().running().tally();
  const auto worst =
      std::ranges::max_element(tally.droughts, {}, &DroughtTally::max) - tally.droughts.begin();
  MenuPage page{"All the figures",
                fmt::format("{}, seed {}", game_title(*game.setup().rules, *game.setup().mode),
                            game.setup().seed_text())};
  page.facts = {{"Score", grouped(game.field().score)},
                {"Lines", grouped(game.field().lines)},
                {"Level", grouped(game.field().level)},
                {"Time", clock_text(game.seconds())},
                {"Pieces", grouped(tally.pieces)},
                {"Pieces a second", fmt::format("{:.2f}", game.pieces_per_second())}};
  std::ranges::copy(technique_facts(game), std::back_inserter(page.facts));
  page.facts.insert(
      page.facts.end(),
      {{"Longest I drought", grouped(tally.droughts[i_piece].max)},
       {"Longest of all, for " + tetrominoes.name(worst), grouped(tally.droughts[worst].max)},
       {"I droughts of 13+", grouped(game.telemetry().i_droughts())},
       {"Repeats", percent(tally.repeat_rate().value_or(0), 1)}});
  page.items = {menus.back_item()};
  return page;
}

/// From the I before it, or from the first piece.
void watch_drought(Menus& menus, std::size_t index) {
  menus.chosen_drought = index;
  const auto start = static_cast<std::int64_t>(menus.debrief->droughts[index].start);
  menus.session.watch(menus.session.game().recording());
  menus.session.viewer()->pause();
  menus.session.viewer()->seek({Moment::By::taken, std::max<std::int64_t>(start, 1)});
}

MenuPicture timeline(Menus& menus, const Debrief& debrief) {
  std::vector<Span> spans(debrief.droughts.size());
  std::ranges::transform(debrief.droughts, spans.begin(),
                         [](const Wait& wait) { return Span{wait.start, wait.length}; });
  MenuPicture picture{64, [&menus, &debrief, spans](Canvas& canvas, const Rect& area) {
                        draw_droughts(canvas, area, debrief.pieces, spans, menus.chosen_drought,
                                      debrief.switches);
                      }};
  if (spans.empty() || !menus.session.game().recorded()) return picture;
  picture.pick = [&menus, &debrief, spans](double share) {
    watch_drought(menus, nearest(spans, share * debrief.pieces));
  };
  return picture;
}

MenuItem drought_item(Menus& menus) {
  MenuItem item{"Watch a drought", "", "The replay opens there, and you can take it over"};
  if (!menus.debrief || menus.debrief->droughts.empty()) return item;
  const Wait& wait = menus.debrief->droughts[menus.chosen_drought];
  item.value = fmt::format("{} at piece {}", grouped(wait.length), grouped(wait.start + 1));
  item.activate = [&menus] { watch_drought(menus, menus.chosen_drought); };
  item.adjust = [&menus](int step) {
    menus.chosen_drought = stepped(menus.chosen_drought, step, menus.debrief->droughts.size());
  };
  return item;
}

void add_replay_items(Menus& menus, std::vector<MenuItem>& items) {
  Session& session = menus.session;
  if (!session.game().recorded()) return;
  items.push_back(drought_item(menus));
  items.push_back({"Watch the replay", "", "Step through it, or take it over",
                   [&session] { session.watch(session.game().recording()); }});
  if (!menus.profile.host().download) return;
  items.push_back({"Download the replay", "", "", [&menus] {
                     const Replay replay = menus.session.game().recording();
                     menus.profile.download(replay_stem(replay) + ".replay", replay_text(replay));
                   }});
}

}  // namespace

std::string remark_on_record(Session& session) {
  const Game& game = session.game();
  if (game.setup().practice) return "Practice, which sets no record";
  return session.standing() ? against_best(game, *session.standing()) : "";
}

MenuPage results_page(Menus& menus) {
  Session& session = menus.session;
  const Game& game = session.game();
  const Setup& setup = game.setup();
  const auto [title, reason] = ending_text(game);
  MenuPage page{.title = title,
                .subtitle = reason,
                .headline = result_text(*setup.rules, *setup.mode, game.result()),
                .remark = remark_on_record(session)};
  if (setup.rival) {
    page.facts = {{"You", page.headline},
                  {"To beat", result_text(*setup.rules, *setup.mode, *setup.rival)}};
    page.headline = against_rival(game);
  }
  if (setup.mode->race_lines != 0 && !setup.rival) page.facts = technique_facts(game);
  page.paragraphs = {menus.debrief ? menus.debrief->verdict : "Weighing your luck..."};
  page.picture = menus.debrief ? timeline(menus, *menus.debrief)
                               : MenuPicture{64, [](Canvas&, const Rect&) {}};

  if (setup.rival) {
    page.items.push_back(
        {"Try again", "", "The same challenge", [&session] { session.restart(); }});
  } else {
    page.items.push_back({"Play again", "", "", [&session] { session.restart(); }});
    page.items.push_back(
        {"Play the same pieces", "", "As practice", [&session] { session.repeat(); }});
  }
  if (session.can_undo()) {
    page.items.push_back({"Undo the last piece", "", "Play on as practice. This result stands.",
                          [&session] { session.undo(); }});
  }
  add_replay_items(menus, page.items);
  if (setup.sequence.empty())
    page.items.push_back(
        share_item(menus, [&menus] { share_challenge(menus, menus.session.game()); }));
  page.items.push_back(menus.link("All the figures", details_page));
  page.items.push_back({"Main menu", "", "", [&session] { session.to_menu(); }});
  return page;
}

}  // namespace drought
