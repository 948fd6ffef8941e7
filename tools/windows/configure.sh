# shellcheck shell=bash
# Sets up a build for Windows. tools/windows.sh and its checks source it, from the top of the tree.

# shellcheck source=tools/packages.sh
source tools/packages.sh
# shellcheck source=tools/libraries.sh
source tools/libraries.sh

library_sources+=([highway]=1.0.3)
library_headers+=([libcli11-dev]=2.1.2 [catch2]=2.13.10)
windows_libraries=$user_cache/drought-windows

# configure_for_windows [CMAKE_FLAG...] installs and fetches what is missing, and configures build-windows/.
configure_for_windows() {
  install_missing g++-mingw-w64-x86-64-posix cmake ninja-build gettext icoutils librsvg2-bin
  fetch_libraries "$windows_libraries"
  cmake --preset windows "-DDROUGHT_LIBRARIES=$windows_libraries" "$@" >/dev/null
}

# Builds the programs, and packs them with the manual and the notices into build-windows/drought-windows.zip.
pack_for_windows() {
  cmake --build build-windows --parallel "$(build_jobs)" --target drought drought-lab >&2
  rm -rf build-windows/{Drought,drought-windows.zip}
  cmake --install build-windows --strip --prefix build-windows/Drought >/dev/null
  (cd build-windows && cmake -E tar cf drought-windows.zip --format=zip Drought)
}
