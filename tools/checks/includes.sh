#!/usr/bin/env bash
# Includes run one way: each folder may use its own headers and those of the folders listed for it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

status=0
allow() {
  local folder=$1 pattern
  pattern=$(IFS='|' && echo "$*")
  if grep -rnE '^#include ("|<(SDL|imgui))' "$folder" | grep -vE "#include [\"<]($pattern)"; then
    echo "^ $folder may include only: $*" >&2
    status=1
  fi
}

allow randomizers
allow game/rules
allow game/cli randomizers
allow game/bot game/rules
allow game/play game/bot game/rules randomizers
allow game/sequences game/play randomizers
allow game/theme game/rules randomizers
allow game/screen game/theme game/play game/rules randomizers SDL
allow game/overlay game/theme game/play game/rules randomizers SDL imgui
allow game/app game/screen game/overlay game/cli game/sequences game/play randomizers SDL
allow tools/jobs game/bot randomizers
allow tools/race tools/jobs randomizers
allow tools/audit randomizers
allow tools game/bot game/cli game/sequences game/play game/rules randomizers
exit "$status"
