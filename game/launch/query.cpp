#include "game/launch/query.hpp"

#include <algorithm>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// itch.io adds "v" to a link, and trackers add the other names.
bool added_by_a_site(const std::string& name) {
  return name.empty() || name == "v" || name == "ref" || name == "si" || name.starts_with("utm_") ||
         name.starts_with("mc_") || name.ends_with("clid") || name.ends_with("shid");
}

std::string bare(std::string_view flag) {
  return lower_case(flag.substr(std::min(flag.find_first_not_of('-'), flag.size())));
}

const cli::Option& option_named(const std::string& name, const cli::Command& command) {
  std::vector<std::string> names;
  for (const cli::Option& option : command.options) {
    for (const std::string& flag : split(option.flags, ',')) {
      if (bare(flag) == name) return option;
    }
    names.push_back(bare(option.key()));
  }
  throw BadInput(tr("unknown option {name}; {advice}", in_quotes(name), suggestion(name, names)));
}

bool switched_on(const std::string& name, const std::string& value) {
  const std::vector<std::string> words{"true", "false", "1", "0", "yes", "no", "on", "off"};
  return value.empty() || choose_name(name, value, words) % 2 == 0;
}

}  // namespace

cli::Arguments arguments_in(const Query& query, const cli::Command& command) {
  cli::Arguments arguments;
  for (const auto& [given, spaced] : query) {
    const std::string name = bare(trimmed(given));
    if (added_by_a_site(name)) continue;
    const cli::Option& option = option_named(name, command);
    const std::string value(trimmed(spaced));
    if (option.value.empty()) {
      if (switched_on(name, value)) arguments.set(option.key(), "true");
    } else if (value.empty()) {
      throw BadInput(tr("{name} needs a value: {name}={form}", name, option.value));
    } else {
      arguments.set(option.key(), value);
    }
  }
  return arguments;
}

std::string without_dashes(std::string message) {
  message.resize(std::min(message.size(), message.find(" (drought-lab ")));
  for (std::size_t at = 0; (at = message.find("--", at)) != std::string::npos; ++at) {
    if (at == 0 || message[at - 1] == ' ' || message[at - 1] == '\n') message.erase(at, 2);
  }
  return message;
}

}  // namespace drought
