// Serves the built page from a sub-folder, with no special headers, and opens it in Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const source = fileURLToPath(new URL("../..", import.meta.url));
export const site = join(source, "build-web/site");
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** `extra` has more files, by name, or null for one that is gone. The answer's `address` is that of the page's folder. */
export async function serve(extra = {}) {
  const server = createServer(async (request, response) => {
    const [, name] =
      new URL(request.url, "http://page").pathname.match(/^\/games\/drought\/(.*)/) ?? [];
    try {
      const file = name || "index.html";
      const body = file in extra ? extra[file] : await readFile(join(site, file));
      if (body === null) throw new Error(`${file} is gone`);
      response.writeHead(200, {
        "Content-Type": types[extname(file)] ?? "application/octet-stream",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
    return once(server, "close");
  };
  return { address: `http://127.0.0.1:${server.address().port}/games/drought/`, close };
}

/** CHROMIUM names another than the one on the path. */
export function launch(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args],
  });
}

/** Where WebGL is only emulated, doing without is much the quicker. */
export const noWebGL = "--disable-3d-apis";
export const desktop = { viewport: { width: 1280, height: 720 } };
/** Quick to draw, where there is no GPU. */
export const small = { viewport: { width: 640, height: 360 } };
export const phone = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
