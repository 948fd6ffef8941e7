#pragma once

#include <string_view>

#include "randomizers/io/descriptor.hpp"
#include "randomizers/io/destination.hpp"

// The library asks the operating system for nothing but these functions, Descriptor's destructor
// and Destination's constructor. system.cpp has them for POSIX. Failures throw std::system_error.
namespace drought::os {

/// Throws if something is at the path, and this user may not write to it.
void require_write_access(const std::filesystem::path& path);

/// Opens a stream or a descriptor. The result is empty for a pipe that has no reader yet.
Descriptor open_to_append(const Destination& to);

/// Creates the draft of a file, with the owner, permissions and access list of the one that it will
/// replace. Where the file system allows, the draft gets its name only in replace_with_draft(), so
/// that a program that is killed leaves nothing behind.
Descriptor create_draft(const Destination& to, const std::filesystem::path& draft_name);

/// Returns how many of the bytes were written, which is 0 if a reader took none for a while.
std::size_t write_some(const Descriptor& file, const Destination& to, std::string_view bytes);

/// Flushes a draft to the disk, and renames it into place.
void replace_with_draft(const Destination& to, const Descriptor& draft,
                        const std::filesystem::path& draft_name);

}  // namespace drought::os
