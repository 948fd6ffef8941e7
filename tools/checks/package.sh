#!/usr/bin/env bash
# Makes the .deb, unpacks it elsewhere, runs both programs from there, and builds the
# example against it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing desktop-file-utils

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tools/deb.sh
cp build-deb/drought_*.deb "$work"
cd "$work"
depends=$(dpkg-deb --field drought_*.deb Depends)
for library in libsdl2-2 libsdl2-ttf libhwy liblua5.4 libtomlplusplus libfmt; do
  [[ $depends == *"$library"* ]] || { echo "The package lacks $library: $depends" >&2 && exit 1; }
done
dpkg-deb --extract drought_*.deb .

desktop-file-validate usr/share/applications/drought.desktop
test -s usr/share/icons/hicolor/scalable/apps/drought.svg
test -s usr/share/doc/drought/copyright
usr/bin/drought-lab exact -r usr/share/doc/drought/assets/scripts/no-echo.lua | grep '^Max drought'
grep -qi 'open font license' usr/share/doc/drought/notices/fonts-play.txt
zgrep -q 'what\\-if' usr/share/man/man1/drought-lab.1.gz
zgrep -q 'telemetry' usr/share/man/man6/drought.6.gz

usr/bin/drought-lab race merry-journey | grep 'Mean length'
SDL_VIDEODRIVER=dummy timeout --preserve-status 3 usr/bin/drought --bot --data-dir data --record game.replay
usr/bin/drought-lab replay game.replay | grep Verified

cmake -S "$root/tests/example" -B example -G Ninja -DCMAKE_PREFIX_PATH="$work/usr" >/dev/null
cmake --build example >/dev/null
example/example >said
grep -x 'longest drought: 12' said
grep -x 'longest possible: 12' said
uniq -d said | grep '^next: '
