/** @param {string} replay */
const ticksIn = (replay) =>
  Number(replay.slice(replay.lastIndexOf("[outcome]")).match(/ticks = (\d+)/)?.[1]);

/**
 * IndexedDB drops what a closing page gives it, and localStorage does not. So a page that goes out
 * of sight leaves its game there, until it or the next page has stored that properly.
 */
export class LastWords {
  #prefix;

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${name}:`;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  leave(path, bytes) {
    try {
      localStorage.setItem(this.#prefix + path, new TextDecoder().decode(bytes));
    } catch {
      // The save of up to two seconds ago stands.
    }
  }

  /** @returns {Map<string, string>} */
  all() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(this.#prefix));
      return new Map(own.map(([key, text]) => [key.slice(this.#prefix.length), text]));
    } catch {
      return new Map();
    }
  }

  /**
   * The file has been stored, or with no bytes deleted.
   * @param {string} path
   * @param {Uint8Array} [bytes]
   */
  settle(path, bytes) {
    const text = this.all().get(path);
    if (!text) return;
    // An older save may still have been on its way.
    const stored = bytes && new TextDecoder().decode(bytes);
    if (!stored || stored === text || ticksIn(stored) > ticksIn(text))
      localStorage.removeItem(this.#prefix + path);
  }
}
