#!/usr/bin/env bash
# Follows the README in a fresh Debian: clean_root.sh [bookworm|trixie]. An ordinary user clones the
# repository and runs the README's two commands. Then a second fresh Debian installs only the .deb.
# Run it as root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
suite=${1:-bookworm}
# shellcheck source=tools/checks/roots.sh
source tools/checks/roots.sh

make_root builder "$suite"
cp -a "$roots/builder" "$roots/player"
add_user builder
as_user builder '
  tools/play.sh 2>&1 | tail -n 40
  tools/test.sh | tail -n 40
  xvfb-run -a timeout --preserve-status 10 tools/play.sh --bot --record /tmp/game.replay
  cmake -S tests/example -B /tmp/fetched -G Ninja -DDROUGHT_URL=file:///srv/drought.git >/dev/null
  cmake --build /tmp/fetched | tail -n 20
  /tmp/fetched/example
  tools/deb.sh
  cp build-deb/drought_*.deb /tmp/drought.deb
  cmake --install build --prefix ~/installed >/dev/null
  cd /
  rm -rf ~/drought
  ~/installed/bin/drought-lab replay /tmp/game.replay | grep Verified
  SDL_VIDEODRIVER=dummy timeout --preserve-status 3 ~/installed/bin/drought --bot'

cp "$roots/builder/tmp/drought.deb" "$roots/player/tmp/drought.deb"
inside player bash -ec '
  apt-get -qq update && apt-get -qq install -y --no-install-recommends /tmp/drought.deb >/dev/null
  SDL_VIDEODRIVER=dummy timeout --preserve-status 3 drought --bot --record /tmp/game.replay
  drought-lab audit /tmp/game.replay | grep "said to be from bag7"'
echo "The README's commands and the package work in a clean Debian $suite."
