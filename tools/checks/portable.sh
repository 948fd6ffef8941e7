#!/usr/bin/env bash
# The quick guard for systems.sh: parses the product with the current compiler and libraries, and
# compiles the SIMD files for arm64.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" g++-aarch64-linux-gnu

tools/checks/current.sh --syntax

cmake --preset files >/dev/null
grep -rl --include='*.cpp' foreach_target.h game randomizers tools | while read -r file; do
  flags=$(jq -er --arg file "$PWD/$file" '.[] | select(.file == $file) | .command | sub("^[^ ]+"; "")' \
    build-files/compile_commands.json)
  sh -c "aarch64-linux-gnu-g++ ${flags% -o *} -Werror -c -o /dev/null $file"
  echo "$file compiles for arm64."
done
