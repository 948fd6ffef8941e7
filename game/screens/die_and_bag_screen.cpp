// The tour's opening, which needs no skill: an ordinary die, and a bag with the same six faces.
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/views/toy_pictures.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// The six may come first out of one bag, and last out of the next.
constexpr int longest_wait_in_a_bag = 2 * (sides_of_a_die - 1);

constexpr int handful = 12;
constexpr std::size_t turns_compared = 3 * handful;

int roll(RandomBits& bits) { return 1 + static_cast<int>(bits.below(sides_of_a_die)); }

/// Returns a fair die whose first rolls happen to include a wait that no bag could give. About half
/// of all dice do, and the rest would not show the difference.
RandomBits telling_die(Seed seed) {
  for (;; ++seed) {
    RandomBits bits(seed);
    std::array<int, turns_compared> faces{};
    for (int& face : faces) face = roll(bits);
    if (longest_wait(faces).second > longest_wait_in_a_bag + 2) return RandomBits(seed);
  }
}

class DieAndBagScreen final : public Screen {
 public:
  DieAndBagScreen(Screens& screens, Seed seed)
      : Screen(screens), bits_{telling_die(seed), RandomBits(derive_seed(seed, 1))} {
    hides_overlay = true;
  }

  MenuPage page() override {
    MenuPage page{
        .back = [this] { step_ == die ? screens_.pop() : go_to(step_ - 1); },
        .paragraphs = {sentence()},
        .picture = MenuPicture{0, [this](Canvas& canvas, const Rect& area) { draw(canvas, area); }},
        .form = MenuPage::Form::poster};
    if (step_ == both) {
      page.title = tr("Dice forget, cards remember");
      page.items = {
          {"next", tr("Play"), "", "", [this] { open_tour_games(screens_, TourGames::played); }},
          {"watch", tr("Just watch"), "", "",
           [this] { open_tour_games(screens_, TourGames::watched); }}};
    } else {
      page.title = step_ == die ? tr("A die") : tr("A bag");
      page.items = {
          {"one",
           step_ == die ? tr_in("button for a die", "Roll") : tr_in("button for a bag", "Draw"), "",
           "", [this] { take(step_, 1); }},
          // Translators: This button rolls the die, or draws from the bag, so many more times.
          {"many", tr("{number} more", handful), "", "", [this] { take(step_, handful); }},
          {"next", tr_in("next page", "Next"), "", "", [this] { go_to(step_ + 1); }}};
    }
    page.items.push_back({"leave", tr("Leave"), "", "", [this] { screens_.home(); }});
    return page;
  }

 private:
  enum Step { die, bag, both };

  void go_to(int step) {
    step_ = step;
    cursor = {};
    if (step != both) return;
    // The two are compared over the same number of turns.
    const std::size_t turns = std::max({faces_[die].size(), faces_[bag].size(), turns_compared});
    for (const int toy : {die, bag}) take(toy, turns - faces_[toy].size());
  }

  void take(int toy, std::size_t turns) {
    std::vector<int>& faces = faces_[toy];
    for (const std::size_t wanted = faces.size() + turns; faces.size() < wanted;) {
      const int face = roll(bits_[toy]);
      const std::span out = std::span(faces).last(toy == bag ? faces.size() % sides_of_a_die : 0);
      if (std::ranges::count(out, face) == 0) faces.push_back(face);
    }
  }

  std::string sentence() const {
    if (step_ == die) {
      return faces_[die].size() < handful
                 ? tr("Roll the die, and see how long you have to wait for a six.")
                 : tr("The die forgets what it has rolled. However long you have waited, a six is "
                      "no "
                      "more likely.");
    }
    if (step_ == bag) {
      return faces_[bag].size() < handful
                 ? tr("This bag holds one of each face. Draw them all, like cards from a deck, and "
                      "they all go back in.")
                 : tr("The bag remembers what you have drawn, so every round has its six.");
    }
    return tr_n(
        "On average, both give a six once in six tries. But a die can keep you waiting for ever, "
        "and the bag never for more than {count} try. Tetris pieces can be dealt either way too.",
        "On average, both give a six once in six tries. But a die can keep you waiting for ever, "
        "and the bag never for more than {count} tries. Tetris pieces can be dealt either way too.",
        longest_wait_in_a_bag);
  }

  ToyPicture picture_of(int toy) const {
    const std::vector<int>& faces = faces_[toy];
    return {
        toy == bag, faces,
        faces.empty() ? "" : tr("Longest wait for a six: {length}", longest_wait(faces).second)};
  }

  void draw(Canvas& canvas, const Rect& area) const {
    if (step_ != both) {
      draw_toy(canvas, area, picture_of(step_));
    } else if (area.w > 3 * area.h) {
      draw_toy(canvas, {area.x, area.y, area.w / 2 - 8, area.h}, picture_of(die));
      draw_toy(canvas, {area.centre_x() + 8, area.y, area.w / 2 - 8, area.h}, picture_of(bag));
    } else {
      draw_toy(canvas, {area.x, area.y, area.w, area.h / 2 - 4}, picture_of(die));
      draw_toy(canvas, {area.x, area.centre_y() + 4, area.w, area.h / 2 - 4}, picture_of(bag));
    }
  }

  std::array<RandomBits, 2> bits_;
  int step_ = die;
  std::array<std::vector<int>, 2> faces_;
};

void note_tour_offered(Screens& screens) {
  screens.profile.remember([](Choices& choices) { choices.tour_offered = true; });
}

}  // namespace

void open_tour(Screens& screens) {
  note_tour_offered(screens);
  screens.home();
  screens.push<DieAndBagScreen>(screens.main_menu().choices.seed.value_or(fresh_seed()));
}

void open_tour_offer(Screens& screens) {
  const auto skip = [&screens] {
    note_tour_offered(screens);
    screens.pop();
  };
  const auto build = [&screens, skip] {
    return MenuPage{
        .title = "DROUGHT",
        .subtitle = tr("Dice or cards?"),
        .items = {{"tour", tr("Take the tour"), "", tr("About three minutes"),
                   [&screens] { open_tour(screens); }},
                  {"skip", tr("Skip"), "", tr("You can take it later, under Learn about luck"),
                   skip},
                  language_item(screens)},
        .logo = true,
        .back = skip,
        .paragraphs = {tr("A drought is a long wait for one piece. How long it can last depends on "
                          "how the pieces are dealt.")}};
  };
  screens.push<PageScreen>(build).hides_overlay = true;
}

}  // namespace drought
