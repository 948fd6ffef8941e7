#include "game/platform/perform.hpp"
#include "game/profile/file_names.hpp"
#include "game/screens/blind_round_screen.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/blind_scoring.hpp"
#include "game/screens/picker_screen.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

std::string score_text(const BlindScore& score) {
  constexpr int too_few_to_judge = 2;
  if (score.rounds == 0) return "";
  if (score.beats_chance())
    return tr(
        "{right} of {rounds} right: you beat chance. The odds of guessing that well are {chance}",
        score.right, score.rounds, one_in(score.by_chance));
  if (score.rounds <= too_few_to_judge)
    return tr("{right} of {rounds} right: too soon to say", score.right, score.rounds);
  return score.right > score.expected + 1e-9
             ? tr("{right} of {rounds} right: ahead of chance, but it could be luck", score.right,
                  score.rounds)
             : tr("{right} of {rounds} right: no better than chance", score.right, score.rounds);
}

/// Keeps the blind test's set of randomizers and its score, and starts its rounds.
class BlindTestScreen final : public Screen {
 public:
  explicit BlindTestScreen(Screens& screens) : Screen(screens) { hides_overlay = true; }

  MenuPage page() override {
    std::vector<std::string> titles;
    for (const Randomizer& one : set())
      titles.insert(titles.end(), shortened(tr_asset(one.info().title), 24));
    MenuItem among{"among", tr("Randomizers"), "", "", [this] { pick_set(); }};
    among.value = titles.size() > 3 || titles.empty()
                      ? tr_n("{count} randomizer", "{count} randomizers", titles.size())
                      : joined(titles);
    MenuPage page{
        .title = tr("Blind test"),
        .subtitle = score_text(score()),
        .items = {{"start", tr_in("button", "Start"), "", "", [this] { start_round(); }}, among},
        .paragraphs = {tr_n("Play {count} piece, then guess which randomizer dealt it.",
                            "Play {count} pieces, then guess which randomizer dealt them.",
                            BlindRound::pieces)},
        .opaque = true};
    if (score().rounds > 0)
      page.items.push_back(
          screens_.link("clear", tr("Clear the score"), [this] { return clearing_page(); }));
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  std::vector<Randomizer> set() const {
    std::vector<Randomizer> all = profile_.collection().with_keys(profile_.choices().blind_set);
    std::erase_if(all, [](const Randomizer& one) { return !belongs(one, Stock::sequences); });
    return all;
  }
  BlindScore score() const {
    return score_of(seed_ ? seeded_guesses_ : profile_.choices().guesses);
  }

  void edit_guesses(const std::function<void(std::vector<Guess>&)>& edit) {
    if (seed_) {
      edit(seeded_guesses_);
    } else {
      profile_.remember([&](Choices& choices) { edit(choices.guesses); });
    }
  }

  void leave_out(const Randomizer& randomizer) {
    profile_.remember([&](Choices& choices) {
      std::erase_if(choices.blind_set, [&](const std::string& key) {
        return profile_.collection().with_keys({key}) == std::vector{randomizer};
      });
    });
    profile_.warn(tr("The odds of {randomizer} cannot be worked out, so it has left the test",
                     shortened(tr_asset(randomizer.info().title), 40)));
  }

  void start_round() {
    BlindRound next{.among = set(), .seed = seed_ ? derive_seed(*seed_, ++rounds_) : fresh_seed()};
    if (next.among.size() < 2) {
      profile_.notices().tell(tr("Pick at least two randomizers to tell apart"));
      return;
    }
    next.truth = RandomBits(derive_seed(next.seed, 1)).below(next.among.size());
    next.start_another = [this] { start_round(); };
    next.score = [this, among = static_cast<int>(next.among.size())](bool right) {
      edit_guesses([&](std::vector<Guess>& guesses) {
        if (guesses.size() == Choices::most_guesses) guesses.erase(guesses.begin());
        guesses.push_back({among, right, unique_time()});
      });
      return score_text(score());
    };
    screens_.task.start(tr("Shuffling"), [this, next] { return shuffle(next); });
  }

  /// This runs as a task, and leaves all use of the screen to what it returns.
  ModalTask::Then shuffle(BlindRound round) {
    // All are made ready, since the length of the wait would otherwise give the answer away.
    for (const Randomizer& one : round.among) platform::prepare_anyway(one);
    std::vector<Symbol> pieces(2 * BlindRound::pieces);
    round.among[round.truth].dealer(round.seed)->deal(pieces);
    std::vector<Randomizer> unknown;
    for (const auto& chances : platform::perform(work::Observe{round.among, pieces})) {
      if (!chances) unknown.push_back(round.among[round.chances.size()]);
      round.chances.push_back(chances.value_or(std::vector<double>()));
    }
    return [this, round, unknown] {
      screens_.close_above(*this);
      for (const Randomizer& one : unknown) leave_out(one);
      if (unknown.empty()) open_blind_round(screens_, round);
    };
  }

  void pick_set() {
    pick_several(
        screens_,
        {tr("Blind test"), tr("Tick the randomizers to tell apart. Each round uses one of them."),
         [this] { return profile_.choices().blind_set; },
         [this](const std::vector<std::string>& keys) {
           profile_.remember([&](Choices& choices) { choices.blind_set = keys; });
         },
         false, Stock::sequences});
  }

  MenuPage clearing_page() {
    const auto clear = [this] {
      edit_guesses([](std::vector<Guess>& guesses) { guesses.clear(); });
      screens_.pop();
    };
    return {.title = tr("Clear the score?"),
            .subtitle = score_text(score()),
            .items = {screens_.back_item(), {"clear", tr_in("score", "Clear it"), "", "", clear}},
            .opaque = true};
  }

  Profile& profile_ = screens_.profile;
  /// With a chosen seed the answers could be learnt by heart, so the score is then not stored.
  std::optional<Seed> seed_ = screens_.main_menu().choices.seed;
  std::vector<Guess> seeded_guesses_;
  std::uint64_t rounds_ = 0;
};

}  // namespace

void open_blind_test(Screens& screens) { screens.push<BlindTestScreen>(); }

}  // namespace drought
