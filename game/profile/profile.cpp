#include "game/profile/profile.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/match/playable.hpp"
#include "game/profile/file_names.hpp"
#include "game/replay/export.hpp"
#include "randomizers/catalogue/script_file.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

Profile::Profile(const Store::Path& folder, Host host)
    : host_(std::move(host)), store_(folder, [this](const std::string& text) {
        const std::scoped_lock lock(warning_);
        warnings_.push_back(text);
      }) {
  journal_.recover();
  try {
    settings_ = store_.settings();
  } catch (const std::runtime_error& error) {
    warn(tr("Could not read the settings: {cause}", printable(error.what())));
  }
  try {
    choices_ = store_.choices();
  } catch (const std::runtime_error& error) {
    warn(tr("Could not read your last choices: {cause}", printable(error.what())));
  }
  pass_on_warnings();
  refresh_collection();
  saver_.add({tr_in("what is saved", "the folder"), [store = store_] {
                store.clear_drafts();
                return Saver::Then();
              }});
}

void Profile::change(const std::function<void(Settings&)>& edit) {
  const Settings before = settings_;
  edit(settings_);
  if (settings_ == before) return;
  journal_.commit(
      {tr_in("what is saved", "the settings"),
       settings_file,
       {{Edit::Kind::merge, settings_file, settings_text(settings_), settings_text(before)}}});
}

void Profile::remember(const std::function<void(Choices&)>& edit) {
  const Choices before = choices_;
  edit(choices_);
  if (choices_ == before) return;
  // Rounds of the blind test that another window has played join this one's score.
  const auto take_guesses = [this, before, after = choices_](const Store::Before& stored) {
    if (choices_.guesses != after.guesses) return;
    Choices all = stored.choices;
    all.merge(before, after);
    choices_.guesses = all.guesses;
  };
  journal_.commit(
      {tr_in("what is saved", "your choices"),
       choices_file,
       {{Edit::Kind::merge, choices_file, choices_text(choices_), choices_text(before)}},
       take_guesses});
  if (choices_.names != before.names) refresh_collection();
}

void Profile::take_in(const Change& stored) {
  for (const auto& [kind, path, text, before] : stored) {
    if (path == choices_file)
      choices_.merge(read_choices(Field::parse(before, path)),
                     read_choices(Field::parse(text, path)));
    if (path != settings_file) continue;
    const std::string edited =
        edited_settings(settings_text(settings_), path, read_settings(before, path).settings,
                        read_settings(text, path).settings);
    settings_ = read_settings(edited, path).settings;
  }
  refresh_collection();
}

void Profile::refresh_collection() {
  collection_.refresh([store = store_] { return store.files(Store::Folder::randomizers); },
                      choices_.names);
}

void Profile::export_telemetry(const Game& game) {
  const auto save = [this, file = store_.folder(Store::Folder::telemetry) / (timestamp() + ".json"),
                     writing = telemetry_of(game.snapshot())]() -> Saver::Then {
    return [this, written = write_new_file(file, writing)] {
      if (!host_.download) {
        notices_.tell(tr("Saved as {file}", printable(written.string())));
        return;
      }
      download(written.filename().string(), read_file(written, SIZE_MAX));
      std::filesystem::remove(written);
    };
  };
  saver_.add({tr_in("what is saved", "the export"), save});
}

void Profile::keep(const Randomizer& randomizer, const std::string& stem) {
  const auto script = ScriptFile::of(randomizer);
  if (script && ScriptFile::is_named(script->name)) {
    store_randomizer({Edit::Kind::put, "randomizers/" + portable_name(script->name), script->code});
  } else {
    store_randomizer(
        {Edit::Kind::add, "randomizers/" + stem_for(stem) + ".toml", randomizer.info().definition});
  }
}

void Profile::store_randomizer(const Edit& edit, std::function<void()> then) {
  journal_.commit({tr_in("what is saved", "the randomizer"),
                   edit.path,
                   {edit},
                   [this, kept = std::move(then)](const Store::Before&) {
                     refresh_collection();
                     if (kept) kept();
                   }});
}

void Profile::save_design(const Randomizer& design) {
  const auto script = ScriptFile::of(design);
  const std::string name = script ? design.info().title : design.name();
  const Edit edit{Edit::Kind::add,
                  fmt::format("randomizers/{}.{}", stem_for(name), script ? "lua" : "toml"),
                  script ? script->code : design.info().definition};
  store_randomizer(edit,
                   [this, name] { notices_.tell(tr("{randomizer} is now in the Library", name)); });
}

void Profile::download(const std::string& name, const std::string& bytes) {
  if (host_.download) {
    host_.download(name, bytes);
    notices_.tell(tr("Downloading {file}", printable(name)));
    return;
  }
  const Store::Path folder =
      host_.downloads.empty() ? store_.folder(Store::Folder::exports) : host_.downloads;
  saver_.add({tr_in("what is saved", "the copy"),
              [this, file = folder / name, writing = writing_of(bytes)]() -> Saver::Then {
                return [this, written = write_new_file(file, writing)] {
                  notices_.tell(tr("Saved as {file}", printable(written.string())));
                };
              }});
}

bool Profile::pass_on_warnings() {
  const std::scoped_lock lock(warning_);
  for (const std::string& text : warnings_) warn(text);
  return !std::exchange(warnings_, {}).empty();
}

bool Profile::advance(double seconds) {
  journal_.advance(seconds);
  const std::array news{notices_.advance(seconds), collection_.poll(), saver_.advance(seconds),
                        pass_on_warnings()};
  return std::ranges::count(news, true) != 0;
}

Randomizer Profile::favourite_after(const Randomizer& current, int step) const {
  std::vector<Randomizer> round = collection_.with_keys(settings_.favourites);
  std::erase_if(round, deals_holes);
  if (round.empty()) round = collection_.working();
  for (const Randomizer& guest : collection_.guests()) {
    if (std::ranges::count(round, guest) == 0) round.push_back(guest);
  }
  std::erase_if(round, deals_holes);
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
