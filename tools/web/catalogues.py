"""Usage: catalogues.py FOLDER EARLY_FILES FILES

Writes FOLDER/CODE.json for each language, with the messages of FILES. Prints the list of languages
for an attribute of the page, with the messages of EARLY_FILES. Both are patterns with commas between them,
in which a star does not match a slash.
"""

import gettext
import html
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import TypedDict

LANGUAGES = Path(__file__).parents[2] / "assets/languages"


class Catalogue(TypedDict):
    messages: dict[str, list[str]]
    forms: list[int]


def run(*command: str | Path, given: bytes | None = None) -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def catalogue_of(po: Path, patterns: str) -> Catalogue:
    locations = (f"--location={pattern}" for pattern in patterns.split(","))
    wanted = run("msggrep", "--force-po", *locations, LANGUAGES / "drought.pot")
    merged = run("msgmerge", "--for-msgfmt", "--output-file=-", po, "-", given=wanted)
    compiled = run("msgfmt", "--output-file=-", "-", given=merged)
    if not compiled:
        return {"messages": {}, "forms": []}
    read = gettext.GNUTranslations(io.BytesIO(compiled))
    messages: dict[str, list[str]] = {}
    # Python has no public way to list a catalogue. Each plural form has a key of its own, in order.
    for key, text in vars(read)["_catalog"].items():
        if key:
            messages.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    # From 100 on, a count's last two digits decide its form.
    return {"messages": messages, "forms": [vars(read)["plural"](count) for count in range(200)]}


def first_forms(po: Path, patterns: str) -> dict[str, str]:
    return {key: forms[0] for key, forms in catalogue_of(po, patterns)["messages"].items()}


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


folder, early_files, files = sys.argv[1:]
Path(folder).mkdir(parents=True)
languages = {"en": {"name": "English", "early": {}}}
for po in sorted(LANGUAGES.glob("*.po")):
    Path(folder, f"{po.stem}.json").write_text(as_json(catalogue_of(po, files)), "utf-8")
    about = first_forms(po, "randomizers/language/language.cpp")
    name = about.get("the name of this language\x04English", po.stem)
    languages[po.stem] = {"name": name, "early": first_forms(po, early_files)}
sys.stdout.buffer.write(html.escape(as_json(languages)).encode())
