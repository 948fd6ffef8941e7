#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/io/descriptor.hpp"
#include "randomizers/io/destination.hpp"

// Drought asks the operating system for nothing but these functions, Descriptor's destructor and
// Destination's constructor. The folder system/ has them in one file for each platform. Text is
// UTF-8 on all of them. Failures throw std::system_error.
namespace drought::os {

// These read and write files.

/// Opens a file so that others can still rename or remove it.
std::FILE* open_to_read(const std::filesystem::path& path);

/// Throws if something is at the path, and this user may not write to it.
void require_write_access(const std::filesystem::path& path);

/// Opens a stream or a descriptor. The result is empty for a pipe that has no reader yet.
Descriptor open_to_append(const Destination& to);

/// Creates the draft of a file, with the permissions and access list of the one that it will
/// replace, and on POSIX its owner. Where the file system allows, a program that is killed before
/// replace_with_draft() leaves nothing behind.
Descriptor create_draft(const Destination& to, const std::filesystem::path& draft_name);

/// Returns how many of the bytes were written, which is 0 if a reader took none for a while.
std::size_t write_some(const Descriptor& file, const Destination& to, std::string_view bytes);

/// Flushes a draft to the disk, and renames it into place.
void replace_with_draft(const Destination& to, Descriptor draft,
                        const std::filesystem::path& draft_name);

/// Returns the same text for any two names that would be one file in a folder.
std::string name_key(const std::string& name);

// These keep running programs out of each other's way.

/// A lock lasts for as long as a copy of it lives, or until the program ends or is killed.
using Lock = std::shared_ptr<const void>;

/// Locks a folder. Returns null if it is locked already, by this program or another.
Lock try_lock(const std::filesystem::path& folder);
/// Locks a number within a folder, whether or not the folder is locked. Returns null if that number
/// is locked already.
Lock try_lock(const std::filesystem::path& folder, std::uint64_t number);
bool is_locked(const std::filesystem::path& folder, std::uint64_t number);

// These are about the program itself, and its user.

/// Readies the standard streams, and returns the arguments of main(), without the program's name.
std::vector<std::string> start_program(int argc, char** argv);

/// Has `handler` called when the program is asked to stop, by Ctrl-C or by the system. It is given
/// the number of a signal, and may do only what a signal handler may.
void on_request_to_stop(void (*handler)(int));
/// Has `handler` called in the same way when the program's terminal is closed.
void on_terminal_closed(void (*handler)(int));
/// Ends the program in silence, as a filter ends when its reader has had enough.
[[noreturn]] void end_for_closed_pipe();

/// Returns true if standard output or standard error is a terminal that knows ANSI escapes.
bool is_terminal(std::FILE* stream);
/// Writes to standard error, and ignores any failure.
void write_error(std::string_view text);
/// Shows a message in a box, if the program was started with no standard error to show it on.
void show_unseen_error(const std::string& title, const std::string& message);

/// Throws away what libraries write to standard error, for as long as the result lives.
std::shared_ptr<const void> mute_errors();

/// Counts the cores that may be used, which the user or a container can limit.
int usable_cores();

/// Returns the folder in which programs keep this user's data. It may not exist.
std::filesystem::path data_folder();
/// Returns this user's folder for downloads. It may not exist.
std::filesystem::path downloads_folder();

}  // namespace drought::os
