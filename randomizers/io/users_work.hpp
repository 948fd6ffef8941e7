#pragma once

#include <filesystem>
#include <optional>
#include <string>

// These functions tell the files that a person has written from those that Drought can write again.
namespace drought {

/// An export has this mark once, near its top.
inline constexpr std::string_view export_mark = "drought-export-";
/// Returns the export with a checksum after its mark, which shows later whether it has been edited.
std::string with_checksum(std::string text);

enum class UsersWork : std::uint8_t { board, randomizer, edited_export, other_source };

/// Returns what a regular file holds, if replacing it would lose someone's work.
std::optional<UsersWork> users_work_in(const std::filesystem::path& file);

/// Returns a name's ending, in lower case, if it promises a particular format. Otherwise it returns
/// an empty string.
std::string format_ending(const std::filesystem::path& file);

}  // namespace drought
