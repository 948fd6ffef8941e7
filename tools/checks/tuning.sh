#!/usr/bin/env bash
# Tunes the stacking bot and trains both value networks afresh, and checks that this gives the
# weights that they have.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}"
cmake --preset default >/dev/null
build_quietly build drought-tune

found=$(build/bin/drought-tune | sed 's/.*= //' | paste -sd,)
tr -d ' \n' <game/bot/stack.hpp | grep -qF "tuned{$found}" || {
  echo "game/bot/stack.hpp should have the weights $found" >&2
  exit 1
}
for rules in classic modern; do
  build/bin/drought-tune --network "$rules" | cmp -s - "assets/networks/$rules.txt" || {
    echo "assets/networks/$rules.txt is not what drought-tune --network $rules gives" >&2
    exit 1
  }
done
echo "Tuning gives the weights that the bots have."
