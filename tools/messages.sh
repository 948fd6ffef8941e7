#!/usr/bin/env bash
# Gathers every message of the game and the site into assets/languages/drought.pot, and brings each
# language's .po file up to date with it. With --check, it changes nothing, and fails if the template
# is out of date, or if a translation is missing, stale or has the wrong values.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export LC_ALL=C.UTF-8
folder=assets/languages
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

extract() {
  xgettext --from-code=UTF-8 --add-comments=Translators: --add-location=file --force-po --keyword= "$@"
}

from_code() {
  find game randomizers tools -name node_modules -prune -o -name '*.[ch]pp' -print | sort |
    extract --language=C++ --keyword={tr,marked,tr_n:1\,2,tr_in:1c\,2,marked_in:1c\,2,tr_n_in:1c\,2\,3} \
      --files-from=- --output=-
}

# xgettext cannot read all of TypeScript, so the lab's script has its messages in one plain file.
from_pages() {
  extract --language=JavaScript --keyword={tr,tr_n:1\,2,tr_in:1c\,2} --output=- \
    game/web/page/*.js tools/lab/web/page/words.ts
  echo
  python3 tools/web/html_messages.py game/web/page/index.html tools/lab/web/page/lab.html
}

# from_assets KEYS FILE... gives the values of those keys of built-in files.
from_assets() {
  grep -HE "^($1) = \"" "${@:2}" | sed -E 's/^([^:]+):([a-z]+) = (".*")$/#. This is the \2 of a built-in file.\n#: \1\nmsgctxt "built-in"\nmsgid \3\nmsgstr ""\n/'
}

# Marks each message that names a value, so that msgfmt and editors check the translation's values.
flag_values() {
  awk -v RS= -v ORS='\n\n' '{
    sub(/\n#, [^\n]*/, "")
    if (match($0, /\nmsg(ctxt|id) /) && substr($0, RSTART) ~ /[{][a-z_0-9]+[}]/)
      sub(/\nmsg(ctxt|id) /, "\n#, python-brace-format&")
    print
  }'
}

template() {
  cat <<'HEADER'
# The messages of Drought's game and site. tools/messages.sh writes this file.
msgid ""
msgstr ""
"Project-Id-Version: Drought\n"
"POT-Creation-Date: 2027-01-02 00:00+0000\n"
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

HEADER
  {
    from_code
    from_assets 'title|description|source' assets/randomizers/*.toml assets/scripts/*.lua
    from_assets name assets/boards/*.toml
    from_pages
  } | awk -v RS= -v ORS='\n\n' '!/msgid ""\nmsgstr ""\n"Project-Id/'
}

template | msguniq --no-wrap --add-location=file | sed -E '/^#\. #-#-#/d; s/^#\. Translators: /#. /' |
  flag_values | msgcat --no-wrap --add-location=file --output-file="$work/drought.pot" -

merged() { msgmerge --quiet --no-wrap --add-location=file --previous "$1" "$work/drought.pot"; }

if [[ $* != --check ]]; then
  cp "$work/drought.pot" $folder/drought.pot
  for catalogue in "$folder"/*.po; do
    merged "$catalogue" | msgattrib --no-wrap --no-obsolete --output-file="$work/merged.po"
    cp "$work/merged.po" "$catalogue"
    msgfmt --check --statistics --verbose --output-file=/dev/null "$catalogue"
  done
  exit
fi

status=0
complain() { echo "$*" >&2 && status=1; }
diff $folder/drought.pot "$work/drought.pot" >&2 ||
  complain "$folder/drought.pot is out of date. Run tools/messages.sh."
for catalogue in "$folder"/*.po; do
  msgfmt --check --output-file=/dev/null "$catalogue" || complain "$catalogue has a translation that is at fault."
  msgcmp --no-fuzzy-matching "$catalogue" "$work/drought.pot" ||
    complain "$catalogue lacks a translation, or has one that is marked as fuzzy."
  [[ -z $(merged "$catalogue" | msgattrib --only-obsolete | tee "$work/stale.po") ]] ||
    complain "$(cat "$work/stale.po")"$'\n'"$catalogue has messages that are no longer used. Run tools/messages.sh."
done
exit "$status"
