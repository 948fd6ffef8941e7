#include "randomizers/io/file_writer.hpp"

#include <fmt/format.h>

#include <random>
#include <thread>

#include "randomizers/core/progress.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

/// Returns `call()`, and puts the file's name in any error from the system.
template <class Call>
auto naming(const fs::path& path, Call call) {
  try {
    return call();
  } catch (const std::system_error& error) {
    throw std::system_error(with_translated_cause(error.code()),
                            path == standard_output
                                ? "cannot write standard output"
                                : tr("cannot write {file}", printable(path.string())));
  }
}

}  // namespace

FileWriter::DraftName::~DraftName() {
  std::error_code already_gone;
  if (!path.empty()) fs::remove(path, already_gone);
}

FileWriter::FileWriter(const fs::path& path) : given_(path), to_(path) {
  const auto open = [this] {
    if (to_.kind != Destination::Kind::file) return os::open_to_append(to_);
    if (!to_.path.has_filename() || to_.type == fs::file_type::directory)
      throw std::system_error(std::make_error_code(std::errc::is_a_directory));
    os::require_write_access(to_.path);
    std::random_device unique;
    draft_.path =
        to_.path.parent_path() / fmt::format(".drought-{:08x}{:08x}.tmp", unique(), unique());
    return os::create_draft(to_, draft_.path);
  };
  for (file_ = naming(path, open); !file_; file_ = naming(path, open)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    report_progress({Activity::waiting_for_pipe});
  }
}

void FileWriter::write(std::string_view bytes) {
  if (to_.kind != Destination::Kind::file) report_progress({Activity::writing});
  while (!bytes.empty()) {
    const std::size_t written = naming(given_, [&] { return os::write_some(file_, to_, bytes); });
    if (written == 0) report_progress({Activity::waiting_for_reader});
    bytes.remove_prefix(written);
  }
}

void FileWriter::commit() {
  if (to_.kind == Destination::Kind::file)
    naming(given_, [this] { os::replace_with_draft(to_, std::move(file_), draft_.path); });
  file_ = Descriptor();
}

void write_file(const fs::path& path, const Writing& writing) {
  FileWriter writer(path);
  writing(writer);
  writer.commit();
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_file(path, [bytes](FileWriter& writer) { writer.write(bytes); });
}

void check_writable(const fs::path& path) {
  // Opening a pipe just to try it would tell its reader that the output had ended.
  if (Destination(path).kind == Destination::Kind::stream) {
    naming(path, [&] { os::require_write_access(path); });
  } else {
    const FileWriter trial(path);
  }
}

}  // namespace drought
