# MinGW's std::filesystem::path gives UTF-8, but in g++ 12.2 it takes text in the C locale (GCC bug
# 95048), which garbles every name that is not ASCII. Where the header has that fault, the build uses
# a mended copy of it, in the folder that `mended_headers` names.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
file(READ ${path_header} text)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
  "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
set(mended_headers ${PROJECT_BINARY_DIR}/mended)
file(CONFIGURE OUTPUT ${mended_headers}/bits/fs_path.h CONTENT "@text@" @ONLY)
