#include <fmt/format.h>

#include "game/platform/perform.hpp"
#include "game/screens/choice_items.hpp"
#include "game/screens/game_screen.hpp"
#include "game/screens/inbox.hpp"
#include "game/screens/open.hpp"
#include "game/screens/review_screen.hpp"
#include "game/views/pictures.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Without its real well, a drought is played from so many pieces before it, to build a stack with.
constexpr std::uint64_t run_up = 10;

/// Shows the audit's verdict on a recording, and starts games with its pieces.
class RecordingScreen final : public Screen {
 public:
  RecordingScreen(Screens& screens, Recorded file)
      : Screen(screens), file_(std::make_shared<const Recorded>(std::move(file))) {
    hides_overlay = true;
    way_back = marked("Back to the verdict");
    start_audit();
  }

  bool advance(double /*seconds*/) override {
    try {
      std::optional<std::vector<Finding>> done = auditing_.finished();
      if (!done) return false;
      findings_ = std::move(*done);
      choose_the_worst();
    } catch (const std::exception& error) {
      failure_ = cause_of(error);
    }
    return true;
  }

  bool busy() const override { return auditing_.busy(); }

  void uncover() override {
    if (worded_in_ != &language()) start_audit();
  }

  MenuPage page() override {
    const bool headed =
        finding() != nullptr && !finding()->answer.starts_with(finding()->headline + ":");
    MenuPage page{.title = headed ? finding()->headline : tr("A recorded game"),
                  .subtitle = subtitle(),
                  .remark = shortened(joined(file_->recording.notes, " "), 280),
                  .opaque = true};
    if (const Finding* found = finding()) {
      page.paragraphs = {found->answer, found->caveats, found->i_luck};
      std::erase(page.paragraphs, "");
      page.picture = timeline();
    } else {
      page.paragraphs = {failure_.empty()
                             ? tr("Finding which randomizer dealt it...")
                             : tr("There is no verdict: {reason}", with_full_stop(failure_))};
    }
    add_items(page.items);
    return page;
  }

 private:
  const std::vector<recordings::Recording::Game>& games() const { return file_->recording.games; }
  bool one_game() const { return file_->recording.one_game(); }
  /// Returns what the audit says of the games that are shown, or null until it is done.
  const Finding* finding() const { return findings_.empty() ? nullptr : &findings_[shown_]; }

  void start_audit() {
    worded_in_ = &language();
    findings_.clear();
    failure_.clear();
    auditing_.start([file = file_, placed = placed_] {
      return platform::perform(work::Audit{file->recording, placed});
    });
  }

  void choose_the_worst() {
    if (!finding()) return;
    const std::vector<Finding::Drought>& all = finding()->i_droughts;
    const auto length = [](const Finding::Drought& one) { return one.wait.length; };
    chosen_drought_ = std::ranges::max_element(all, {}, length) - all.begin();
  }

  void play(std::size_t game, std::uint64_t start) {
    MenuChoices choices = screens_.main_menu().choices;
    choices.sequence = file_->recording.pieces_from(game, start, shown_ == 0 && one_game());
    // The file's well is the one that its very first piece fell into.
    if (game == 0 && start == 0 && !file_->well.empty()) choices.well = file_->well;
    start_match(screens_, choices.terms(screens_.profile.settings()));
  }

  /// Returns the last piece, up to the drought's first, whose well was read.
  std::optional<std::size_t> real_start(const Finding::Drought& drought) const {
    const std::optional<recordings::SeenGame>& seen = games()[drought.game].seen;
    for (std::size_t piece = drought.wait.start + 1; seen && piece-- > 0;) {
      if (seen->moves[piece].well) return piece;
    }
    return std::nullopt;
  }

  void play_from_real_well(std::size_t game, std::size_t start) {
    const recordings::SeenMove& move = games()[game].seen->moves[start];
    MenuChoices choices = screens_.main_menu().choices;
    choices.sequence = file_->recording.pieces_from(game, start, false);
    choices.rules = find_named(rule_sets(), "classic");
    choices.level = std::min(move.level, choices.rules->last_level);
    choices.well = *move.well;
    start_match(screens_, choices.terms(screens_.profile.settings()));
  }

  void play_drought(const Finding::Drought& drought) {
    if (const auto start = real_start(drought)) {
      play_from_real_well(drought.game, *start);
    } else {
      play(drought.game, drought.wait.start - std::min(drought.wait.start, run_up));
    }
  }

  void review(std::size_t game) {
    screens_.task.start(tr("Reviewing the game"), [this, game, file = file_]() -> ModalTask::Then {
      const work::ReviewRecording job{file->recording.games[game]};
      return [this, game, found = platform::perform(job)] {
        open_review(screens_, found, [this, game](const review::Mistake& mistake) {
          play_from_real_well(game, mistake.dealt_as);
        });
      };
    });
  }

  /// Says where a drought is played from. `without_well` is the help if it has no real well.
  std::string drought_help(const Finding::Drought& drought, const std::string& without_well) const {
    const auto start = real_start(drought);
    if (!start) return without_well;
    if (*start == drought.wait.start)
      return tr("Start from the real well and level, under classic rules");
    return tr(
        "Its well was misread. Start from the real well at piece {number}, under classic rules.",
        *start + 1);
  }

  std::string subtitle() const {
    if (shown_ == 0) return file_->title();
    const audit::GameInfo& info = games()[shown_ - 1].info;
    const std::string& label = info.segment ? info.claimed : info.label;
    if (label.empty() || label == std::to_string(shown_)) return file_->title();
    return fmt::format("{}: {}", file_->title(), shortened(label, 30));
  }

  std::string place_of(const Finding::Drought& drought) const {
    if (shown_ != 0 || games().size() == 1)
      // Translators: This says where in a recording a drought begins.
      return tr("at piece {number}", drought.wait.start + 1);
    return one_game() ? tr("in part {number}", drought.game + 1)
                      : tr("in game {number}", drought.game + 1);
  }

  /// Draws the games that are shown end to end, with their I droughts on them.
  MenuPicture timeline() {
    constexpr std::size_t most_borders = 100;
    std::vector<std::uint64_t> starts;
    std::vector<std::uint64_t> borders;
    std::uint64_t pieces = 0;
    for (const auto& [info, own, seen] : games()) {
      starts.push_back(pieces);
      if (shown_ == 0 ? info.shared : shown_ != starts.size()) continue;
      if (pieces > 0 && games().size() <= most_borders) borders.push_back(pieces);
      pieces += own.size();
    }
    std::vector<Span> spans;
    spans.reserve(finding()->i_droughts.size());
    for (const auto& [game, piece, wait] : finding()->i_droughts)
      spans.push_back({starts[game] + wait.start, wait.length});
    MenuPicture picture{64, [this, pieces, spans, borders](Canvas& canvas, const Rect& area) {
                          draw_droughts(canvas, area, pieces, spans, chosen_drought_, borders);
                        }};
    if (!spans.empty())
      picture.pick = [this, pieces, spans](double share) {
        chosen_drought_ = nearest(spans, share * pieces);
      };
    return picture;
  }

  MenuItem drought_item() {
    MenuItem item{"drought", tr("Play a drought"), "",
                  tr_n("Start {count} piece before this wait for an I",
                       "Start {count} pieces before this wait for an I", run_up)};
    if (!finding() || finding()->i_droughts.empty()) return item;
    const Finding::Drought drought = finding()->i_droughts[chosen_drought_];
    // Translators: {place} is a whole label, such as "at piece 30" or "in game 2".
    item.value = tr_in("drought", "{length} {place}", drought.wait.length, place_of(drought));
    item.help = drought_help(drought, item.help);
    item.activate = [this, drought] { play_drought(drought); };
    item.adjust = [this](int step) {
      chosen_drought_ = stepped(chosen_drought_, step, finding()->i_droughts.size());
    };
    return item;
  }

  MenuItem game_item() {
    const auto adjust = [this](int step) {
      shown_ = stepped(shown_, step, games().size() + 1);
      choose_the_worst();
    };
    return {"game",
            one_game() ? tr_in("of a recording", "Part") : tr_in("of a recording", "Game"),
            shown_ == 0 ? tr_in("games or parts", "All {total}", games().size())
                        : tr("{number} of {total}", shown_, games().size()),
            tr("See the verdict on one of them, or on all together"),
            {},
            adjust};
  }

  void add_items(std::vector<MenuItem>& items) {
    items.push_back(
        {"play", shown_ == 0 && !one_game() ? tr("Play the first game") : tr("Play these pieces"),
         "", tr("From the start. It sets no record."),
         [this] { play(std::max<std::size_t>(shown_, 1) - 1, 0); }});
    if (const std::size_t game = std::max<std::size_t>(shown_, 1) - 1; games()[game].seen) {
      items.push_back(review_item([this, game] { review(game); }));
      if (shown_ == 0 && !one_game()) items.back().label = tr("Review the first game");
    }
    items.push_back(drought_item());
    if (games().size() > 1) items.push_back(game_item());
    if (std::ranges::any_of(games(), [](const auto& game) { return !game.info.order; })) {
      items.push_back({"order",
                       tr("Order"),
                       placed_ ? tr("As placed") : tr("As dealt"),
                       tr("If the player used hold, the pieces were placed in another order than "
                          "they were dealt"),
                       {},
                       [this](int) {
                         placed_ = !placed_;
                         start_audit();
                       }});
    }
    items.push_back(rules_item(screens_.main_menu()));
    items.push_back(
        screens_.link("worst", tr("Worst droughts"), [this] { return worst_droughts_page(); }));
    items.push_back(screens_.back_item());
  }

  MenuPage worst_droughts_page() {
    MenuPage page{.title = tr("Worst droughts"), .subtitle = tr("Of any piece"), .opaque = true};
    if (const Finding* found = finding()) {
      if (!found->worst_luck.empty()) page.paragraphs = {found->worst_luck};
      for (const Finding::Drought& drought : found->worst) {
        page.items.push_back({std::to_string(page.items.size()),
                              tr("{length} without {piece}", drought.wait.length,
                                 std::string(1, tetrominoes.letter(drought.piece))),
                              place_of(drought),
                              drought_help(drought, tr("Play from just before it")),
                              [this, drought] { play_drought(drought); }});
      }
    }
    page.items.push_back(screens_.back_item());
    return page;
  }

  std::shared_ptr<const Recorded> file_;
  /// This is the number of the game that is shown, from 1, or 0 for all of them.
  std::size_t shown_ = 0;
  /// Where the file does not say, this is whether the pieces are taken to have gone through hold.
  bool placed_ = false;
  std::vector<Finding> findings_;
  const Language* worded_in_ = nullptr;
  std::string failure_;
  std::size_t chosen_drought_ = 0;
  Background<std::vector<Finding>> auditing_;
};

MenuPage layout_question_page(Screens& screens, const Recorded& file) {
  MenuPage page{.title = tr("How is it laid out?"),
                .subtitle = file.title(),
                // Translators: {doubt} is an error's text, with no full stop.
                .paragraphs = {tr("In this text, {doubt}.", file.doubt)},
                .opaque = true};
  for (const auto& answer : file.answers) {
    page.items.push_back(
        {std::to_string(page.items.size()), answer.label, "", "", [&screens, &file, &answer] {
           open_in_background(
               screens, {file.bytes, file.name, work::Open::As::its_content_says, answer.options});
         }});
  }
  page.items.push_back(screens.back_item());
  return page;
}

}  // namespace

void open_recording(Screens& screens, Recorded file) {
  if (!file.recording.games.empty()) {
    screens.push<RecordingScreen>(std::move(file));
    return;
  }
  const auto build = [&screens, asked = std::move(file)] {
    return layout_question_page(screens, asked);
  };
  screens.push<PageScreen>(build).hides_overlay = true;
}

}  // namespace drought
