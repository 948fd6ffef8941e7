#!/usr/bin/env bash
# Fuzzes each reader: fuzz.sh [SECONDS [READER...]]. Findings are left in build-fuzz/findings.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing "${build_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
seconds=${1:-180}
readers=("${@:2}")
all=(sequence gzip ngf nestrischamps tetrio fumen well definition script library board replay code settings choices
  records history change backup weights stack-weights log flag params question catalogue plural)
((${#readers[@]} > 0)) || readers=("${all[@]}")

cmake --preset sanitize -B build-fuzz -DDROUGHT_FUZZ=ON -DDROUGHT_GAME=OFF \
  -DCMAKE_CXX_FLAGS_RELEASE="-O1 -gline-tables-only -fsanitize=fuzzer-no-link" >/dev/null
build_quietly build-fuzz drought-fuzz

fixtures=tests/fixtures/format-1
mkdir -p build-fuzz/findings "${all[@]/#/build-fuzz/corpus/}"
cp assets/randomizers/* "$fixtures/randomizer.toml" build-fuzz/corpus/definition
cp assets/scripts/* tests/fixtures/script-1/*.lua build-fuzz/corpus/script
cat >build-fuzz/corpus/script/library <<'SCRIPT'
local t = { 3, 1, x = { 2.5 } }
function step(s)
  s.t, s.u = t, { table.unpack(t), next(t), pcall(error), select(2, xpcall(tostring, print, s)) }
  for k in ("a b"):rep(2):gsub("%s", ","):gmatch("%a+") do s[k] = ("%5s"):format(utf8.char(#k)) end
  s.v = { 2, 1 } table.sort(s.v) table.insert(s.v, 1, table.concat(s.v):find("2") + 0)
  return symbols[math.floor(math.exp(math.random()))]
end
SCRIPT
cp assets/boards/* tests/fixtures/board-1/* build-fuzz/corpus/board
split -l 1 - build-fuzz/corpus/question/ <<'QUESTIONS'
{"ask":"race","atOnce":true,"players":2,"swapped":true,"board":{"finish":20,"dice":[1,-2,3],"arrows":{"3":9}}}
{"ask":"print","board":{"finish":20,"colours":["red","x"],"cards":{"single":2},"pictures":[4],"stuck":[6]}}
{"ask":"game","board":{"start":1,"finish":9,"enter_on":6,"hold":[3],"occupied":"swap"},"seed":"4"}
{"ask":"spoilers","habr":false,"board":{"finish":12,"skip":{"5":2},"restart":[9]},"width":400}
{"ask":"board","text":"finish = 9"}
{"ask":"until","design":{"language":"toml","code":"kind='bag'"},"rivals":["nes"],"copies":"2","each":true,"after":"IJ"}
{"ask":"exact","design":{"code":"symbols='AB' function step() return pick{A=9,B=1} end"},"rivals":["plain chance"],"atLeast":9}
{"ask":"inspect","design":{"language":"toml","code":"kind='bag'\ncopies=1"},"set":{"copies":2}}
{"ask":"essay","toy":"pity","pulls":"60","count":3,"download":"pulls.svg"}
QUESTIONS
msggrep --location='randomizers/language/*' --location=game/screens/settings_screen.cpp assets/languages/ru.po |
  msgfmt --output-file=build-fuzz/corpus/catalogue/seed -
printf 'n%%10==1 && !(n<=4 || n/2>7) ? 0 : n*2+1' >build-fuzz/corpus/plural/seed
for replay in tests/fixtures/format-*/*.replay; do cp "$replay" "build-fuzz/corpus/replay/${replay//\//-}"; done
cp "$fixtures"/settings*.toml build-fuzz/corpus/settings
for format in 1 2 3; do cp "tests/fixtures/choices-$format/choices.toml" "build-fuzz/corpus/choices/$format"; done
for format in 2 3; do cp "tests/fixtures/records-$format/records.toml" "build-fuzz/corpus/records/$format"; done
cp tests/fixtures/note-1/*.note build-fuzz/corpus/change
cp tests/fixtures/history-1/history.txt build-fuzz/corpus/history
cp tests/fixtures/backup-1/*.backup build-fuzz/corpus/backup
cut -d' ' -f1 tests/fixtures/code-*/codes.txt | split -l 1 - build-fuzz/corpus/code/
printf '\0\1\0\4bag7\0\5\1\3\0\0\0\0\0\1\1b\12kind="bag"\5\0' >build-fuzz/corpus/code/unpacked
cp "$fixtures/records.toml" build-fuzz/corpus/records
cat >build-fuzz/corpus/replay/short <<'REPLAY'
# Drought replay
format = 1
rules = "modern"
mode = "zen"
level = 1
previews = 1
seed = "5"
bot = false
sequence = "IJLOSTZ"
moves = '[0]Hh1L(0)9lXx[1]CcAaD9dZzRHhr'
randomizer = { name = "b", definition = 'kind = "bag"' }
handling = {}
switch = [{ name = "n", definition = 'kind = "nes"' }, { name = "w", definition = "kind = 'history'\nhistory = 2" }]
handling_change = [{ das = 0, arr = 0, soft_drop = 0 }]
outcome = { score = 0, lines = 0, pieces = 0, ticks = 99, ending = "quit", hash = "0", checksum = "0" }
REPLAY
sed 's/modern/classic/; s/level = 1/level = 29/' build-fuzz/corpus/replay/short >build-fuzz/corpus/replay/short-classic
printf 'kind="markov"\nfirst={I=1}\n[after]\nI={I=1,J=0.5}\nJ={I=2}\n' >build-fuzz/corpus/definition/markov
printf 'holes = -4\nwells = -1.5\n' >build-fuzz/corpus/weights/seed
printf 'holes = -2000\ntetrises = 3e3\n' >build-fuzz/corpus/stack-weights/seed
printf 'Title\n# note\nIJL, O;s\r\ntz\n' >build-fuzz/corpus/sequence/plain
printf 'n,"piece",next\n1,I,0\n2,"J",1\n' >build-fuzz/corpus/sequence/table
printf '{"format":1,"results":[{"randomizer":"a","sequence":"IJL"}]}' >build-fuzz/corpus/sequence/json
printf 'game,move,piece\na,1,T-piece\na,2,Square\nb,1,\xd0\xa2\n' >build-fuzz/corpus/sequence/games
printf 'Game 1,Game 2\nT,J\nS,\n' >build-fuzz/corpus/sequence/columns
printf 'lost it\nGame #1: TSZ\n\n# Game 2\n1. IJLOSTZ\nAnn,T,S\n' >build-fuzz/corpus/sequence/labels
printf 'randomizer,seed,sequence\nnes,1,TSJTLOZTJ\n' >build-fuzz/corpus/sequence/runs
printf '# Games\n\x60\x60\x60json\n{"sequence":"IJL"} // one\n["T"]\n\x60\x60\x60\n' >build-fuzz/corpus/sequence/fenced
printf 'piece,count\nT,31\nJ,4\nTotal,35\n' >build-fuzz/corpus/sequence/tally
printf 'time,player,pull,drop\n2026-01-02 3:04,a,1,miss\n2026-01-01,b,1,"hit"\n2026-01-03,a,3,10\n' >build-fuzz/corpus/log/table
printf 'Title\nAnn: hit miss 7\n\nPlayer 2\nBo,miss,hit\n' >build-fuzz/corpus/log/lines
printf '{"sequence":["hit",10]}' >build-fuzz/corpus/log/json
printf '%s\n' '0miss x20, hit' '1IJ x3' '2a=1,b=2.5%' '3a=0..1e3' | split -l 1 - build-fuzz/corpus/flag/
printf 'params = { a = 1, ["b"] = math.min(1, 2), --[=[ } ]=] c = "\\"" }\nfunction step() return "I" end' >build-fuzz/corpus/params/script
printf 'kind="markov"\nfirst={I=1}\n[after]\nI={I=1,J=0.5} # é\nJ.I=2\n' >build-fuzz/corpus/params/toml
gzip -n <build-fuzz/corpus/sequence/games | tail -c +3 >build-fuzz/corpus/gzip/seed
head -c 730 /dev/zero >build-fuzz/corpus/ngf/seed
printf '"TZIT"' >build-fuzz/corpus/nestrischamps/seed
record='"options":{"seed":42,"bagtype":"7-bag","no_szo":false,"map":""},"stats":{"piecesplaced":5,"holds":1}'
events='"events":[{"type":"keydown","data":{"key":"undo"}},{"type":"end","data":{"export":{'$record',"game":{"bag":["i","j"]}}}}]'
printf '"endcontext":[],"data":[{"replays":[{%s},{%s}]}]' "$events" "$events" >build-fuzz/corpus/tetrio/old
printf '"replay":{"rounds":[[{"username":"a","replay":{%s,"results":{%s},%s}}]]}' "$record" "$record" "$events" \
  >build-fuzz/corpus/tetrio/new
printf '5@vhBxOYWAFLDmClcJSAVDEHBEooRBUoAVBJHBAA1wB' >build-fuzz/corpus/fumen/seed
printf '# A well\nTTT.......\n|XXIJLOSZ.X|\n' >build-fuzz/corpus/well/text
cp tests/fixtures/recordings/board-and-quiz.fumen build-fuzz/corpus/well

for reader in "${readers[@]}"; do
  echo "Fuzzing $reader for $seconds s"
  DROUGHT_READER=$reader build-fuzz/bin/drought-fuzz "build-fuzz/corpus/$reader" -max_total_time="$seconds" \
    -timeout=60 -artifact_prefix="build-fuzz/findings/$reader-" 2>&1 | grep -vE '^(#|INFO|"|\s+NEW_FUNC)'
done
