// A part of the page that shows the answer to one question, with its progress and its errors.
import { blockElement } from "./blocks";
import type { Channel, Problem, Question, Report } from "./channel";
import { button, findAll, make, toast } from "./dom";
import { asPng, download } from "./files";
import { words } from "./words";

/** Quicker work shows no progress, which would only flicker. */
const quietTime = 400;
/** This is the padding and the border of a figure. */
const chartInset = 18;

interface Asked {
  question: Question;
  file?: Uint8Array;
  channel: Channel;
}

export class Panel<Values> {
  /** This is called with each answer that is shown. */
  onReport: (report: Report<Values>) => void = () => {};
  /** This returns true if it has shown the problem elsewhere. */
  onProblem: (problem: Problem) => boolean = () => false;
  copyLink?: () => void;
  /** This gives the name of the work, with which the names of its downloads begin. */
  nameOfWork: () => string = () => "";

  readonly #topic = `panel ${Math.random()}`;
  readonly #problem = make("p", { className: "problem", role: "alert" });
  readonly #spoken = make("p", { className: "unseen", role: "status" });
  readonly #progress = make("progress");
  readonly #state = make("span");
  readonly #stop = button(words.stop, () => this.#stopOrResume());
  readonly #busy = make("div", { className: "busy", hidden: true });
  readonly #blocks = make("div", { className: "blocks" });
  readonly #ticker = make("div", { className: "ticker", ariaHidden: "true" });
  #asked?: Asked;
  #shown?: Asked;
  #width = 0;
  #timer = 0;

  /** The charts are drawn as wide as `gauge`, since the panel itself may be folded away. */
  constructor(
    readonly element: HTMLElement,
    readonly channel: Channel,
    readonly gauge: HTMLElement = element,
  ) {
    this.#busy.append(this.#state, this.#progress, this.#stop);
    element.append(this.#busy, this.#problem, this.#spoken, this.#blocks);
    new ResizeObserver(() => {
      const settled = this.#asked && this.#asked === this.#shown;
      if (settled && gauge.clientWidth > 0 && Math.abs(this.#room() - this.#width) > 20)
        this.#send();
    }).observe(gauge);
  }

  /** A question that must never wait for slower ones takes another channel than the panel's own. */
  ask(question: Question, { file, channel = this.channel }: Partial<Asked> = {}): void {
    if (channel !== this.channel) this.channel.stop(this.#topic);
    this.#asked = { question, file, channel };
    this.#send();
  }

  /** On a narrow screen, the lead is repeated at the foot while the panel is still out of sight. */
  addTicker(): void {
    this.#ticker.onclick = () => this.element.scrollIntoView();
    this.element.append(this.#ticker);
    const watch = ([{ isIntersecting }]: IntersectionObserverEntry[]) => {
      this.#ticker.hidden = isIntersecting;
    };
    new IntersectionObserver(watch, { rootMargin: "100000px 0px -60px" }).observe(this.element);
  }

  /** Stops any work, and dims what is shown, which is no longer the answer. */
  outdate(): void {
    this.#asked?.channel.stop(this.#topic);
    this.#asked = undefined;
    this.#rest();
    this.#problem.textContent = "";
    this.element.classList.add("stale");
  }

  clear(): void {
    this.outdate();
    this.#blocks.replaceChildren();
  }

  #room(): number {
    const { paddingLeft, paddingRight } = getComputedStyle(this.gauge);
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    return Math.round(this.gauge.clientWidth - padding - chartInset);
  }

  async #send(): Promise<void> {
    const asked = this.#asked;
    if (!asked) return;
    this.#width = this.#room();
    this.#showWork(true);
    this.element.setAttribute("aria-busy", "true");
    this.#timer ||= window.setTimeout(() => {
      this.#busy.hidden = false;
    }, quietTime);
    const answer = await asked.channel.ask<Values>({
      question: { ...asked.question, width: this.#width },
      file: asked.file,
      topic: this.#topic,
      progress: (share) => {
        if (share >= 0) this.#progress.value = share;
      },
    });
    const latest = asked === this.#asked;
    // An answer that is only just outdated is still shown, so that a chart follows a moving slider.
    if (!answer || !this.#asked || (answer.error && !latest)) return;
    if (latest) this.#rest();
    this.element.classList.toggle("stale", Boolean(answer.error));
    this.#problem.textContent =
      answer.error && !this.onProblem(answer.error) ? answer.error.text : "";
    if (answer.error) return;
    this.#shown = asked;
    this.#show(answer);
    if (latest) this.onReport(answer);
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#busy.hidden = true;
    this.element.removeAttribute("aria-busy");
  }

  #showWork(going: boolean): void {
    this.#state.textContent = going ? words.working : words.stopped;
    this.#stop.textContent = going ? words.stop : words.tryAgain;
    this.#progress.ariaLabel = words.working;
    this.#progress.hidden = !going;
    this.#progress.removeAttribute("value");
  }

  #stopOrResume(): void {
    if (this.#progress.hidden) {
      this.#send();
      return;
    }
    this.#asked?.channel.stop(this.#topic);
    this.#showWork(false);
    this.element.removeAttribute("aria-busy");
    this.element.classList.add("stale");
  }

  #show({ blocks, files }: Report<Values>): void {
    const folds = () => findAll<HTMLDetailsElement>("details", this.#blocks);
    const controls = () => findAll("button, summary, [tabindex]", this.#blocks);
    const opened = folds().map((fold) => fold.open);
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    const save = (name: string, format: string) => this.#save(`${name}.svg`, format === "png");
    this.#blocks.replaceChildren(
      ...blocks.map((block) => blockElement(block, { save, copyLink: this.copyLink })),
      make(
        "div",
        { className: "files" },
        ...files.map(({ name, label }) => button(label, () => this.#save(name, false))),
      ),
    );
    for (const [n, fold] of folds().entries()) fold.open = opened[n] ?? false;
    controls()[focused]?.focus({ preventScroll: true });
    const lead = blocks.flatMap((block) => (block.kind === "lead" ? [block.text] : [])).join(" ");
    if (this.#spoken.textContent !== lead) this.#spoken.textContent = lead;
    this.#ticker.textContent = lead;
  }

  async #save(name: string, png: boolean): Promise<void> {
    if (!this.#shown) return;
    const { question, file, channel } = this.#shown;
    const answer = await channel.ask({ question: { ...question, download: name }, file });
    const work = this.nameOfWork().trim();
    const saved = work === "" || name.startsWith(`${work}-`) ? name : `${work}-${name}`;
    if (answer?.error) toast(answer.error.text, 8);
    else if (answer && png) download(saved.replace(/svg$/, "png"), await asPng(answer.file));
    else if (answer) download(saved, answer.file);
  }
}
