#!/usr/bin/env bash
# Includes run one way. A folder may use its own headers and those of the folders named for it, all
# of which must stand above it in this list. Takes another tree's root, to check that one.
set -euo pipefail
cd "${1:-$(dirname "${BASH_SOURCE[0]}")/../..}"

status=0
declare -A listed=([SDL]=1 [imgui]=1)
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
      # These need no other, so any folder may use them.
      *io/bad_input.hpp | *io/asset.hpp | *language/message.hpp) continue ;;
      *'<SDL'*) other=SDL ;;
      *'<imgui'*) other=imgui ;;
      *) other=${header#*[\"<]} && other=${other%/*} ;;
    esac
    [[ " $* " == *" $other "* ]] || complain "$file:$line: $folder may not include $other"
  done < <(grep -HnsoE '^\s*#\s*include\s*("[^"]*|<(SDL|imgui|(game|randomizers|tools|tests)/[^>]*))' \
    "$folder"/*.{cpp,hpp,in})
}

allow randomizers/language
allow randomizers/core
allow randomizers/io randomizers/{language,core}
allow randomizers/io/system randomizers/io
allow randomizers/translations randomizers/{language,io}
base=(randomizers/{language,core,io,translations})
allow randomizers/cli "${base[@]}"
allow randomizers/dealing randomizers/core
allow randomizers/telemetry randomizers/core
allow randomizers/figures randomizers/{core,telemetry}
allow randomizers/exact randomizers/{core,telemetry,figures}
allow randomizers/trackers randomizers/{core,exact}
allow randomizers/script "${base[@]}"
allow randomizers/catalogue "${base[@]}" randomizers/{exact,script}
allow randomizers/kinds randomizers/{core,catalogue,exact,trackers}
allow randomizers/report "${base[@]}" randomizers/figures
allow randomizers/audit "${base[@]}" randomizers/{telemetry,exact,trackers,catalogue}
allow randomizers/audit/logs "${base[@]}" randomizers/{figures,exact,audit}
allow randomizers/audit/wording "${base[@]}" randomizers/{catalogue,audit,audit/logs}

library=("${base[@]}" randomizers/{telemetry,figures,exact,catalogue,report,audit,audit/logs,audit/wording})
allow game/rules
allow game/bot game/rules
allow game/match game/{rules,bot} "${base[@]}" randomizers/{telemetry,catalogue,audit}
allow game/replay game/match "${library[@]}"
allow game/recordings game/rules "${library[@]}" randomizers/cli
allow game/recordings/formats game/{rules,recordings,replay} "${library[@]}"
allow game/recordings/tables game/recordings "${library[@]}"
allow game/review game/{rules,bot,match,recordings} "${library[@]}"
allow game/work game/{rules,match,replay,recordings,review} "${library[@]}" randomizers/dealing
allow game/platform game/work "${base[@]}"
allow game/forecast game/{match,work,platform} "${library[@]}"
allow game/profile game/{rules,match,replay,review,work,platform} "${library[@]}"
allow game/launch game/{rules,recordings} "${base[@]}" randomizers/cli
allow game/theme game/rules "${base[@]}" randomizers/telemetry
allow game/views game/{rules,match,review,profile,theme} "${base[@]}" SDL
allow game/input game/{match,profile,theme,views} "${base[@]}" SDL
allow game/overlay game/{match,forecast,profile,theme} "${library[@]}" SDL imgui
under_screens=(game/{match,replay,recordings,review,work,platform,forecast,profile,theme,views,input})
allow game/screens/parts "${under_screens[@]}" "${library[@]}"
allow game/screens "${under_screens[@]}" game/screens/parts "${library[@]}"
allow game/app "${under_screens[@]}" game/{overlay,screens} "${library[@]}" randomizers/cli SDL
allow game/desktop/platform game/{match,platform} "${base[@]}"
allow game/desktop game/{launch,views,screens,app} "${base[@]}" randomizers/cli SDL
allow game/web/platform game/{replay,work,platform} "${library[@]}"
allow game/web game/{launch,app,web/platform} randomizers/translations

allow tools/jobs randomizers/{io,core,figures}
allow tools/studies tools/jobs game/{rules,bot,match} "${library[@]}"
allow tools/race/board "${library[@]}"
allow tools/race/rules tools/race/board "${library[@]}"
allow tools/race/solve tools/race/{board,rules} "${library[@]}"
allow tools/race/simulate tools/jobs tools/race/{board,rules,solve} "${library[@]}"
race=(tools/race/{board,rules,solve,simulate})
allow tools/race tools/jobs "${race[@]}" "${library[@]}"
allow tools/exports "${library[@]}"
allow tools/api tools/{jobs,studies,race,exports} "${race[@]}" game/{rules,match,replay,recordings,review} "${library[@]}"
allow tools/plots tools/api tools/race/{board,rules} game/review "${library[@]}"
allow tools/lab/ranks tools/jobs
allow tools/lab/tables tools/{api,plots,race/solve} game/review "${library[@]}"
allow tools/lab/page tools/{jobs,race,api,plots,lab/tables} "${race[@]}" "${library[@]}"
allow tools/lab/web tools/lab/page
allow tools/lab tools/{jobs,studies,race,api,plots,lab/ranks,lab/tables} "${race[@]}" \
  game/{match,replay,recordings} "${library[@]}" randomizers/cli
allow tools/tune tools/{jobs,studies} game/{rules,bot} "${library[@]}" randomizers/cli
allow tools/bench tools/studies "${race[@]}" game/{bot,match,replay,review} "${library[@]}"

while read -r folder; do
  [[ -v listed[$folder] ]] || complain "$folder is not listed in tools/checks/includes.sh"
done < <(find game randomizers tools -name '*.[ch]pp' -printf '%h\n' | sort -u)
exit "$status"
