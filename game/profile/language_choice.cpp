#include "game/profile/language_choice.hpp"

#include <utility>

#include "randomizers/io/files.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought {
namespace {

const Language& language_for(const Language* given, const Settings& settings, const Host& host) {
  if (given != nullptr) return *given;
  const Language* set = find_language(settings.language);
  return set != nullptr ? *set : best_language(host.system_languages);
}

Settings settings_or_defaults(const std::filesystem::path& file) {
  try {
    return read_settings(read_file(file, small_file_limit), "").settings;
  } catch (const BadInput&) {
    return {};  // The Profile will say what is wrong, if anything is.
  }
}

}  // namespace

void use_first_language(const Host& host, const std::filesystem::path& folder) {
  Settings settings = settings_or_defaults(folder / settings_file);
  if (!host.shared_language.empty()) settings.language = host.shared_language;
  use_language(language_for(host.given_language, settings, host));
}

LanguageChoice::LanguageChoice(Profile& profile)
    : profile_(profile), given_(profile.host().given_language) {
  const std::string& shared = profile.host().shared_language;
  if (!shared.empty() && shared != profile.settings().language)
    profile.change([&](Settings& settings) { settings.language = shared; });
  follow();
}

void LanguageChoice::choose(const Language* chosen) {
  given_ = nullptr;
  profile_.change([&](Settings& settings) {
    settings.language = chosen != nullptr ? chosen->code() : Settings().language;
  });
  profile_.host().language_changed(chosen != nullptr ? chosen->code() : "", true);
  follow();
}

bool LanguageChoice::follows_system() const {
  return given_ == nullptr && find_language(profile_.settings().language) == nullptr;
}

bool LanguageChoice::follow() {
  const Language& wanted = language_for(given_, profile_.settings(), profile_.host());
  const Language* before = std::exchange(in_use_, &wanted);
  if (before == &wanted) return false;
  use_language(wanted);
  // The faults of the player's randomizers are worded as the files are read.
  if (before != nullptr) profile_.refresh_collection();
  profile_.host().language_changed(wanted.code(), false);
  return true;
}

}  // namespace drought
