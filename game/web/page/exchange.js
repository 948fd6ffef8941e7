// Files that come in and go out. None of them leaves the device.

import { tr } from "./language.js";
import { offer } from "./message.js";

/** A backup may be as large as the desktop game can make one. @param {Blob} file */
const mostMegabytes = (file) => (file instanceof File && /\.backup$/i.test(file.name) ? 256 : 32);

/** Those that have been dropped or picked, by the path that the program was told. @type {Map<string, File>} */
const handedIn = new Map();
let handedInSoFar = 0;

/**
 * @param {HTMLInputElement} picker
 * @param {(path: string, edited: boolean) => void} open
 */
export function acceptFiles(picker, open) {
  /** @param {FileList | File[] | null | undefined} files */
  const accept = (files, edited = false) => {
    for (const file of files ?? []) {
      const path = `/in/${++handedInSoFar}/${file.name}`;
      handedIn.set(path, file);
      open(path, edited);
    }
  };
  picker.onchange = () => {
    accept(picker.files);
    picker.value = ""; // so that the same file can be picked again
  };
  addEventListener("paste", (event) => accept(event.clipboardData?.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    accept(event.dataTransfer?.files);
    for (const item of event.dataTransfer?.items ?? []) {
      const entry = /** @type {FileSystemFileEntry | null} */ (item.webkitGetAsEntry());
      if (entry?.isFile && /\.lua$/i.test(entry.name))
        follow(entry, (file) => accept([file], true));
    }
  });
}

/**
 * WebKit opens no chooser for click() outside an input event's own handler, but it does for
 * showPicker(). Neither works from a gamepad, whose player gets a real button.
 * @param {HTMLInputElement} picker
 */
export function pickFiles(picker) {
  try {
    picker.showPicker();
  } catch {
    offer(tr("This browser opens a file only from a button."), tr("Choose a file"), () =>
      picker.click(),
    );
  }
}

/** @type {ReturnType<typeof setInterval> | undefined} */
let following;

/**
 * Hands in the last script that was dropped again, each time that it is saved.
 * @param {FileSystemFileEntry} entry
 * @param {(file: File) => void} accept
 */
function follow(entry, accept) {
  /** @type {number | undefined} */
  let known;
  const look = () =>
    entry.file((file) => {
      known ??= file.lastModified;
      // An empty file is a save in progress.
      if (file.lastModified === known || file.size === 0) return;
      known = file.lastModified;
      accept(file);
    });
  clearInterval(following);
  following = setInterval(look, 500);
  look();
}

/** @param {Blob} file */
async function bytesOf(file) {
  const limit = mostMegabytes(file);
  if (file.size > limit << 20) {
    // Translators: "It" is a file, whose name comes before this message.
    throw new Error(tr("it is larger than the page's limit of {limit} MB", { limit }));
  }
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * Undefined unless the file was handed in.
 * @param {string} path
 */
export function readHandedIn(path) {
  const file = handedIn.get(path);
  handedIn.delete(path);
  return file && bytesOf(file);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The address's flags. A plus is a plus, as in "bag7+1". */
export function flags() {
  return [...new URLSearchParams(location.search.replaceAll("+", "%2B"))];
}

/**
 * Fetches each file that a flag names from beside the page, and gives the flags as the program
 * should see them.
 * @param {import("./drought.js").Files} files
 */
export function flagsWithTheirFiles(files) {
  files.chdir("/tmp");
  return Promise.all(
    flags().map(async ([flag, value]) => {
      const name = value.replace(/.*\//, "");
      if (/^-*(telemetry|record|record-beside)$/i.test(flag)) return [flag, name];
      const isFile =
        /^-*(file|replay|sequence|well)$/i.test(flag) ||
        (/^-*(r|randomizer|beside|holes)$/i.test(flag) && /\.(toml|lua)$/i.test(value));
      if (!isFile || !name) return [flag, value];
      const address = new URL(value, location.href);
      if (address.origin !== location.origin)
        throw new Error(tr("{flag} must name a file on this site", { flag }));
      const response = await fetch(address, { mode: "same-origin" });
      const { ok, status } = response;
      if (!ok)
        throw new Error(tr("{file} is not on this site ({status})", { file: value, status }));
      files.writeFile(name, await bytesOf(await response.blob()));
      return [flag, name];
    }),
  );
}

/**
 * Joins files into one run of bytes, in which each comes after its size in four bytes.
 * @param {Uint8Array[]} files
 */
export function joined(files) {
  const all = new Uint8Array(files.reduce((size, file) => size + 4 + file.length, 0));
  let at = 0;
  for (const file of files) {
    new DataView(all.buffer).setUint32(at, file.length, true);
    all.set(file, at + 4);
    at += 4 + file.length;
  }
  return all;
}
