// The page's script calls these functions, on the main thread.
#include <emscripten/bind.h>
#include <fmt/format.h>

#include <chrono>
#include <map>
#include <utility>

#include "game/app/app.hpp"
#include "game/app/start.hpp"
#include "game/launch/flags.hpp"
#include "game/launch/query.hpp"
#include "game/web/platform/page.hpp"
#include "randomizers/language/message.hpp"
#include "randomizers/translations/translations.hpp"

namespace drought::web {
namespace {

/// The patience is short, since the page can do nothing else meanwhile.
constexpr std::chrono::milliseconds patience(10);

std::string advice_for(const Remedy& remedy) {
  return tr("To open it, add ?{setting} to the page's address.",
            remedy.value.empty() ? remedy.setting : remedy.setting + "=" + remedy.value);
}

void say_fault(const BadInput& error) {
  const auto* fixable = dynamic_cast<const NeedsSetting*>(&error);
  const std::string fault =
      tr("The address has a fault: {fault}", without_dashes(printable(error.what())));
  page("say", fixable
                  ? fmt::format("{} {}", with_full_stop(fault), advice_for(fixable->remedies.at(0)))
                  : fault);
}

/// Returns the address's language, which is wanted before its other flags, for their faults.
const Language* language_in(const Query& query) {
  const auto given = std::ranges::find(query, "language", &Query::value_type::first);
  return given == query.end() ? nullptr : find_language(given->second);
}

Host browser(bool touch_screen) {
  return {
      .log = [](const std::string& text) { fmt::print(stderr, "drought: {}\n", text); },
      .advise = advice_for,
      .can_quit = false,
      .touch_screen = touch_screen,
      .system_languages =
          emscripten::vecFromJSArray<std::string>(page<emscripten::val>("browserLanguages")),
      .shared_language = page<std::string>("storedLanguage"),
      .language_changed = [](const std::string& code,
                             bool chosen) { page("languageChanged", code, chosen); },
      .storage = [] { return static_cast<Host::Storage>(page<int>("storage")); },
      .open_lab = [] { page("openLab"); },
      .pick_file = [] { page("pick"); },
      .download = [](const std::string& name,
                     const std::string& bytes) { page("download", name, view_of(bytes)); },
      .share = [](const std::string& code) { page("share", code); },
      .ask = [](const std::string& title, const std::string& text) { page("ask", title, text); }};
}

/// SDL stamps a touch as it is handled. After a slow frame that would make a flick of a drag.
int stamp_touch(void* /*unused*/, SDL_Event* event) {
  if (event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION)
    event->tfinger.timestamp = static_cast<Uint32>(page<double>("touchTime"));
  return 1;
}

struct Running {
  Running(const Start& start, const std::string& folder, const Host& host)
      : profile(folder, host),
        screens(profile, start.choices()),
        app(window, screens, start.recalls()) {
    SDL_AddEventWatch(stamp_touch, nullptr);
    start.begin(screens);
  }

  /// SDL's software renderer would fill only a corner of a dense canvas.
  Window window{0, 0, page<bool>("hasWebGL")};
  Profile profile;
  Screens screens;
  App app;
  std::string described;
};

/// This is never destroyed, since a page just ends.
Running* running = nullptr;

std::string help_text(const cli::Command& command) {
  const std::map<std::string, std::string> here{
      {"--randomizer", "What deals the pieces; r is short for it"},
      {"--code", "Play a friend's challenge; #CODE at the end of the address does the same"},
      {"--telemetry", "Download each game's counts under this name"},
      {"--record", "Download each game's replay under this name"},
      {"--record-beside", "Download each replay of the second well under this name"},
      {"--language",
       "One of " + joined(language_codes()) + " (default: your setting, or the browser's)"},
      {"--window", "The largest size of the game"},
      {"--data-dir", "Keep a separate set of settings, records and replays"}};
  std::string text =
      "Drought " DROUGHT_VERSION
      ". These go after a ? in the address, joined by &. A file to read is one on this site.\n";
  std::string group;
  for (const cli::Option& option : command.options) {
    if (std::exchange(group, option.group) != option.group) text += fmt::format("\n\n{}:", group);
    text += fmt::format("\n{}{}{}: {}", lower_case(option.key()), option.value.empty() ? "" : "=",
                        option.value,
                        here.contains(option.key()) ? here.at(option.key()) : option.help);
  }
  return without_dashes(text);
}

/// If the flags are at fault, the page says why, and the game starts with none.
Start start_for(const Query& query) {
  const cli::Command command = game_command();
  const auto asks_for_help = [](const auto& entry) {
    return entry.first == "help" || entry.first == "version";
  };
  try {
    if (std::ranges::none_of(query, asks_for_help)) {
      const cli::Arguments arguments = arguments_in(query, command);
      const std::string code = arguments.text("--language");
      if (!code.empty() && find_language(code) == nullptr)
        throw BadInput(tr("there is no language {code}; the languages are {codes}", in_quotes(code),
                          and_list(language_codes())));
      return {arguments, patience};
    }
    page("say", help_text(command));
  } catch (const BadInput& error) {
    say_fault(error);
  }
  return {{}, patience};
}

void begin(const emscripten::val& entries, const std::string& folder, bool touch_screen,
           bool reloaded) {
  Query query;
  for (const emscripten::val& entry : entries)
    query.emplace_back(entry[0].as<std::string>(), entry[1].as<std::string>());
  // A phone reloads its tabs as it pleases, and a new game would then bury the one in progress.
  const Store store(folder, {});
  const auto saves_a_game = [](const Edit& edit) {
    return edit.kind == Edit::Kind::put && edit.path.starts_with("unfinished/");
  };
  if (reloaded && (!store.files(Store::Folder::unfinished).empty() ||
                   std::ranges::any_of(store.pending(), saves_a_game))) {
    std::vector<std::string> starters{"play", "tour", "blind"};
    // Without "play", "beside" would have the bot play both wells.
    if (std::ranges::count(query, "play", &Query::value_type::first) != 0)
      starters.insert(starters.end(), {"beside", "record-beside"});
    std::erase_if(
        query, [&](const auto& entry) { return std::ranges::count(starters, entry.first) != 0; });
  }
  Host host = browser(touch_screen);
  host.given_language = language_in(query);
  use_first_language(host, folder);
  const Start start = start_for(query);
  if (const auto [width, height] = start.window(); width != 0) page("resize", width, height);
  running = new Running(start, folder, host);
}

void make_frame() {
  try {
    if (!running->app.frame()) return;
  } catch (const BadInput& error) {  // This comes from a slow file in the address.
    say_fault(error);
    return;
  }
  SDL_RenderPresent(running->window.renderer());
  if (const std::string& now = running->app.description(); now != running->described)
    page("describe", running->described = now);
}

void suspend() { running->screens.stage().suspend(); }

void drop(const std::string& file, bool edited) { running->app.inbox().add(file, edited); }

void copied() { running->profile.notices().tell(tr("Copied a link to this challenge")); }

void paste(const std::string& text) {
  SDL_Event event{};
  event.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text.c_str())};
  SDL_PushEvent(&event);
}

/// A C++ exception would reach the script with no message.
template <auto Function, class... Arguments>
void guarded(const Arguments&... arguments) {
  try {
    Function(arguments...);
  } catch (const std::exception& error) {
    page("fail", cause_of(error));
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::function("begin", guarded<begin, emscripten::val, std::string, bool, bool>);
  emscripten::function("frame", guarded<make_frame>);
  emscripten::function("suspend", guarded<suspend>);
  emscripten::function("drop", drop);
  emscripten::function("copied", copied);
  emscripten::function("paste", paste);
}

}  // namespace drought::web
