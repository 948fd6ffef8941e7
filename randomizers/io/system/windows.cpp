// This is io/system.hpp for Windows, with MinGW. Its std::filesystem::path takes and gives UTF-8,
// as tools/windows/Utf8Paths.cmake sees to.
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// These need windows.h before them.
#include <aclapi.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <shlobj.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <system_error>

#include "randomizers/io/system.hpp"

// The C runtime has this function for its own start-up, and no header declares it.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment,
                              int expand_wildcards, int* new_mode);

namespace drought {
namespace fs = std::filesystem;
namespace {

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

[[noreturn]] void fail_with(std::errc cause) { throw std::system_error(make_error_code(cause)); }

void require(bool succeeded) {
  if (succeeded) return;
  const DWORD error = GetLastError();
  if (error == ERROR_SHARING_VIOLATION) fail_with(std::errc::device_or_resource_busy);
  if (error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED)
    fail_with(std::errc::broken_pipe);
  throw std::system_error(static_cast<int>(error), std::system_category());
}

/// Tries for a second or two while another program, such as a second game or a virus scanner, has
/// the file open. Windows reports that as `busy`.
template <class Attempt>
bool patiently(DWORD busy, Attempt attempt) {
  for (int tries = 0; tries < 100; ++tries) {
    if (attempt()) return true;
    if (GetLastError() != busy && GetLastError() != ERROR_SHARING_VIOLATION) return false;
    Sleep(10);
  }
  SetLastError(ERROR_SHARING_VIOLATION);
  return false;
}

HANDLE handle_of(int descriptor) { return std::bit_cast<HANDLE>(_get_osfhandle(descriptor)); }

Descriptor own(HANDLE file) {
  if (file == INVALID_HANDLE_VALUE) return Descriptor();
  return Descriptor(_open_osfhandle(std::bit_cast<std::intptr_t>(file), _O_BINARY));
}

/// Opens a file, a folder or a device that exists. The result is empty if that fails.
Descriptor open_existing(const fs::path& path, DWORD access) {
  Descriptor file;
  patiently(ERROR_SHARING_VIOLATION, [&] {
    file = own(CreateFileW(path.c_str(), access, share_all, nullptr, OPEN_EXISTING,
                           FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    return file.get() >= 0;
  });
  return file;
}

/// Returns the path at the end of a link.
fs::path final_path(HANDLE file) {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetFinalPathNameByHandleW(file, name.data(), name.size(), 0));
  // The standard library does not know these two prefixes.
  if (name.starts_with(LR"(\\?\UNC\)")) return name.replace(0, 8, LR"(\\)");
  return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

bool delete_on_close(const Descriptor& file, bool wanted) {
  FILE_DISPOSITION_INFO fate{static_cast<BOOLEAN>(wanted)};
  return SetFileInformationByHandle(handle_of(file.get()), FileDispositionInfo, &fate,
                                    sizeof fate) != 0;
}

std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

/// Returns how many bytes were written, or nothing on failure. A console is given UTF-16, so that
/// it shows any script in any code page.
std::optional<std::size_t> write_to(HANDLE to, std::string_view bytes) {
  DWORD done = 0;
  if (DWORD mode = 0; GetConsoleMode(to, &mode) == 0) {
    if (WriteFile(to, bytes.data(), bytes.size(), &done, nullptr) == 0) return std::nullopt;
    return done;
  }
  const std::wstring text = wide(bytes);
  if (WriteConsoleW(to, text.data(), text.size(), &done, nullptr) == 0) return std::nullopt;
  return bytes.size();
}

bool has_stream(DWORD which) { return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN; }

HANDLE standard_handle(int descriptor) {
  return GetStdHandle(
      std::array{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}.at(descriptor));
}

/// A lock is a named event, which exists for as long as some program has it open.
std::wstring lock_name(const fs::path& folder, std::string_view part) {
  const auto [volume, file] = Destination(folder).identity;
  return wide(fmt::format(R"(Global\drought-{:x}-{:x}-{})", volume, file, part));
}

os::Lock try_lock_named(const std::wstring& name) {
  HANDLE event = CreateEventW(nullptr, TRUE, FALSE, name.c_str());
  const bool is_new = GetLastError() != ERROR_ALREADY_EXISTS;
  if (event == nullptr) return nullptr;  // Another user's program has it.
  const os::Lock held(event, CloseHandle);
  return is_new ? held : nullptr;
}

std::atomic<void (*)(int)> stop_handler = nullptr;

BOOL WINAPI on_console_event(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  stop_handler.load()(SIGINT);
  return TRUE;
}

fs::path known_folder(const KNOWNFOLDERID& which) {
  wchar_t* name = nullptr;
  const bool found = SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &name) == S_OK;
  fs::path folder = found ? name : L".";
  CoTaskMemFree(name);
  return folder;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) _close(number_);
}

Destination::Destination(fs::path given) : path(std::move(given)) {
  Descriptor opened;
  if (path == standard_input || path == standard_output) {
    kind = Kind::descriptor;
    descriptor = path == standard_input ? 0 : 1;
  } else {
    std::error_code malformed;
    if (fs::path whole = fs::absolute(path, malformed); !malformed) path = std::move(whole);
    // Opening a named pipe just to look at it would use up its reader.
    if (path.native().starts_with(LR"(\\.\)")) {
      kind = Kind::stream;
      type = fs::file_type::unknown;
      return;
    }
    opened = open_existing(path, 0);
    if (!opened) return;
  }
  HANDLE handle = opened ? handle_of(opened.get()) : standard_handle(descriptor);
  BY_HANDLE_FILE_INFORMATION found{};
  if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &found) == 0) {
    type = fs::file_type::unknown;
    if (kind == Kind::file) kind = Kind::stream;
    return;
  }
  identity = {found.dwVolumeSerialNumber,
              std::uint64_t{found.nFileIndexHigh} << 32 | found.nFileIndexLow};
  const bool folder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  type = folder ? fs::file_type::directory : fs::file_type::regular;
  if (opened && (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
    if (fs::path target = final_path(handle); !target.empty()) path = std::move(target);
  }
}

std::FILE* os::open_to_read(const fs::path& path) {
  if (std::error_code unknown; fs::is_directory(path, unknown))
    fail_with(std::errc::is_a_directory);
  Descriptor file = open_existing(path, GENERIC_READ);
  require(file.get() >= 0);
  std::FILE* stream = _fdopen(file.get(), "rb");
  if (stream == nullptr) fail_with(std::errc::too_many_files_open);
  file.release();
  return stream;
}

void os::require_write_access(const fs::path& path) {
  if (Destination(path).type == fs::file_type::regular)
    require(open_existing(path, GENERIC_WRITE).get() >= 0 ||
            GetLastError() == ERROR_FILE_NOT_FOUND);
}

Descriptor os::open_to_append(const Destination& to) {
  HANDLE copy = INVALID_HANDLE_VALUE;
  // A program that was started from its icon has no standard output, and what it prints is lost.
  const bool inherited = to.kind == Destination::Kind::descriptor;
  if (inherited && has_stream(STD_OUTPUT_HANDLE)) {
    require(DuplicateHandle(GetCurrentProcess(), standard_handle(to.descriptor),
                            GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS) != 0);
    return own(copy);
  }
  Descriptor stream = open_existing(inherited ? "NUL" : to.path, GENERIC_WRITE);
  require(stream.get() >= 0);
  return stream;
}

Descriptor os::create_draft(const Destination& to, const fs::path& draft_name) {
  SECURITY_ATTRIBUTES access{sizeof access, nullptr, FALSE};
  // This fails where there is no old file, or where files have no access lists, as on FAT.
  GetNamedSecurityInfoW(to.path.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                        nullptr, nullptr, nullptr, &access.lpSecurityDescriptor);
  const std::shared_ptr<void> list(access.lpSecurityDescriptor, LocalFree);
  Descriptor draft = own(CreateFileW(draft_name.c_str(), GENERIC_WRITE | DELETE, share_all, &access,
                                     CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
  require(draft.get() >= 0);
  // Not every network drive can take this back.
  if (GetDriveTypeW(draft_name.root_path().c_str()) == DRIVE_FIXED) delete_on_close(draft, true);
  return draft;
}

std::size_t os::write_some(const Descriptor& file, const Destination& /*to*/,
                           std::string_view bytes) {
  // A write has a size of 32 bits, and a console must be given whole characters.
  std::size_t size = std::min<std::size_t>(bytes.size(), 1 << 20);
  for (int back = 0; back < 3 && size < bytes.size() && (bytes[size] & 0xC0) == 0x80; ++back)
    --size;
  const auto written = write_to(handle_of(file.get()), bytes.substr(0, size));
  require(written.has_value());
  return written.value_or(0);
}

void os::replace_with_draft(const Destination& to, Descriptor draft, const fs::path& draft_name) {
  require(FlushFileBuffers(handle_of(draft.get())) != 0);
  delete_on_close(draft, false);
  draft = Descriptor();  // If closing removes the draft after all, the old file stays.
  require(patiently(ERROR_ACCESS_DENIED, [&] {
    return MoveFileExW(draft_name.c_str(), to.path.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
  }));
}

std::string os::name_key(const std::string& name) {
  std::wstring key = wide(name);
  CharUpperBuffW(key.data(), key.size());
  return fs::path(key).string();
}

os::Lock os::try_lock(const fs::path& folder) { return try_lock_named(lock_name(folder, "all")); }

os::Lock os::try_lock(const fs::path& folder, std::uint64_t number) {
  return try_lock_named(lock_name(folder, std::to_string(number)));
}

bool os::is_locked(const fs::path& folder, std::uint64_t number) {
  const std::wstring name = lock_name(folder, std::to_string(number));
  HANDLE event = OpenEventW(SYNCHRONIZE, FALSE, name.c_str());
  return event != nullptr ? CloseHandle(event) != 0 : GetLastError() == ERROR_ACCESS_DENIED;
}

std::vector<std::string> os::start_program(int /*argc*/, char** /*argv*/) {
  // The game has no console of its own. It borrows that of the prompt that started it, if any.
  if (!has_stream(STD_OUTPUT_HANDLE) || !has_stream(STD_ERROR_HANDLE))
    AttachConsole(ATTACH_PARENT_PROCESS);
  _setmode(_fileno(stdin), _O_BINARY);
  // main() is given its arguments in a code page, which has only one script, and the shells of
  // Windows leave it to a program to expand *.replay.
  int count = 0;
  wchar_t** words = nullptr;
  wchar_t** environment = nullptr;
  int new_mode = 0;
  __wgetmainargs(&count, &words, &environment, 1, &new_mode);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(fs::path(words[i]).string());
  return arguments;
}

void os::on_request_to_stop(void (*handler)(int)) {
  if (stop_handler.exchange(handler) == nullptr) SetConsoleCtrlHandler(on_console_event, TRUE);
}

void os::on_terminal_closed(void (* /*handler*/)(int)) {
  // A prompt does not wait for the game, and may be closed or used for other work. So the game
  // gives back the console that it borrowed, and never hears of it again.
  for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode) != 0)
      SetStdHandle(stream, nullptr);
  }
  FreeConsole();
}

void os::end_for_closed_pipe() { std::_Exit(EXIT_FAILURE); }

bool os::is_terminal(std::FILE* stream) {
  HANDLE console = standard_handle(stream == stdout ? 1 : 2);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 &&
         SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void os::write_error(std::string_view text) { write_to(GetStdHandle(STD_ERROR_HANDLE), text); }

void os::show_unseen_error(const std::string& title, const std::string& message) {
  if (!has_stream(STD_ERROR_HANDLE))
    MessageBoxW(nullptr, wide(message).c_str(), wide(title).c_str(), MB_ICONERROR);
}

std::shared_ptr<const void> os::mute_errors() { return nullptr; }  // Only ALSA needs muting.

int os::usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return std::max(1, std::popcount(allowed));
}

fs::path os::data_folder() { return known_folder(FOLDERID_RoamingAppData); }
fs::path os::downloads_folder() { return known_folder(FOLDERID_Downloads); }

}  // namespace drought
