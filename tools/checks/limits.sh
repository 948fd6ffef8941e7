#!/usr/bin/env bash
# Tries each stated limit just past it, and each job at ten times its usual size, under caps on
# memory and time. The build/ folder must already be configured.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
root=$PWD
bin=$root/build/bin
lab=$bin/drought-lab
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing time
build_quietly build drought drought-lab drought-costly-replays || exit
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

failures=0
# check STATUS MEGABYTES COMMAND... counts a failure unless the command exits with that status and
# stays within that memory.
check() {
  local status=0 seconds kilobytes verdict=ok command=$*
  (ulimit -v 4000000 && command time -o usage -f '%e %M' "${@:3}" >/dev/null 2>error) || status=$?
  read -r seconds kilobytes < <(tail -n 1 usage)
  if ((status != $1 || kilobytes > $2 * 1024)); then
    verdict=FAILED
    failures=$((failures + 1))
  fi
  printf '%-6s exit %3d %7s s %5d MB  %s\n' "$verdict" "$status" "$seconds" $((kilobytes / 1024)) "${command##*"$bin"/}"
  [[ $verdict == ok ]] || head -n 2 error
}
# expect STATUS MEGABYTES SECONDS ARGUMENTS... checks a run of the lab, under a time limit.
expect() { check "$1" "$2" timeout "$3" "$lab" "${@:4}"; }
# expect_stop STATUS SIGNAL AFTER_SECONDS PROGRAM ARGUMENTS... signals the program, which then has one
# second to stop.
expect_stop() { check "$1" 200 timeout --preserve-status -k 1 -s "$2" "$3" "$bin/$4" "${@:5}"; }
toml() { printf '%s\n' "${@:2}" >"$1.toml"; }

echo "At each limit, and just past it"
toml bag 'kind="bag"' 'copies=142' 'extras=6'; expect 0 64 20 measure -r bag.toml --pieces 1M --format csv
toml bag 'kind="bag"' 'copies=142' 'extras=7'; expect 2 64 5 measure -r bag.toml
expect 0 100 5 exact -r bag63
toml history 'kind="history"' 'history=6' 'rolls=20'; expect 0 400 30 exact -r history.toml
toml history 'kind="history"' 'history=16' 'rolls=20'; expect 0 100 5 exact -r history.toml
toml history 'kind="history"' 'history=17' 'rolls=2'; expect 2 64 5 measure -r history.toml
toml optimal 'kind="optimal"' 'max_drought=20' 'repeat_rate=0.02'; expect 0 200 30 exact -r optimal.toml
toml optimal 'kind="optimal"' 'max_drought=21'; expect 2 64 5 exact -r optimal.toml
toml rules 'kind="optimal"' 'max_drought=16' 'max_run={SZ=4}' 'max_streak=2'; expect 0 300 30 exact -r rules.toml
toml rules 'kind="optimal"' 'max_drought=20' 'max_run={SZ=4}' 'max_streak=2'; expect 2 100 5 exact -r rules.toml
echo 'function step(s) s[#s + 1] = math.random(7) return "I" end' >wide.lua; expect 2 400 30 exact -r wide.lua
echo 'function step(s) s[#s + 1] = 1 return "I" end' >long.lua; expect 2 400 30 exact -r long.lua
echo 'function step() return math.random() < 0.5 and "I" or "O" end' >slow.lua
expect_stop 130 INT 2 drought-lab measure -r slow.lua --pieces 1G
toml weights 'kind="weighted"' 'weights={I=1,J=1e9}'; expect 0 64 5 exact -r weights.toml
toml weights 'kind="weighted"' 'weights={I=1,J=2e9}'; expect 2 64 5 exact -r weights.toml
expect 0 64 20 exact -r nes --at-least 100000
expect 0 64 20 exact -r nes --at-least 100 --within 1M
expect 2 64 5 exact -r nes --at-least 100000 --within 1M
expect 2 64 5 exact -r nes --at-least 100001
expect 2 64 5 exact -r nes --at-least 13 --within 1000001
expect 2 64 5 measure --pieces 1000000000000001
expect 0 64 20 measure --threads 256
expect 2 64 5 measure --threads 257
toml board 'finish=100000'; expect 0 400 120 race board.toml --plot board.svg
expect 0 100 60 race board.toml --games 10k
toml board 'finish=100001'; expect 2 64 5 race board.toml
toml board 'finish=100000' 'dice="4d20"' 'again_on=42' 'restart_after=100'; expect 0 700 60 race board.toml
toml board 'finish=100000' 'occupied="swap"' 'hold=[7]'; expect 0 100 60 race board.toml
toml board 'finish=600' 'occupied="send-home"'; expect 0 400 60 race board.toml --exact
toml board 'finish=20000' 'dice="4d20"' "repeat_move=[$(seq -s, 10000)]"; expect 0 400 60 race board.toml
toml board 'finish=20000' "repeat_move=[$(seq -s, 10001)]"; expect 2 64 5 race board.toml
expect 0 64 10 race goose --at-least 1M
expect 2 64 5 race goose --at-least 1000001
expect 2 64 5 race goose,goose,goose,goose,goose,goose,goose,goose,goose
expect 2 64 5 race merry-journey --players 9
expect 2 64 5 race merry-journey --games 1000000000001
expect 0 64 20 bot --board 16x40 --games 2 --max-lines 10k
expect 0 64 20 bot --style stack --board 16x40 --previews 6 --hold --games 2
expect 0 16 120 bot -r uniform --board 4x4 --games 10M
expect 0 64 120 bot --rules classic -r nes --games 200 --record classic
expect 0 64 120 review classic
expect 0 100 120 bot --rules classic -r bag7 --games 1 --level 0 --taps 30 --max-lines 7900 --seed 1 --record long
expect 0 100 60 review long
expect 2 64 5 bot --rules classic --taps 31
expect 2 64 5 bot --board 17x40
expect 2 64 5 bot --previews 7
expect 2 64 5 bot --dig 1000001
expect 0 64 120 bot --dig 20k --previews 2 --hold --holes holes-jstris --games 1
expect 2 64 5 bot --games 10000001
truncate -s $((2 ** 20 + 1)) big.toml; expect 2 64 5 race big.toml
truncate -s $((2 ** 28 + 1)) big.txt; expect 2 64 5 audit big.txt; expect 2 64 5 replay big.txt
head -c $((2 ** 28 + 1)) <(yes IJLOSTZ) | gzip -1 >bomb.gz
expect 2 64 5 audit bomb.gz

export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
for size in 1 10; do
  echo "Small files that ask for huge jobs, at $size times their size"
  "$bin/drought-costly-replays" "$size" || exit
  expect 2 64 10 replay ages.replay
  expect 2 64 10 audit ages.replay
  check 2 64 timeout 10 "$bin/drought" --replay ages.replay
  expect 2 64 10 review ages.replay
  expect 0 64 10 replay idle.replay
  expect 0 64 20 review idle.replay
  expect 0 64 10 replay unused-designs.replay
  expect 2 200 10 replay used-designs.replay
  expect 0 200 10 replay switches.replay
  expect 0 200 10 replay switches.replay --format json
  expect 0 200 60 review switches.replay
  expect $((size > 1 ? 2 : 0)) 200 10 audit switches.replay --format json
  expect_stop 0 TERM 3 drought --replay switches.replay --speed max --data-dir data

  mkdir -p "many-$size/randomizers"
  for ((copy = 0; copy < 30 * size; copy++)); do
    toml "many-$size/randomizers/$copy" 'kind="optimal"' 'max_drought=20' 'repeat_rate=0.5'
  done
  toml "many-$size/settings" 'format=1' 'favourites=["0.toml", "1.toml", "2.toml", "3.toml"]'
  expect_stop 0 TERM 1 drought --data-dir "many-$size"

  toml extras 'kind="bag"' "extras=$((993 * size))"
  expect $((size > 1 ? 2 : 0)) 200 10 measure -r extras.toml --pieces 1k
  toml snake "finish=$((100000 * size))" '[arrows]' "$((100000 * size - 1))=1"
  expect $((size > 1 ? 2 : 0)) 200 10 race snake.toml
  toml arrows "finish=$((10000 * size))" '[arrows]' \
    "$(seq 25 50 $((10000 * size - 50)) | awk '{ print $1 "=" $1 + (NR % 2 ? 7 : -9) }')"
  expect $((size > 1 ? 2 : 0)) 200 10 race arrows.toml --what-if

  { echo '{"notes": ['; yes '{"a": 1},' | head -n $((250000 * size)); echo '{"sequence": "IJL"}]}'; } >objects.json
  expect 0 64 10 audit objects.json
done

echo "Stopping"
toml snake 'finish=100000' '[arrows]' '99999=1'
toml extras 'kind="bag"' 'extras=993'
"$bin/drought-costly-replays" 1 || exit
for signal in INT TERM; do
  killed=$((128 + $(kill -l "$signal")))
  expect_stop "$killed" "$signal" 1 drought-lab replay ages.replay --trust
  expect_stop "$killed" "$signal" 1 drought-lab exact -r extras.toml
  expect_stop "$killed" "$signal" 1 drought-lab race snake.toml
  expect_stop 130 "$signal" 1 drought-lab race snake.toml --games 1M --plot snake.svg
  expect_stop 130 "$signal" 1 drought-lab race goose,goose --players 8 --games 1G --plot goose.svg
  expect_stop 130 "$signal" 3 drought-lab race arrows.toml --games 10 --what-if
  expect_stop 130 "$signal" 1 drought-lab measure -r extras.toml --pieces 1e15 --plot extras.svg
  expect_stop 130 "$signal" 0.3 drought-lab measure -r many-1/randomizers/0.toml --pieces 1e15
  expect_stop 130 "$signal" 1 drought-lab bot --board 16x40 --max-lines 1e12
done

echo "Waits and logs"
loot=$root/assets/scripts/loot.lua
expect 0 64 2 until -r "$loot" --piece featured --copies 7
expect 0 64 2 until -r "$loot" --piece featured --copies 100 --format json
expect 0 100 10 until -r "$loot" --piece featured --copies 10000
expect 2 64 2 until -r "$loot" --piece featured --copies 10001
expect 0 200 30 until -r "$loot" --piece epic --copies 10000
expect 0 64 30 until -r "$loot" --piece featured --after 'common/rare/epic x50 featured x99950'
expect 2 64 2 until -r "$loot" --piece featured --after 'featured x100001'
expect 2 64 2 until -r "$loot" --piece featured --sweep base=0..1 --steps 1001
cat >twelve.lua <<'SCRIPT'
symbols = { "miss", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12 }
function step(state)
  state.pulls = (state.pulls or 0) + 1
  if not chance(math.min(1, 0.006 + 0.06 * math.max(0, state.pulls - 73))) then return "miss" end
  state.pulls = nil
  return math.random(12)
end
SCRIPT
for copies in 1 3; do expect 0 200 20 until -r twelve.lua --piece "$(seq -s, 12)" --all --copies "$copies"; done
expect 0 64 5 until -r "$root/tests/fixtures/dice-deck-36.toml" --all
toml lottery 'kind="weighted"' 'symbols="WL"' 'weights={W=1,L=1e9}'
expect 0 64 5 until -r lottery.toml --piece W --copies 3
expect 0 200 10 until -r lottery.toml --piece W --copies 100 --format json
expect 2 200 10 until -r lottery.toml --piece W --copies 10000
toml prizes 'kind="weighted"' 'symbols="ABCDEFGHIJKLMNOPQRSTUVWXYZ"' \
  "weights={$(printf '%s\n' {A..Z} | awk '{ print $1 "=" NR }' | paste -sd,)}"
expect 0 400 20 until -r prizes.toml --all
for players in 20000 200000 200001; do
  "$lab" sequence -r "$loot" --seed 1 --count $((50 * players)) | tr ' ' '\n' |
    awk 'BEGIN { print "player,pull,drop" } { print int((NR - 1) / 50) "," (NR - 1) % 50 + 1 "," $1 }' >drops.csv
  expect $((players > 200000 ? 2 : 0)) 300 60 audit drops.csv -r "$loot"
done
expect_stop 130 INT 1 drought-lab audit drops.csv -r "$loot"
expect_stop 130 INT 1 drought-lab until -r "$loot" --piece epic --copies 10000
expect_stop 130 INT 1 drought-lab until -r tgm3 --players 100M
expect_stop 130 INT 1 drought-lab until -r "$loot" --piece featured --sweep base=0..1 --steps 1000

echo "Ten times the usual size"
expect 0 64 60 measure --pieces 1G
expect 0 64 120 measure -r all --pieces 200M
expect 0 64 120 measure -r bag7 --pieces 50G
expect 0 64 60 race big-space-journey --games 10M
expect 0 64 300 bot --games 5000
for count in 1M 10M 100M; do
  "$lab" sequence -r nes --seed 1 --count "$count" -o "$count.txt"
  expect 0 80 300 audit "$count.txt" --plot audit.svg
done
for name in bag7 tgm3; do
  "$lab" sequence -r "$name" --seed 1 --count 10M -o "$name.txt"
  expect 0 80 60 audit "$name.txt"
done
fold -w 10000 10M.txt >games.txt; expect 0 128 60 audit games.txt --layout rows
# This TETR.IO match is 2 MB long: it has 15 rounds for two players, with 900 key presses each.
jq -nc '{replay: {rounds: [range(15) as $round | [range(2) as $player | {replay: {
  events: [range(900) | {frame: ., type: "keydown", data: {key: "moveLeft", subframe: 0.5}}],
  options: {seed: ($round + 1)}, results: {stats: {piecesplaced: (150 + $round + $player)}}}}]]}}' >match.ttrm
expect 0 64 5 audit match.ttrm
exit $((failures > 0))
