#!/usr/bin/env bash
# Parses the product with the current compiler and libraries, and with MinGW. It also parses each of
# the library's files alone, and compiles the SIMD files for arm64. That quickly catches most of
# what the slow systems.sh would.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" g++-aarch64-linux-gnu

tools/checks/current.sh --syntax
tools/checks/windows.sh --syntax

cmake --preset files >/dev/null
# A project that fetches the library compiles each file alone, so each needs its own includes.
parse_quickly build-files '^randomizers/CMakeFiles/drought_randomizers'
grep -rl --include='*.cpp' foreach_target.h game randomizers tools | while read -r file; do
  flags=$(jq -er --arg file "$PWD/$file" '.[] | select(.file == $file) | .command | sub("^[^ ]+"; "")' \
    build-files/compile_commands.json)
  sh -c "\"\$0\" aarch64-linux-gnu-g++ ${flags% -o *} -Werror -c -o build-files/arm64.o $file" \
    "$PWD/tools/cmake/cached.sh"
  echo "$file compiles for arm64."
done
