import { commit, everyVersionOf, openDatabase, resultOf, storeOf, stores } from "./database.js";
import { tr } from "./language.js";
import { Notes } from "./notes.js";

export const root = "/data/";

/**
 * The player's folder, which the program sees in memory. Each piece of its work runs inside one
 * transaction: what other tabs have saved is fetched before it, and what it changes is stored after.
 * The journal's notes are the exception, since they must be stored at once.
 */
export class Folder {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** The version of each file that is as the database has it. @type {Map<string, number>} */
  #versions = new Map();
  /** @type {Set<string>} */
  #changed = new Set();
  /** These notes are both in memory and in localStorage. @type {Set<string>} */
  #noted = new Set();
  /** The work in hand has finished with these notes. @type {string[] | undefined} */
  #struck;
  /** @type {Set<IDBTransaction>} */
  #open = new Set();
  #gone = false;
  #replaysListed = "";
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #files;
  #unlink;
  #name;
  #claims;
  #notes;
  /** If so, the folder lasts only as long as the page. */
  refused = false;
  /** This is called whenever a finished game has been stored. */
  onreplay = () => {};

  /**
   * @param {import("./drought.js").Files} files
   * @param {string} name
   * @param {import("./claims.js").Claims} claims
   */
  constructor(files, name, claims) {
    this.#claims = claims;
    this.#notes = new Notes(name);
    this.#files = files;
    this.#name = name;
    files.mkdirTree(root);
    // The program writes a file by renaming a draft, so these two see every change.
    const { rename, unlink } = files;
    this.#unlink = unlink;
    files.rename = (from, to) => {
      rename(from, to);
      this.#noteChange(from);
      this.#noteChange(to);
    };
    files.unlink = (path) => {
      // A note must stay until the transaction that makes its change has succeeded.
      if (
        this.#struck &&
        path.startsWith(root + Notes.folder) &&
        this.#has(path.slice(root.length))
      ) {
        this.#struck.push(path);
        return;
      }
      unlink(path);
      this.#noteChange(path);
    };
    addEventListener("storage", () => this.#fetchNotes());
    addEventListener("pagehide", ({ persisted }) => persisted && this.#letGo());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /**
   * A page that is kept for the Back button is frozen, and in WebKit its open transactions then block
   * every later page. So it gives up the database for good, as if it had closed. The notes keep its work.
   */
  #letGo() {
    this.#gone = true;
    for (const transaction of this.#open) {
      try {
        transaction.abort();
      } catch {
        // It is already being committed.
      }
    }
    this.#database?.close();
  }

  /** @param {string} file */
  #noteChange(file) {
    const path = file.slice(root.length);
    if (this.refused || !file.startsWith(root) || /^telemetry\/|\.tmp$/.test(path)) return;
    if (!path.startsWith(Notes.folder)) {
      this.#changed.add(path);
    } else if (this.#has(path)) {
      if (this.#notes.write(path, this.#files.readFile(file))) this.#noted.add(path);
    } else if (this.#noted.delete(path)) {
      this.#notes.remove(path);
    }
  }

  #fetchNotes() {
    const now = new Set(this.refused ? [] : this.#notes.paths());
    for (const path of this.#noted) {
      if (!now.has(path)) this.#forget(path);
    }
    for (const path of now) {
      if (!this.#noted.has(path)) this.#place(path, Date.now(), this.#notes.read(path));
    }
    this.#noted = now;
  }

  async load() {
    this.#notes.migrate();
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

  /**
   * @param {string[]} paths
   * @returns {Promise<Uint8Array[]>}
   */
  async read(paths) {
    if (this.refused) return paths.map((path) => this.#files.readFile(path));
    const transaction = await this.#transaction("readonly");
    return Promise.all(
      paths.map(async (path) => {
        const name = path.slice(root.length);
        const store = transaction.objectStore(storeOf(name));
        const bytes = await resultOf(store.get(everyVersionOf(name)));
        // Translators: "It" is a file, whose name comes before this message.
        if (!bytes) throw new Error(tr("it is no longer there"));
        return bytes;
      }),
    );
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
    if (this.#gone) await new Promise(() => {});
    const transaction = this.#database.transaction(stores, mode);
    this.#open.add(transaction);
    for (const ending of ["complete", "abort"])
      transaction.addEventListener(ending, () => this.#open.delete(transaction));
    return transaction;
  }

  /** @param {() => void} work */
  async #changeNow(work) {
    // With no transaction, work that writes nothing can still be done.
    const transaction = await this.#catchUp("readwrite").catch(() => undefined);
    /** @type {string[]} */
    const struck = [];
    this.#struck = struck;
    work();
    this.#struck = undefined;
    const paths = [...this.#changed];
    this.#changed.clear();
    try {
      if (paths.length > 0) await this.#store(paths, transaction);
    } catch (error) {
      for (const path of paths) this.#forget(path);
      this.#replaysListed = "";
      throw error;
    }
    for (const note of struck) {
      if (this.#has(note.slice(root.length))) this.#files.unlink(note);
    }
  }

  /**
   * Takes in what other pages have left, and returns the transaction, which is still open.
   * @param {IDBTransactionMode} mode
   */
  async #catchUp(mode) {
    await this.#claims.refresh();
    const transaction = await this.#transaction(mode);
    const replays = transaction.objectStore("replays");
    // Listing thousands of replays is slow, so it waits until their number or the last one changes.
    const last = await resultOf(replays.openKeyCursor(null, "prev"));
    const listed = `${await resultOf(replays.count())} ${last?.key}`;
    if (listed !== this.#replaysListed) await this.#fetchChanges(replays);
    this.#replaysListed = listed;
    await this.#fetchChanges(transaction.objectStore("files"));
    this.#fetchNotes();
    return transaction;
  }

  /** @param {IDBObjectStore} store */
  async #fetchChanges(store) {
    const now = new Map(/** @type {[string, number][]} */ (await resultOf(store.getAllKeys())));
    for (const [path, version] of now) {
      if (this.#versions.get(path) === version) continue;
      const bytes =
        store.name === "replays" ? new Uint8Array() : await resultOf(store.get([path, version]));
      this.#place(path, version, bytes);
      this.#versions.set(path, version);
    }
    for (const path of this.#versions.keys()) {
      if (storeOf(path) === store.name && !now.has(path)) this.#forget(path);
    }
  }

  /**
   * @param {string[]} paths
   * @param {IDBTransaction | undefined} transaction
   */
  async #store(paths, transaction) {
    if (!transaction) throw new Error(tr("the browser's storage cannot be opened"));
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
      if (contents[i] && storeOf(path) === "replays") this.onreplay();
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
    this.#files.mkdirTree(root + path.slice(0, path.lastIndexOf("/") + 1));
    this.#files.writeFile(root + path, bytes);
    this.#files.utime(root + path, version, version);
  }

  /** @param {string} path */
  #forget(path) {
    if (this.#has(path)) this.#unlink(root + path);
    this.#versions.delete(path);
  }
}
