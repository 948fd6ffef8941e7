#include "randomizers/io/file_ledger.hpp"

#include <fmt/format.h>

#include <array>
#include <tuple>
#include <utility>

#include "randomizers/io/file_writer.hpp"
#include "randomizers/io/remedy.hpp"
#include "randomizers/io/system.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/io/users_work.hpp"

namespace drought {
namespace fs = std::filesystem;
namespace {

thread_local FileLedger* newest_ledger = nullptr;

void refuse_to_lose_work(const Destination& file, const std::string& name) {
  constexpr std::array refusals{"{} holds a board, which would be lost",
                                "{} holds a randomizer, which would be lost",
                                "{} is an export that has been edited, and the edits would be lost",
                                "{} looks like someone's own work, which would be lost"};
  if (file.kind != Destination::Kind::file || file.type != fs::file_type::regular) return;
  if (const std::optional<UsersWork> work = users_work_in(file.path)) {
    throw NeedsSetting(fmt::format(fmt::runtime(refusals[static_cast<int>(*work)]), name),
                       {{"force", ""}});
  }
}

}  // namespace

FileLedger::FileLedger() : older_(std::exchange(newest_ledger, this)) {}
FileLedger::~FileLedger() { newest_ledger = older_; }

void FileLedger::note_input(const fs::path& path, const std::string& name) {
  if (newest_ledger) newest_ledger->add(Destination(path), Use::read, name);
}

void FileLedger::claim_output(const fs::path& path, const std::string& label) {
  if (newest_ledger) {
    const Destination file(path);
    const std::string name =
        path == standard_output ? "standard output" : label + " " + printable(path.string());
    newest_ledger->add(file, file.kind == Destination::Kind::file ? Use::replaced : Use::added_to,
                       name);
    if (!newest_ledger->forced_) refuse_to_lose_work(file, name);
  }
  check_writable(path);
}

void FileLedger::allow_replacing_users_work() {
  if (newest_ledger) newest_ledger->forced_ = true;
}

void FileLedger::add(const Destination& file, Use use, const std::string& name) {
  const bool is_new = file.type == fs::file_type::not_found;
  // Nothing is lost by sharing a pipe or a device.
  if (!is_new && file.type != fs::file_type::regular) return;
  const Destination known = is_new ? Destination(file.path.parent_path()) : file;
  if (known.type == fs::file_type::not_found) return;
  const Entry entry{known.identity, is_new ? os::name_key(file.path.filename().string()) : "", use,
                    name};
  for (const Entry& other : entries_) {
    if (other.identity != entry.identity || other.new_name != entry.new_name) continue;
    if (use == other.use && use != Use::replaced) return;
    const auto& [output, victim] =
        use == Use::read ? std::tie(other, entry) : std::tie(entry, other);
    throw BadInput(
        fmt::format("{} and {} are the same file; write to another", output.name, victim.name));
  }
  entries_.push_back(entry);
}

}  // namespace drought
