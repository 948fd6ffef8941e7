#!/usr/bin/env bash
# Runs the manual. A block marked "toml NAME", "lua NAME" or "text NAME" is saved as that file, and each line of
# an "sh" block that starts with drought-lab is run. Takes the programs' folder.
set -euo pipefail
export PATH=$1:$PATH
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root/tests/fixtures/format-1/modern.replay" game.replay
cp -r "$root/assets" .

awk '/^```(toml|lua|text) / { file = $2; next }
     /^```sh$/ { shell = 1; next }
     /^```/ { file = ""; shell = 0 }
     file { print > file }
     shell && /^drought-lab / { print > "commands" }' "$root/README.md" "$root"/docs/*.md

count=0
while IFS= read -r command; do
  echo "$command"
  bash -o pipefail -c "$command" >/dev/null </dev/null
  count=$((count + 1))
done <commands
((count >= 15))

# Every flag that the manual gives the game is one that it has.
if [[ -x $1/drought ]]; then
  help=$(drought --help)
  grep -ohE -- '--[a-z][a-z-]+' "$root"/docs/{playing,practice}.md | sort -u | while read -r flag; do
    [[ $help == *"$flag"* ]] || { echo "the manual mentions $flag" >&2 && exit 1; }
  done
fi
