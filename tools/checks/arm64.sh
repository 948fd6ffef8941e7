#!/usr/bin/env bash
# Cross-compiles the library, the lab, the game and their tests for arm64, and runs the tests under
# qemu-user: arm64.sh [bookworm|trixie]. The arm64 packages go into a fresh Debian in a folder.
# Run it as root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
suite=${1:-bookworm}
# shellcheck source=tools/checks/roots.sh
source tools/checks/roots.sh

packages=(g++-aarch64-linux-gnu qemu-user binutils)
for package in "${build_packages[@]}" "${test_packages[@]}"; do
  case $package in
    libbenchmark-dev) ;;
    libeigen3-dev | libcli11-dev) packages+=("$package") ;; # These are only headers.
    lib* | pkg-config | catch2) packages+=("$package:arm64") ;;
    *) packages+=("$package") ;;
  esac
done

make_root cross "$suite"
inside cross dpkg --add-architecture arm64
add_user cross
# An emulated graphics driver would be too slow for the test of the real window. The manual's test is
# left out, because its jobs are large and the other tests run the same code.
as_user cross "
  source tools/packages.sh
  install_missing ${packages[*]}
  cmake --preset default --toolchain tools/cmake/arm64.cmake -DDROUGHT_WERROR=ON -DDROUGHT_BENCH=OFF >/dev/null
  build_quietly build all
  export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
  test_quietly build --exclude-regex 'commands in the manual'"
echo "The tests pass on arm64, with the packages of Debian $suite."
