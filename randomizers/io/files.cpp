#include "randomizers/io/files.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/file_ledger.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

/// This category has the codes of errno, and words the common ones in the language that is in use.
class TranslatedCauses final : public std::error_category {
 public:
  const char* name() const noexcept override { return "drought"; }
  std::error_condition default_error_condition(int code) const noexcept override {
    return {code, std::generic_category()};
  }
  std::string message(int code) const override {
    switch (code) {
      case ENOENT: return tr("No such file or directory");
      case EACCES: return tr("Permission denied");
      case ENOSPC: return tr("No space left on device");
      // Translators: This is why a file cannot be read or written.
      case EBUSY: return tr("Another program is using it");
      case EISDIR: return tr("Is a directory");
      case ENOTDIR: return tr("Not a directory");
      case EROFS: return tr("Read-only file system");
      default: return std::generic_category().message(code);
    }
  }
};

[[noreturn]] void refuse_to_read(const std::string& file, std::error_code cause) {
  throw Unreadable(tr("cannot read {file}: {cause}", file, with_translated_cause(cause).message()));
}

int leave_open(std::FILE* /*file*/) { return 0; }
int close_file(std::FILE* file) { return std::fclose(file); }

}  // namespace

std::error_code with_translated_cause(std::error_code code) {
  static const TranslatedCauses causes;
  const std::error_condition common = code.default_error_condition();
  return common.category() == std::generic_category() ? std::error_code(common.value(), causes)
                                                      : code;
}

FileReader::FileReader(const fs::path& path, std::size_t limit)
    : name_(printable(path.string())), limit_(limit), file_(stdin, leave_open) {
  if (path == "-") {
    name_ = "standard input";
    FileLedger::note_input(standard_input, name_);
    return;
  }
  try {
    file_ = {os::open_to_read(path), close_file};
  } catch (const std::system_error& error) {
    refuse_to_read(name_, error.code());
  }
  FileLedger::note_input(path, "the input " + name_);
  std::error_code unknown;
  const auto size = fs::file_size(path, unknown);
  if (!unknown && size > limit) refuse_size();
  if (!unknown) size_ = size;
}

void FileReader::refuse_size() const {
  throw Unreadable(tr("{file} is larger than the limit of {limit} MB", name_, limit_ / megabyte));
}

std::string FileReader::next_chunk() {
  std::string chunk(1 << 16, '\0');
  chunk.resize(std::fread(chunk.data(), 1, chunk.size(), file_.get()));
  if (std::ferror(file_.get()) != 0) refuse_to_read(name_, {errno, std::generic_category()});
  read_ += chunk.size();
  if (read_ > limit_) refuse_size();
  report_progress(
      {Activity::reading, 0,
       read_ < size_ ? std::optional(static_cast<double>(read_) / size_) : std::nullopt});
  return chunk;
}

bool is_file_among(std::string_view argument, const std::vector<std::string>& names) {
  if (std::ranges::count(names, lower_case(argument)) != 0) return false;
  std::error_code ignored;
  return argument.find_first_of("./\\") != std::string_view::npos ||
         fs::is_regular_file(argument, ignored);
}

std::string read_file(const fs::path& path, std::size_t limit) {
  FileReader reader(path, limit);
  std::string bytes;
  for (auto chunk = reader.next_chunk(); !chunk.empty(); chunk = reader.next_chunk())
    bytes += chunk;
  return bytes;
}

std::string portable_name(std::string_view name) {
  std::string portable = printable(name);
  const auto forbidden = [](char c) {
    return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(portable, forbidden, '-');
  // On Windows these are devices, in any folder and with any ending.
  const std::size_t dot = std::min(portable.find('.'), portable.size());
  const std::string stem = lower_case(trimmed(std::string_view(portable).substr(0, dot)));
  const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                    stem[3] >= '0' && stem[3] <= '9';
  if (port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul")
    portable.insert(dot, "-");
  return portable;
}

std::string stem_for(const std::string& words) {
  std::string stem = shortened(words, 56);
  std::ranges::replace_if(stem, [](char c) { return c == ' ' || c == '.'; }, '-');
  stem = portable_name(stem);
  const auto both_dashes = [](char a, char b) { return a == '-' && b == '-'; };
  stem.erase(std::ranges::unique(stem, both_dashes).begin(), stem.end());
  return stem;
}

}  // namespace drought
