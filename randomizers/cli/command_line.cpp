#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "randomizers/cli/advice.hpp"
#include "randomizers/cli/command.hpp"
#include "randomizers/cli/console.hpp"
#include "randomizers/core/progress.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/system.hpp"

namespace drought::cli {
namespace {

bool takes_list(const Option& option) { return option.value.ends_with(",..."); }
bool takes_words(const Option& option) {
  return !option.flags.starts_with('-') && !takes_list(option) && option.value.ends_with("...");
}

void describe(const Command& command, CLI::App& app) {
  app.allow_extras();                      // They are refused later, with a suggestion.
  app.allow_windows_style_options(false);  // An argument that starts with a slash is a path.
  app.get_formatter()->column_width(32);
  for (const Option& option : command.options) {
    CLI::Option* added =
        option.value.empty() ? app.add_flag(option.flags) : app.add_option(option.flags);
    added->description(option.help);
    if (!option.value.empty()) added->type_name(option.flags == option.value ? "" : option.value);
    // A repeated option is joined or refused later, by `value_of`.
    if (option.flags.starts_with('-')) added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (takes_words(option)) {  // The parser adds the three dots itself.
      added->type_name(option.value.substr(0, option.value.size() - 3));
      added->expected(1, -1)->allow_extra_args();
    }
    if (!option.group.empty()) added->group(option.group);
  }
  std::string examples = "Examples:";
  for (const Example& example : command.examples) {
    examples += fmt::format("\n  {}\n      {}", example.command, example.meaning);
  }
  app.footer(examples);
}

void refuse_extras(const Command& command, const CLI::App& app) {
  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (extras.empty()) return;
  const std::string& extra = extras.front();
  std::vector<std::string> names;
  // A word processor turns two hyphens into a dash.
  if (extra.starts_with('-') || extra.starts_with("\u2013") || extra.starts_with("\u2014")) {
    names = {"--help"};
    for (const Option& option : command.options) names.push_back(option.key());
    throw BadInput(
        fmt::format("unknown option {}; {}", in_quotes(extra), suggestion(extra, names)));
  }
  if (command.commands.empty()) {
    const bool listing = std::ranges::any_of(command.options, [&](const Option& option) {
      return takes_list(option) && app.get_option(option.key())->count() != 0;
    });
    throw BadInput(fmt::format("unexpected argument {}; {}", in_quotes(extra),
                               listing ? "a list takes commas and no spaces" : "see --help"));
  }
  for (const Command& known : command.commands) names.push_back(known.name);
  throw BadInput(fmt::format("unknown command {}; {}", in_quotes(extra), suggestion(extra, names)));
}

/// A list may be given in parts, by repeating its option.
std::string value_of(const Option& option, const std::vector<std::string>& given) {
  if (std::ranges::any_of(given, &std::string::empty)) throw BadInput(option.key() + " is empty");
  if (takes_list(option)) return fmt::format("{}", fmt::join(given, ","));
  if (given.size() > 1 && !option.value.empty())
    throw BadInput(fmt::format("{} is given more than once, and takes one value", option.key()));
  return given.back();
}

int execute(const Command& command, const CLI::App& app) {
  refuse_extras(command, app);
  for (const Command& inner : command.commands) {
    if (app.got_subcommand(inner.name)) return execute(inner, *app.get_subcommand(inner.name));
  }
  if (!command.run) {
    console::say(app.help());
    return exit_bad_input;
  }
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* parsed = app.get_option(option.key());
    if (parsed->count() == 0) continue;
    if (takes_words(option)) {
      for (const std::string& word : parsed->results())
        arguments.add(option.key(), value_of(option, {word}));
    } else {
      arguments.set(option.key(), value_of(option, parsed->results()));
    }
  }
  if (arguments.has(force_option().key())) FileLedger::allow_replacing_users_work();
  return command.run(arguments);
}

int parse_and_run(const Command& program, const std::vector<std::string>& words) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", program.name + " " DROUGHT_VERSION);

  app.add_flag_callback("--manual-page",
                        [&] { throw CLI::CallForVersion(manual_page(program), 0); })
      ->group("");
  describe(program, app);
  app.require_subcommand(0, 1);
  for (const Command& command : program.commands) {
    describe(command, *app.add_subcommand(command.name, command.summary));
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));  // The parser takes them last first.
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    write_file(standard_output, answer.str());
    return 0;
  } catch (const CLI::ParseError& error) {
    throw BadInput(std::string(error.what()) + "; see --help");
  }
  return execute(program, app);
}

/// Returns nothing for work that should be done in silence.
std::string_view status_of(Activity activity) {
  switch (activity) {
    case Activity::reading: return "Reading";
    case Activity::writing: return "Writing";
    case Activity::dealing: return "Dealing";
    case Activity::sampling: return "Sampling";
    case Activity::listing_states: return "Listing states";
    case Activity::building_tables: return "Building tables";
    case Activity::solving: return "Solving";
    case Activity::auditing: return "Auditing";
    case Activity::replaying: return "Playing the replay through";
    case Activity::reviewing: return "Reviewing";
    case Activity::trying_games: return "Trying some games";
    case Activity::waiting_for_pipe: return "Waiting for the pipe to be opened";
    case Activity::waiting_for_lock: return "Waiting for another game";
    default: return {};
  }
}

/// Shows what is being done, once it has taken a noticeable time.
ProgressListener status_watch() {
  using Clock = std::chrono::steady_clock;
  return ProgressListener(
      [next = Clock::now() + std::chrono::milliseconds(500)](const Progress& now) mutable {
        // What is about to be written may go to the terminal, where the status line would spoil it.
        if (now.activity == Activity::writing && !now.share) {
          console::show_status({});
          return;
        }
        const std::string_view doing = status_of(now.activity);
        if (doing.empty() || Clock::now() < next) return;
        next = Clock::now() + std::chrono::milliseconds(200);
        console::show_status(now.share ? fmt::format("{}  {:.0f} %", doing, 100 * *now.share)
                                       : fmt::format("{}...", doing));
      });
}

}  // namespace

int run(const Command& program, int argc, char** argv) noexcept {
  const auto fail = [&](const char* cause, int status) {
    console::say(program.name + ": " + printable(cause) + "\n");
    os::show_unseen_error(program.name, printable(cause));
    return status;
  };
  try {
    const std::vector<std::string> words = os::start_program(argc, argv);
    const FileLedger ledger;
    const ProgressListener listener = status_watch();
    const int status = parse_and_run(program, words);
    console::show_status({});
    return status;
  } catch (const Cancelled&) {
    return fail("interrupted", exit_interrupted);
  } catch (const NeedsSetting& error) {
    return fail(with_advice(error).c_str(), exit_bad_input);
  } catch (const BadInput& error) {
    return fail(error.what(), exit_bad_input);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::broken_pipe) os::end_for_closed_pipe();
    return fail(error.what(), exit_failure);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", exit_failure);
  } catch (const std::exception& error) {
    return fail(error.what(), exit_failure);
  }
}

}  // namespace drought::cli
