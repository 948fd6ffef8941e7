// The program that Emscripten builds from game/web, and what it needs of its script.

/** A view of the program's memory, which is good only until the call returns. */
type Lent = Uint8Array;

/** On the main thread. A task is known by its number. */
export interface Page {
  schedule(task: number): void;
  perform(task: number, job: Lent): void;
  read(task: number, path: string): void;
  /** In the reply, each file comes after its size in four bytes. */
  readAll(task: number, paths: string[]): void;
  /** Returns one of the numbers in lasting.js. */
  storage(): number;
  abandon(task: number): void;
  claim(path: string): void;
  release(path: string): void;
  claimed(path: string): boolean;
  /** Of the touch that is being handled, in milliseconds. */
  touchTime(): number;
  hasWebGL(): boolean;
  pick(): void;
  openLab(): void;
  browserLanguages(): string[];
  storedLanguage: Languages["stored"];
  /** `chosen` is true if the player has just chosen it. An empty code is the browser's language. */
  languageChanged(code: string, chosen: boolean): void;
  download(name: string, bytes: Lent): void;
  /** Copies a link to the challenge, and then calls `copied`. */
  share(code: string): void;
  /** The answer goes to `paste`, and is empty if the player gives none. */
  ask(title: string, text: string): void;
  resize(width: number, height: number): void;
  describe(text: string): void;
  say(text: string): void;
  fail(cause: string): void;
}

/** In a worker. */
export interface JobPage {
  tell(activity: number, share: number): void;
  answer(bytes: Lent): void;
}

export interface Files {
  mkdirTree(path: string): void;
  chdir(path: string): void;
  analyzePath(path: string): { exists: boolean };
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, read: number, written: number): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

export interface Program {
  FS: Files;
  SDL2?: { audioContext?: AudioContext };
  page: Page | JobPage;
  begin(query: string[][], folder: string, touchScreen: boolean, reloaded: boolean): void;
  frame(): void;
  suspend(): void;
  /** `edited` is true for a later save of a script that was dropped before. */
  drop(path: string, edited: boolean): void;
  copied(): void;
  paste(text: string): void;
  /** Returns whether its work is over. */
  runTask(task: number): boolean;
  endTask(task: number, refusal: string): void;
  replyToTask(task: number, bytes: Uint8Array, failure: string): void;
  hearOfTask(task: number, activity: number, share: number): void;
  doJob(job: Uint8Array): void;
}

export default function create(options: {
  canvas?: HTMLCanvasElement;
  printErr(line: string): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
}): Promise<Program>;
