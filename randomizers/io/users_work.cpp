#include "randomizers/io/users_work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "randomizers/core/random_bits.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/io/text.hpp"

namespace drought {
namespace {

constexpr std::size_t checksum_digits = 16;

/// Line ends do not count, since version control may change them.
std::string checksum_of(std::string_view before, std::string_view after) {
  std::uint64_t sum = 0;
  for (const std::string_view part : {before, after}) {
    for (const unsigned char byte : part) sum = byte == '\r' ? sum : RandomBits::mix(sum + byte);
  }
  return fmt::format("{:0{}x}", sum, checksum_digits);
}

bool is_unedited_export(std::string_view text) {
  const std::size_t at = text.find(export_mark) + export_mark.size();
  return text.size() >= at + checksum_digits &&
         text.substr(at, checksum_digits) ==
             checksum_of(text.substr(0, at), text.substr(at + checksum_digits));
}

/// A file that cannot be read counts as empty.
std::string first_bytes(const std::filesystem::path& file, std::size_t most) {
  std::error_code unknown;
  std::string bytes(std::min<std::uintmax_t>(std::filesystem::file_size(file, unknown), most),
                    '\0');
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.data(), std::ssize(bytes));
  bytes.resize(stream.gcount());
  return bytes;
}

std::string ending_of(const std::filesystem::path& file) {
  return lower_case(file.extension().string());
}

}  // namespace

std::string with_checksum(std::string text) {
  const std::size_t at = text.find(export_mark) + export_mark.size();
  const std::string_view whole = text;
  text.insert(at, checksum_of(whole.substr(0, at), whole.substr(at)));
  return text;
}

// This looks at lines, and does not parse, so that a file with a mistake in it is kept too.
std::optional<UsersWork> users_work_in(const std::filesystem::path& file) {
  std::string head = TextDecoder().decode(first_bytes(file, small_file_limit));
  if (head.starts_with("# Drought replay")) return std::nullopt;
  if (head.find(export_mark) != std::string::npos) {
    if (is_unedited_export(first_bytes(file, large_file_limit))) return std::nullopt;
    return UsersWork::edited_export;
  }
  std::ranges::replace(head, '\r', '\n');
  std::erase_if(head, [](char c) { return c == ' ' || c == '\t' || c == '\0'; });
  head = "\n" + lower_case(head);
  const auto has = [&](std::string_view words) { return head.find(words) != std::string::npos; };
  if (has("\nfinish=")) return UsersWork::board;
  if (has("\nkind=") || has("\nfunctionstep(") || has("\nstep=function") ||
      has("\n\"shuffles\":") || has("exportedbydrought"))
    return UsersWork::randomizer;
  const std::string ending = ending_of(file);
  const bool code =
      std::ranges::count(std::array{".lua", ".js", ".mjs", ".cs", ".py", ".h", ".c"}, ending) != 0;
  if ((code && !trimmed(head).empty()) || (ending == ".toml" && has("=")))
    return UsersWork::other_source;
  return std::nullopt;
}

std::string format_ending(const std::filesystem::path& file) {
  constexpr std::array endings{".csv", ".json", ".svg",  ".svgz", ".png",  ".jpg",  ".jpeg",
                               ".gif", ".bmp",  ".webp", ".avif", ".tif",  ".tiff", ".eps",
                               ".pdf", ".xls",  ".xlsx", ".xlsm", ".xlsb", ".ods",  ".numbers"};
  const std::string ending = ending_of(file);
  return std::ranges::count(endings, ending) != 0 ? ending : "";
}

}  // namespace drought
