#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/seed_style.hpp"
#include "randomizers/io/text.hpp"

// A program's flags are plain data, from which come its parser, its --help and its manual page.
namespace drought::cli {

struct Option {
  /// This is like "--seed" or "-r,--randomizer", or a bare name for a positional argument.
  std::string flags;
  /// The help calls the value by this name. It is empty for a switch.
  std::string value;
  std::string help;
  /// The help lists the option under this heading, unless it is empty.
  std::string group;

  /// Returns the option's last spelling, by which Arguments knows it.
  std::string key() const { return split(flags, ',').back(); }
};

/// Every command that writes a file takes this option, and run() acts on it.
inline Option force_option() {
  return {"--force", "", "Let an output replace a board, randomizer, script or edited export"};
}

/// These are the flags that the user gave. Reading a bad value throws BadInput that names the flag.
class Arguments {
 public:
  void set(const std::string& key, std::string value) { values_[key] = {std::move(value)}; }
  void add(const std::string& key, std::string value) { values_[key].push_back(std::move(value)); }

  bool has(const std::string& key) const { return values_.contains(key); }
  std::string text(const std::string& key, const std::string& fallback = {}) const {
    return has(key) ? values_.at(key).front() : fallback;
  }
  /// Returns the words of a positional argument that was given, and whose value ends in "...".
  const std::vector<std::string>& list(const std::string& key) const { return values_.at(key); }
  std::uint64_t count(const std::string& key, std::uint64_t fallback, std::uint64_t least,
                      std::uint64_t most) const {
    return has(key) ? parse_count(key, text(key), least, most) : fallback;
  }
  /// Returns the index of the value among `names`, or 0 if none was given.
  std::size_t choice(const std::string& key, const std::vector<std::string>& names) const {
    return has(key) ? choose_name(key, text(key), names) : 0;
  }
  /// Returns the value of --seed, or else a new short seed.
  Seed seed(SeedStyle style = {}) const {
    return has("--seed") ? style.parse(text("--seed")) : style.fresh();
  }

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Example {
  std::string command;
  std::string meaning;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<Example> examples;
  /// Returns the exit status.
  std::function<int(const Arguments&)> run;
  std::vector<Command> commands;
};

inline constexpr int exit_failure = 1;
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

/// Returns the program's manual page, in roff. `--manual-page` prints it, for the build.
std::string manual_page(const Command& program);

/// Parses the command line and runs the command. An error becomes one line on standard error.
int run(const Command& program, int argc, char** argv) noexcept;

}  // namespace drought::cli
