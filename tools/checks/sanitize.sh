#!/usr/bin/env bash
# Runs the tests built by clang under AddressSanitizer and UBSan, then checks that this build and
# the g++ one in build/ deal the same pieces and verify each other's replays.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"

cmake --preset sanitize >/dev/null
build_quietly build-sanitize drought drought-tests drought-window-tests
# The graphics and D-Bus libraries that SDL loads never free some memory. Software rendering avoids
# the graphics drivers, and leaks.txt names the other libraries.
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
export LSAN_OPTIONS=suppressions=$PWD/tools/checks/leaks.txt:print_suppressions=0
# The tests of the manual, the audit's rates and each language's screens are left out, because their
# jobs are large and the other tests run the same code.
test_quietly build-sanitize --exclude-regex 'commands in the manual|^audit rates|^in each language'

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for job in "measure -r all --pieces 300k" "race wormhole-space --games 20k" "bot --games 5" \
  "bot --style stack --games 2 --hold"; do
  read -ra words <<<"$job --seed 3 --format json"
  for build in build build-sanitize; do
    "$build/bin/drought-lab" "${words[@]}" --output "$work/$build.json" 2>/dev/null
  done
  cmp "$work/build.json" "$work/build-sanitize.json"
done
for pair in "build build-sanitize" "build-sanitize build"; do
  read -r player judge <<<"$pair"
  for rules in modern classic; do
    SDL_VIDEODRIVER=dummy timeout 120 "$player/bin/drought" --bot --speed max --mode sprint --rules "$rules" \
      -r optimal --data-dir "$work/data" --record "$work/$player-$rules.replay" &
    until [[ -s $work/$player-$rules.replay ]]; do kill -0 $!; sleep 0.2; done
    kill $!
    wait $!
    "$judge/bin/drought-lab" replay "$work/$player-$rules.replay" | grep -q 'ending: goal'
  done
done
echo "g++ and clang deal the same pieces and verify each other's replays."
