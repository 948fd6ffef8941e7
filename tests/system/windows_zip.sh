#!/usr/bin/env bash
# Uses the Windows zip under wine, as a player would. tools/checks/windows.sh gives it a display, and a
# Windows of its own.
# Usage: windows_zip.sh ZIP LINUX_PROGRAMS_FOLDER
set -euo pipefail
lab=$(realpath "$2")/drought-lab
fixtures=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../fixtures")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unzip -q "$1" -d "$work/Игры 遊び"
cd "$work/Игры 遊び/Drought"

expect() {
  if [[ $2 != "$3" ]]; then
    echo "$1: expected '$3', got '$2'" >&2
    exit 1
  fi
}

objdump=x86_64-w64-mingw32-objdump
own='^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$'
expect "DLLs that Windows lacks" "$($objdump -p ./*.exe | sed -n 's/.*DLL Name: //p' | grep -viE "$own")" ""
expect "the game's subsystem" "$($objdump -p drought.exe | grep -c 'Subsystem.*Windows GUI')" 1
expect "the game's icons" "$(wrestool --list --type=group_icon drought.exe | wc -l)" 1
grep -qi 'open font license' notices/fonts-play.txt

# same ARGUMENT... checks that the lab prints the same bytes as on Linux.
same() {
  "$lab" "$@" >"$work/linux"
  WINEDEBUG=fixme-all wine drought-lab.exe "$@" >"$work/windows" 2>"$work/error" ||
    expect "drought-lab $*" "status $?: $(<"$work/error")" "success"
  expect "drought-lab $*" "$(diff "$work/linux" "$work/windows" | head -c 600)" ""
}
for name in $("$lab" list --format json | jq -r '.results[].randomizer') assets/scripts/*.lua; do
  same sequence -r "$name" --seed 7 --count 100k
done
for replay in "$fixtures"/format-*/*.replay; do same replay "$replay"; done
same exact -r uniform,nes,bag7,optimal
same until -r assets/scripts/loot.lua --piece featured
same race goose
same bot --style stack -r uniform,bag7 --seed 1 --games 20

windows() { xdotool search --onlyvisible --name '^Drought$' || true; }
# await DESCRIPTION WANTED COMMAND... waits for the command to print what is wanted.
await() {
  for ((i = 0; i < 300; i++)); do
    [[ $("${@:3}" 2>/dev/null) != "$2" ]] || return 0
    sleep 0.2
  done
  expect "$1" "$("${@:3}")" "$2"
}
count() { "$@" | wc -l; }
# launch ARGUMENT... starts a game, and gives its window the keyboard.
launch() {
  local before
  before=$(windows)
  wine drought.exe --language en --window 800x450 "$@" &
  await "windows" $(($(wc -w <<<"$before") + 1)) count windows
  sleep 2
  window=$(windows | grep -vxF "$before")
  xdotool windowfocus --sync "$window"
}
drop() { for ((n = 0; n < $1; n++)); do xdotool key --delay 40 Left x space; done; }
data=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming | tr ' ' '\n' | grep -v Public)/drought
rm -rf "$data"
saved_pieces() {
  for file in "$data/$1"/*.replay; do "$lab" replay "$file" --format json; done |
    jq -s -c 'map(.results[0] | select(.verified) | .pieces) | sort'
}

# Two games run at once in the user's folder. Each keeps its own saved game, through a kill.
launch --play --mode zen --seed 7
drop 5
await "the first saved game" "[6]" saved_pieces unfinished
launch --play --mode zen --seed 8
drop 3
await "both saved games" "[4,6]" saved_pieces unfinished
wine taskkill /f /im drought.exe >/dev/null
await "windows after the kill" 0 count windows
expect "files after the kill" "$(find "$data" -type f | wc -l)" 2

launch --play --mode zen --seed 7 --telemetry "итоги 日本.json" --record "игра.replay"
drop 10
xdotool key --delay 40 Tab
drop 12
wine taskkill /im drought.exe >/dev/null # This asks it to close, as the window's own button does.
wait $!
expect "segments" "$(jq -r '[.results[] | "\(.randomizer) \(.pieces)"] | join(", ")' "итоги 日本.json")" "bag7 14, uniform 9"
expect "the bag's pieces" "$(jq -r '.results[0].sequence' "итоги 日本.json")" "$("$lab" sequence -r bag7 --seed 7 --count 14)"
expect "the replay, on Linux" "$("$lab" replay игра.replay --format json | jq '.results[0].verified')" true
