#include <fmt/format.h>

#include "game/overlay/panels.hpp"
#include "game/profile/shelves.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"

namespace drought::overlay {
namespace {

void longest_drought(const Subject& subject) {
  const Figures* long_run = subject.long_run();
  std::string value = "-";
  std::string sentence = "A drought is a run of pieces without the one that you want.";
  if (long_run && long_run->sampled != 0) {
    value = grouped(*long_run->max_dealt_drought.value) + " seen";
    sentence += fmt::format(" This was the longest in a sample of {}.",
                            counted(long_run->sampled, "piece"));
  } else if (long_run && long_run->max_dealt_drought.value) {
    value = grouped(*long_run->max_dealt_drought.value);
    sentence += " Here it is never longer than this.";
  } else if (long_run) {
    value = "No limit";
    sentence += " Here it can go on for ever.";
  }
  if (long_run && !long_run->never_dealt.empty())
    sentence += " That leaves out what is never dealt: " + long_run->never_dealt + ".";
  figure("Longest drought of any piece", value, sentence);
}

}  // namespace

std::string repeats_text(const Figures* long_run) {
  std::string rate = long_run ? one_in(long_run->repeat_rate) : "-";
  rate[0] = static_cast<char>(std::toupper(rate[0]));
  return rate;
}

void simple_panel(const Scene& scene) {
  const Subject& subject = scene.current;
  const auto& randomizer = subject.source.randomizer;
  const std::string about = randomizer ? sentence_about(*randomizer)
                                       : "The pieces of a real game, in the order they came";
  ImGui::Spacing();
  if (!about.empty()) wrapped(with_full_stop(about), palette::text);
  if (subject.source.watches_well()) {
    judgement_panel(scene);
    return;
  }
  if (subject.awaited) text("Working out its figures...", palette::warm);

  const bool played = subject.tally.neighbours() > 0;
  const std::string so_far =
      scene.used.size() > 1 ? "So far under this randomizer: " : "So far in this game: ";
  longest_drought(subject);
  if (played) text(so_far + grouped(*subject.played.pooled.max), palette::faint);

  const Figures* long_run = subject.long_run();
  figure("Repeats", repeats_text(long_run),
         std::string("How often a piece is the same as the one before") +
             (long_run && long_run->sampled != 0 ? ", in that sample." : "."));
  if (played)
    text(so_far + grouped(subject.tally.repeats()) + " in " + grouped(subject.tally.neighbours()),
         palette::faint);
  if (!long_run) return;
  ImGui::Dummy({0, px(10)});
  text("How long the waits are", palette::accent);
  wrapped(fmt::format("Each bar is a length of wait. Red is {} pieces or more.", classic_drought),
          palette::text);
  histogram("waits", {0, std::clamp(ImGui::GetContentRegionAvail().y - px(24), px(130), px(240))},
            &long_run->pooled, nullptr, 0, "Long run");
}

}  // namespace drought::overlay
