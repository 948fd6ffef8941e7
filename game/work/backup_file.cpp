#include "game/work/backup_file.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <charconv>

#include "randomizers/io/format.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

constexpr std::string_view backup_signature = "Drought backup ";
constexpr std::uint64_t backup_format = 1;
constexpr std::size_t largest_backup = large_file_limit;

}  // namespace

std::string packed_backup(std::string_view content) {
  if (content.size() > largest_backup) {
    throw BadInput(tr("A backup holds at most {size} MB. Delete some long replays first.",
                      largest_backup / megabyte));
  }
  uLongf size = compressBound(content.size());
  std::string packed(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
               reinterpret_cast<const Bytef*>(content.data()), content.size()) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return fmt::format("{}{}\n{}\n{}", backup_signature, backup_format, content.size(), packed);
}

bool looks_like_backup(std::string_view bytes, std::string_view name) {
  return bytes.starts_with(backup_signature) || lower_case(name).ends_with(".backup");
}

Backup unpacked_backup(std::string_view bytes, const std::string& name) {
  const std::string damaged =
      tr("{file} is damaged or cut short, so nothing was taken from it", printable(name));
  if (!bytes.starts_with(backup_signature)) throw BadInput(damaged);
  bytes.remove_prefix(backup_signature.size());
  const auto line = [&] {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), value);
    bytes.remove_prefix(end - bytes.data());
    if (error != std::errc() || !bytes.starts_with('\n')) throw BadInput(damaged);
    bytes.remove_prefix(1);
    return value;
  };
  if (line() > backup_format) throw NewerFormat(printable(name));
  const std::uint64_t stated = line();
  if (stated > largest_backup) {
    throw BadInput(
        tr("{file} holds more than a backup's limit of {size} MB, so nothing was taken from it",
           printable(name), largest_backup / megabyte));
  }
  constexpr std::uint64_t best_ratio = 1032;  // zlib can pack nothing more tightly than this.
  if (stated > best_ratio * bytes.size()) throw BadInput(damaged);
  Backup backup{name, std::string(stated, '\0')};
  uLongf size = stated;
  uLong used = bytes.size();
  const int status = uncompress2(reinterpret_cast<Bytef*>(backup.content.data()), &size,
                                 reinterpret_cast<const Bytef*>(bytes.data()), &used);
  if (status != Z_OK || size != stated || used != bytes.size()) throw BadInput(damaged);
  return backup;
}

}  // namespace drought
