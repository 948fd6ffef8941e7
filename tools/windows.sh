#!/usr/bin/env bash
# Installs what is missing, cross-builds the game and the lab with MinGW, and writes
# build-windows/drought-windows.zip.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=tools/windows/configure.sh
source tools/windows/configure.sh

if (($# > 0)); then
  echo "Usage: tools/windows.sh    build the programs for Windows, and write build-windows/drought-windows.zip" >&2
  [[ $* == -h || $* == --help ]] && exit 0
  exit 2
fi

[[ -f build-windows/build.ninja ]] || echo "Building for Windows. The first time takes a few minutes." >&2
configure_for_windows -DDROUGHT_WERROR=OFF
pack_for_windows
echo "The programs are in build-windows/Drought/, and in build-windows/drought-windows.zip."
