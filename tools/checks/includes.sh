#!/usr/bin/env bash
# Includes run one way. A folder may use its own headers and those of the folders named for it, all
# of which must stand above it in this list. Takes another tree's root, to check that one.
set -euo pipefail
cd "${1:-$(dirname "${BASH_SOURCE[0]}")/../..}"

status=0
declare -A listed=([SDL]=1 [imgui]=1 [randomizers/core]=1 [randomizers/cli]=1)
complain() { echo "$*" >&2 && status=1; }

# allow FOLDER [OTHER...]
allow() {
  local folder=$1 other file line header
  for other in "${@:2}"; do
    [[ -v listed[$other] ]] || complain "$folder names $other, which is not listed above it"
  done
  listed[$folder]=1
  while IFS=: read -r file line header; do
    case $header in
      *'<SDL'*) other=SDL ;;
      *'<imgui'*) other=imgui ;;
      *) other=${header#*[\"<]} && other=${other%/*} ;;
    esac
    [[ " $* " == *" $other "* ]] || complain "$file:$line: $folder may not include $other"
  done < <(grep -HnsoE '^\s*#\s*include\s*("[^"]*|<(SDL|imgui|(game|randomizers|tools|tests)/[^>]*))' \
    "$folder"/*.{cpp,hpp,in})
}

base=(randomizers/{io,core,cli})
allow randomizers/io randomizers/{core,cli}
allow randomizers/core randomizers/io
allow randomizers/cli "${base[@]}"
allow randomizers/dealing randomizers/core
allow randomizers/telemetry randomizers/core
allow randomizers/figures randomizers/{core,telemetry}
allow randomizers/exact randomizers/{io,core,telemetry,figures}
allow randomizers/trackers randomizers/{core,exact}
allow randomizers/script "${base[@]}"
allow randomizers/catalogue "${base[@]}" randomizers/{exact,script}
allow randomizers/kinds randomizers/{core,catalogue,exact,trackers}
allow randomizers/report randomizers/{core,io,figures}
allow randomizers/audit "${base[@]}" randomizers/{telemetry,exact,trackers,catalogue}

library=("${base[@]}" randomizers/{telemetry,figures,exact,catalogue,report,audit})
allow game/rules
allow game/bot game/rules
allow game/match game/{rules,bot} randomizers/{core,io,telemetry,catalogue}
allow game/replay game/{rules,match} "${library[@]}"
allow game/recordings game/{match,replay} "${library[@]}" randomizers/cli
allow game/work game/{match,replay,recordings} "${library[@]}" randomizers/dealing
allow game/platform game/work "${base[@]}"
allow game/forecast game/{match,work,platform} "${library[@]}"
allow game/profile game/{rules,match,replay,platform} "${library[@]}"
allow game/session game/{rules,match,replay,recordings,work,platform,profile} "${library[@]}"
allow game/lessons game/{work,platform,profile,session} "${library[@]}"
allow game/launch game/{bot,match,recordings,work,platform,session} "${library[@]}" randomizers/cli
allow game/theme game/rules randomizers/{io,core,telemetry}
allow game/views game/{rules,match,profile,theme} "${base[@]}" SDL
allow game/overlay game/{match,forecast,profile,session,theme} "${library[@]}" SDL imgui
allow game/app game/{rules,match,replay,platform,profile,session,lessons,views,overlay} "${library[@]}" SDL
allow game/desktop/platform game/{match,platform} "${base[@]}"
allow game/desktop game/{session,launch,views,app} "${base[@]}" SDL
allow game/web/platform game/{recordings,work,platform} "${library[@]}"
allow game/web game/{launch,app,web/platform}

allow tools/jobs "${base[@]}"
allow tools/studies tools/jobs game/bot "${library[@]}"
allow tools/race tools/jobs "${library[@]}"
allow tools/exports "${library[@]}"
allow tools/lab/output tools/jobs "${base[@]}" randomizers/{report,cli}
allow tools/lab/reports tools/{lab/output,race,studies} game/{match,replay} "${library[@]}"
allow tools/lab tools/{jobs,lab/output,lab/reports,race,studies,exports} game/{recordings,replay} \
  "${library[@]}" randomizers/cli
allow tools/tune tools/{jobs,studies} "${library[@]}" randomizers/cli
allow tools/bench tools/{race,studies} game/{bot,match,replay} "${library[@]}"

while read -r folder; do
  [[ -v listed[$folder] ]] || complain "$folder is not listed in tools/checks/includes.sh"
done < <(find game randomizers tools -name '*.[ch]pp' -printf '%h\n' | sort -u)
exit "$status"
