// The form that says what to ask about a randomizer, and what to compare it with.
import type { Question } from "./channel";
import { button, type Control, fill, find, make, showOnly, valueIn } from "./dom";
import { pickFile } from "./files";
import { plainCount, showNumber } from "./numbers";
import { words } from "./words";

export const firstQuestions = {
  ask: "exact",
  rivals: ["uniform", "bag7", "plain chance", "holes-even"],
  piece: "",
  atLeast: "",
  copies: "",
  within: "",
  after: "",
  each: false,
  draws: "",
  fromStart: false,
  placed: false,
  column: "",
  gameColumn: "",
  layout: "",
  order: "",
  to: "js",
};
export type Questions = typeof firstQuestions;

export interface Symbols {
  symbols: string[];
  tetrominoes: boolean;
  /** A label is what the charts call the rival. */
  rivals: { name: string; title: string; label: string }[];
}

const fieldsOf: Record<string, (keyof Questions)[]> = {
  exact: ["rivals", "piece", "atLeast"],
  until: ["rivals", "piece", "copies", "within", "after", "each"],
  audit: ["draws", "fromStart", "placed", "column", "gameColumn", "layout", "order"],
  export: ["to"],
};
const largestRecording = 32 << 20;

export class QuestionForm {
  questions = structuredClone(firstQuestions);
  /** A file to audit is too large for a link, and so is no part of the questions. */
  recording?: { name: string; bytes: Uint8Array };
  readonly #form = find<HTMLFormElement>("#asked");
  #offered = false;
  #symbols: Symbols = { symbols: [], tetrominoes: true, rivals: [] };

  constructor(readonly onChanged: (field: string) => void) {
    this.#form.oninput = ({ target }) => {
      const control = target as Control;
      if (control.id === "add-rival")
        this.set({ rivals: [...this.questions.rivals, control.value] });
      else if (control.inputMode === "numeric")
        this.set({ [control.name]: plainCount(control.value) });
      else this.set({ [control.name]: valueIn(control) });
    };
    find("#open-draws").onclick = () =>
      pickFile(largestRecording, (name, bytes) => {
        this.recording = { name, bytes };
        this.draw();
        onChanged("recording");
      });
  }

  get question(): Question {
    const { ask } = this.questions;
    const fields = Object.fromEntries(fieldsOf[ask].map((key) => [key, this.questions[key]]));
    return { ask, ...fields, fileName: this.recording?.name };
  }

  begin(questions: Questions): void {
    const ask = Object.hasOwn(fieldsOf, questions.ask) ? questions.ask : firstQuestions.ask;
    this.questions = { ...questions, ask };
    this.recording = undefined;
    this.#offered = false;
    this.draw();
  }

  set(changes: Partial<Questions>): void {
    Object.assign(this.questions, changes);
    if ("draws" in changes) this.recording = undefined;
    this.draw();
    this.onChanged(Object.keys(changes)[0]);
  }

  /** Takes the symbols of the design. Returns true if it has lost some, and so the question was reset. */
  offer(symbols: Symbols): boolean {
    const lost =
      this.#offered && this.#symbols.symbols.some((one) => !symbols.symbols.includes(one));
    if (lost) Object.assign(this.questions, { piece: "", after: "" });
    this.#offered = true;
    this.#symbols = symbols;
    this.draw();
    return lost;
  }

  draw(): void {
    const { atLeast, copies, within, ...others } = this.questions;
    const { ask, each } = others;
    const { symbols, tetrominoes } = this.#symbols;
    fill(this.#form, others);
    showOnly(this.#form, "for", ask);
    find("#symbols").replaceChildren(...symbols.map((value) => make("option", { value })));
    const field = (name: string) => find<HTMLInputElement>(`[name=${name}]`, this.#form);
    for (const [name, number] of Object.entries({ atLeast, copies, within }))
      showNumber(field(name), number);
    const ofPieces = ask === "until" ? "I" : words.anyPiece;
    const usual = tetrominoes ? ofPieces : words.thePrize;
    field("piece").placeholder = ask === "until" && each ? words.everySymbol : usual;
    field("after").placeholder = tetrominoes ? "JLSZ" : "miss x20";
    field("draws").placeholder = symbols.join(" ");
    find("#draws-file").textContent = this.recording
      ? words.fileNotInLink(this.recording.name)
      : "";
    this.#drawRivals();
  }

  #drawRivals(): void {
    const chosen = this.questions.rivals;
    const { rivals } = this.#symbols;
    const adder = find("#add-rival");
    adder.replaceChildren(
      make("option", { value: "" }, words.addRival),
      ...rivals
        .filter(({ name }) => !chosen.includes(name))
        .map(({ name, title }) => make("option", { value: name }, title)),
    );
    const chips = rivals
      .filter(({ name }) => chosen.includes(name))
      .map(({ name, title, label }) => {
        const remove = () => {
          this.set({ rivals: chosen.filter((other) => other !== name) });
          adder.focus();
        };
        return make("li", {}, button(`${label} ×`, remove, words.removeRival(title)));
      });
    find("#chosen-rivals").replaceChildren(...chips);
  }
}
