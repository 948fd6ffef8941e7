#!/usr/bin/env bash
# Plays the page in WebKitGTK, which is Safari's engine. This is a slow check, and no part of CI.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing webkit2gtk-driver xvfb xauth xclip
command -v npm >/dev/null || install_missing nodejs npm

tools/web.sh --build 2>&1 | sed -E '/^\[[0-9]+\/[0-9]+\]/d'
npm ci --prefix tests/web --silent --no-audit --no-fund
xvfb-run -a -s "-screen 0 1280x720x24" node --test-reporter=spec tests/web/webkit.js
echo "The page passed in WebKit."
