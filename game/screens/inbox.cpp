#include "game/screens/inbox.hpp"

#include <fmt/format.h>

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/replay_screen.hpp"

namespace drought {
namespace {

void take_randomizer(Screens& screens, const Randomizer& randomizer, const Store::Path& path) {
  if (screens.stage().why_no_switch() != nullptr || screens.hides_overlay()) screens.home();
  screens.profile.collection().add(randomizer, path);
  screens.profile.notices().tell(fmt::format("Next game: {}", randomizer.info().title));
  // A page hands in each new version of a script as a drop, and a restart should then use it too.
  if (const auto old = screens.stage().chosen(0);
      old && old->scripted() && old->name() == randomizer.name())
    screens.stage().reload(*old, randomizer);
  screens.main_menu().choose(randomizer, 0);
  if (&screens.stage() != &screens.main_menu()) screens.choose(randomizer);
}

std::string opening_title(const std::string& name) {
  return fmt::format("Opening {}", shortened(name, 40));
}

}  // namespace

void show_opened(Screens& screens, const Opened& file, const Store::Path& path) {
  if (const auto* randomizer = std::get_if<Randomizer>(&file)) {
    take_randomizer(screens, *randomizer, path);
    return;
  }
  screens.home();
  if (const auto* recording = std::get_if<Recorded>(&file)) {
    (recording->well.empty() ? open_recording : open_well)(screens, *recording);
  } else if (const auto* challenge = std::get_if<Setup>(&file)) {
    open_challenge(screens, *challenge);
  } else {
    screens.push<ReplayScreen>(std::get<std::shared_ptr<Playback>>(file)->replay());
  }
}

void open_in_background(Screens& screens, const work::Open& job) {
  screens.stage().pause();
  const auto open = [&screens, job]() -> ModalTask::Then {
    return [&screens, opened = platform::perform(job)] { show_opened(screens, opened); };
  };
  screens.task.start(opening_title(job.name), open, job.name);
}

void open_text(Screens& screens, const std::string& text) {
  open_in_background(screens, {text, "the pasted text", work::Open::As::challenge_or_recording,
                               screens.main_menu().choices.reading});
}

void Inbox::advance() {
  if (waiting_.empty() || screens_.task.busy()) return;
  const Store::Path file = std::move(waiting_.front());
  waiting_.pop_front();
  screens_.stage().pause();
  const std::string name = file.filename().string();
  const auto open = [&screens = screens_, file, name,
                     options = screens_.main_menu().choices.reading]() -> ModalTask::Then {
    const Opened opened = platform::perform(
        work::Open{platform::read(file), name, work::Open::As::its_content_says, options});
    return [&screens, file, opened] {
      show_opened(screens, opened, file);
      if (const auto* randomizer = std::get_if<Randomizer>(&opened))
        screens.profile.keep(*randomizer, file.stem().string());
    };
  };
  screens_.task.start(opening_title(name), open, name);
}

}  // namespace drought
