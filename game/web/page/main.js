// Joins the program to the page.
import { Claims } from "./claims.js";
import {
  acceptFiles,
  download,
  flags,
  flagsWithTheirFiles,
  joined,
  pickFiles,
  readHandedIn,
} from "./exchange.js";
import { Folder, root } from "./folder.js";
import { leaveTheBrowserItsKeys } from "./keys.js";
import { tr } from "./language.js";
import { endsWithTheVisit, forgetfulFrame, lasting, mayBeCleared, Persistence } from "./lasting.js";
import { acceptDismissal, offer, say } from "./message.js";
import { putInAddress, showLanguage, storeChoice } from "./page-language.js";
import { compile, instantiate, workerScript } from "./program.js";
import { acceptText, ask, codeFlags, share } from "./text.js";
import { Workers } from "./workers.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const picker = /** @type {HTMLInputElement} */ (element("picker"));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const persistence = new Persistence();
let stopped = false;

/** @param {string} cause */
function fail(cause) {
  stopped = true;
  progress.remove();
  element("state").textContent = tr("Drought has stopped: {cause}. Reload the page to go on.", {
    cause,
  });
  element("cover").hidden = false;
}

/** @param {() => void} call */
function guarded(call) {
  try {
    call();
  } catch (error) {
    fail(String(error));
  }
}

function showTitle() {
  document.title = tr("Drought: how fair are your falling blocks?");
}

/** @type {import("./drought.js").Page["languageChanged"]} */
function languageChanged(code, chosen) {
  if (chosen) storeChoice(code);
  if (chosen && flags().some(([flag]) => flag === "language")) putInAddress(code);
  showLanguage(code || languages.best(navigator.languages)).then(showTitle);
}

/** @param {Folder} folder */
function warnIfNothingLasts(folder) {
  const cause = folder.refused
    ? tr(
        "This browser will not let Drought store anything, so records and replays last only until you close the page.",
      )
    : tr(
        "Inside another site's page, this browser forgets your records and replays when it closes.",
      );
  if (!folder.refused && !forgetfulFrame()) return;
  if (window.top === window) say(cause);
  else offer(cause, tr("Open in its own tab"), () => open(location.href, "_blank"));
}

/** @param {Error | null} error */
function causeOf(error) {
  return error?.name === "QuotaExceededError"
    ? tr("the browser's storage is full")
    : error?.message || tr("the browser refused");
}

/**
 * @param {import("./drought.js").Program} program
 * @param {Folder} folder
 * @param {Claims} claims
 * @param {Workers} workers
 * @returns {import("./drought.js").Page}
 */
function pageFor(program, folder, claims, workers) {
  /**
   * @param {number} task
   * @param {Promise<Uint8Array>} bytes
   */
  const reply = (task, bytes) =>
    bytes.then(
      (result) => program.replyToTask(task, result, ""),
      (error) => program.replyToTask(task, new Uint8Array(), causeOf(error)),
    );
  return {
    async schedule(task) {
      let over = false;
      const work = () => {
        over = program.runTask(task);
      };
      const refusal = await folder.change(work).then(() => "", causeOf);
      if (over || refusal) program.endTask(task, refusal);
      if (document.hidden && !stopped) program.frame(); // or the next save would wait for the tab
    },
    perform: (task, job) =>
      reply(
        task,
        workers.run(task, job.slice(), (activity, share) =>
          program.hearOfTask(task, activity, share),
        ),
      ),
    read: (task, path) =>
      reply(task, readHandedIn(path) ?? folder.read([path]).then(([bytes]) => bytes)),
    readAll: (task, paths) => reply(task, folder.read(paths).then(joined)),
    storage() {
      if (folder.refused || forgetfulFrame()) return endsWithTheVisit;
      return persistence.granted ? lasting : mayBeCleared;
    },
    abandon: (task) => workers.stop(task),
    claim: (path) => claims.add(path),
    release: (path) => claims.delete(path),
    claimed: (path) => claims.has(path),
    // One that the system has taken over ends as if after a rest, so that it is no tap and no flick.
    touchTime: () =>
      (window.event?.timeStamp ?? 0) + (window.event?.type === "touchcancel" ? 10_000 : 0),
    hasWebGL: () => Boolean(document.createElement("canvas").getContext("webgl")),
    pick: () => pickFiles(picker),
    openLab: () => element("lab").click(),
    resize(width, height) {
      canvas.style.maxWidth = `${width}px`;
      canvas.style.maxHeight = `${height}px`;
    },
    describe(text) {
      element("status").textContent = text;
    },
    share: (code) => share(code, program.copied),
    browserLanguages: () => [...navigator.languages],
    storedLanguage: languages.stored,
    languageChanged,
    ask,
    download,
    say,
    fail,
  };
}

/** @param {import("./drought.js").Program} program */
function run(program) {
  const frame = () => {
    if (stopped) return;
    guarded(program.frame);
    requestAnimationFrame(frame);
  };
  const suspend = () => {
    if (!stopped) program.suspend();
  };
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
  addEventListener("pagehide", suspend);
  canvas.addEventListener("webglcontextlost", () => {
    suspend();
    fail(tr("the browser took its graphics away"));
  });
  // Sound may begin only from a key or the end of a touch.
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, () => program.SDL2?.audioContext?.resume(), true);
  }
  acceptFiles(picker, program.drop);
  element("cover").hidden = !stopped;
  frame();
  performance.mark("first frame");
}

export async function start() {
  const received = (/** @type {number} */ bytes) => {
    progress.value += bytes;
  };
  const [code, script] = await Promise.all([
    compile(received),
    workerScript(),
    showLanguage().then(showTitle),
  ]);
  const program = await instantiate(code, canvas);
  const name = [
    "drought",
    ...flags().flatMap(([flag, value]) => (/^-*data-dir$/i.test(flag) ? [value] : [])),
  ].join("/");
  const claims = new Claims(name);
  const folder = new Folder(program.FS, name, claims);
  program.page = pageFor(program, folder, claims, new Workers(code, script));
  await Promise.all([folder.load(), persistence.look()]);
  folder.onreplay = () => persistence.ask();
  warnIfNothingLasts(folder);
  const query = await flagsWithTheirFiles(program.FS).catch((error) => {
    say(tr("The address has a fault: {cause}", { cause: causeOf(error) }));
    return flags().filter(([flag]) => flag === "language");
  });

  acceptDismissal(canvas);
  acceptText(program.paste, canvas); // before the keys are diverted
  leaveTheBrowserItsKeys(canvas);
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const begin = () =>
    program.begin(
      [...query, ...codeFlags()],
      root,
      matchMedia("(pointer: coarse)").matches,
      /reload|back/.test(arrival?.type),
    );
  // Beginning completes the journal's notes. If storage refuses that, the game will say so.
  await folder.change(() => guarded(begin)).catch(() => {});
  showTitle(); // SDL has set its own
  run(program);
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // A page that is neither https nor local, or is in a sandbox, will need its server next time.
  }
}
