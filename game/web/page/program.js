import create from "./drought.js";

/** @param {string} file */
async function fetched(file) {
  const response = await fetch(new URL(file, import.meta.url));
  const { ok, status } = response;
  if (!ok) throw new Error(languages.tr("{file} is not there ({status})", { file, status }));
  return response;
}

/**
 * Fetches and compiles the program, whatever type the host gives it.
 * @param {(bytes: number) => void} received
 */
export async function compile(received) {
  const response = await fetched("drought.wasm");
  const counter = new TransformStream({
    transform(chunk, stream) {
      received(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response(response.body?.pipeThrough(counter), { headers }),
  );
}

/**
 * @param {WebAssembly.Module} code
 * @param {HTMLCanvasElement} [canvas]
 * @returns {Promise<import("./drought.js").Program>}
 */
export function instantiate(code, canvas) {
  return new Promise((resolve, reject) => {
    create({
      canvas,
      printErr: (line) => console.info(line), // the player has been told as well
      instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/**
 * Returns the address of a worker's script, and of all that it imports, in memory. A worker can
 * then be started after the connection has gone, or the build has been replaced on the server.
 */
export async function workerScript() {
  let address = "";
  let last = "";
  // Each of these imports only the one before it.
  for (const name of ["drought.js", "program.js", "worker.js"]) {
    const response = await fetched(name);
    const text = (await response.text()).replace(`from "./${last}"`, `from "${address}"`);
    address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    last = name;
  }
  return address;
}
