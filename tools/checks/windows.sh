#!/usr/bin/env bash
# Builds for Windows, runs the tests under wine, and then uses the zip as a player would.
# With --syntax it only parses the sources with MinGW, and lints those that are for Windows alone.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/windows/configure.sh
source tools/windows/configure.sh
install_missing ccache jq

if [[ ${1:-} == --syntax ]]; then
  install_missing clang-22 clang-tidy-22
  configure_for_windows -B build-windows/syntax -DDROUGHT_{WERROR,TESTS}=ON -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
  parse_quickly build-windows/syntax '^(game|randomizers|tools)/|system/windows_'
  headers=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
  find randomizers tests -name 'windows*.cpp' -print0 | xargs -0 -I {} -P "$(build_jobs)" tools/checks/tidy.sh {} \
    -std=c++20 --target=x86_64-w64-mingw32 -I. "-isystem$headers"{,/x86_64-w64-mingw32} \
    "-isystem$windows_libraries/usr/include" -Wno-deprecated-declarations
  echo "The library and the programs parse with MinGW."
  exit
fi

install_missing "${build_packages[@]}" "${test_packages[@]}" wine wine64 unzip
if [[ ${1:-} != --on-own-display ]]; then
  unset WAYLAND_DISPLAY
  # Wine needs a page at a fixed address. A heap that is placed at random sometimes takes it, and the
  # program then never starts.
  exec setarch --addr-no-randomize xvfb-run -a -s "-screen 0 1600x900x24 -noreset" \
    tools/checks/windows.sh --on-own-display
fi
# The results are compared with those of the lab for Linux.
[[ -f build/build.ninja ]] || cmake --preset default >/dev/null
build_quietly build drought-lab

# Wine gets a new Windows of its own, which adds nothing to the desktop's menus.
export WINEPREFIX=$PWD/build-windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
rm -rf "$WINEPREFIX"
mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true' EXIT
# Wine's services and its desktop hold on to the output of whichever program starts them, and ctest
# would wait for that. So they are started here, and Notepad keeps them running.
wineboot --init &>/dev/null
wine notepad &>/dev/null &

configure_for_windows -DDROUGHT_{WERROR,TESTS}=ON
build_quietly build-windows all
test_quietly build-windows
pack_for_windows
tests/system/windows_zip.sh build-windows/drought-windows.zip build/bin
echo "The tests pass under wine, and the zip works there."
