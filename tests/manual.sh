#!/usr/bin/env bash
# Runs the manual's commands, checks its outputs, figures and flags against the programs, and follows
# its links.
# docs/building.md says how a page marks what is to be checked.
# Usage: manual.sh PROGRAMS_FOLDER [--slow] [PAGE...]
set -euo pipefail
programs=$(cd "$1" && pwd)
shift
slow=
[[ ${1:-} != --slow ]] || { slow=$1 && shift; }
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH=$programs:$PATH root work
cd "$root"
manual=(README.md docs/*.md)
pages=("${@:-${manual[@]}}")
cd "$work"
cp "$root/tests/fixtures/format-1/modern.replay" game.replay
cp -r "$root/assets" .
mkdir .results

failures=0
# fail PAGE:LINE MESSAGE... prints a failure and counts it.
fail() {
  printf '%s: %s\n' "$1" "$2" >&2
  (($# < 3)) || printf '%s\n' "${@:3}" >&2
  failures=$((failures + 1))
}

# Prints the name of the file that holds the lab's results for these arguments.
results_file() { echo "$work/.results/$(sha256sum <<<"$*" | cut -c 1-16)"; }

# Prints the lab's JSON for these arguments. Several checks can ask, and the lab runs only once.
results() {
  local file
  file=$(results_file "$@")
  [[ -f $file ]] || { drought-lab "$@" --format json >"$file.part" && mv "$file.part" "$file"; } || return
  cat "$file"
}

# Applies a jq filter, which may use the functions in manual.jq, to the list of results in the lab's JSON.
quote() { jq -r -L "$root/tests" "include \"manual\"; .results | $1"; }
export -f results_file results quote

# run PAGE:LINE SCRIPT leaves what the script prints in $printed, or reports that it failed.
run() {
  printed=$(bash -euo pipefail -c "$2" </dev/null 2>.errors) && return
  fail "$1" "This command failed:" "$2" "$(<.errors)"
  return 1
}

# Squeezes each run of spaces to one, and drops those at the ends of a line.
squeeze() { sed -E 's/[[:space:]]+/ /g; s/^ //; s/ $//'; }

# check_console PAGE:LINE COMMAND SHOWN checks that the command prints the lines that the page shows.
check_console() {
  run "$1" "$2" || return 0
  local pattern='' line newline=$'\n'
  while IFS= read -r line; do
    if [[ $line == '\.\.\.' ]]; then
      pattern+="(.*$newline)?"
    else
      pattern+=${line//'\.\.\.'/"[^$newline]*"}$newline
    fi
  done < <(squeeze <<<"${3%"$newline"}" | sed 's/[[\.*^$+?(){|]/\\&/g')
  [[ $(squeeze <<<"$printed")$newline =~ ^$pattern$ ]] ||
    fail "$1" "The page does not show what this command prints:" "$2" "$(head -n 60 <<<"$printed" | cut -c 1-120)"
}

# check_figures PAGE:LINE SCRIPT TEXT checks that each line that the script prints is in the text.
check_figures() {
  run "$1" "$2" || return 0
  [[ -n $printed ]] || fail "$1" "This check prints nothing."
  local text phrase
  text=" $(tr '\n' ' ' <<<"${3//'**'/}" | squeeze) "
  while IFS= read -r phrase; do
    # A phrase must not be part of a longer number, as 35 is of 2.35 and of 35,000.
    [[ -z $phrase || $text =~ ([^0-9.,-]|[^0-9][.,])"$phrase"([^0-9.,]|[.,][^0-9]) ]] ||
      fail "$1" "The text above this check should say: $phrase"
  done < <(squeeze <<<"$printed")
}

# Prints the flags that a --help text defines, leaving out any that its descriptions only mention.
defined_flags() { grep -oE '^ +(-[-[:alnum:]]+(, *| |$))+' | tr -s ', \n' ' '; }

# Each entry is the flags of `drought`, of one of the lab's commands, or of the whole lab.
declare -A flags=([drought-lab]=$(drought-lab --help | defined_flags))
for command in $(drought-lab --help | sed -nE 's/^  ([a-z]+)  +[A-Z].*/\1/p'); do
  flags[$command]=$(drought-lab "$command" --help | defined_flags)
  flags[drought-lab]+=${flags[$command]}
done
[[ ! -x $programs/drought ]] || flags[drought]=$(drought --help | defined_flags)

# Sets $owners to the programs that a flag on this page may belong to, when no command stands before it.
find_owners() {
  case ${1##*/} in
    for-players.md | playing.md | practice.md) owners=drought ;;
    bot.md | export.md | race.md) owners=${1##*/} && owners=${owners%.md} ;;
    json.md | lab.md | loot.md | randomizers.md) owners=drought-lab ;;
    *) owners="drought drought-lab" ;;
  esac
}

# The manual mentions these flags of other programs with no command before them.
other_programs_flags=" --use-angle "

# check_flag PAGE:LINE FLAG OWNER... checks that at least one of these programs or commands has the flag.
check_flag() {
  local owner
  for owner in "${@:3}"; do
    # The game's flags cannot be checked in a build without the game.
    [[ -v flags[$owner] && ${flags[$owner]} != *" $2 "* ]] || return 0
  done
  fail "$1" "$2 is not in the help of: ${*:3}"
}

# check_flags PAGE:LINE CODE checks the flags in a command line, or in a part of one.
check_flags() {
  local words word owner='' previous=''
  read -ra words <<<"$2"
  for word in "${words[@]}"; do
    if [[ $word =~ ^(--[a-z][-a-z0-9]*|-[a-zA-Z]$) ]]; then
      word=${BASH_REMATCH[1]}
      [[ -n $previous || $other_programs_flags == *" $word "* ]] || owner=$owners
      # shellcheck disable=SC2086 # $owner may be several words.
      [[ -z $owner ]] || check_flag "$1" "$word" $owner
    elif [[ $word == @('|'|'&&'|';') ]]; then
      owner=''
    elif [[ ${word##*/} == drought?(-lab) ]]; then
      owner=${word##*/}
    elif [[ $previous == ?(*drought-lab) && $word =~ ^[a-z]+$ && -v flags[$word] ]]; then
      owner=$word
    fi
    previous=$word
  done
}

# check_prose PAGE:LINE TEXT checks the flags in a paragraph, list or table.
check_prose() {
  [[ $2 == *-* ]] || return 0
  local parts i word words
  IFS='`' read -ra parts <<<"${2//$'\n'/ }"
  for i in "${!parts[@]}"; do
    if ((i % 2 == 1)); then
      check_flags "$1" "${parts[i]}"
    elif [[ ${parts[i]} == *--[a-z]* ]]; then
      IFS=' (' read -ra words <<<"${parts[i]}"
      for word in "${words[@]}"; do check_flags "$1" "$word"; done
    fi
  done
}

# check_block PAGE LINE FENCE BODY checks a fenced block, and adds the lab's lines in an sh block to $commands.
check_block() {
  local number=$2 line where='' command='' shown=''
  [[ $3 == '```'@(sh|console) ]] || return 0
  # An empty prompt is added after the block, to end the output of its last command.
  while read -r line; do
    number=$((number + 1))
    if [[ $3 == '```sh' ]]; then
      check_flags "$1:$number" "$line"
      [[ $line != 'drought-lab '* ]] || commands+=("$1:$number $line")
    elif [[ $line == '$'?( *) ]]; then
      [[ -z $command ]] || check_console "$where" "$command" "$shown"
      where=$1:$number command=${line:2} shown=''
      check_flags "$where" "$command"
    elif [[ -z $command ]]; then
      fail "$1:$number" "A console block must begin with a command, after a dollar sign."
    else
      shown+=$line$'\n'
    fi
  done <<<"$4\$"
}

# Prints the anchor of each heading of a page, as GitHub makes them.
# shellcheck disable=SC2016 # The backticks are fences.
anchors() { sed -nE '/^```/,/^```$/d; s/^#+ //p' "$1" | sed -E 's/.*/\L&/; s/[^[:alnum:] _-]//g; s/ /-/g'; }

# check_links PAGE checks that each link within the project leads to a file, and to a heading in it.
check_links() {
  local number link file
  while IFS=: read -r number link; do
    link=${link:2:-1}
    [[ $link != *://* ]] || continue
    file=$root/$1
    [[ $link == '#'* ]] || file=${file%/*}/${link%%#*}
    [[ -e $file && ($link != *'#'* || $'\n'$(anchors "$file")$'\n' == *$'\n'"${link#*#}"$'\n'*) ]] ||
      fail "$1:$number" "This link leads nowhere: $link"
  done < <(sed -E 's/\x60[^\x60]*\x60//g' "$root/$1" | grep -noE '\]\([^) ]+\)') # This leaves out code.
}

# Splits a page into fenced blocks, comments and runs of prose, and checks each.
check_page() {
  local number=0 start=0 line opening='' body='' above=''
  find_owners "$1"
  while IFS= read -r line; do
    number=$((number + 1))
    if [[ $opening == '```'* && $line == '```' ]]; then
      check_block "$1" "$start" "$opening" "$body"
      above=$body opening='' body=''
    elif [[ $opening == '<!--'* && $line == '-->' ]]; then
      if [[ $opening == '<!-- check' || $slow == --slow ]]; then
        check_figures "$1:$start" "$body" "$above"
        checks=$((checks + 1))
      fi
      opening='' body=''
    elif [[ -z $opening && ($line == '' || $line == '```'* || $line == '<!--'*) ]]; then
      [[ -z $body ]] || { check_prose "$1:$start" "$body" && above=$body; }
      opening=$line body='' start=$number
      [[ $line != '<!--'* || $line == '<!-- '?(slow )check ]] ||
        { fail "$1:$number" 'A comment must open with "<!-- check" or "<!-- slow check" alone on a line.' && opening=''; }
    else
      [[ -n $opening$body ]] || start=$number
      body+=$line$'\n'
    fi
  done < <(cat "$root/$1" && echo)
  [[ -z $opening ]] || fail "$1:$start" "This block is never closed."
}

# The example files are saved first, so that any page can use them.
awk '/^```(toml|lua|python|text) / { file = $2; next }
     /^```/ { file = "" }
     file { print > file }' "${manual[@]/#/$root/}"

commands=()
checks=0
for page in "${pages[@]}"; do check_page "$page"; done
for page in "${pages[@]}" CHANGELOG.md; do check_links "$page"; done

for entry in "${commands[@]}"; do
  read -r where command <<<"$entry"
  read -ra words <<<"${command%%#*}"
  # A command is not run again if a check has run it.
  [[ -f $(results_file "${words[@]:1}") ]] || run "$where" "$command" || true
done

(($# > 0 || (${#commands[@]} >= 15 && checks >= 15))) || fail "${BASH_SOURCE[0]}" "Too few commands or checks were found."
echo "Ran ${#commands[@]} commands and $checks checks of figures. Failures: $failures."
((failures == 0))
