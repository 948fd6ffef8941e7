// The part of the page in which a randomizer is written.
import { keepLanguageInLinks } from "../../../../game/web/page/page-language.js";
import { Channel, type Problem } from "./channel";
import { CodeBox } from "./code-box";
import { firstQuestions, QuestionForm, type Symbols } from "./design-questions";
import { find, make, toast } from "./dom";
import { download, pickFile } from "./files";
import { shapedLike } from "./link";
import { Panel } from "./panel";
import { type Param, slidersFor } from "./sliders";
import { words } from "./words";
import type { Editor, Workspace } from "./workspace";

const noDesign = { name: "mine", language: "lua", code: "" };
type Design = typeof noDesign;

interface Example {
  name: string;
  title: string;
  design: Design;
}
interface Inspection extends Symbols {
  builtin: string | null;
  params: Param[];
}

const firstExample = "mercy";
const largestFile = 100_000;
/** The figures wait for this long a pause in the typing. */
const typingPause = 200;

export class DesignEditor implements Editor {
  #design = { ...noDesign };
  /** The sliders write their values into the design as it was last typed. */
  #typed = this.#design;
  #moved: Record<string, number> = {};
  #sound = false;
  #timer = 0;
  #samples = 0;
  readonly #quick = new Channel();
  readonly #panel = new Panel<{ beginning?: string }>(find("#design-answer"), new Channel());
  readonly #form = new QuestionForm((field) => this.#askAnother(field));
  readonly #box = new CodeBox(find("#code"), (code) => this.#change({ code }));
  readonly #nameField = find<HTMLInputElement>("#design-name");
  readonly #languageField = find<HTMLSelectElement>("#design-language");
  readonly #choice = find<HTMLSelectElement>("#example");
  readonly #examples = this.#listExamples();

  constructor(readonly workspace: Workspace) {
    this.#nameField.oninput = () => this.#change({ name: this.#nameField.value });
    this.#languageField.oninput = async () => {
      const language = this.#languageField.value;
      // An example that has not been edited gives way to one in the other language.
      if (
        this.#choice.value &&
        (await this.loadNamed(language === "lua" ? firstExample : "bag7"))
      ) {
        workspace.replaced();
        return;
      }
      this.#box.setLanguage(language);
      this.#change({ language });
    };
    this.#choice.oninput = async () => {
      if (await this.loadNamed(this.#choice.value)) workspace.replaced();
    };
    find("#deal-sample").onclick = () => this.#dealSample();
    this.#panel.addTicker();
    this.#panel.nameOfWork = () => this.name;
    this.#panel.onProblem = (problem) => problem.line !== null && this.#showProblem(problem);
    this.#panel.onReport = ({ values: { beginning } }) => {
      find("#exported").hidden = beginning === undefined;
      find("#exported").textContent = beginning ?? "";
      this.#panel.element.classList.toggle("exporting", beginning !== undefined);
      this.#showProblem();
    };
  }

  get state(): object {
    const usual: Record<string, unknown> = firstQuestions;
    const asked = Object.entries(this.#form.questions).filter(
      ([key, value]) => value !== usual[key],
    );
    return { design: this.#design, ...Object.fromEntries(asked) };
  }

  get name(): string {
    return this.#design.name;
  }

  async load(state: unknown): Promise<string | undefined> {
    const design = shapedLike(noDesign, shapedLike({ design: {} }, state).design);
    this.#form.begin(shapedLike(firstQuestions, state));
    this.#begin(design);
    return undefined;
  }

  async loadNamed(name = firstExample): Promise<boolean> {
    const example = (await this.#examples).find((one) => one.name === name);
    if (!example) return false;
    // The first example guards one piece alone, and its figures are about that piece.
    const piece = name === firstExample ? "I" : "";
    const { ask, rivals, to } = this.#form.questions;
    this.#form.begin({ ...firstQuestions, ask, rivals, to, piece });
    this.#begin(example.design);
    this.#choice.value = name;
    return true;
  }

  openFile(): void {
    pickFile(largestFile, async (fileName, file) => {
      const question = { ask: "open", fileName };
      const answer = await this.#quick.ask<{ design: Design }>({ question, file });
      if (answer?.error) toast(answer.error.text, 8);
      if (!answer || answer.error) return;
      this.#begin(answer.values.design);
      this.workspace.replaced();
      this.workspace.edited();
    });
  }

  saveFile(): void {
    const { name, language, code } = this.#design;
    download(`${name.trim() || noDesign.name}.${language}`, code);
  }

  translate(): void {
    this.#listExamples();
    this.#box.translate();
    this.#form.draw();
    this.#inspect();
  }

  async #listExamples(): Promise<Example[]> {
    const question = { ask: "designs" };
    const answer = await this.#quick.ask<Record<string, Example[]>>({ question });
    const groups = answer && !answer.error ? answer.values : {};
    const chosen = this.#choice.value;
    for (const [group, all] of Object.entries(groups))
      find(`#${group}`).replaceChildren(
        ...all.map((one) => make("option", { value: one.name }, one.title)),
      );
    this.#choice.value = chosen;
    return Object.values(groups).flat();
  }

  #begin({ name, language, code }: Design): void {
    this.#design = {
      name: name.slice(0, this.#nameField.maxLength),
      language: language === "toml" ? "toml" : "lua",
      code: code.replace(/\r\n?/g, "\n"),
    };
    this.#nameField.value = this.#design.name;
    this.#languageField.value = this.#design.language;
    this.#choice.value = "";
    this.#box.begin(this.#design.code, this.#design.language);
    this.#panel.clear();
    find("#exported").hidden = true;
    find("#sliders").replaceChildren();
    this.#inspect();
  }

  #change(changes: Partial<Design>): void {
    this.#design = { ...this.#design, ...changes };
    this.#choice.value = "";
    this.workspace.edited();
    this.#sound = false;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#inspect(), typingPause);
  }

  async #inspect(): Promise<void> {
    const design = this.#design;
    this.#sound = false;
    const question = { ask: "inspect", design };
    const answer = await this.#quick.ask<Inspection>({ question, topic: "design" });
    if (!answer || design !== this.#design) return;
    find("#sliders").inert = Boolean(answer.error);
    if (answer.error) {
      this.#panel.outdate();
      this.#showProblem(answer.error);
      return;
    }
    const { params, builtin, tetrominoes } = answer.values;
    this.#sound = true;
    this.#typed = design;
    this.#moved = {};
    find("#sliders").replaceChildren(...slidersFor(params, (name, to) => this.#slide(name, to)));
    this.#offerToPlay(builtin, tetrominoes);
    if (this.#form.offer(answer.values)) this.workspace.asked();
    this.#showProblem();
    this.#ask();
  }

  async #slide(name: string, value: number): Promise<void> {
    const typed = this.#typed;
    this.#moved = { ...this.#moved, [name]: value };
    const question = { ask: "inspect", design: typed, set: this.#moved };
    const answer = await this.#quick.ask<{ code: string }>({ question, topic: "slider" });
    if (!answer || !this.#sound || typed !== this.#typed) return;
    if (answer.error) {
      this.#showProblem(answer.error);
      return;
    }
    this.#design = { ...typed, code: answer.values.code };
    this.#box.rewrite(this.#design.code);
    this.#choice.value = "";
    if (!find("#play-design").hidden) this.#offerToPlay(null, true);
    this.workspace.edited();
    this.#ask();
  }

  #offerToPlay(builtin: string | null, tetrominoes: boolean): void {
    find("#play-design").hidden = builtin === null;
    find("#drop-design").hidden = builtin !== null || !tetrominoes;
    find<HTMLAnchorElement>("#play-design a").search = `r=${encodeURIComponent(`${builtin}`)}&play`;
    keepLanguageInLinks();
  }

  #askAnother(field: string): void {
    // Draws that were typed or pasted are work too, and so earn a draft.
    if (field === "draws") this.workspace.edited();
    else this.workspace.asked();
    if (field === "ask" && this.#sound) this.#panel.clear();
    if (field === "ask") find("#exported").hidden = true;
    this.#ask();
  }

  #ask(): void {
    if (!this.#sound) return;
    const { question, recording } = this.#form;
    const file = question.ask === "audit" ? recording?.bytes : undefined;
    this.#panel.ask({ ...question, design: this.#design }, { file });
  }

  async #dealSample(): Promise<void> {
    this.#samples += 1;
    const question = { ask: "sample", design: this.#design, seed: this.#samples };
    const answer = await this.#quick.ask<{ draws: string }>({ question, topic: "design" });
    if (answer?.error) this.#showProblem(answer.error);
    else if (answer) this.#form.set({ draws: answer.values.draws, fromStart: true });
  }

  #showProblem(problem?: Problem): true {
    this.#box.mark(problem?.line ?? null);
    const cause = problem?.line ? words.atLine(problem.line, problem.text) : problem?.text;
    const kept = problem && this.#panel.element.querySelector(".blocks > *");
    find("#code-problem").replaceChildren(
      ...(cause ? [cause] : []),
      ...(kept ? [make("br"), words.keptLastResult] : []),
    );
    return true;
  }
}
