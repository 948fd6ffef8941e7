#!/usr/bin/env bash
# Runs the tests of threaded code, and then the real game, under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"

cmake --preset sanitize -B build-threads -DDROUGHT_GAME=ON -DCMAKE_CXX_FLAGS=-fsanitize=thread >/dev/null
build_quietly build-threads drought drought-tests
export TSAN_OPTIONS=halt_on_error=1
for tests in '*any thread count*' 'a job*' 'what-if*' 'threads that*' '[#forecast_test]' '[#saver_test]'; do
  # Catch2 2 succeeds when no test has the name, so its last line is what counts.
  build-threads/bin/drought-tests --filenames-as-tags "$tests" | tee -a /dev/stderr | grep 'All tests passed' >/dev/null
done

# The tests of the screens run their tasks in turn, as a page does. Only the real game gives each a thread.
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 SDL_AUDIODRIVER=dummy
xvfb-run -a -s "-screen 0 1280x720x24 -noreset" tests/game/app/end_to_end.sh build-threads/bin
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# The bot plays through to the results, which start a review, while the overlay solves a script.
SDL_VIDEODRIVER=dummy timeout --preserve-status 40 build-threads/bin/drought --bot --speed max --mode marathon \
  -r assets/scripts/no-echo.lua --seed 1 --data-dir "$work" --record "$work/game.replay"
build-threads/bin/drought-lab replay "$work/game.replay" | grep 'ending: goal'
echo "ThreadSanitizer found no race."
