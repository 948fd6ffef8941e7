// Carries questions to the lab's C++ in a Web Worker, and its answers back.
import { language } from "../../../../game/web/page/language.js";
import { words } from "./words";
import type { Job, News } from "./worker";

export type Question = { ask: string } & Record<string, unknown>;

export type Block =
  | { kind: "lead" | "text" | "note"; text: string }
  | { kind: "chart"; name: string; text: string; svg: string }
  | { kind: "table"; caption: string; headed: boolean; folded: boolean; rows: string[][] };

export interface Problem {
  text: string;
  line: number | null;
}

export interface Report<Values> {
  error?: undefined;
  values: Values;
  blocks: Block[];
  files: { name: string; label: string }[];
  /** This is all that the answer has if the question asked for a download. */
  file: string;
}
export type Answer<Values> = Report<Values> | { error: Problem };

interface Asking {
  question: Question;
  /** A question takes the place of any earlier one on the same topic. */
  topic?: string;
  file?: Uint8Array;
  progress?: (share: number) => void;
}
interface Waiting extends Asking {
  settle: (answer: Answer<never> | undefined) => void;
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} is not there (${response.status}).`);
  return response;
}

/** Both are held in memory, so that a worker can be started after the connection has gone. */
async function load(): Promise<{ code: WebAssembly.Module; script: string }> {
  const [code, script] = await Promise.all([
    // A host may give the program any type.
    fetched("lab.wasm").then(({ body }) =>
      WebAssembly.compileStreaming(
        new Response(body, { headers: { "Content-Type": "application/wasm" } }),
      ),
    ),
    fetched("worker.js").then((response) => response.text()),
  ]);
  return { code, script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
}

export const loaded = load();

/** An outdated question may run for this long, since ending its worker loses what that remembers. */
const patience = 250;

/** Asks one worker its questions in turn. Work is stopped by ending the worker. */
export class Channel {
  #worker?: Worker;
  #running?: Waiting;
  #began = 0;
  #waiting: Waiting[] = [];
  #timer = 0;

  /** Gives nothing if the question is stopped, or is outdated before it has been answered. */
  ask<Values>(asking: Asking): Promise<Answer<Values> | undefined> {
    return new Promise((settle) => {
      if (asking.topic) this.#outdate(asking.topic);
      this.#waiting.push({ ...asking, settle });
      loaded.then(
        (program) => this.#next(program),
        () => settle(undefined),
      );
    });
  }

  stop(topic: string): void {
    this.#outdate(topic);
    if (this.#running?.topic === topic) this.#end();
  }

  #outdate(topic: string): void {
    for (const old of this.#waiting) if (old.topic === topic) old.settle(undefined);
    this.#waiting = this.#waiting.filter((one) => one.topic !== topic);
    if (this.#running?.topic !== topic) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#end(), this.#began + patience - performance.now());
  }

  #end(answer?: Answer<never>): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish(answer);
  }

  #finish(answer?: Answer<never>): void {
    clearTimeout(this.#timer);
    this.#running?.settle(answer);
    this.#running = undefined;
    loaded.then((program) => this.#next(program));
  }

  #next({ code, script }: Awaited<typeof loaded>): void {
    if (this.#running) return;
    const running = this.#waiting.shift();
    if (!running) return;
    this.#running = running;
    this.#began = performance.now();
    const worker = this.#worker ?? new Worker(script, { type: "module" });
    this.#worker = worker;
    const crash = () => this.#end({ error: { text: words.crashed, line: null } });
    worker.onerror = crash;
    worker.onmessage = ({ data }: MessageEvent<News>) => {
      if (this.#worker !== worker) return;
      if ("share" in data) running.progress?.(data.share);
      else if ("answer" in data) this.#finish(JSON.parse(data.answer));
      else crash();
    };
    const question = JSON.stringify({ ...running.question, language });
    const job: Job = { code, question, file: running.file };
    worker.postMessage(job);
  }
}
