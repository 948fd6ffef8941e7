#include "game/screens/results_screen.hpp"

#include "game/platform/perform.hpp"
#include "game/profile/file_names.hpp"
#include "game/replay/challenge.hpp"
#include "game/replay/replay_file.hpp"
#include "game/review/wording.hpp"
#include "game/screens/choice_items.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/luck_report.hpp"
#include "game/screens/parts/margin.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/screens/replay_screen.hpp"
#include "game/screens/review_screen.hpp"
#include "game/views/pictures.hpp"
#include "game/views/review_view.hpp"
#include "game/views/views.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

using Facts = std::vector<std::pair<std::string, std::string>>;

/// A title, and the reason that stands under it.
using EndingText = std::pair<std::string, std::string>;

EndingText versus_ending_text(bool two_bots, bool won) {
  if (two_bots)
    return {won ? tr("The left wins") : tr("The right wins"), tr("The other topped out")};
  if (won) return {tr("You win"), tr("The bot topped out")};
  return {tr("The bot wins"), tr("You topped out")};
}

std::string goal_text(const Game& game) {
  const auto goal = game.setup().goal().count();
  return game.mode().digs() ? tr_n("{count} row cleared", "{count} rows cleared", goal)
                            : tr_n("{count} line cleared", "{count} lines cleared", goal);
}

EndingText ending_text(const Game& game) {
  const bool won = game.field().ending == Ending::goal;
  if (game.opponent() != nullptr && (won || game.topped_out()))
    return versus_ending_text(game.setup().bot, won);
  if (game.topped_out() && game.field().locked == 0 && game.mode().digs())
    return {tr("Game over"), tr("The well that you gave is too tall to stand on the garbage")};
  switch (game.field().ending) {
    case Ending::block_out: return {tr("Game over"), tr("There was no room for the next piece")};
    case Ending::lock_out: return {tr("Game over"), tr("A piece locked above the top of the well")};
    case Ending::out_of_pieces:
      return {tr("Out of pieces"), tr("The whole recorded sequence has been played")};
    case Ending::goal: return {tr_in("end of a game", "Finished"), goal_text(game)};
    case Ending::quit: return {tr("Game over"), tr("You ended it")};
    default: break;
  }
  return {tr("Time is up"), game.setup().last_tick() != 0
                                ? tr("The clock has run out")
                                : tr("The game is as long as a replay can hold")};
}

std::string against_rival(const Game& game) {
  const Margin margin = margin_of(game.setup(), game.result(), *game.setup().rival);
  if (margin.sign == 0) return game.opponent() ? tr("The same result") : tr("A tie");
  // In versus, winning is about the bot, and this is about the friend.
  if (margin.unit == Margin::Unit::none)
    return margin.sign > 0 ? tr("You did better") : tr("You did worse");
  if (game.opponent())
    return margin.sign > 0 ? tr("{seconds} s better", margin.seconds_text())
                           : tr("{seconds} s worse", margin.seconds_text());
  return margin.sign > 0 ? you_win_by(margin) : you_lose_by(margin);
}

Facts technique_facts(const Game& game) {
  Facts facts{{tr("Pieces a second"), decimal(game.pieces_per_second(), 2)},
              {tr("Keys a piece"), decimal(game.keys_per_piece(), 2)}};
  if (game.rule_set().fewest_presses)
    facts.emplace_back(tr("Finesse faults"), grouped(game.technique().finesse_faults()));
  return facts;
}

Facts versus_facts(const Game& game) {
  Facts facts;
  for (const Game* side : {&game, game.opponent()}) {
    std::string name = side == &game ? tr("You") : tr("The bot");
    if (game.setup().bot)
      name = side == &game ? tr_in("which well", "Left") : tr_in("which well", "Right");
    facts.insert(facts.end(), {{name, dealer_title(*side)},
                               {tr("Rows sent"), grouped(side->garbage()->attacked())},
                               {tr("Sent a minute"), decimal(side->attack_per_minute(), 1)},
                               {tr("Worst I drought"),
                                grouped(side->telemetry().running().max_drought(i_piece))}});
  }
  return facts;
}

MenuPage figures_page(Screens& screens, const Game& game) {
  const Setup& setup = game.setup();
  const Tally tally = game.telemetry().running().tally();
  const auto worst =
      std::ranges::max_element(tally.droughts, {}, &DroughtTally::max) - tally.droughts.begin();
  MenuPage page{tr("All the figures"),
                tr("{game}, seed {seed}", game_title(*setup.rules, *setup.mode), setup.seed_text()),
                {screens.back_item()}};
  page.facts = {{tr("Score"), grouped(game.field().score)},
                {tr("Lines"), grouped(game.field().lines)},
                {tr("Start level"), grouped(setup.level)},
                {tr("Level"), grouped(game.field().level)},
                {tr("Time"), clock_text(game.seconds())},
                {tr("Pieces"), grouped(tally.pieces)},
                {tr("Tetris rate"), tetris_rate_text(game.field())},
                {tr("Lines burned"), grouped(game.field().burned_lines())}};
  if (game.garbage()) page.facts.back() = {tr("Garbage cleared"), grouped(game.field().dug)};
  std::ranges::copy(technique_facts(game), std::back_inserter(page.facts));
  page.facts.insert(page.facts.end(),
                    {{tr("Longest I drought"), grouped(tally.droughts[i_piece].max)},
                     {// Translators: This is the longest drought of any piece.
                      tr("Longest of all ({piece})", tetrominoes.name(worst)),
                      grouped(tally.droughts[worst].max)},
                     {tr("I droughts of 13+"), grouped(game.telemetry().i_droughts())},
                     {tr("Repeats"), percent(tally.repeat_rate().value_or(0), 1)}});
  return page;
}

/// The results of one game, with its review and the verdict on its droughts. Versus has the figures
/// of both wells in their place.
class SoloResults final : public ResultsScreen {
 public:
  SoloResults(Screens& screens, GameScreen& played) : ResultsScreen(screens, played) {
    if (game().opponent()) return;
    weigh_luck();
    // That such games have no review goes without saying.
    if (!game().recorded() || game().setup().ranked_by_time() ||
        game().queue().history().any_watched() || game().field().locked < review::fewest_pieces)
      return;
    reviewing_.start([snapshot = game().snapshot()] {
      return platform::perform(work::ReviewReplay{snapshot.recording()});
    });
  }

  bool advance(double /*seconds*/) override {
    const bool reviewed = collect_review();
    return collect_luck() || reviewed;
  }

  bool busy() const override { return weighing_.busy() || reviewing_.busy(); }

  MenuPage page() override {
    const Setup& setup = game().setup();
    const auto [title, reason] = ending_text(game());
    MenuPage page{.title = title,
                  .subtitle = reason,
                  .headline = result_text(*setup.rules, *setup.mode, game().result())};
    if (!game().opponent()) {
      page.paragraphs = verdicts();
      page.picture = leads_with_review() ? course() : timeline();
    }
    if (setup.rival) {
      page.facts = {{tr("You"), page.headline},
                    {tr("To beat"), result_text(*setup.rules, *setup.mode, *setup.rival)}};
      page.headline = against_rival(game());
    } else if (game().opponent()) {
      page.facts = versus_facts(game());
    } else if (setup.ranked_by_time()) {
      page.facts = technique_facts(game());
    }
    add_items(page.items);
    return finished(page);
  }

 private:
  const Game& game() const { return played_.match().game(); }

  void weigh_luck() {
    failure_.clear();
    weighing_.start([snapshot = game().snapshot()] { return LuckReport(snapshot); });
  }

  bool collect_luck() {
    try {
      std::optional<LuckReport> done = weighing_.finished();
      if (!done) return false;
      luck_ = std::move(done);
      chosen_drought_ = luck_->worst;
    } catch (const std::exception& error) {
      failure_ = cause_of(error);
    }
    return true;
  }

  bool collect_review() {
    try {
      std::optional<review::Review> done = reviewing_.finished();
      if (!done) return false;
      review_ = std::move(done);
      played_.note_review(*review_);
    } catch (const std::exception& error) {
      review_failure_ = cause_of(error);
    }
    return true;
  }

  /// Returns true if the review is the verdict, or is expected to be. The droughts then have a page
  /// of their own.
  bool leads_with_review() const {
    return review_ ? review_->refusal == review::Review::Refusal::none : reviewing_.busy();
  }

  std::vector<std::string> verdicts() const {
    if (reviewing_.busy()) return {tr("Weighing the pieces and the placements...")};
    if (leads_with_review()) return {verdict_text(*review_)};
    if (!review_failure_.empty()) {
      return {tr("There is no review: {error}", with_full_stop(review_failure_)),
              drought_verdict()};
    }
    if (!review_) return {drought_verdict()};
    return {verdict_text(*review_), drought_verdict()};
  }

  void show_review() {
    if (review_) {
      open_review(screens_, *review_, game().recording());
    } else {
      review_replay(screens_, game().recording());
    }
  }

  MenuPicture course() {
    const auto draw = [this](Canvas& canvas, const Rect& area) {
      if (review_) draw_course(canvas, area, *review_);
    };
    return {100, draw, [this](double /*share*/) { show_review(); }};
  }

  MenuItem figures_item() {
    return screens_.link("figures", tr("All the figures"),
                         [this] { return figures_page(screens_, game()); });
  }

  MenuPage droughts_page() {
    MenuPage page{
        .title = tr("Droughts"), .paragraphs = {drought_verdict()}, .picture = timeline()};
    if (has_droughts()) page.items.push_back(drought_item());
    page.items.push_back(figures_item());
    page.items.push_back(screens_.back_item());
    return page;
  }

  bool has_droughts() const {
    return game().opponent() == nullptr && (!luck_ || !luck_->droughts.empty());
  }

  std::string drought_verdict() const {
    if (luck_) return luck_->verdict();
    return failure_.empty()
               ? tr("Working out your luck...")
               : tr("There is no verdict on this game's luck: {error}", with_full_stop(failure_));
  }

  /// Opens the replay at the I before a drought, or at the first piece.
  void watch_drought(std::size_t index) {
    chosen_drought_ = index;
    ReplayPlayer& player = screens_.push<ReplayScreen>(game().recording()).player;
    player.pause();
    player.seek({Moment::By::taken, std::max<std::int64_t>(luck_->droughts[index].start, 1)});
  }

  std::optional<MenuPicture> timeline() {
    if (!luck_) return MenuPicture{64, [](Canvas&, const Rect&) {}};
    if (luck_->droughts.empty()) return std::nullopt;
    std::vector<Span> spans(luck_->droughts.size());
    std::ranges::transform(luck_->droughts, spans.begin(),
                           [](const Wait& wait) { return Span{wait.start, wait.length}; });
    MenuPicture picture{64, [this, spans](Canvas& canvas, const Rect& area) {
                          draw_droughts(canvas, area, luck_->pieces, spans, chosen_drought_,
                                        luck_->switches);
                        }};
    if (game().recorded())
      picture.pick = [this, spans](double share) {
        watch_drought(nearest(spans, share * luck_->pieces));
      };
    return picture;
  }

  MenuItem drought_item() {
    if (!failure_.empty())
      return {"drought", tr("Try the verdict again"), "", "", [this] { weigh_luck(); }};
    MenuItem item{"drought", tr("Watch a drought"), "",
                  tr("The replay opens there, and you can take it over")};
    if (!luck_) return item;
    const Wait& wait = luck_->droughts[chosen_drought_];
    // Translators: This is a drought's length, and the number of the piece at which it began.
    item.value = tr("{length} at piece {number}", wait.length, wait.start + 1);
    item.activate = [this] { watch_drought(chosen_drought_); };
    item.adjust = [this](int step) {
      chosen_drought_ = stepped(chosen_drought_, step, luck_->droughts.size());
    };
    return item;
  }

  MenuPage sharing_page() {
    Profile& profile = screens_.profile;
    MenuPage page{tr("Share this game")};
    if (can_be_a_challenge(game().setup()))
      page.items.push_back(
          share_item(profile.host(), [this, &profile] { share_challenge(profile, game()); }));
    if (game().recorded())
      page.items.push_back(download_item(
          profile.host().download ? tr("Download the replay") : tr("Save a copy of the replay")));
    page.items.push_back(screens_.back_item());
    return page;
  }

  MenuItem same_pieces_item() {
    const bool watched = game().queue().history().any_watched();
    return {"same-pieces", watched ? tr("Practise the same start") : tr("Play the same pieces"), "",
            tr("This is practice, and sets no record"), [this] { played_.repeat(); }};
  }

  MenuItem next_opponent_item() {
    const Mode*& next = played_.terms.seats.front().mode;
    return variant_item(*next, [this, &next](const Mode* mode) {
      next = mode;
      screens_.main_menu().change([mode](MenuChoices& choices) { choices.mode = mode; });
    });
  }

  void add_items(std::vector<MenuItem>& items) {
    const auto again = [this] { played_.restart(); };
    if (played_.terms.seats.front().rival) {
      items.push_back({"again", tr("Try again"), "", tr("The same challenge"), again});
    } else {
      items.push_back({"again", tr("Play again"), "", "", again});
      items.push_back(game().opponent() ? next_opponent_item() : same_pieces_item());
    }
    if (leads_with_review() || !review_failure_.empty())
      items.push_back(review_item([this] { show_review(); }));
    if (played_.match().can_undo()) {
      items.push_back({"undo", tr("Undo the last piece"), "",
                       tr("Play on as practice. This result is kept."),
                       [this] { played_.undo(); }});
    }
    if (game().recorded()) {
      if (!leads_with_review() && has_droughts()) items.push_back(drought_item());
      items.push_back(watch_item(0, tr("Watch the replay")));
    }
    if (game().recorded() || can_be_a_challenge(game().setup()))
      items.push_back(screens_.link(
          "sharing", tr("Share this game"), [this] { return sharing_page(); },
          tr("Challenge a friend, or take a copy of the replay")));
    items.push_back(leads_with_review() ? screens_.link("droughts", tr("Droughts and figures"),
                                                        [this] { return droughts_page(); })
                                        : figures_item());
  }

  Background<LuckReport> weighing_;
  std::optional<LuckReport> luck_;
  std::string failure_;
  std::size_t chosen_drought_ = 0;
  Background<review::Review> reviewing_;
  std::optional<review::Review> review_;
  std::string review_failure_;
};

}  // namespace

ResultsScreen::ResultsScreen(Screens& screens, GameScreen& played)
    : Screen(screens), played_(played) {
  ignore_early_presses();
}

void ResultsScreen::press(const Stroke& stroke) {
  if (stroke.presses(Shortcut::restart)) played_.restart();
  if (stroke.presses(Shortcut::undo)) played_.press(stroke);
}

MenuItem ResultsScreen::watch_item(std::size_t side, const std::string& label) {
  return {side == 0 ? "watch" : "watch-right", label, "", tr("Step through it, or take it over"),
          [this, side] { screens_.push<ReplayScreen>(played_.match().game(side).recording()); }};
}

MenuItem ResultsScreen::download_item(const std::string& label) {
  return {"download", label, "", "", [this] {
            std::vector<Game*> games = played_.games();
            games.resize(played_.match().seats().size());  // One replay has both wells of versus.
            for (const Game* game : games) {
              const Replay replay = game->recording();
              const char* side = game == games.front() ? "_left" : "_right";
              screens_.profile.download(
                  replay_stem(replay) + (games.size() > 1 ? side : "") + ".replay",
                  replay_text(replay));
            }
          }};
}

std::string ResultsScreen::remark_on_record() const {
  const Game& game = played_.match().game();
  if (game.setup().practice) return tr("Practice, which sets no record");
  const std::optional<Standing>& standing = played_.standing();
  if (!standing) return "";
  if (standing->script_failed) return tr("The script failed, so this game sets no record");
  if (!standing->before && !standing->best) return "";
  if (!standing->before) {
    if (game.mode().has_garbage()) return tr("Your first record on these terms");
    return game.setup().rules->records_by_level
               ? tr("Your first record for this mode, level and randomizer")
               : tr("Your first record for this mode and randomizer");
  }
  const Best& old = *standing->before;
  const Margin margin = margin_of(game.setup(), game.result(),
                                  {.score = old.score,
                                   .lines = old.lines,
                                   .ticks = old.ticks,
                                   .ending = Ending::goal,
                                   .dug = {game.setup().goal().rows, old.pieces}});
  if (standing->best) return new_best_by(margin);
  if (margin.unit == Margin::Unit::none)
    return tr("Your fastest win took {time}", old.result_text());
  return margin.sign == 0 ? tr("That equals your best")
                          : short_of_best_by(margin, old.result_text());
}

MenuPage ResultsScreen::finished(MenuPage page) {
  page.remark = remark_on_record();
  page.back = [this] { screens_.close(played_); };
  if (const Message label = screens_.under(played_).way_back; !label.empty())
    page.items.push_back({"return", tr(label), "", "", page.back});
  page.items.push_back({"main-menu", tr("Main menu"), "", "", [this] { screens_.home(); }});
  return page;
}

void open_results(Screens& screens, GameScreen& game) { screens.push<SoloResults>(game); }

}  // namespace drought
