// Brings the essay's toys to life. The lab works out every value that they show.
import { Channel } from "./channel";
import { find, findAll, make } from "./dom";
import { copyLink } from "./files";
import { faceIcon, pieceIcon } from "./icons";
import { linkTo, type Place, shapedLike } from "./link";
import { Panel } from "./panel";
import { words } from "./words";

type Values = Record<string, string | number>;

const firstSettings = { seed: 1, count: 1, pulls: "", board: "", charted: [] as string[] };
/** A guess within this share of the answer is called close. */
const close = 0.15;

function showRow(element: HTMLElement, letters: string, draw: (letter: string) => Element): void {
  element.role = "img";
  element.ariaLabel = [...letters].join(" ");
  element.replaceChildren(...[...letters].map(draw));
}

/** A toy is one section: a guess, the answer that it unfolds, and something to play with. */
class Toy {
  readonly #name: string;
  readonly #reveal: HTMLDetailsElement;
  readonly #panel: Panel<Values>;
  #settings = { ...firstSettings };
  #values: Values = {};
  #guess?: string | number;

  constructor(
    readonly section: HTMLElement,
    channel: Channel,
  ) {
    this.#name = section.id;
    this.#reveal = find<HTMLDetailsElement>(".reveal", section);
    const place =
      section.querySelector<HTMLElement>(".answer") ?? make("div", { className: "answer" });
    if (!place.isConnected) this.#reveal.append(place);
    this.#panel = new Panel<Values>(place, channel, section);
    this.#panel.onReport = ({ values }) => this.#show(values);
    this.#panel.copyLink = () => copyLink(linkTo("essay", { toy: this.#name, ...this.#settings }));
    find("form.guess", section).onsubmit = (event) => this.#take(event);
    this.#reveal.ontoggle = () => this.#ask();
    this.#reveal.oninput = () => this.#readControls();
    section.oninput = () => this.#showSliders();
    for (const adder of findAll("[data-add]", section)) {
      adder.onclick = () => {
        this.#settings.count += Number(adder.dataset.add);
        this.#ask();
      };
    }
    for (const again of findAll('[data-do="again"]', section))
      again.onclick = () => this.#restart();
    this.#showSliders();
    this.#readControls();
  }

  /** Shows the answer that a link holds. */
  open(state: unknown): void {
    this.#settings = shapedLike(firstSettings, state);
    const { pulls, board, charted } = this.#settings;
    for (const control of findAll<HTMLInputElement>("[name]", this.#reveal)) {
      if (control.name === "charted") control.checked = charted.includes(control.value);
      else control.value = (control.name === "pulls" ? pulls : board) || control.value;
    }
    this.#reveal.open = true;
    this.#showSliders();
    this.#readControls();
  }

  translate(): void {
    this.#judge();
    this.#ask();
  }

  #readControls(): void {
    const control = (name: string) =>
      this.#reveal.querySelector<HTMLInputElement>(`[name=${name}]`);
    this.#settings.pulls = control("pulls")?.value ?? "";
    this.#settings.board = control("board")?.value ?? "";
    const ticked = findAll<HTMLInputElement>("[name=charted]:checked", this.#reveal);
    this.#settings.charted = ticked.map((box) => box.value);
    this.#ask();
  }

  #ask(): void {
    this.#panel.ask({ ask: "essay", toy: this.#name, told: this.#reveal.open, ...this.#settings });
  }

  #showSliders(): void {
    for (const scale of findAll(".scale", this.section))
      find("output", scale).textContent = find<HTMLInputElement>("input", scale).value;
  }

  #take({ submitter, target }: SubmitEvent): void {
    const slider = (target as HTMLFormElement).querySelector("input");
    this.#guess = slider ? slider.valueAsNumber : (submitter as HTMLButtonElement).value;
    for (const choice of findAll("fieldset button", this.section))
      choice.ariaPressed = `${choice === submitter}`;
    this.#reveal.open = true;
    this.#judge();
    find(".verdict", this.section).focus();
  }

  #restart(): void {
    this.#settings.seed += 1;
    this.#guess = undefined;
    this.#reveal.open = false;
    for (const choice of findAll("fieldset button", this.section)) choice.ariaPressed = null;
    this.#judge();
    find("form.guess button", this.section).focus();
  }

  #judge(): void {
    const guess = this.#guess;
    const { answer } = this.#values;
    let right = guess === answer;
    let verdict = right ? words.right : words.wrong;
    if (typeof guess === "number" && typeof answer === "number") {
      const missed = guess < answer ? words.tooLow : words.tooHigh;
      right = Math.abs(guess - answer) <= close * answer;
      verdict = (guess === answer ? words.exactly : right ? words.close : missed)(guess);
    }
    const element = find(".verdict", this.section);
    element.textContent = guess === undefined || answer === undefined ? "" : verdict;
    element.classList.toggle("right", right);
  }

  #show(values: Values): void {
    this.#values = values;
    const each = (attribute: string, show: (element: HTMLElement, value: string) => void) => {
      for (const element of findAll(`[data-${attribute}]`, this.section))
        show(element, `${values[element.dataset[attribute] ?? ""]}`);
    };
    const waiting = this.#name === "drought" || this.#name === "bag";
    each("value", (element, value) => element.replaceChildren(value));
    each("share", (element, value) => element.setAttribute("value", value));
    each("pieces", (element, value) => showRow(element, value, (one) => pieceIcon(one, waiting)));
    each("faces", (element, value) =>
      showRow(element, value, (face) => faceIcon(face, element.matches(".cards"))),
    );
    this.#judge();
  }
}

export class Essay {
  readonly #toys: Toy[];

  constructor() {
    const channel = new Channel();
    this.#toys = findAll("[data-toy]").map((section) => new Toy(section, channel));
    for (const row of findAll("[data-pieces-given]"))
      showRow(row, row.dataset.piecesGiven ?? "", (letter) => pieceIcon(letter, false));
  }

  translate(): void {
    for (const toy of this.#toys) toy.translate();
  }

  async arrive({ name, state }: Place): Promise<undefined> {
    const linked = this.#toys.find(
      ({ section }) => section.id === shapedLike({ toy: "" }, state).toy,
    );
    linked?.open(state);
    const section = linked?.section ?? findAll("#essay section").find(({ id }) => id === name);
    section?.scrollIntoView();
  }
}
