#include <fmt/format.h>

#include "game/app/beside_text.hpp"
#include "game/screens/screens.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/replay/replay_file.hpp"
#include "game/views/beside_view.hpp"
#include "randomizers/io/numbers.hpp"

namespace drought {
namespace {

MenuItem style_item(bot::Options& manner) {
  const bool stacks = manner.style == bot::Style::stack;
  return {
      "The bot",
      stacks ? "Stacks" : "Survives",
      stacks ? "It keeps a column open and waits for the I, so droughts hurt it"
             : "It clears lines as soon as it can, and hardly minds a drought",
      {},
      [&manner, stacks](int) { manner.style = stacks ? bot::Style::survive : bot::Style::stack; }};
}

MenuItem pace_item(bot::Options& manner) {
  return {"Its pace",
          pace_text(manner.pace),
          "Gravity may hurry it, and classic rules allow about 1",
          {},
          [&manner](int step) {
            const auto& paces = bot::Options::paces;
            manner.pace = paces[stepped(std::ranges::find(paces, manner.pace) - paces.begin(), step,
                                        paces.size())];
          }};
}

void add_facts(MenuPage& page, const Game& game, const std::string& name) {
  const Playfield& field = game.field();
  const Mode& mode = *game.setup().mode;
  const Segment& dealing = game.queue().segments().back();
  auto& facts = page.facts;
  facts.emplace_back(name, dealing.start == 0 ? shortened(dealing.title(), 12) : "Several");
  if (mode.race_lines != 0) {
    facts.emplace_back("Time", clock_text(game.seconds()));
  } else {
    facts.emplace_back("Score", grouped(field.score));
  }
  facts.emplace_back("Lines", grouped(field.lines));
  facts.emplace_back("Tetrises", grouped(field.tetrises));
  if (mode.forgives_top_outs) facts.emplace_back("Top-outs", grouped(field.top_outs));
  facts.emplace_back("Longest wait", grouped(game.telemetry().running().max_drought(i_piece)));
}

void add_watching(Menus& menus, MenuPage& page, const Game& game, const std::string& whose) {
  if (!game.recorded()) return;
  page.items.push_back({"Watch " + whose, "", "Step through it, or take it over",
                        [&menus, &game] { menus.session.watch(game.recording()); }});
}

std::string how_it_ended(const Game& left, const Game& right) {
  const bool race = !left.setup().bot;
  if (topped_out(left) && topped_out(right)) return "Both topped out";
  if (topped_out(left))
    return race ? "You topped out, and the bot stopped there" : "The left topped out";
  if (topped_out(right)) return race ? "The bot topped out" : "The right topped out";
  return game_title(*left.setup().rules, *left.setup().mode);
}

}  // namespace

MenuItem beside_randomizer_item(Menus& menus) {
  const Randomizer chosen = menus.session.chosen_beside();
  return {
      "Right well", chosen.info().title, chosen.info().description, {}, [&menus, chosen](int step) {
        menus.session.switch_beside(randomizer_after(menus, chosen, step));
      }};
}

MenuPage beside_page(Menus& menus) {
  Session& session = menus.session;
  MenuItem left = randomizer_item(menus);
  left.label = "Left well";
  if (!session.plan().sequence.empty())
    left = {left.label, "Recorded game", "The main menu can put it away", [] {}};
  return {
      "Side by side",
      "Two wells, two randomizers: what does a drought cost?",
      {{"Watch the bot play both", TickClock::speed_text(session.bot_speed),
        "Droughts hurt most under classic rules, with no hold",
        [&session] { session.start_beside(session.plan().mode, false); }, speed_changer(session)},
       {"Race the bot", "", "You take the left well",
        [&session] { session.start_beside(nullptr, true); }},
       left,
       beside_randomizer_item(menus),
       rules_item(session),
       mode_item(session),
       level_item(session),
       style_item(session.bot_manner()),
       pace_item(session.bot_manner()),
       menus.back_item()}};
}

MenuPage beside_results_page(Menus& menus) {
  Session& session = menus.session;
  const Beside& beside = *session.beside();
  const Game& left = session.game();
  const Game& right = beside.live.game();
  const bool race = !left.setup().bot;
  MenuPage page{.title = lead_text(left, right),
                .subtitle = how_it_ended(left, right),
                .remark = remark_on_record(session)};
  add_facts(page, left, race ? "You" : "Left");
  add_facts(page, right, race ? "The bot" : "Right");
  page.picture = {210, [&beside, &left](Canvas& canvas, const Rect& area) {
                    draw_score_chart(canvas, area, beside.chart, left.setup());
                  }};
  page.items = {{"Play again", "", "", [&session] { session.restart(); }}};
  if (race) page.items.push_back(pace_item(session.bot_manner()));
  add_watching(menus, page, left, race ? "your game" : "the left game");
  add_watching(menus, page, right, race ? "the bot's game" : "the right game");
  if (menus.profile.host().download && left.recorded() && right.recorded())
    page.items.push_back(
        {"Download both replays", "", "", [&menus, &left, &right] {
           for (const auto& [game, side] :
                {std::pair<const Game*, const char*>(&left, "_left"), {&right, "_right"}}) {
             const Replay replay = game->recording();
             menus.profile.download(replay_stem(replay) + side + ".replay", replay_text(replay));
           }
         }});
  page.items.push_back({"Main menu", "", "", [&session] { session.to_menu(); }});
  return page;
}

}  // namespace drought
