#include "game/screens/choice_items.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/margin.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/results_screen.hpp"
#include "game/screens/review_screen.hpp"
#include "game/views/beside_view.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

void add_facts(MenuPage& page, const Game& game, const std::string& name) {
  const Playfield& field = game.field();
  auto& facts = page.facts;
  facts.emplace_back(name, dealer_title(game));
  if (game.setup().ranked_by_time()) {
    facts.emplace_back(tr("Time"), clock_text(game.seconds()));
  } else {
    facts.emplace_back(tr("Score"), grouped(field.score));
  }
  if (game.mode().digs()) {
    facts.insert(facts.end(), {{tr_in("garbage", "Rows"), grouped(field.dug)},
                               {tr("Pieces"), grouped(field.locked)}});
  } else {
    facts.insert(facts.end(),
                 {{tr("Lines"), grouped(field.lines)}, {tr("Tetrises"), grouped(field.tetrises)}});
  }
  if (game.setup().mode->forgives_top_outs)
    facts.emplace_back(tr("Top-outs"), grouped(field.top_outs));
  facts.emplace_back(tr("Worst I drought"),
                     grouped(game.telemetry().running().max_drought(i_piece)));
}

std::string how_it_ended(const Game& left, const Game& right) {
  if (left.topped_out() && right.topped_out()) return tr("Both topped out");
  if (left.setup().bot) {
    if (left.topped_out()) return tr("The left topped out");
    return right.topped_out() ? tr("The right topped out")
                              : game_title(*left.setup().rules, *left.setup().mode);
  }
  const bool sprint = left.setup().ranked_by_time();
  const bool bot_was_stopped = right.field().ending == Ending::quit;
  if (left.topped_out())
    return bot_was_stopped ? tr("You topped out, and the bot stopped there") : tr("You topped out");
  if (left.field().ending == Ending::quit) {
    if (!right.topped_out())
      return bot_was_stopped ? tr("You ended the game before either had finished")
                             : tr("The bot finished, and you ended the game");
    return sprint ? tr("The bot topped out, but you have to finish to win")
                  : tr("The bot topped out, and you ended the game");
  }
  if (right.topped_out()) return tr("You finished, and the bot topped out");
  if (sprint)
    return bot_was_stopped ? tr("You finished first")
                           : tr("Both finished, and the faster time wins");
  return bot_was_stopped
             ? tr("You finished first, but the higher score wins, and the bot had not finished")
             : tr("Both finished, and the higher score wins");
}

class SideBySideResults final : public ResultsScreen {
 public:
  SideBySideResults(Screens& screens, GameScreen& played) : ResultsScreen(screens, played) {}

  MenuPage page() override {
    const Match& match = played_.match();
    const Game& left = match.game(0);
    const Game& right = match.game(1);
    const bool person = match.has_person();
    MenuPage page{lead_text(left, right),
                  how_it_ended(left, right),
                  {{"again", tr("Play again"), "", "", [this] { played_.restart(); }}}};
    add_facts(page, left, person ? tr("You") : tr_in("which well", "Left"));
    add_facts(page, right, person ? tr("The bot") : tr_in("which well", "Right"));
    page.picture = {210, [&match](Canvas& canvas, const Rect& area) {
                      draw_score_chart(canvas, area, match.chart(), match.game().setup());
                    }};
    if (person) page.items.push_back(pace_item(screens_.main_menu(), played_.terms.bot));
    if (person)
      page.items.push_back(
          review_item([this, &left] { review_replay(screens_, left.recording()); }));
    if (left.recorded())
      page.items.push_back(
          watch_item(0, person ? tr("Watch your game") : tr("Watch the left game")));
    if (right.recorded())
      page.items.push_back(
          watch_item(1, person ? tr("Watch the bot's game") : tr("Watch the right game")));
    if (screens_.profile.host().download && left.recorded() && right.recorded())
      page.items.push_back(download_item(tr("Download both replays")));
    return finished(page);
  }
};

}  // namespace

void open_side_by_side_results(Screens& screens, GameScreen& game) {
  screens.push<SideBySideResults>(game);
}

}  // namespace drought
