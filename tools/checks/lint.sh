#!/usr/bin/env bash
# Formatting, clang-tidy, shellcheck, luacheck and the direction of includes.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"

sources() { find game randomizers tests tools -name node_modules -prune -o -name "$1" "${@:2}" -print0; }

sources '*.[ch]pp' | xargs -0 clang-format-22 --dry-run --Werror
sources '*.sh' | xargs -0 shellcheck --external-sources .ci/run
luacheck --quiet assets/scripts tests/fixtures/script-1
tools/checks/includes.sh
cmake --preset files >/dev/null
# The warnings turned off are those that tools/cmake/Targets.cmake turns off for clang.
# Files outside the default build borrow a neighbour's flags; the MPI one also needs its header.
# The page's are left to web.sh, which has their headers.
sources '*.cpp' -not -path 'game/web/*' | xargs -0 -n 2 -P "$(build_jobs)" \
  clang-tidy-22 -p build-files --quiet --extra-arg=-Wno-unknown-warning-option \
  --extra-arg=-Wno-deprecated-declarations --extra-arg=-Wno-c2y-extensions \
  --extra-arg="-isystem$(pkg-config --variable=includedir ompi)" --extra-arg=-DOMPI_SKIP_MPICXX
echo "Lint passed."
