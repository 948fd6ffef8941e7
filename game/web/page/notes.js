/** localStorage holds text, so each byte is kept as one character. @param {Uint8Array} bytes */
const asText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} text */
const asBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/**
 * The notes of the program's journal. IndexedDB drops what a closing page gives it, and
 * localStorage does not, so they are kept there until their changes have been stored.
 */
export class Notes {
  static folder = "pending/";
  #prefix;

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${name}:`;
  }

  /** Returns the paths of the notes that any tab has left. */
  paths() {
    return this.#under(Notes.folder);
  }

  /** @param {string} path */
  read(path) {
    return asBytes(localStorage.getItem(this.#prefix + path) ?? "");
  }

  /**
   * Returns false if there is no room. The change is then safe only once it has been stored.
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    try {
      localStorage.setItem(this.#prefix + path, asText(bytes));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} path */
  remove(path) {
    localStorage.removeItem(this.#prefix + path);
  }

  /** Browser storage 1 kept a closing page's game under that game's own path. */
  migrate() {
    const size = (/** @type {string} */ text) => new Blob([text]).size;
    for (const path of this.#under("unfinished/")) {
      const game = localStorage.getItem(this.#prefix + path) ?? "";
      const note = `Drought changes 1\nput ${size(path)} ${size(game)} 0\n${path}\n${game}\n\nend\n`;
      const name = path.replace("unfinished/", Notes.folder);
      this.remove(path); // There may not be room for both.
      if (!this.write(`${name}.note`, new TextEncoder().encode(note)))
        localStorage.setItem(this.#prefix + path, game);
    }
  }

  /** @param {string} folder */
  #under(folder) {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.#prefix + folder))
        .map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }
}
