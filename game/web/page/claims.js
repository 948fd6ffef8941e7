/**
 * Which unfinished games are being played, in this tab or another. The browser lifts the claims of a
 * tab that has gone. It has no locks for a page that is neither https nor local.
 */
export class Claims {
  /** How to let go of each. @type {Map<string, () => void>} */
  #own = new Map();
  /** @type {(string | undefined)[]} */
  #held = [];
  #prefix;

  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  async refresh() {
    const locks = await navigator.locks?.query().catch(() => undefined);
    this.#held = locks?.held?.map((lock) => lock.name) ?? [];
  }

  /** @param {string} path */
  isOwn(path) {
    return this.#own.has(path);
  }

  /** @param {string} path */
  has(path) {
    return this.isOwn(path) || this.#held.includes(this.#prefix + path);
  }

  /** @param {string} path */
  add(path) {
    const released = new Promise((release) => this.#own.set(path, () => release(undefined)));
    navigator.locks?.request(this.#prefix + path, () => released).catch(() => {});
  }

  /** @param {string} path */
  delete(path) {
    this.#own.get(path)?.();
    this.#own.delete(path);
  }
}
