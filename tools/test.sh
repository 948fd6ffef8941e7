#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_missing "${build_packages[@]}" "${test_packages[@]}"
cmake --preset default -DDROUGHT_WERROR=ON
cmake --build --preset default --parallel "$(build_jobs)"
ctest --preset default --parallel "$(build_jobs)" "$@"
