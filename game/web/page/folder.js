import { commit, everyVersionOf, openDatabase, resultOf, storeOf, stores } from "./database.js";
import { LastWords } from "./last-words.js";

export const root = "/data/";

/**
 * The player's folder, which the program sees in memory. Each piece of its work runs inside one
 * transaction: what other tabs have saved is fetched before it, and what it changes is stored after.
 */
export class Folder {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The version of each file that is as the database has it. @type {Map<string, number>} */
  #versions = new Map();
  /** @type {Set<string>} */
  #changed = new Set();
  #replaysListed = -1;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #files;
  #unlink;
  #name;
  #claims;
  #lastWords;
  /** If so, the folder lasts only as long as the page. */
  refused = false;

  /**
   * @param {import("./drought.js").Files} files
   * @param {string} name
   * @param {import("./claims.js").Claims} claims
   */
  constructor(files, name, claims) {
    this.#claims = claims;
    this.#lastWords = new LastWords(name);
    this.#files = files;
    this.#name = name;
    files.mkdirTree(root);
    // The program writes a file by renaming a draft, so these two see every change.
    const { rename, unlink } = files;
    this.#unlink = unlink;
    /** @param {string[]} paths */
    const note = (...paths) => {
      for (const path of paths) {
        const kept = path.startsWith(root) && !/^\/data\/telemetry\/|\.tmp$/.test(path);
        if (kept) this.#changed.add(path.slice(root.length));
      }
    };
    files.rename = (from, to) => {
      rename(from, to);
      note(from, to);
    };
    files.unlink = (path) => {
      unlink(path);
      note(path);
    };
  }

  async load() {
    try {
      await this.#catchUp("readonly");
    } catch {
      this.refused = true;
    }
  }

  /**
   * If what the work wrote cannot be stored, all of it is undone and this rejects.
   * @param {() => void} work
   */
  change(work) {
    const done = this.#last.then(() => (this.refused ? work() : this.#changeNow(work)));
    this.#last = done.catch(() => {});
    return done;
  }

  /** The page may be closing, and has just written its game. */
  saveAtOnce() {
    for (const path of this.refused ? [] : this.#changed) {
      if (path.startsWith("unfinished/") && this.#has(path))
        this.#lastWords.leave(path, this.#files.readFile(root + path));
    }
  }

  /**
   * @param {string} path
   * @returns {Promise<Uint8Array>}
   */
  async read(path) {
    const name = path.slice(root.length);
    if (this.refused) return this.#files.readFile(path);
    const newer = this.#lastWords.all().get(name);
    if (newer) return new TextEncoder().encode(newer);
    const store = (await this.#transaction("readonly")).objectStore(storeOf(name));
    const bytes = await resultOf(store.get(everyVersionOf(name)));
    if (!bytes) throw new Error("it is no longer there");
    return bytes;
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    if (!this.#database) {
      this.#database = await openDatabase(this.#name);
      this.#database.onclose = this.#database.onversionchange = () => {
        this.#database?.close();
        this.#database = undefined;
      };
    }
    return this.#database.transaction(stores, mode);
  }

  /** @param {() => void} work */
  async #changeNow(work) {
    // With no transaction, work that writes nothing can still be done.
    const transaction = await this.#catchUp("readwrite").catch(() => undefined);
    const leftOver = this.#changed;
    this.#changed = new Set();
    work();
    const workWrote = this.#changed.size > 0;
    const paths = [...new Set([...leftOver, ...this.#changed])];
    this.#changed.clear();
    try {
      if (paths.length > 0) await this.#store(paths, transaction);
    } catch (error) {
      for (const path of paths) this.#forget(path);
      this.#replaysListed = -1;
      if (workWrote) throw error;
    }
  }

  /**
   * Takes in what other pages have left, and returns the transaction, which is still open.
   * @param {IDBTransactionMode} mode
   */
  async #catchUp(mode) {
    await this.#claims.refresh();
    const transaction = await this.#transaction(mode);
    const replays = await resultOf(transaction.objectStore("replays").count());
    if (replays !== this.#replaysListed)
      await this.#fetchChanges(transaction.objectStore("replays"));
    this.#replaysListed = replays;
    await this.#fetchChanges(transaction.objectStore("files"));
    for (const [path, text] of this.#lastWords.all()) {
      // This page's own game needs its file back if storing it has failed.
      const lost = this.#claims.isOwn(root + path) && !this.#has(path);
      if (this.#claims.has(root + path) && !lost) continue;
      this.#place(path, Date.now(), new TextEncoder().encode(text));
      this.#changed.add(path);
    }
    return transaction;
  }

  /** @param {IDBObjectStore} store */
  async #fetchChanges(store) {
    const now = new Map(/** @type {[string, number][]} */ (await resultOf(store.getAllKeys())));
    for (const [path, version] of now) {
      if (this.#versions.get(path) === version) continue;
      const bytes =
        store.name === "replays" ? new Uint8Array() : await resultOf(store.get([path, version]));
      if (!this.#changed.has(path)) this.#place(path, version, bytes);
    }
    for (const path of this.#versions.keys()) {
      if (storeOf(path) === store.name && !now.has(path) && !this.#changed.has(path))
        this.#forget(path);
    }
  }

  /**
   * @param {string[]} paths
   * @param {IDBTransaction | undefined} transaction
   */
  async #store(paths, transaction) {
    if (!transaction) throw new Error("the browser's storage cannot be opened");
    const contents = paths.map((path) =>
      this.#has(path) ? this.#files.readFile(root + path) : undefined,
    );
    const version = Date.now() + Math.random();
    await commit(transaction, () => {
      for (const [i, path] of paths.entries()) {
        const store = transaction.objectStore(storeOf(path));
        store.delete(everyVersionOf(path));
        if (contents[i]) store.put(contents[i], [path, version]);
      }
    });
    for (const [i, path] of paths.entries()) {
      contents[i] ? this.#versions.set(path, version) : this.#versions.delete(path);
      this.#lastWords.settle(path, contents[i]);
    }
  }

  /** @param {string} path */
  #has(path) {
    return this.#files.analyzePath(root + path).exists;
  }

  /**
   * @param {string} path
   * @param {number} version
   * @param {Uint8Array} bytes
   */
  #place(path, version, bytes) {
    this.#files.mkdirTree(root + path.replace(/[^/]*$/, ""));
    this.#files.writeFile(root + path, bytes);
    this.#files.utime(root + path, version, version);
    this.#versions.set(path, version);
  }

  /** @param {string} path */
  #forget(path) {
    if (this.#has(path)) this.#unlink(root + path);
    this.#versions.delete(path);
  }
}
