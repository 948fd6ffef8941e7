#!/usr/bin/env bash
# Installs what is missing, builds the game and the lab, and writes build-deb/drought_*.deb. The
# package suits the release of Debian that it was built on.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_missing "${build_packages[@]}" dpkg-dev file
[[ -f build/build.ninja ]] || cmake --preset default -DDROUGHT_{TESTS,BENCH}=OFF >/dev/null
build_quietly build drought drought-lab
rm -f build-deb/drought_*.deb
cpack --config build/CPackConfig.cmake -B "$PWD/build-deb" >/dev/null
echo "The package is $(echo build-deb/drought_*.deb)."
