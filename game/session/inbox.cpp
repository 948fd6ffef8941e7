#include "game/session/inbox.hpp"

#include "game/platform/perform.hpp"
#include "game/platform/storage.hpp"

namespace drought {
namespace {

void take_in_randomizer(const Randomizer& randomizer, Session& session, Profile& profile,
                        const Store::Path& path) {
  if (session.why_no_switch()) session.put_aside();
  session.change_plan([](Setup& setup) { setup.sequence = {}; });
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
  if (const auto* recording = std::get_if<Recording>(&file)) {
    for (const std::string& note : recording->notes) profile.warn(note);
    session.change_plan([&](Setup& setup) { setup.sequence = recording->pieces; });
    profile.notices().tell("Next game: the recorded pieces");
  } else if (const auto* challenge = std::get_if<Setup>(&file)) {
    session.set_offer(*challenge);
  } else {
    session.watch(std::get<std::shared_ptr<Playback>>(file)->replay());
  }
}

void enter_code(const std::string& code, Session& session, Profile& profile) {
  static constexpr const char* refusal = "Not opened: ";
  profile.notices().withdraw(refusal);
  session.pause();
  session.errand().start("Opening the challenge", [&session, &profile, code]() -> Errand::Then {
    try {
      return
          [&session, &profile,
           opened = platform::perform(work::Open{.bytes = code, .as = work::Open::As::challenge})] {
            take_in(opened, session, profile);
          };
    } catch (const BadInput& error) {
      throw BadInput(std::string(refusal) + error.what());
    }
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
