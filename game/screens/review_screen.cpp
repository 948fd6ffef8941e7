#include "game/screens/review_screen.hpp"

#include <fmt/format.h>

#include "game/platform/perform.hpp"
#include "game/review/wording.hpp"
#include "game/screens/replay_screen.hpp"
#include "game/views/review_view.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Screens& screens, review::Review review, TakeOver take_over)
      : Screen(screens), review_(std::move(review)), take_over_(std::move(take_over)) {
    hides_overlay = true;
    way_back = marked("Back to the review");
  }

  MenuPage page() override {
    MenuPage page{.title = tr_in("page title", "Review"),
                  .paragraphs = {verdict_text(review_)},
                  .opaque = true};
    for (std::size_t i = 0; i < std::min(review_.mistakes.size(), mistakes_shown); ++i) {
      const review::Mistake& mistake = review_.mistakes[i];
      page.items.push_back(
          {fmt::format("mistake-{}", i + 1),
           // Translators: This button plays on from one of the three numbered mistakes above it.
           tr("Retry {number}", i + 1), "",
           tr_n("Piece {number} cost {count} point. Take over just before it, as practice.",
                "Piece {number} cost {count} points. Take over just before it, as practice.",
                review::roughly(mistake.lost_points), mistake.piece),
           [this, &mistake] { take_over_(mistake); }});
    }
    page.items.push_back(screens_.back_item());
    if (review_.refusal != review::Review::Refusal::none) return page;
    std::ranges::copy(notes_of(review_), std::back_inserter(page.paragraphs));
    page.form = MenuPage::Form::poster;
    page.picture = MenuPicture{.draw =
                                   [this](Canvas& canvas, const Rect& area) {
                                     cards_ = draw_review(canvas, area, review_, cursor.index);
                                   },
                               .places = [this] { return cards_; }};
    return page;
  }

 private:
  review::Review review_;
  TakeOver take_over_;
  std::vector<Rect> cards_;
};

}  // namespace

void open_review(Screens& screens, review::Review review, TakeOver take_over) {
  screens.push<ReviewScreen>(std::move(review), std::move(take_over));
}

void open_review(Screens& screens, review::Review review, const Replay& replay) {
  open_review(screens, std::move(review), [&screens, replay](const review::Mistake& mistake) {
    take_over(screens, replay, mistake.piece - 1, Stack::kept);
  });
}

void review_replay(Screens& screens, const Replay& replay) {
  screens.task.start(tr("Reviewing the game"), [&screens, replay]() -> ModalTask::Then {
    return [&screens, replay, review = platform::perform(work::ReviewReplay{replay})] {
      open_review(screens, review, replay);
    };
  });
}

MenuItem review_item(std::function<void()> open) {
  return {"review", tr("Review the game"), "", tr("Its luck, and its three worst moves"),
          std::move(open)};
}

}  // namespace drought
