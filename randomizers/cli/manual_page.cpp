#include <fmt/format.h>

#include <utility>

#include "randomizers/cli/command.hpp"

namespace drought::cli {
namespace {

std::string roff(std::string_view text) {
  std::string safe = "\\&";
  for (const char c : text) {
    if (c == '-') safe += '\\';
    safe += c;
  }
  return safe + "\n";
}

std::string options_text(const Command& command) {
  std::string text;
  std::string group;
  for (const Option& option : command.options) {
    if (std::exchange(group, option.group) != option.group) text += ".SS " + option.group + "\n";
    const std::string flags =
        option.flags.starts_with('-') ? joined(split(option.flags, ',')) + " " : "";
    text += ".TP\n\\fB" + roff(flags + "\\fI" + option.value + "\\fR") + roff(option.help);
  }
  return text;
}

std::string examples_text(const Command& command) {
  std::string text;
  for (const Example& example : command.examples)
    text += ".TP\n" + roff("$ " + example.command) + roff(example.meaning);
  return text;
}

}  // namespace

std::string manual_page(const Command& program) {
  const bool tool = !program.commands.empty();
  std::string page = fmt::format(
      ".TH {0} {1} \"\" \"Drought {2}\"\n.SH NAME\n{0} \\- {3}\n.SH SYNOPSIS\n.B "
      "{0}\n{4}[\\fIoptions\\fR]\n",
      program.name, tool ? 1 : 6, DROUGHT_VERSION, program.summary, tool ? "\\fIcommand\\fR " : "");
  page += tool ? ".SH COMMANDS\n" : ".SH OPTIONS\n" + options_text(program);
  for (const Command& command : program.commands) {
    page += ".SS " + command.name + "\n" + roff(command.summary) + options_text(command) +
            examples_text(command);
  }
  return page + ".SH EXAMPLES\n" + examples_text(program) +
         ".SH EXIT STATUS\n0 on success, 2 for bad input, 1 for any other failure" +
         (tool ? ", and 130 if a job was interrupted" : "") + ".\n.SH SEE ALSO\n" +
         (tool ? ".BR drought (6)" : ".BR drought-lab (1)") +
         ",\nand the manual in share/doc/drought.\n";
}

}  // namespace drought::cli
