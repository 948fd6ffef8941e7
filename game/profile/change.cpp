#include "game/profile/change.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr std::string_view change_signature = "Drought changes ";
constexpr std::size_t change_format = 1;
constexpr std::array<std::string_view, 4> edit_names{"put ", "add ", "remove ", "merge "};

/// A backup comes from outside, so it may name only the files that the game itself keeps.
bool is_allowed(const Edit& edit) {
  const std::string& path = edit.path;
  if (edit.kind == Edit::Kind::merge)
    return path == settings_file || path == choices_file || path == records_file;
  const std::string folder = path.substr(0, path.find('/') + 1);
  const std::string name = lower_case(path.substr(folder.size()));
  constexpr std::size_t longest_name = 255;
  if (name.size() > longest_name ||
      name.find_first_of(std::string_view("/\0", 2)) != std::string::npos)
    return false;
  if (folder == "randomizers/") return name.ends_with(".toml") || name.ends_with(".lua");
  return (folder == "replays/" || folder == "unfinished/") && name.ends_with(".replay");
}

class ChangeReader {
 public:
  ChangeReader(std::string_view text, const std::string& file) : left_(text), file_(file) {}

  Change read() {
    if (!skip(change_signature)) fail();
    if (number("\n") > change_format) throw NewerFormat(printable(file_));
    Change change;
    while (left_ != "end\n") change.push_back(edit());
    return change;
  }

 private:
  [[noreturn]] void fail() const {
    throw BadInput(tr("{file} is damaged or cut short", printable(file_)));
  }

  bool skip(std::string_view words) {
    const bool there = left_.starts_with(words);
    if (there) left_.remove_prefix(words.size());
    return there;
  }

  std::size_t number(std::string_view then) {
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(left_.data(), left_.data() + left_.size(), value);
    left_.remove_prefix(end - left_.data());
    if (error != std::errc() || !skip(then)) fail();
    return value;
  }

  std::string bytes(std::size_t count) {
    if (count > left_.size()) fail();
    std::string taken(left_.substr(0, count));
    left_.remove_prefix(count);
    if (!skip("\n")) fail();
    return taken;
  }

  Edit edit() {
    std::size_t kind = 0;
    while (kind < edit_names.size() && !skip(edit_names[kind])) ++kind;
    if (kind == edit_names.size()) fail();
    const std::array sizes{number(" "), number(" "), number("\n")};
    Edit found{static_cast<Edit::Kind>(kind), bytes(sizes[0]), bytes(sizes[1]), bytes(sizes[2])};
    if (!is_allowed(found)) {
      throw BadInput(tr("{file} holds {path}, which is not one of the game's files",
                        printable(file_), in_quotes(found.path)));
    }
    return found;
  }

  std::string_view left_;
  const std::string& file_;
};

}  // namespace

std::string change_text(const Change& change) {
  std::string all = fmt::format("{}{}\n", change_signature, change_format);
  for (const auto& [kind, path, text, before] : change) {
    all += fmt::format("{}{} {} {}\n{}\n{}\n{}\n", edit_names[static_cast<int>(kind)], path.size(),
                       text.size(), before.size(), path, text, before);
  }
  return all + "end\n";
}

Change read_change(std::string_view text, const std::string& file) {
  return ChangeReader(text, file).read();
}

}  // namespace drought
