#!/usr/bin/env bash
# Builds the site, checks its size, lints it, and uses both of its pages in Chromium.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" ccache chromium clang-22 clang-tidy-22
command -v npm >/dev/null || install_missing nodejs npm

# The tests compare the page with the desktop's lab.
[[ -f build/build.ninja ]] || cmake --preset default >/dev/null
build_quietly build drought-lab
DROUGHT_WERROR=ON tools/web.sh --build 2>&1 | sed -E '/^\[[0-9]+\/[0-9]+\]/d'

# weigh NAME LIMIT [TEST...] fails if the site's files that pass find's tests are too large.
weigh() {
  local bytes
  bytes=$(find build-web/site -type f "${@:3}" -exec gzip -c {} + | wc -c)
  echo "$1 is $bytes bytes, gzipped."
  ((bytes <= $2)) || { echo "That is over the limit of $2." >&2 && exit 1; }
}
weigh "The game" 2500000 -not -path 'build-web/site/lab*'
weigh "The whole site" 4500000

npm ci --prefix tests/web --silent --no-audit --no-fund
tests/web/node_modules/.bin/biome ci --error-on-warnings
for project in tests/web/tsconfig*.json; do tests/web/node_modules/.bin/tsc --project "$project"; done

# tools/checks/lint.sh leaves out the C++ files of the two pages, since they need Emscripten's headers.
cached() { sed -nE "s/^$1:[A-Z]+=//p" build-web/CMakeCache.txt; }
sysroot=$(cached CMAKE_INSTALL_PREFIX)
libraries=$(cached DROUGHT_LIBRARIES)
find game/web tools/lab/web/main.cpp -name '*.cpp' -print0 | xargs -0 -I {} -P "$(build_jobs)" tools/checks/tidy.sh {} \
  -std=c++20 --target=wasm32-unknown-emscripten -fwasm-exceptions "--sysroot=$sysroot" -I. \
  "-isystem$sysroot/include/compat" "-isystem$libraries"/{usr/include,libsdl2/include,libsdl2-ttf} \
  -DDROUGHT_VERSION='"0"' -Wno-deprecated-declarations

for file in tests/web/*.test.js; do node --test-reporter=spec "$file"; done
echo "The site passed."
