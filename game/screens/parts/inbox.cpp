#include "game/screens/parts/inbox.hpp"

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"

namespace drought {
namespace {

void take_in_randomizer(const Randomizer& randomizer, Session& session, Profile& profile,
                        const Store::Path& path) {
  if (session.why_no_switch()) session.put_aside();
  session.put_recording_away();
  profile.collection().add(randomizer, path);
  profile.notices().tell("Next game: " + randomizer.info().title);
  session.switch_to(randomizer);
}

}  // namespace

void take_in(const Opened& file, Session& session, Profile& profile, const Store::Path& path) {
  if (const auto* randomizer = std::get_if<Randomizer>(&file)) {
    take_in_randomizer(*randomizer, session, profile, path);
    return;
  }
  session.put_aside();
  if (const auto* recording = std::get_if<Recorded>(&file)) {
    session.set_recording(*recording);
  } else if (const auto* challenge = std::get_if<Setup>(&file)) {
    session.set_offer(*challenge);
  } else {
    session.watch(std::get<std::shared_ptr<Playback>>(file)->replay());
  }
}

void enter_text(const std::string& text, Session& session, Profile& profile) {
  static constexpr const char* refusal = "Not opened: ";
  profile.notices().withdraw(refusal);
  session.pause();
  const work::Open job{text, "The pasted text", work::Open::As::challenge_or_recording,
                       session.launch().reading};
  session.errand().start("Opening the text", [&session, &profile, job]() -> Errand::Then {
    try {
      return [&session, &profile, opened = platform::perform(job)] {
        take_in(opened, session, profile);
      };
    } catch (const BadInput& error) {
      throw BadInput(std::string(refusal) + error.what());
    }
  });
}

void read_again(const Recorded& file, const recordings::Options& options, Session& session,
                Profile& profile) {
  const work::Open job{file.bytes, file.name, work::Open::As::its_content_says, options};
  session.errand().start("Opening " + shortened(file.name, 40),
                         [&session, &profile, job]() -> Errand::Then {
                           return [&session, &profile, opened = platform::perform(job)] {
                             take_in(opened, session, profile);
                           };
                         });
}

void Inbox::advance() {
  if (waiting_.empty() || session_.errand().busy()) return;
  const Store::Path file = std::move(waiting_.front());
  waiting_.pop_front();
  session_.pause();
  const std::string name = file.filename().string();
  session_.errand().start(
      "Opening " + shortened(name, 40),
      [this, file, name, options = session_.launch().reading]() -> Errand::Then {
        return [this, file,
                opened = platform::perform(work::Open{platform::read(file), name,
                                                      work::Open::As::its_content_says, options})] {
          take_in(opened, session_, profile_, file);
          if (const auto* randomizer = std::get_if<Randomizer>(&opened))
            profile_.keep(*randomizer, file.stem().string());
        };
      });
}

}  // namespace drought
