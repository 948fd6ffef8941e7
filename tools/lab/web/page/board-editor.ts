// The part of the page in which a board is edited.
import { type Board, extrasOf, moverOf } from "./board";
import { BoardFigures } from "./board-figures";
import { previewSheets } from "./board-print";
import { inFormsWords, showRules, watchRules } from "./board-rules";
import { BoardView, type Square } from "./board-view";
import { Channel, type Problem, type Question } from "./channel";
import { type Control, fill, find, findAll, make, showOnly, toast, valueIn } from "./dom";
import { download, pickFile } from "./files";
import { type Game, GameShow } from "./game-show";
import { shapedLike } from "./link";
import { words } from "./words";
import type { Editor, Workspace } from "./workspace";

const blank = (): Board => ({ name: words.blankBoard, start: 1, finish: 100 });
/** `swapped` puts a deck in place of dice or a spinner, or puts each card of a deck back. */
const firstSide = { board: blank(), swapped: false };
/** `typed` is the board's text as the user has left it, right or wrong, until the board is edited. */
const firstState = { ...firstSide, players: "2", habr: false, original: firstSide, typed: "" };
type State = typeof firstState;

/** The lab's view of a board. It has checked the board, and put its keys in their usual order. */
interface Drawn {
  board: Board;
  /** This is the board's name, which is translated if it is a built-in one. */
  title: string;
  text: string;
  picture: string;
  rules: string[];
  squares: Square[];
}

interface Listed {
  id: string;
  title: string;
  board: Board;
}

const firstBoard = "chutes-and-ladders";
const largestFile = 1 << 20;
/** Typed text is read after this long a pause. */
const pause = 300;

export class BoardEditor implements Editor {
  state = structuredClone(firstState);
  #text = "";
  #past: State[] = [];
  #undone: State[] = [];
  /** Each change waits for the one before, and so begins from its result. */
  #changing: Promise<unknown> = Promise.resolve();
  #textTimer = 0;
  #typing = false;
  readonly #quick = new Channel();
  readonly #figures = new BoardFigures(
    () => this.name,
    (rings) => this.#view.ring(rings),
  );
  readonly #view = new BoardView((change, square) => this.#edit(change, square));
  readonly #show = new GameShow(this.#view, (seed) =>
    this.#figures.atOnce.ask<Game>({ question: { ...this.#question("game"), seed } }),
  );
  readonly #choice = find<HTMLSelectElement>("#board-choice");
  readonly #textBox = find<HTMLTextAreaElement>("#board-text");
  readonly #builtins = this.#listBoards();

  constructor(readonly workspace: Workspace) {
    watchRules((change, takesOff) => this.#changeRule(change, takesOff));
    for (const control of [...find<HTMLFormElement>("#table").elements] as Control[])
      control.oninput = () => this.#change(() => ({ [control.name]: valueIn(control) }));
    this.#choice.oninput = async () => {
      if (await this.loadNamed(this.#choice.value)) workspace.replaced();
    };
    this.#textBox.oninput = () => {
      this.#keepTyped();
      clearTimeout(this.#textTimer);
      this.#textTimer = window.setTimeout(() => this.#readText(), pause);
    };
    find("#rebase").onclick = () =>
      this.#change(({ board, swapped }) => ({ original: { board, swapped } }));
    find("#undo").onclick = () => this.#step(false);
    find("#redo").onclick = () => this.#step(true);
    find("#print").onclick = () => this.#preview();
    addEventListener("keydown", (event) => {
      const typing = (event.target as Element).matches(
        "textarea, input:not([type=radio], [type=checkbox])",
      );
      const asked = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (asked && !typing && !find("#boards").hidden) this.#step(event.shiftKey);
    });
  }

  get name(): string {
    return this.state.board.name;
  }

  load(given: unknown): Promise<string | undefined> {
    return this.#inTurn(async () => {
      this.#stopTyping();
      const state = shapedLike(firstState, given);
      // The page may have closed before the last of the typing was read.
      const typed = state.typed && (await this.#draw({ ask: "board", text: state.typed }));
      if (typed && "board" in typed) state.board = typed.board;
      state.original = shapedLike({ board: state.board, swapped: false }, Object(given).original);
      const original = await this.#draw({ ask: "board", ...state.original });
      if ("line" in original) return original.text;
      state.original.board = original.board;
      const problem = await this.#adopt(state);
      if (problem) return problem.text;
      this.#remember([], []);
      if (state.typed) this.#textBox.closest("details")?.setAttribute("open", "");
      this.#choice.value = "";
      return undefined;
    });
  }

  async loadNamed(name = firstBoard): Promise<boolean> {
    const board = name === "blank" ? blank() : (await this.#builtins).get(name);
    if (!board || (await this.load({ board, players: this.state.players }))) return false;
    this.#choice.value = name;
    return true;
  }

  openFile(): void {
    pickFile(largestFile, async (boardFile, file) => {
      const drawn = await this.#draw({ ask: "board", boardFile }, file);
      const refusal = "line" in drawn ? sentenceOf(drawn) : await this.load({ board: drawn.board });
      find("#board-problem").textContent = refusal ?? "";
      if (refusal) return;
      this.workspace.replaced();
      this.workspace.edited();
    });
  }

  saveFile(): void {
    download(`${this.name}.toml`, this.state.typed || this.#text);
  }

  translate(): void {
    this.#listBoards();
    this.#inTurn(() => this.#adopt(this.state));
  }

  async #listBoards(): Promise<Map<string, Board>> {
    const question = { ask: "boards" };
    const answer = await this.#quick.ask<{ boards: Listed[] }>({ question });
    const boards = answer && !answer.error ? answer.values.boards : [];
    for (const { id, title } of boards) {
      const listed = [...this.#choice.options].find(({ value }) => value === id);
      (listed ?? this.#choice.appendChild(make("option", { value: id }))).text = title;
    }
    return new Map(boards.map(({ id, board }) => [id, board]));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#changing.then(work);
    this.#changing = result.catch(() => {});
    return result;
  }

  #question(ask: string, { board, swapped, players }: State = this.state): Question {
    return { ask, board, swapped, players };
  }

  #differs(): boolean {
    const { board, swapped, original } = this.state;
    const rulesOf = (one: Board) => JSON.stringify({ ...one, name: "" });
    return swapped !== original.swapped || rulesOf(board) !== rulesOf(original.board);
  }

  async #draw(question: Question, file?: Uint8Array): Promise<Drawn | Problem> {
    const answer = await this.#quick.ask<Drawn>({ question, file });
    if (!answer) return { text: words.cannotLoad, line: null };
    return answer.error ?? answer.values;
  }

  /** Makes a state the editor's own, unless the lab finds fault with its board. */
  async #adopt(state: State): Promise<Problem | undefined> {
    const drawn = await this.#draw(this.#question("board", state));
    if ("line" in drawn) return drawn;
    const { board, text, rules, squares } = drawn;
    // What is being typed is newer than any state that was on its way here.
    const typing = this.#typing ? { typed: this.#textBox.value } : {};
    this.state = { ...state, board, ...typing };
    this.#text = text;
    const { swapped, players, habr, original } = state;
    this.#figures.show({ board, swapped, players, habr }, this.#differs() ? original : undefined);
    this.#show.end();
    showOnly(find("#boards"), "with", moverOf(board));
    this.#view.show(board, drawn.picture, squares);
    this.#view.ring();
    fill(find<HTMLFormElement>("#table"), this.state);
    showRules(board, false);
    find("#rules-in-words").replaceChildren(...rules.map((rule) => make("li", {}, rule)));
    if (!this.#typing) this.#textBox.value = state.typed || text;
    this.#choice.options[0].text = words.yourBoard(drawn.title);
    find("#rebase").hidden = !this.#differs();
    for (const news of findAll("#board-problem, #text-problem, #board-news")) news.textContent = "";
    if (state.typed) await this.#boardInText();
    return undefined;
  }

  #remember(past: State[], undone: State[]): void {
    this.#past = past;
    this.#undone = undone;
    find<HTMLButtonElement>("#redo").disabled = undone.length === 0;
    find<HTMLButtonElement>("#undo").disabled = past.length === 0;
  }

  /** Gives true if the change was made. */
  #change(changesTo: (state: State) => Partial<State>): Promise<boolean> {
    return this.#inTurn(async () => {
      const before = this.state;
      const problem = await this.#adopt({ ...before, ...changesTo(before) });
      if (problem) {
        find("#board-problem").textContent = words.notChanged(inFormsWords(problem.text));
        showRules(before.board, true);
        return false;
      }
      if (JSON.stringify(before) === JSON.stringify(this.state)) return true;
      this.#remember([...this.#past, before], []);
      if (JSON.stringify(before.board) === JSON.stringify(this.state.board)) this.workspace.asked();
      else this.workspace.edited();
      if (this.#differs()) this.#choice.value = "";
      return true;
    });
  }

  async #edit(change: (board: Board) => void, square?: number): Promise<void> {
    this.#stopTyping();
    let hadTyped = false;
    const made = await this.#change(({ board: old, swapped, typed }) => {
      const board = structuredClone(old);
      change(board);
      hadTyped = typed !== "";
      // The switch means the opposite for cards, so it is not carried between them and dice.
      return { board, swapped: swapped && !board.colours === !old.colours, typed: "" };
    });
    if (made && hadTyped) toast(words.textRewritten, 8);
    if (made && square !== undefined)
      find("#board-news").textContent = this.#view.squareNumbered(square)?.text ?? "";
  }

  async #changeRule(change: (board: Board) => void, takesOff: boolean): Promise<void> {
    await this.#changing;
    const before = extrasOf(this.state.board);
    await this.#edit(change);
    if (!takesOff && extrasOf(this.state.board) < before) toast(words.noLongerFits, 8);
  }

  #step(forwards: boolean): void {
    this.#stopTyping();
    this.#inTurn(async () => {
      const now = this.state;
      const [from, to] = forwards ? [this.#undone, this.#past] : [this.#past, this.#undone];
      const next = from.at(-1);
      if (!next || (await this.#adopt(next))) return;
      showRules(this.state.board, true);
      to.push(now);
      from.pop();
      this.#remember(this.#past, this.#undone);
      this.workspace.asked();
    });
  }

  #keepTyped(): void {
    this.#typing = true;
    this.state = { ...this.state, typed: this.#textBox.value };
    this.workspace.edited();
  }

  #stopTyping(): void {
    clearTimeout(this.#textTimer);
    this.#typing = false;
  }

  /** Gives the board that the typed text describes, or else shows what is wrong with the text. */
  async #boardInText(): Promise<Board | undefined> {
    const drawn = await this.#draw({ ask: "board", text: this.#textBox.value });
    find("#text-problem").textContent = "line" in drawn ? sentenceOf(drawn) : "";
    return "line" in drawn ? undefined : drawn.board;
  }

  async #readText(): Promise<void> {
    const typed = this.#textBox.value;
    const board = await this.#boardInText();
    if (board) await this.#change(() => ({ board }));
    if (typed === this.#textBox.value) this.#typing = false;
  }

  async #preview(): Promise<void> {
    const question = this.#question("print");
    const answer = await this.#quick.ask<{ sheets: string[] }>({ question });
    if (answer?.error) toast(answer.error.text, 8);
    else if (answer) previewSheets(this.name, answer.values.sheets);
  }
}

function sentenceOf({ line, text }: Problem): string {
  return line === null ? text : words.atLine(line, text);
}
