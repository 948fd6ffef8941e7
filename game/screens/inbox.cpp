#include "game/screens/inbox.hpp"

#include "game/match/playable.hpp"
#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"
#include "game/screens/main_menu.hpp"
#include "game/screens/open.hpp"
#include "game/screens/replay_screen.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Puts a script's new version in the place of the old one, wherever that is in use.
void update_script(Screens& screens, const Randomizer& now, const Store::Path& path) {
  for (const Randomizer& old : screens.profile.collection().working()) {
    if (old.scripted() && old.name() == now.name() && old.alphabet() == now.alphabet() &&
        old != now)
      screens.reload(old, now);
  }
  screens.profile.collection().add(now, path);
}

void take_randomizer(Screens& screens, const Randomizer& randomizer, const Store::Path& path) {
  if (!screens.stage().why_no_switch().empty() || screens.stage().games().empty()) screens.home();
  if (screens.hides_overlay()) screens.pop();  // This is the picker, over a game.
  // A restart should use the new version of a script too.
  update_script(screens, randomizer, path);
  const bool holes = deals_holes(randomizer);
  const std::string title = tr_asset(screens.profile.collection().titled(randomizer).info().title);
  screens.profile.notices().tell(
      holes ? tr("{randomizer} will place the holes in dig and versus", title)
            : tr("Next game: {randomizer}", title));
  screens.main_menu().choose(randomizer, holes ? holes_slot : 0);
  if (&screens.stage() != &screens.main_menu()) screens.choose(randomizer);
}

std::string opening_title(const std::string& name) {
  return tr("Opening {file}", shortened(name, 40));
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
  } else if (const auto* backup = std::get_if<Backup>(&file)) {
    merge_backup(screens, *backup);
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
  // Translators: This stands in for the name of a file, in a heading or before an error.
  open_in_background(screens, {text, tr("the pasted text"), work::Open::As::challenge_or_recording,
                               screens.main_menu().choices.reading});
}

void Inbox::advance() {
  if (waiting_.empty() || screens_.task.busy()) return;
  const Store::Path file = std::move(waiting_.front().first);
  const bool edited = waiting_.front().second;
  waiting_.pop_front();
  if (!edited) screens_.stage().pause();
  const std::string name = file.filename().string();
  const auto open = [&screens = screens_, file, name, edited,
                     options = screens_.main_menu().choices.reading]() -> ModalTask::Then {
    const Opened opened = platform::perform(
        work::Open{platform::read(file), name, work::Open::As::its_content_says, options});
    return [&screens, file, name, edited, opened] {
      const auto* randomizer = std::get_if<Randomizer>(&opened);
      if (edited && randomizer != nullptr) {
        update_script(screens, *randomizer, file);
        screens.profile.notices().tell(tr("Reloaded {file}", printable(name)));
      } else {
        show_opened(screens, opened, file);
      }
      // A page cannot read the file again at the next visit, so it keeps a copy.
      if (randomizer != nullptr && screens.profile.host().download)
        screens.profile.keep(*randomizer, file.stem().string());
    };
  };
  screens_.task.start(opening_title(name), open, name);
}

}  // namespace drought
