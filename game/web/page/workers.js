import { tr } from "./language.js";

/** Gives each job a Web Worker. A job is stopped by ending its worker. */
export class Workers {
  /** @type {Map<number, Worker>} */
  #busy = new Map();
  /** @type {Worker | undefined} */
  #spare;
  #spareTimer = 0;
  #code;
  #script;

  /**
   * @param {WebAssembly.Module} code
   * @param {string} script
   */
  constructor(code, script) {
    this.#script = script;
    this.#code = code;
  }

  /**
   * @param {number} task
   * @param {Uint8Array} job
   * @param {(activity: number, share: number) => void} hear
   * @returns {Promise<Uint8Array>}
   */
  run(task, job, hear) {
    return new Promise((resolve, reject) => {
      const worker = this.#spare ?? new Worker(this.#script, { type: "module" });
      this.#spare = undefined;
      this.#busy.set(task, worker);
      /** @param {string} cause */
      const fail = (cause) => {
        this.stop(task);
        reject(new Error(cause));
      };
      worker.onerror = () => fail(tr("a Web Worker could not be started"));
      worker.onmessage = ({ data }) => {
        if (data.failure) return fail(data.failure);
        if (!data.answer) return hear(data.activity, data.share);
        if (this.#busy.delete(task)) this.#keep(worker);
        resolve(data.answer);
      };
      worker.postMessage({ code: this.#code, job }, [job.buffer]);
    });
  }

  /** @param {number} task */
  stop(task) {
    this.#busy.get(task)?.terminate();
    this.#busy.delete(task);
  }

  /**
   * Not for long: its memory never shrinks.
   * @param {Worker} worker
   */
  #keep(worker) {
    const dismiss = () => {
      clearTimeout(this.#spareTimer);
      this.#spare?.terminate();
      this.#spare = undefined;
    };
    dismiss();
    this.#spare = worker;
    this.#spareTimer = window.setTimeout(dismiss, 20_000);
  }
}
