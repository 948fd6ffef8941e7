#include "game/overlay/panels.hpp"
#include "game/profile/shelves.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought::overlay {
namespace {

void longest_drought(const Subject& subject) {
  const Figures* long_run = subject.long_run();
  std::string value = "-";
  std::string sentence = tr("A drought is a run of pieces without the one that you want.");
  if (long_run && long_run->sampled != 0) {
    value = max_text(*long_run, long_run->max_dealt_drought.value);
    sentence +=
        " " + tr_n("This was the longest in a sample of {count} piece.",
                   "This was the longest in a sample of {count} pieces.", long_run->sampled);
  } else if (long_run && long_run->max_dealt_drought.value) {
    value = grouped(*long_run->max_dealt_drought.value);
    sentence += " " + tr("Here it is never longer than this.");
  } else if (long_run) {
    value = tr_in("longest drought", "No limit");
    sentence += " " + tr("Here it can go on for ever.");
  }
  if (long_run && !long_run->never_dealt.empty())
    sentence += " " + tr("That leaves out what is never dealt: {pieces}.", long_run->never_dealt);
  figure(tr("Longest drought of any piece"), value, sentence);
}

/// Shows what the figure above it has come to in play.
void so_far(const Scene& scene, const std::string& value) {
  text(scene.used.size() > 1 ? tr("So far under this randomizer: {value}", value)
                             : tr("So far in this game: {value}", value),
       palette::faint);
}

}  // namespace

std::string repeats_text(const Figures* long_run) {
  if (!long_run) return "-";
  if (long_run->repeat_rate <= 0) return tr_in("a chance", "Never");
  return long_run->repeat_rate > 1 - 1e-11 ? tr_in("a chance", "Always")
                                           : one_in(long_run->repeat_rate);
}

void simple_panel(const Scene& scene) {
  const Subject& subject = scene.current;
  const auto& randomizer = subject.source.randomizer;
  const std::string about = randomizer ? sentence_about(*randomizer)
                                       : tr("The pieces of a real game, in the order they came");
  ImGui::Spacing();
  if (!about.empty()) text(with_full_stop(about));
  if (subject.source.watches_well()) {
    judgement_panel(scene);
    return;
  }
  if (subject.awaited) text(tr("Working out its figures..."), palette::warm);

  const bool played = subject.tally.neighbours() > 0;
  longest_drought(subject);
  if (played) so_far(scene, grouped(*subject.played.pooled.max));

  const Figures* long_run = subject.long_run();
  figure(tr("Repeats"), repeats_text(long_run),
         long_run && long_run->sampled != 0
             ? tr("How often a piece is the same as the one before, in that sample.")
             : with_full_stop(tr("How often a piece is the same as the one before")));
  if (played)
    so_far(scene, tr("{some} in {all}", subject.tally.repeats(), subject.tally.neighbours()));
  if (!long_run) return;
  ImGui::Dummy({0, px(10)});
  text(tr("How long the waits are"), palette::accent);
  text(tr_n("Each bar is a length of wait. Red is {count} piece or more.",
            "Each bar is a length of wait. Red is {count} pieces or more.", classic_drought));
  histogram("waits", {0, std::clamp(ImGui::GetContentRegionAvail().y - px(24), px(130), px(240))},
            &long_run->pooled, nullptr, 0, tr("Long run"));
}

}  // namespace drought::overlay
