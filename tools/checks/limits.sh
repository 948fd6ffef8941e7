#!/usr/bin/env bash
# Tries each stated limit just past it, and each job at ten times its usual size, under caps on
# memory and time. Needs a built build/.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
lab=$PWD/build/bin/drought-lab
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing time
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

failures=0
# expect STATUS MEGABYTES SECONDS ARGUMENTS...
expect() {
  local status=0 seconds kilobytes verdict=ok
  (ulimit -v 4000000 && command time -o usage -f '%e %M' timeout "$3" "$lab" "${@:4}" >/dev/null 2>error) || status=$?
  read -r seconds kilobytes < <(tail -n 1 usage)
  if ((status != $1 || kilobytes > $2 * 1024)); then
    verdict=FAILED
    failures=$((failures + 1))
  fi
  printf '%-6s exit %3d %7s s %5d MB  %s\n' "$verdict" "$status" "$seconds" $((kilobytes / 1024)) "${*:4}"
  [[ $verdict == ok ]] || head -n 2 error
}
toml() { printf '%s\n' "${@:2}" >"$1.toml"; }

echo "At each limit, and just past it"
toml bag 'kind="bag"' 'copies=142' 'extras=6' && expect 0 64 20 measure -r bag.toml --pieces 1M --format csv
toml bag 'kind="bag"' 'copies=142' 'extras=7' && expect 2 64 5 measure -r bag.toml
toml history 'kind="history"' 'history=6' 'rolls=20' && expect 0 400 30 exact -r history.toml
toml history 'kind="history"' 'history=7' 'rolls=20' && expect 2 100 5 exact -r history.toml
toml history 'kind="history"' 'history=17' 'rolls=2' && expect 2 64 5 measure -r history.toml
toml optimal 'kind="optimal"' 'max_drought=20' 'repeat_rate=0.02' && expect 0 200 30 exact -r optimal.toml
toml optimal 'kind="optimal"' 'max_drought=21' && expect 2 64 5 exact -r optimal.toml
toml weights 'kind="weighted"' 'weights={I=1,J=1e9}' && expect 0 64 5 exact -r weights.toml
toml weights 'kind="weighted"' 'weights={I=1,J=2e9}' && expect 2 64 5 exact -r weights.toml
expect 0 64 20 exact -r nes --at-least 100000
expect 0 64 20 exact -r nes --at-least 100 --within 1M
expect 2 64 5 exact -r nes --at-least 100000 --within 1M
expect 2 64 5 exact -r nes --at-least 100001
expect 2 64 5 exact -r nes --at-least 13 --within 1000001
expect 2 64 5 measure --pieces 1000000000000001
expect 0 64 20 measure --threads 256
expect 2 64 5 measure --threads 257
toml board 'finish=100000' && expect 0 400 120 race board.toml --plot board.svg
expect 0 100 60 race board.toml --games 10k
toml board 'finish=100001' && expect 2 64 5 race board.toml
expect 2 64 5 race merry-journey --players 9
expect 2 64 5 race merry-journey --games 1000000000001
expect 0 64 20 bot --board 16x40 --games 2 --max-lines 10k
expect 2 64 5 bot --board 17x40
expect 2 64 5 bot --games 10000001
truncate -s $((2 ** 20 + 1)) big.toml && expect 2 64 5 race big.toml
truncate -s $((2 ** 28 + 1)) big.txt && expect 2 64 5 audit big.txt && expect 2 64 5 replay big.txt

echo "Ten times the usual size"
expect 0 64 60 measure --pieces 1G
expect 0 64 120 measure -r all --pieces 200M
expect 0 64 120 measure -r bag7 --pieces 50G
expect 0 64 60 race big-space-journey --games 10M
expect 0 64 300 bot --games 5000
for count in 1M 10M 100M; do
  "$lab" sequence -r nes --seed 1 --count "$count" -o "$count.txt"
  expect 0 64 300 audit "$count.txt" --plot audit.svg
done
exit $((failures > 0))
