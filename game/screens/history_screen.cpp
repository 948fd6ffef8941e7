#include <fmt/format.h>

#include <cmath>

#include "game/profile/history_loader.hpp"
#include "game/review/wording.hpp"
#include "game/screens/open.hpp"
#include "game/screens/parts/result_text.hpp"
#include "game/views/line_chart.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Games are compared only with others of the same rules, mode and start level.
using GameKind = std::tuple<const RuleSet*, const Mode*, int>;

GameKind kind_of(const review::GameFigures& figures) {
  return {find_named(rule_sets(), figures.rules->name), figures.mode, figures.start_level};
}

std::string kind_title(const GameKind& kind) {
  const auto [rules, mode, level] = kind;
  return tr("{game}, level {level}", game_title(*rules, *mode), level);
}

/// The games of one kind, oldest first.
struct GameSeries {
  std::vector<const review::HistoryEntry*> games;
  std::string first_name;
  std::string last_name;

  bool timed() const { return games.front()->figures.mode->ranking == Ranking::by_time; }

  template <class Value>
  LineChart::Series of(const std::string& label, Colour colour, Value value) const {
    LineChart::Series series{label, colour};
    for (const review::HistoryEntry* game : games) series.values.push_back(value(*game));
    return series;
  }
};

std::optional<double> result_value(const review::HistoryEntry& game) {
  const review::GameFigures& figures = game.figures;
  if (figures.mode->ranking == Ranking::by_score) return static_cast<double>(figures.result.score);
  if (figures.result.ending != Ending::goal) return std::nullopt;
  return figures.rules->seconds(figures.result.ticks);
}

std::optional<double> without_luck(const review::HistoryEntry& game) {
  if (!game.luck_points) return std::nullopt;
  return std::max(
      0.0, static_cast<double>(game.figures.result.score) - static_cast<double>(*game.luck_points));
}

std::string latest_times_text(bool versus, int games, double mean_seconds) {
  const std::string time = clock_text(mean_seconds);
  if (games == 1)
    return versus ? tr("Your last win took {time}.", time)
                  : tr("Your last finished game took {time}.", time);
  return versus ? tr_n("Your last {count} win took {time} on average.",
                       "Your last {count} wins took {time} on average.", games, time)
                : tr_n("Your last {count} finished game took {time} on average.",
                       "Your last {count} finished games took {time} on average.", games, time);
}

/// The luck is empty if none of the games has been reviewed.
std::string latest_scores_text(int games, double mean, std::optional<double> mean_luck) {
  const std::string luckless = review::rough_points(std::max(0.0, mean - mean_luck.value_or(0)));
  if (games == 1) {
    const std::int64_t score = std::llround(mean);
    return mean_luck
               ? tr_n("Your last game scored {count} point, or about {luckless} without its luck.",
                      "Your last game scored {count} points, or about {luckless} without its luck.",
                      score, luckless)
               : tr_n("Your last game scored {count} point.",
                      "Your last game scored {count} points.", score);
  }
  const std::string score = review::rough_points(mean);
  return mean_luck ? tr_n(
                         "Your last {count} game averages a score of {score}, or {luckless} "
                         "without its luck.",
                         "Your last {count} games average a score of {score}, or {luckless} "
                         "without their luck.",
                         games, score, luckless)
                   : tr_n("Your last {count} game averages a score of {score}.",
                          "Your last {count} games average a score of {score}.", games, score);
}

/// Says how the latest games have gone.
std::string latest_text(const GameSeries& all) {
  constexpr int most = 10;
  int count = 0;
  int reviewed = 0;
  double results = 0;
  double luck = 0;
  for (auto game = all.games.rbegin(); game != all.games.rend() && count < most; ++game) {
    if (!result_value(**game)) continue;
    ++count;
    results += *result_value(**game);
    luck += static_cast<double>((*game)->luck_points.value_or(0));
    reviewed += (*game)->luck_points ? 1 : 0;
  }
  const bool versus = all.games.front()->figures.mode->is_versus();
  if (count == 0)
    return versus ? tr("You have not won one of these yet.")
                  : tr("You have not finished one of these yet.");
  if (all.timed()) return latest_times_text(versus, count, results / count);
  return latest_scores_text(count, results / count,
                            reviewed > 0 ? std::optional(luck / count) : std::nullopt);
}

std::array<LineChart, 3> charts_of(const GameSeries& all) {
  LineChart results{{all.of(all.timed() ? tr("Time") : tr("Score"), palette::accent, result_value)},
                    points_tick,
                    date_text(all.first_name),
                    all.games.size() > 1 ? date_text(all.last_name) : ""};
  if (all.timed()) {
    results.tick_text = [](double seconds) { return tr("{seconds} s", brief_text(seconds)); };
  } else {
    results.series.push_back(all.of(tr("Without luck"), palette::warm, without_luck));
  }
  const auto rate = [](const review::HistoryEntry& game) {
    return 100 * game.figures.tetris_rate().value_or(0);
  };
  const auto burn = [](const review::HistoryEntry& game) {
    return static_cast<double>(game.figures.burned_lines());
  };
  return {results,
          LineChart{{all.of(tr("Tetris rate"), palette::accent, rate)},
                    [](double value) { return with_percent_sign(brief_text(value)); }},
          LineChart{{all.of(tr("Lines burned"), palette::hot, burn)}, points_tick}};
}

void draw_history(Canvas& canvas, const Rect& area, const std::array<LineChart, 3>& charts) {
  constexpr double gap = 8;
  const bool upright = area.w < 560;
  const Rect results{area.x, area.y, area.w, (upright ? 0.46 : 0.58) * area.h};
  draw_line_chart(canvas, results, charts[0]);
  Rect half{area.x, results.bottom() + gap, area.w, area.h - results.h - gap};
  (upright ? half.h : half.w) = ((upright ? half.h : half.w) - gap) / 2;
  draw_line_chart(canvas, half, charts[1]);
  (upright ? half.y : half.x) += (upright ? half.h : half.w) + gap;
  draw_line_chart(canvas, half, charts[2]);
}

/// Lists the kinds of game that the player has played, and charts the results of each.
class HistoryScreen final : public Screen {
 public:
  HistoryScreen(Screens& screens, StoredHistory stored)
      : Screen(screens), loader_(screens.profile, std::move(stored)) {
    sort_games();
  }

  bool advance(double /*seconds*/) override {
    const bool news = loader_.poll(
        [this](const review::GameFigures& figures) { return kind_of(figures) == shown_; });
    if (news) sort_games();
    return news;
  }

  bool busy() const override { return loader_.busy(); }
  void leave() override { loader_.store(); }

  MenuPage page() override {
    MenuPage page{tr("History"), tr("Your results over time, with and without luck")};
    if (loader_.unread() > 0) page.remark = tr("Games left to read: {games}", loader_.unread());
    if (kinds_.empty() && loader_.unread() == 0)
      page.items.push_back({"none", tr_in("games", "None yet"), "",
                            tr("Every game that can set a record will be here")});
    for (const auto& [kind, all] : kinds_) {
      const auto [rules, mode, level] = kind;
      const auto open = [this, own = kind] {
        shown_ = own;
        screens_.push<PageScreen>([this] { return chart_page(); }).hides_overlay = true;
      };
      page.items.push_back(
          {fmt::format("{}-{}-{}", rules->name, mode->name, level), kind_title(kind),
           tr_n("{count} game", "{count} games", all.games.size()), latest_text(all), open});
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

 private:
  void sort_games() {
    kinds_.clear();
    for (const auto& [name, entry] : loader_.games()) {
      GameSeries& all = kinds_[kind_of(entry.figures)];
      if (all.games.empty()) all.first_name = name;
      all.last_name = name;
      all.games.push_back(&entry);
    }
  }

  MenuPage chart_page() {
    const GameSeries& all = kinds_[shown_];
    if (all.games.empty()) return {.title = kind_title(shown_), .items = {screens_.back_item()}};
    std::string words = latest_text(all);
    const auto waiting = std::ranges::count(all.games, false, &review::HistoryEntry::reviewed);
    if (waiting > 0 && !all.timed()) words += " " + tr("Games left to review: {games}.", waiting);
    const auto draw = [&all](Canvas& canvas, const Rect& area) {
      draw_history(canvas, area, charts_of(all));
    };
    return {.title = kind_title(shown_),
            .items = {screens_.back_item()},
            .paragraphs = {words},
            .picture = MenuPicture{.draw = draw},
            .form = MenuPage::Form::poster};
  }

  HistoryLoader loader_;
  std::map<GameKind, GameSeries> kinds_;
  GameKind shown_;
};

}  // namespace

void open_history(Screens& screens) {
  screens.task.start(
      tr("Opening the history"), [&screens, store = screens.profile.store()]() -> ModalTask::Then {
        return [&screens, stored = StoredHistory(store)] { screens.push<HistoryScreen>(stored); };
      });
}

}  // namespace drought
