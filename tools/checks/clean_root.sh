#!/usr/bin/env bash
# Proves the README in a fresh Debian 12: an ordinary user with sudo clones the repository and runs
# its two commands. Then a second fresh root gets only the .deb. Run it as root; it takes a while.
# MIRROR picks another Debian mirror.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing debootstrap git

work=$(mktemp -d "$PWD/build-root-XXXXXX")
trap 'rm -rf --one-file-system "$work"' EXIT
debootstrap --variant=minbase --include=sudo bookworm "$work/builder" ${MIRROR:+"$MIRROR"} >/dev/null
# It reaches the mirror as this machine does.
apt-config dump | grep -iE '^Acquire::(https?::|Check-)' >"$work/builder/etc/apt/apt.conf.d/90host" || true
cp /etc/resolv.conf /etc/hosts "$work/builder/etc/"
cp -a "$work/builder" "$work/player"

# Runs a command inside a root, with /proc and /dev mounted only for as long as it runs.
inside() {
  # shellcheck disable=SC2016
  unshare --mount --fork bash -c 'mount --bind "$0" "$0" && mount --rbind /proc "$0/proc" &&
    mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$work/$1" "${@:2}"
}

git clone --quiet --bare . "$work/builder/srv/drought.git"
inside builder bash -ec '
  useradd --create-home --shell /bin/bash user
  echo "user ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/user
  chown -R user /srv/drought.git
  apt-get -qq update && apt-get -qq install -y --no-install-recommends git >/dev/null'
inside builder su - user -c '
  set -e
  git clone --quiet file:///srv/drought.git && cd drought
  tools/play.sh | tail -n 40
  tools/test.sh | tail -n 15
  xvfb-run -a timeout --preserve-status 10 tools/play.sh --bot --record /tmp/game.replay
  cmake -S tests/example -B /tmp/fetched -G Ninja -DDROUGHT_URL=file:///srv/drought.git >/dev/null
  cmake --build /tmp/fetched >/dev/null && /tmp/fetched/example
  sudo apt-get -qq install -y --no-install-recommends dpkg-dev file >/dev/null
  (cd build && cpack -B /tmp/package >/dev/null)
  cmake --install build --prefix ~/installed >/dev/null
  cd / && rm -rf ~/drought
  ~/installed/bin/drought-lab replay /tmp/game.replay | grep Verified
  SDL_VIDEODRIVER=dummy timeout --preserve-status 3 ~/installed/bin/drought --bot'

cp "$work"/builder/tmp/package/drought_*.deb "$work/player/tmp/drought.deb"
inside player bash -ec '
  apt-get -qq update && apt-get -qq install -y --no-install-recommends /tmp/drought.deb >/dev/null
  SDL_VIDEODRIVER=dummy timeout --preserve-status 3 drought --bot --record /tmp/game.replay
  drought-lab audit /tmp/game.replay | grep "said to be from bag7"'
echo "The README's commands and the package work in a clean Debian 12."
