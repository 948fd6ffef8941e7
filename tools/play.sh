#!/usr/bin/env bash
# Installs what is missing, builds the game and the lab, and starts the game with these arguments.
set -euo pipefail
root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"

install_missing "${build_packages[@]}"
export CCACHE_DISABLE=1 # Filling the cache would slow the first build, and a player builds only once.
configure() { cmake -S "$root" --preset default -DDROUGHT_{TESTS,BENCH,WERROR}=OFF >/dev/null; }
build() { cmake --build "$root/build" --parallel "$(build_jobs)" --target drought drought-lab >&2; }

if [[ ! -f $root/build/build.ninja ]]; then
  echo "Building Drought. The first time takes a few minutes." >&2
  configure
fi
# test.sh also uses build/, and leaves it with the tests on and warnings as errors. Turning those off
# rebuilds everything, so that is done only if they make the build fail.
if ! build; then
  [[ $(build 2>&1) =~ \[-Werror|CMake\ Error ]] || exit 1
  echo "Building again, without the tests and with warnings allowed." >&2
  configure
  build
fi

has_display() {
  [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-} || $(uname) == Darwin ]]
}
if has_display || [[ " $* " =~ \ (-h|--help|--version)\  ]]; then
  exec "$root/build/bin/drought" "$@"
fi
echo "There is no display to play on, so here is drought-lab measure instead." >&2
exec "$root/build/bin/drought-lab" measure
