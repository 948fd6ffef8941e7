#!/usr/bin/env bash
# Plays the real window with real key presses. Needs an X display, and the programs' folder.
set -euo pipefail
bin=$1
work=$(mktemp -d)
trap 'kill "${game:-}" 2>/dev/null || true; rm -rf "$work"' EXIT
unset WAYLAND_DISPLAY
export LANGUAGE=en

expect() {
  if [[ $2 != "$3" ]]; then
    echo "$1: expected '$3', got '$2'" >&2
    exit 1
  fi
}

# A path that cannot be written, or no display, is reported before there is any game.
status=0
"$bin/drought" --play --telemetry "$work/missing/t.json" 2>"$work/error" || status=$?
expect "an unwritable path" "$status $(grep -c 'cannot write' "$work/error")" "1 1"
status=0
env -u DISPLAY "$bin/drought" --data-dir "$work/data" 2>"$work/error" || status=$?
expect "no display" "$status $(grep -c 'no display' "$work/error")" "1 1"

echo IJLOSTZ >"$work/pieces"
status=0
"$bin/drought" --sequence "$work/pieces" --telemetry "$work/./pieces" 2>"$work/error" || status=$?
expect "an output on an input" "$status $(cat "$work/pieces")" "2 IJLOSTZ"

launch() {
  "$bin/drought" "$@" &
  game=$!
  timeout 60 xdotool search --sync --onlyvisible --name '^Drought$' >/dev/null
  sleep 2  # SDL may replace its window as it picks a renderer
  xdotool windowfocus --sync "$(timeout 60 xdotool search --sync --onlyvisible --name '^Drought$')"
}
launch --play --mode zen --seed 7 --data-dir "$work/data" \
  --telemetry "$work/telemetry.json" --record "$work/game.replay"

drop() { for ((i = 0; i < $1; i++)); do xdotool key --delay 15 Left x space; done; }
drop 10
xdotool key --delay 15 Tab
drop 12
# Restarting saves the game, which also shows that every key before it has arrived.
xdotool keydown r sleep 1 keyup r
for ((i = 0; i < 600; i++)); do
  [[ -n $(find "$work/data/replays" -name '*.replay' 2>/dev/null) ]] && break
  sleep 0.1
done
cp "$work/telemetry.json" "$work/game.replay" "$work/data"
sleep 2  # for the countdown
drop 1
sleep 1
kill -TERM "$game"
wait "$game"

field() { jq -r "$1" "$work/data/telemetry.json"; }
expect "segments" "$(field '[.results[] | "\(.randomizer) \(.pieces)"] | join(", ")')" "bag7 14, uniform 9"
expect "the bag's pieces" "$(field '.results[0].sequence')" \
  "$("$bin/drought-lab" sequence -r bag7 --seed 7 --count 14)"
expect "the die's pieces" "$(field '.results[1].sequence')" \
  "$("$bin/drought-lab" sequence -r uniform --seed "$(field '.results[1].seed')" --count 9)"
expect "the replay" "$("$bin/drought-lab" replay "$work/data/game.replay" --format json |
  jq -r '.results[0] | "\(.verified) \(.pieces)"')" "true 23"
expect "games saved on SIGTERM" "$(find "$work/data/unfinished" -name '*.replay' | wc -l)" 1
expect "telemetry on SIGTERM" "$(jq -r '.results[0].randomizer' "$work/telemetry.json")" bag7

# A game that is killed outright is on disk, and Resume carries it on.
await_saved() {
  for ((i = 0; i < 600; i++)); do
    [[ $("$bin/drought-lab" replay "$work"/killed/unfinished/*.replay --format json 2>/dev/null |
      jq '.results[0].pieces') == "$1" ]] && return
    sleep 0.1
  done
  expect "pieces in the saved game" "others" "$1"
}
launch --play --mode zen --seed 7 --data-dir "$work/killed"
drop 5
await_saved 6
kill -KILL "$game"
wait "$game" 2>/dev/null || true
launch --data-dir "$work/killed"
xdotool key Return
sleep 1  # for it to open
xdotool key Return
sleep 2  # for the countdown
drop 3
await_saved 9
kill -TERM "$game"
wait "$game"
expect "files after a kill" "$(find "$work/killed" -type f | wc -l)" 1
