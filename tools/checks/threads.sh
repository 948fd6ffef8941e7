#!/usr/bin/env bash
# Runs the threaded paths under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"

cmake --preset sanitize -B build-threads -DDROUGHT_GAME=OFF -DCMAKE_CXX_FLAGS=-fsanitize=thread >/dev/null
build_quietly build-threads drought-tests
TSAN_OPTIONS=halt_on_error=1 build-threads/bin/drought-tests \
  --filenames-as-tags '*any thread count*,a job*,what-if*,threads that*,[#script_session_test],[#forecast_test],[#headway_test],[#keeping_test],[#saver_test],[#session_test]'
