#include "randomizers/io/file_ledger.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "randomizers/io/bad_input.hpp"
#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/io/users_work.hpp"

namespace drought {
namespace {

thread_local FileLedger* newest_ledger = nullptr;

void refuse_to_lose_work(const Destination& file, const std::string& name) {
  constexpr std::array refusals{
      "{} holds a board; write to another file, or add --force to replace it",
      "{} holds a randomizer; write to another file, or add --force to replace it",
      "{} is an export that has been edited; write to another file, or add --force to replace it",
      "{} looks like someone's own work; write to another file, or add --force to replace it"};
  if (file.kind != Destination::Kind::file || !file.status || !S_ISREG(file.status->st_mode))
    return;
  if (const std::optional<UsersWork> work = users_work_in(file.path))
    throw BadInput(fmt::format(fmt::runtime(refusals[static_cast<int>(*work)]), name));
}

}  // namespace

FileLedger::FileLedger() : older_(std::exchange(newest_ledger, this)) {}
FileLedger::~FileLedger() { newest_ledger = older_; }

void FileLedger::note_input(const std::filesystem::path& path, const std::string& name) {
  if (newest_ledger) newest_ledger->add(Destination(path), Use::read, name);
}

void FileLedger::claim_output(const std::filesystem::path& path, const std::string& flag) {
  const Destination file(path);
  if (newest_ledger) {
    newest_ledger->add(
        file, file.kind == Destination::Kind::file ? Use::replaced : Use::added_to,
        path == standard_output ? "standard output" : flag + " " + printable(path.string()));
    if (!newest_ledger->forced_) refuse_to_lose_work(file, flag + " " + printable(path.string()));
  }
  check_writable(path);
}

void FileLedger::allow_replacing_users_work() {
  if (newest_ledger) newest_ledger->forced_ = true;
}

void FileLedger::add(const Destination& file, Use use, const std::string& name) {
  // Nothing is lost by sharing a pipe or a device.
  if (file.status && !S_ISREG(file.status->st_mode)) return;
  const auto status = file.status ? file.status : Destination(file.path.parent_path()).status;
  if (!status) return;
  const Entry entry{
      {status->st_dev, status->st_ino, file.status ? "" : file.path.filename().string()},
      use,
      name};
  for (const Entry& other : entries_) {
    if (other.identity != entry.identity) continue;
    if (use == other.use && use != Use::replaced) return;
    const auto& [output, victim] =
        use == Use::read ? std::tie(other, entry) : std::tie(entry, other);
    throw BadInput(
        fmt::format("{} and {} are the same file; write to another", output.name, victim.name));
  }
  entries_.push_back(entry);
}

}  // namespace drought
