#include "game/screens/blind_round_screen.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "game/profile/shelves.hpp"
#include "game/screens/parts/blind_scoring.hpp"
#include "game/screens/play_screen.hpp"
#include "game/views/pictures.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

Match blind_match(const Settings& settings, const BlindRound& round) {
  const Setup setup{.randomizer = round.among[round.truth],
                    .seed = round.seed,
                    .mode = zen_mode,
                    .previews = settings.previews,
                    .handling = settings.handling};
  return Match(MatchTerms{{setup}});
}

/// Plays the round's game, asks for the guess, and then shows the answer.
class BlindRoundScreen final : public PlayScreen {
 public:
  BlindRoundScreen(Screens& screens, BlindRound round)
      : PlayScreen(screens, blind_match(screens.profile.settings(), round)),
        round_(std::move(round)) {
    hides_overlay = true;
  }

  bool has_menu() const override { return match().phase() == Match::Phase::over; }
  MenuPage page() override { return guess_ ? answer_page() : question_page(); }
  Message why_no_switch() const override {
    return marked("The randomizer is a secret until you have guessed");
  }

  bool advance(double seconds) override {
    const bool moved = PlayScreen::advance(seconds);
    if (has_menu() || match().game().field().locked < BlindRound::pieces) return moved;
    finish();
    screens_.cues.push_back(Cue::big_clear);
    return true;
  }

  MatchView view() override {
    MatchView view = PlayScreen::view();
    view.heading = {
        // Translators: {pieces} is how many pieces are left to play. Space is tight.
        tr("Blind test: {pieces} to go",
           std::max<std::int64_t>(0, BlindRound::pieces - match().game().field().locked))};
    view.secret_randomizer = true;
    return view;
  }

 private:
  void finish() {
    match().end();
    screens_.close_above(*this);
    ignore_early_presses();
  }

  MenuItem leave_item() {
    return {"leave", tr("Leave the test"), "", "", [this] { screens_.home(); }};
  }

  void open_pause() override {
    screens_.push<PauseScreen>([this] {
      return MenuPage{tr("Paused"),
                      tr("Blind test"),
                      {{"resume", tr("Resume"), "", "", [this] { screens_.pop(); }},
                       {"guess", tr("Guess now"), "", "", [this] { finish(); }},
                       leave_item()}};
    });
  }

  void guess(std::size_t index) {
    guess_ = index;
    seen_ = match().game().queue().dealt().slice(0, round_.chances.front().size());
    deduction_ = deduce(round_.chances, round_.truth, seen_.size());
    // Only the three strongest tells are shown. Those that rule a rival out come first.
    std::ranges::stable_sort(deduction_.tells, std::greater(), &Deduction::Tell::ratio);
    deduction_.tells.resize(std::min<std::size_t>(deduction_.tells.size(), 3));
    score_ = round_.score(index == round_.truth);
    cursor = {};
    ignore_early_presses();
  }

  MenuPage question_page() {
    MenuPage page{.title = tr("Which was it?"), .back = [this] {
                    screens_.push<PageScreen>([this] {
                      return MenuPage{
                          tr("Leave without a guess?"), "", {screens_.back_item(), leave_item()}};
                    });
                  }};
    for (std::size_t i = 0; i < round_.among.size(); ++i) {
      const Randomizer::Info& info = round_.among[i].info();
      page.items.push_back({std::to_string(i), tr_asset(info.title), "",
                            sentence_about(round_.among[i]), [this, i] { guess(i); }});
    }
    return page;
  }

  std::string title_of(std::size_t index) const {
    return shortened(tr_asset(round_.among[index].info().title), 24);
  }

  std::string tells_text() const {
    std::vector<std::string> sentences;
    sentences.reserve(deduction_.tells.size());
    for (const auto& [rival, piece, ratio] : deduction_.tells) {
      const std::string letter(tetrominoes.name(seen_[piece]));
      sentences.push_back(
          std::isinf(ratio)
              ? tr("Piece {number} ({piece}) ruled out {rival}.", piece + 1, letter,
                   title_of(rival))
              : tr("Piece {number} ({piece}) favoured {randomizer} over {rival} by {odds} to 1.",
                   piece + 1, letter, title_of(round_.truth), title_of(rival), decimal(ratio, 1)));
    }
    return sentences.empty() ? tr("No one piece gave it away.") : joined(sentences, " ");
  }

  std::string observer_text() const {
    const std::vector<double>& belief = deduction_.belief;
    std::vector<std::size_t> order(belief.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t one) { return belief[one]; });
    std::vector<std::string> shares;
    for (const std::size_t one : order) {
      if (one == round_.truth || (belief[one] >= 0.005 && shares.size() < 3))
        shares.push_back(fmt::format("{} {}", title_of(one), percent(belief[one], 0)));
    }
    return tr("From those pieces alone, the odds were: {odds}.", joined(shares));
  }

  MenuPage answer_page() {
    std::vector<std::size_t> telling(deduction_.tells.size());
    std::ranges::transform(deduction_.tells, telling.begin(), &Deduction::Tell::piece);
    return {
        .title = guess_ == round_.truth ? tr_in("guess", "Right")
                                        : tr("Not {randomizer}", title_of(*guess_)),
        // Translators: The title of the randomizer that dealt stands under this, in large letters.
        .subtitle = tr("It was"),
        .items = {{"another", tr("Another round"), "", "", round_.start_another},
                  {"stop", tr_in("blind test", "Stop"), "", "", [this] { screens_.pop(); }}},
        .headline = title_of(round_.truth),
        .remark = score_,
        .paragraphs = {observer_text(), tells_text()},
        .picture = MenuPicture{76, [this, telling](Canvas& canvas, const Rect& area) {
                                 draw_sequence(canvas, area, seen_, telling);
                               }}};
  }

  BlindRound round_;
  // The rest is filled in by the guess.
  std::optional<std::size_t> guess_;
  std::vector<Symbol> seen_;
  Deduction deduction_;
  std::string score_;
};

}  // namespace

void open_blind_round(Screens& screens, BlindRound round) {
  screens.push<BlindRoundScreen>(std::move(round)).play();
}

}  // namespace drought
