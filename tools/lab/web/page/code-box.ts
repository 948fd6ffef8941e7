// The text editor, which is CodeMirror.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { Annotation, Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { words } from "./words";

/** The colours are those of game/theme/palette.hpp. */
const look = [
  EditorView.theme(
    {
      "&": { background: "#0d1019", color: "#e6ebf5" },
      "&.cm-focused": { outline: "3px solid #2a9bd8" },
      ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
      ".cm-content": { padding: "10px 0", caretColor: "#f5be58" },
      ".cm-gutters": { background: "#0d1019", color: "#8a95af", border: "none" },
      ".faulty": { background: "#6b1d26", textDecoration: "underline wavy #f84654" },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "#56c8e8" },
      { tag: tags.string, color: "#9fdca4" },
      { tag: [tags.number, tags.atom], color: "#f5be58" },
      { tag: tags.comment, color: "#9aa5bf" },
      { tag: [tags.propertyName, tags.standard(tags.variableName)], color: "#cdaef0" },
    ]),
  ),
];

const markLine = StateEffect.define<number | null>();
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return marks.map(changes);
    if (line === null) return Decoration.none;
    const { from } = newDoc.line(Math.min(Math.max(line, 1), newDoc.lines));
    return Decoration.set(Decoration.line({ class: "faulty" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const bySlider = Annotation.define<boolean>();
const grammarOf = (language: string) => StreamLanguage.define(language === "toml" ? toml : lua);
const wording = () => [
  EditorView.contentAttributes.of({
    "aria-label": words.codeLabel,
    "aria-describedby": "code-problem",
  }),
  EditorState.phrases.of({ "Selection deleted": words.selectionDeleted }),
];

export class CodeBox {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #wording = new Compartment();

  constructor(
    parent: HTMLElement,
    readonly onTyped: (code: string) => void,
  ) {
    this.#view = new EditorView({ parent });
  }

  /** Shows other code, with nothing to undo. Tab is left to move the focus. */
  begin(code: string, language: string): void {
    const extensions = [
      look,
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      faultyLine,
      keymap.of([...defaultKeymap, ...historyKeymap]),
      this.#grammar.of(grammarOf(language)),
      EditorView.lineWrapping,
      this.#wording.of(wording()),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(bySlider)))
          this.onTyped(state.doc.toString());
      }),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
  }

  setLanguage(language: string): void {
    this.#view.dispatch({ effects: this.#grammar.reconfigure(grammarOf(language)) });
  }

  translate(): void {
    this.#view.dispatch({ effects: this.#wording.reconfigure(wording()) });
  }

  /** Changes only the part that differs, so that the view does not scroll. */
  rewrite(code: string): void {
    const old = this.#view.state.doc.toString();
    const shorter = Math.min(old.length, code.length);
    let from = 0;
    while (from < shorter && old[from] === code[from]) from += 1;
    let kept = 0;
    while (from + kept < shorter && old.at(-1 - kept) === code.at(-1 - kept)) kept += 1;
    const changes = { from, to: old.length - kept, insert: code.slice(from, code.length - kept) };
    this.#view.dispatch({ changes, annotations: bySlider.of(true) });
  }

  mark(line: number | null): void {
    this.#view.dispatch({ effects: markLine.of(line) });
  }
}
