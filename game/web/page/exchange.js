// Files that come in and go out. None of them leaves the device.

const mostMegabytes = 32;

/** Those that have been dropped or picked, by the path that the program was told. @type {Map<string, File>} */
const handedIn = new Map();
let handedInSoFar = 0;

/**
 * @param {HTMLInputElement} picker
 * @param {(path: string) => void} open
 */
export function acceptFiles(picker, open) {
  /** @param {FileList | File[] | null | undefined} files */
  const accept = (files) => {
    for (const file of files ?? []) {
      const path = `/in/${++handedInSoFar}/${file.name}`;
      handedIn.set(path, file);
      open(path);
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
      if (entry?.isFile && /\.lua$/i.test(entry.name)) follow(entry, (file) => accept([file]));
    }
  });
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
  if (file.size > mostMegabytes << 20)
    throw new Error(`it is larger than the page's limit of ${mostMegabytes} MB`);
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
        (/^-*(r|randomizer|beside)$/i.test(flag) && /\.(toml|lua)$/i.test(value));
      if (!isFile || !name) return [flag, value];
      const address = new URL(value, location.href);
      if (address.origin !== location.origin)
        throw new Error(`${flag} must name a file on this site`);
      const response = await fetch(address, { mode: "same-origin" });
      if (!response.ok) throw new Error(`${value} is not on this site (${response.status})`);
      files.writeFile(name, await bytesOf(await response.blob()));
      return [flag, name];
    }),
  );
}
