#!/usr/bin/env bash
# Installs what is missing, builds the site into build-web/site/, and serves it on 127.0.0.1.
# With --build it only builds, and also writes build-web/drought-web.zip.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
# shellcheck source=tools/web/toolchain.sh
source tools/web/toolchain.sh
# shellcheck source=tools/libraries.sh
source tools/libraries.sh

if [[ $* != "" && $* != --build ]]; then
  echo "Usage: [PORT=8000] tools/web.sh    build the site, and serve it on 127.0.0.1" >&2
  echo "       tools/web.sh --build        build it, and write build-web/drought-web.zip" >&2
  echo "ADDRESS=https://example.org/drought/ says where it will be published, for links and previews." >&2
  [[ $* == -h || $* == --help ]] && exit 0
  exit 2
fi

address=${ADDRESS:+${ADDRESS%/}/}
plain_address='^https?://[]A-Za-z0-9._~:/@%+=,[-]+$'
if [[ -n $address && ! $address =~ $plain_address ]]; then
  echo "ADDRESS must be the address of a folder, such as https://example.org/drought/" >&2
  exit 2
fi

cache=$user_cache/drought-web
library_headers+=([libcereal-dev]=1.3.2)
command -v npm >/dev/null || install_missing nodejs npm
lab=tools/lab/web
[[ $lab/node_modules/.package-lock.json -nt $lab/package-lock.json ]] ||
  npm ci --prefix "$lab" --silent --no-audit --no-fund
(
  use_emscripten "$cache"
  install_missing cmake ninja-build python3 gettext
  fetch_libraries "$cache/libraries"
  [[ -f build-web/build.ninja ]] || echo "Building the site. The first time takes about six minutes." >&2
  emcmake cmake --preset web "-DDROUGHT_LIBRARIES=$cache/libraries" \
    "-DDROUGHT_ADDRESS=$address" "-DDROUGHT_WERROR=${DROUGHT_WERROR:-OFF}" 2>&1 >/dev/null | sed '/^configure: /d' >&2
  cmake --build build-web --parallel "$(build_jobs)" >&2
)

if [[ $* == --build ]]; then
  rm -f build-web/drought-web.zip
  (cd build-web/site && cmake -E tar cf ../drought-web.zip --format=zip -- *)
  echo "The site is in build-web/site/, and in build-web/drought-web.zip."
else
  # A browser keeps separate storage for each port, so a fixed port keeps the player's records.
  port=${PORT:-8000}
  if (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then
    echo "Port $port is in use. Choose another, as in: PORT=$((port + 1)) tools/web.sh" >&2
    exit 1
  fi
  exec python3 -u -m http.server --bind 127.0.0.1 --directory build-web/site "$port"
fi
