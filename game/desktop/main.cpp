#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "game/app/start.hpp"
#include "game/desktop/loop.hpp"
#include "game/launch/flags.hpp"
#include "randomizers/cli/console.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/users_work.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Returns the platform's folder for this user's data.
std::filesystem::path user_folder() {
  const Owned<char, SDL_free> path(SDL_GetPrefPath(nullptr, "drought"));
  if (path) return path.get();
  // The folder could not be made. Naming it all the same lets the game say why nothing is saved.
  return os::data_folder() / "drought";
}

void claim_outputs(const cli::Arguments& arguments, const Store::Path& folder) {
  bool noted_inputs = false;
  for (const std::string flag : {"--telemetry", "--record", "--record-beside"}) {
    if (!arguments.has(flag)) continue;
    const std::string path = arguments.text(flag);
    const std::string ending = format_ending(path);
    if (flag == "--telemetry" && !ending.empty() && ending != ".json")
      throw BadInput(fmt::format("--telemetry writes JSON, and cannot write {}", in_quotes(path)));
    if (!std::exchange(noted_inputs, true)) {
      for (const Store::Path& file : Store::inputs(folder))
        FileLedger::note_input(file, "the game's own " + printable(file.filename().string()));
    }
    FileLedger::claim_output(path, flag);
  }
}

std::filesystem::path downloads_folder() {
  std::filesystem::path folder = os::downloads_folder();
  std::error_code ignored;
  return std::filesystem::is_directory(folder, ignored) ? folder : "";
}

/// SDL goes by LANG first, but on Unix these three variables outrank it.
std::vector<std::string> system_languages() {
  for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) {
    const char* value = SDL_getenv(variable);
    if (value != nullptr && *value != '\0') return split(value, ':');
  }
  std::vector<std::string> tags;
  const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
  for (const SDL_Locale* one = locales.get(); one != nullptr && one->language != nullptr; ++one)
    tags.push_back(
        fmt::format("{}_{}", one->language, one->country != nullptr ? one->country : ""));
  return tags;
}

Host desktop_host(const Language* given_language) {
  return {.log = [](const std::string& text) { console::say(fmt::format("drought: {}\n", text)); },
          .advise =
              [](const Remedy& remedy) {
                return tr("To open it, start the game with {flag}.",
                          trimmed(fmt::format("--{} {}", remedy.setting, remedy.value)));
              },
          .system_languages = system_languages(),
          .given_language = given_language,
          .downloads = downloads_folder()};
}

int play(const cli::Arguments& arguments) {
  const Store::Path folder =
      arguments.has("--data-dir") ? Store::Path(arguments.text("--data-dir")) : user_folder();
  claim_outputs(arguments, folder);
  const Host host = desktop_host(language_in(arguments));
  if (host.given_language != nullptr) {
    for (const std::string& message : host.given_language->unusable())
      host.log(
          fmt::format("the translation of \"{}\" does not have the same {{names}} as the English, "
                      "so it is not used",
                      printable(message)));
  }
  const Start start(arguments, std::chrono::milliseconds(400));

  console::show_status({});
  catch_signals();
  const Window window(start.window().first, start.window().second);
  use_first_language(host, folder);
  Profile profile(folder, host);
  Screens screens(profile, start.choices());
  start.begin(screens);
  return run_loop(window, screens, start.recalls()) ? 0 : cli::exit_failure;
}

}  // namespace
}  // namespace drought

int main(int argc, char** argv) {
  drought::cli::Command game = drought::game_command();
  game.run = drought::play;
  return drought::cli::run(game, argc, argv);
}
