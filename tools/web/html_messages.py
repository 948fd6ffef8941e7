"""Prints the messages of some HTML files as entries of a gettext template.

A message is an attribute that people read, or a run of text with the inline elements that are in it.
game/web/page/page-language.js finds the same ones in the browser. In the HTML:

  <b data-value="die.six">     stands in a message as {die_six}
  data-context="..."           gives a context to every message within the element
  translate="no"               leaves the element alone
  <!-- Translators: ... -->    is a note on the next message
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby
from pathlib import Path

ATTRIBUTES = ("aria-label", "placeholder", "label", "title", "alt")
INLINE = ("a", "b", "code", "em")
LEFT_ALONE = ("head", "script", "noscript", "code")


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    children: list["Element | str"] = field(default_factory=list)


class Tree(HTMLParser):
    """Reads HTML in which every element is closed. A comment becomes an element with the tag "!"."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.open = [Element("", {})]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if self.open.pop().tag != tag:
            sys.exit(f"line {self.getpos()[0]}: an element before </{tag}> is not closed")

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        self.open[-1].children.append(Element("!", {"text": " ".join(data.split())}))


def is_words(node: Element | str) -> bool:
    return isinstance(node, str) and node.strip() != ""


def as_message(node: Element | str) -> str:
    if isinstance(node, str):
        return node
    if "data-value" in node.attributes:
        return "{" + node.attributes["data-value"].replace(".", "_") + "}"
    return f"<{node.tag}>{''.join(map(as_message, node.children))}</{node.tag}>"


def messages_in(element: Element, context: str, notes: list[str]) -> Iterator[tuple[str, str]]:
    """Yields the context and the English of each message, and adds the notes that it passes to `notes`."""
    if element.tag in LEFT_ALONE or element.attributes.get("translate") == "no":
        return
    if element.tag == "!" and element.attributes["text"].startswith("Translators:"):
        notes.append(element.attributes["text"])
    context = element.attributes.get("data-context", context)
    for name in ATTRIBUTES:
        yield context, element.attributes.get(name, "")
    inline = INLINE if any(map(is_words, element.children)) else ()
    for in_run, group in groupby(element.children, lambda node: isinstance(node, str) or node.tag in inline):
        nodes = list(group)
        if not in_run:
            for node in nodes:
                assert isinstance(node, Element)
                yield from messages_in(node, context, notes)
        elif any(map(is_words, nodes)):
            yield context, re.sub("[ \n]+", " ", "".join(map(as_message, nodes))).strip()


def print_messages(path: str) -> None:
    notes: list[str] = []
    for context, english in messages_in(Tree(Path(path).read_text("utf-8")).open[0], "", notes):
        if not any(map(str.isalpha, english)):
            continue
        print(*(f"#. {note}\n" for note in notes), f"#: {path}", sep="")
        if context:
            print("msgctxt", json.dumps(context, ensure_ascii=False))
        print("msgid", json.dumps(english, ensure_ascii=False), end='\nmsgstr ""\n\n')
        notes.clear()


for argument in sys.argv[1:]:
    print_messages(argument)
