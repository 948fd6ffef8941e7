#include "game/profile/profile.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/replay/export.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought {

Profile::Profile(const Store::Path& folder, Host host)
    : host_(std::move(host)), store_(folder, [this](const std::string& text) {
        const std::scoped_lock lock(warning_);
        warnings_.push_back(text);
      }) {
  try {
    saved_ = settings_ = store_.settings();
  } catch (const std::runtime_error& error) {
    warn("Could not read the settings: " + printable(error.what()));
  }
  try {
    saved_choices_ = choices_ = store_.choices();
  } catch (const std::runtime_error& error) {
    warn("Could not read your last choices: " + printable(error.what()));
  }
  pass_on_warnings();
  refresh_collection();
}

void Profile::change(const std::function<void(Settings&)>& edit) {
  const Settings before = settings_;
  edit(settings_);
  if (settings_ == before) return;
  const auto save = [this, now = settings_]() -> Saver::Then {
    store_.save_settings(saved_, now);
    return [this, now] { saved_ = now; };
  };
  saver_.add({"the settings", save, &settings_});
}

void Profile::remember(const std::function<void(Choices&)>& edit) {
  const Choices before = choices_;
  edit(choices_);
  if (choices_ == before) return;
  const auto save = [this, now = choices_]() -> Saver::Then {
    store_.save_choices(saved_choices_, now);
    return [this, now] { saved_choices_ = now; };
  };
  saver_.add({"your choices", save, &choices_});
}

void Profile::hand_over(Store::Folder which, const Store::Path& file) {
  if (host_.download) {
    download(file.filename().string(), read_file(file, SIZE_MAX));
    if (which == Store::Folder::telemetry) std::filesystem::remove(file);
  } else {
    notices_.tell("Saved as " + printable(file.string()));
  }
  if (which == Store::Folder::randomizers) refresh_collection();
}

void Profile::export_telemetry(const Game& game) {
  const auto save = [this, stem = timestamp(),
                     writing = telemetry_of(game.snapshot())]() -> Saver::Then {
    constexpr Store::Folder folder = Store::Folder::telemetry;
    return [this, file = store_.add(folder, stem, writing)] { hand_over(folder, file); };
  };
  saver_.add({"the export", save});
}

void Profile::save_design(const Randomizer& design) {
  const auto save = [this, design]() -> Saver::Then {
    return [this, file = store_.add_randomizer(design.name(), design.info().definition)] {
      hand_over(Store::Folder::randomizers, file);
    };
  };
  saver_.add({"the design", save});
}

void Profile::keep(const Randomizer& randomizer, const std::string& stem) {
  if (!host_.download) return;
  const auto save = [this, stem, randomizer]() -> Saver::Then {
    if (const auto script = ScriptFile::of(randomizer);
        script && ScriptFile::is_named(script->name)) {
      store_.put_script(*script);
    } else {
      store_.add_randomizer(stem, randomizer.info().definition);
    }
    return [this] { refresh_collection(); };
  };
  saver_.add({"the randomizer", save});
}

void Profile::download(const std::string& name, const std::string& bytes) {
  host_.download(name, bytes);
  notices_.tell("Downloading " + printable(name));
}

bool Profile::pass_on_warnings() {
  const std::scoped_lock lock(warning_);
  for (const std::string& text : warnings_) warn(text);
  return !std::exchange(warnings_, {}).empty();
}

bool Profile::advance(double seconds) {
  const std::array news{notices_.advance(seconds), collection_.poll(), saver_.advance(seconds),
                        pass_on_warnings()};
  return std::ranges::count(news, true) != 0;
}

Randomizer Profile::favourite_after(const Randomizer& current, int step) const {
  std::vector<Randomizer> round = collection_.with_keys(settings_.favourites);
  if (round.empty()) round = collection_.working();
  for (const Randomizer& guest : collection_.guests()) {
    if (std::ranges::count(round, guest) == 0) round.push_back(guest);
  }
  if (step < 0) std::ranges::reverse(round);
  const auto found = std::ranges::find(round, current);
  return found == round.end() || found + 1 == round.end() ? round.front() : *(found + 1);
}

void Profile::warn(const std::string& text, const std::string& topic) {
  notices_.warn(text, topic);
  host_.log(text);
}

std::string Profile::explain(const std::exception& error) const {
  const auto* fixable = dynamic_cast<const NeedsSetting*>(&error);
  if (fixable == nullptr || fixable->remedies.empty() || !host_.advise) return cause_of(error);
  return fmt::format("{} {}", with_full_stop(cause_of(error)),
                     host_.advise(fixable->remedies.front()));
}

}  // namespace drought
