// After its die and its bag, the tour has two short games for the player and two long ones for the
// bot, with a card before and after each.
#include <cmath>

#include "game/platform/perform.hpp"
#include "game/screens/open.hpp"
#include "game/screens/play_screen.hpp"
#include "game/views/pictures.hpp"
#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// What the tour says is worked out afresh each time, so that none of it can go out of date.
struct TourFacts {
  Seed seed = 0;
  /// Under that seed, the dice deal an I drought of this length, which the piece at `relief` ends.
  std::uint64_t drought = 0;
  std::uint64_t relief = 0;
  Figures dice;
  Figures bag;
};

TourFacts find_tour_facts() {
  const Randomizer dice = find_randomizer("uniform");
  const auto long_run = [](const Randomizer& randomizer) {
    return platform::perform(work::Foresee{.randomizer = randomizer, .with_odds = false}).figures;
  };
  TourFacts facts{.dice = long_run(dice), .bag = long_run(find_randomizer("bag7"))};
  // The seed must give an early I, and then a drought that hurts but is short enough to sit
  // through.
  constexpr std::size_t early = 3;
  constexpr std::uint64_t least = 24;
  std::array<Symbol, 32> pieces{};
  while (facts.drought < least) {
    dice.dealer(++facts.seed)->deal(pieces);
    const std::string letters = tetrominoes.spell(pieces);
    const std::size_t first = letters.find('I');
    const std::size_t second = letters.find('I', first + 1);
    if (first >= early || second == std::string::npos) continue;
    facts.relief = second;
    facts.drought = second - first - 1;
  }
  return facts;
}

Match tour_match(const Profile& profile, Seed seed, const char* randomizer, bool bot) {
  const Setup setup{.randomizer = find_randomizer(randomizer),
                    .seed = seed,
                    .mode = zen_mode,
                    .previews = 1,
                    .handling = profile.settings().handling,
                    .bot = bot};
  return Match(MatchTerms{{setup}, {.pace = 3}, TickClock::fastest - 1});
}

class TourScreen final : public PlayScreen {
 public:
  TourScreen(Screens& screens, TourFacts facts, TourGames games)
      : PlayScreen(screens, tour_match(screens.profile, facts.seed, "uniform", false)),
        facts_(std::move(facts)),
        first_(games == TourGames::played ? about_dice : about_bot),
        step_(first_) {
    hides_overlay = true;
    match().end();
  }

  bool has_menu() const override { return step_ != play_dice && step_ != play_bag; }
  Message why_no_switch() const override { return marked("The tour chooses the randomizer"); }

  bool advance(double seconds) override {
    const bool moved = PlayScreen::advance(seconds);
    if (match().phase() != Match::Phase::playing) return moved;
    const Game& game = match().game();
    Meter meter;  // A frame may have taken the bot past its last piece, which must not be counted.
    meter.add(
        game.queue().dealt().slice(0, std::min<std::size_t>(game.queue().taken(), bot_pieces)));
    dealt_[step_] = meter.tally();
    if (game.field().locked < pieces_to_play()) return moved;
    go_to(step_ + 1);
    ignore_early_presses();
    screens_.cues.push_back(Cue::big_clear);
    return true;
  }

  MatchView view() override {
    MatchView view = PlayScreen::view();
    view.heading = {tr("Dice or cards?")};
    view.tour_note = has_menu() ? "" : sentence();
    return view;
  }

  MenuPage page() override {
    const auto leave_tour = [this] { screens_.home(); };
    MenuPage page{.title = title(), .back = [this] { go_back(); }, .paragraphs = {sentence()}};
    page.opaque = step_ == about_dice;
    if (step_ >= about_bot) {
      page.form = MenuPage::Form::poster;
      page.picture = {0, [this](Canvas& canvas, const Rect& area) { draw_charts(canvas, area); }};
    }
    if (step_ == repeats) {
      page.items = {{"done", tr("Done"), "", "", leave_tour},
                    {"blind-test", tr("Try the blind test"), "", "", [this] {
                       screens_.home();
                       open_blind_test(screens_);
                     }}};
      return page;
    }
    page.items = {{"next", next_label(), "", "", [this] { go_to(step_ + 1); }},
                  {"leave", tr("Leave the tour"), "", "", leave_tour}};
    if (bot_plays())
      page.items.front() = {"faster", tr("Faster"), "", "",
                            [this] { match().clock().set_speed(TickClock::fastest); }};
    return page;
  }

 private:
  enum Step {
    about_dice,
    play_dice,
    after_dice,
    about_bag,
    play_bag,
    after_bag,
    about_bot,
    bot_dice,
    dice_forget,
    bot_bag,
    cards_remember,
    repeats
  };
  static constexpr int bot_pieces = 3000;

  bool bot_plays() const { return step_ == bot_dice || step_ == bot_bag; }
  static bool is_game(int step) {
    return step == play_dice || step == play_bag || step == bot_dice || step == bot_bag;
  }

  std::int64_t pieces_to_play() const {
    if (bot_plays()) return bot_pieces;
    return step_ == play_dice ? static_cast<std::int64_t>(facts_.relief) + 1 : 3 * piece_kinds;
  }

  void go_to(int step) {
    step_ = step;
    cursor = {};
    match().end();
    screens_.close_above(*this);
    if (!is_game(step)) return;
    dealt_[step] = {};
    replace_match(tour_match(screens_.profile, facts_.seed,
                             step == play_dice || step == bot_dice ? "uniform" : "bag7",
                             bot_plays()));
    play();
  }

  /// Goes to the card before this one, or from the first card back to the die and the bag.
  void go_back() {
    if (step_ == first_) {
      screens_.pop();
    } else {
      go_to(step_ - (is_game(step_ - 1) ? 2 : 1));
    }
  }

  void open_pause() override {
    screens_.push<PauseScreen>([this] {
      MenuPage page{tr("Paused"),
                    tr("Dice or cards?"),
                    {{"resume", tr("Resume"), "", "", [this] { screens_.pop(); }}}};
      if (!bot_plays())
        page.items.push_back({"skip", tr("Skip this game"), "", "", [this] { go_to(step_ + 1); }});
      page.items.push_back({"leave", tr("Leave the tour"), "", "", [this] { screens_.home(); }});
      return page;
    });
  }

  void draw_charts(Canvas& canvas, Rect area) {
    if (area.w > 700 && !screens_.profile.settings().reduced_flashing) {
      const double well = 0.45 * area.h;
      draw_well(canvas, {area.x, area.y, well, area.h}, match().game(), false);
      area = {area.x + well + 16, area.y, area.w - well - 16, area.h};
    }
    // The axis ends a little over what the tallest bar of either chart will come to.
    constexpr double top = 1.15 * bot_pieces / piece_kinds;
    Rect dice{area.x, area.y, area.w, area.h / 2 - 3};
    if (area.h < 280 && area.w > 500) dice = {area.x, area.y, area.w / 2 - 3, area.h};
    draw_waits(canvas, dice, tr_in("tour", "Dice"), dealt_[bot_dice], top);
    draw_waits(canvas, {area.right() - dice.w, area.bottom() - dice.h, dice.w, dice.h},
               tr_asset("7-bag"), dealt_[bot_bag], top);
  }

  std::string next_label() const {
    if (step_ == about_bot) return tr_in("button", "Start");
    return step_ == about_dice || step_ == about_bag ? tr("Play") : tr_in("next page", "Next");
  }

  std::string title() const {
    if (step_ <= after_dice) return tr_in("tour", "Dice");
    if (step_ <= after_bag) return tr_in("tour", "Cards");
    if (step_ == about_bot) return tr("Counting the waits");
    if (step_ <= dice_forget) return tr("Dice forget");
    return step_ <= cards_remember ? tr("Cards remember") : tr("Dice or cards?");
  }

  std::string sentence_after_dice() const {
    const double one_time_in = 1 / facts_.dice.droughts[i_piece].at_least(facts_.drought);
    const bool sat_through = dealt_[play_dice].pieces > facts_.relief;
    const std::string waited =
        sat_through ? tr_n("You waited {count} piece for the long I.",
                           "You waited {count} pieces for the long I.", facts_.drought)
                    : tr_n("You would have waited {count} piece for the long I.",
                           "You would have waited {count} pieces for the long I.", facts_.drought);
    return waited + " " +
           tr("With dice, a wait that long happens 1 time in {times}.", std::llround(one_time_in));
  }

  std::string sentence() const {
    const Meter& played = match().game().telemetry().running();
    switch (step_) {
      case about_dice:
        return tr(
            "In this game a die picks each of the seven pieces. Try to keep one column open for "
            "the long I. We picked a game where the I comes late.");
      case play_dice:
        if (played.pieces() > facts_.relief) return tr("There it is at last.");
        if (played.drought(i_piece) >= classic_drought)
          return tr("Still no I, and the die owes you nothing.");
        return tr("Keep one column open for the long I.");
      case after_dice: return sentence_after_dice();
      case about_bag:
        return tr(
            "Now the pieces come from a bag that holds one of each. This is the 7-bag, which "
            "most modern games use.");
      case play_bag: return tr("Watch the bag empty and refill as you play.");
      case after_bag:
        if (dealt_[play_bag].pieces < 2 * piece_kinds)
          return tr("Every bag has an I in it, so the wait for one is never long.");
        return tr("Every bag has an I in it, so your longest wait for one was only {length}.",
                  dealt_[play_bag].droughts[i_piece].max);
      case about_bot:
        return tr_n(
            "The bot will play {count} piece with dice, and then as many from a bag that holds one "
            "of each piece. The charts count every wait for a piece.",
            "The bot will play {count} pieces with dice, and then as many from a bag that holds "
            "one of each piece. The charts count every wait for a piece.",
            bot_pieces);
      case bot_dice: return tr("Most waits are short, but look at the red ones on the right.");
      case dice_forget:
        return tr("The longest wait was {length}, and dice set no limit at all.",
                  dealt_[bot_dice].pooled().max);
      case bot_bag: return tr("Now the bot plays with the 7-bag.");
      case cards_remember:
        return tr("However long you play, a wait under the 7-bag is never more than {length}.",
                  facts_.bag.pooled.max.value());
      default:
        return tr(
            "A wait of 0 is the same piece twice in a row. Its chance is {bag_chance} with the "
            "bag, and {dice_chance} "
            "with dice. To compare them in any game, switch between 7-bag and Uniform, which is "
            "the dice.",
            one_in(facts_.bag.repeat_rate), one_in(facts_.dice.repeat_rate));
    }
  }

  TourFacts facts_;
  int first_;
  int step_;
  /// For each step that is a game, this counts what it has dealt so far.
  std::array<Tally, repeats> dealt_;
};

}  // namespace

void open_tour_games(Screens& screens, TourGames games) {
  screens.task.start(tr("Preparing the tour"), [&screens, games]() -> ModalTask::Then {
    return [&screens, games, facts = find_tour_facts()] { screens.push<TourScreen>(facts, games); };
  });
}

}  // namespace drought
