import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { serve, site } from "./browser.js";
import { drops, topOut, visit } from "./fixture.js";

const built = readdirSync(site).find((name) => name.startsWith("build-"));
const controlled = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);
const cachesOf = (tab) => tab.page.evaluate(() => caches.keys());
const offline = { expected: /ERR_|Failed to (load|fetch)|404/ };

/** Each of these needs a worker. */
async function useWorkers(tab) {
  await tab.choose("Play");
  await tab.says(/^Modern marathon/);
  await topOut(tab);
  await tab.says(/too short for a drought|With no lines cleared/);
  await tab.choose("Main menu");
  await tab.choose("Library");
  await tab.says(/Marathon, 7-bag/);
  await tab.keys("Enter", "Enter");
  await tab.says(/^REPLAY/);
}

visit("after one visit, the whole game works with the server gone", offline, async (open) => {
  const server = await serve();
  const tab = await open(server.address);
  await controlled(tab);
  await server.close();
  await tab.page.close();
  await useWorkers(await open(`${server.address}?seed=3`, /^DROUGHT: Play/));
  await open(`${server.address}index.html?tour`, /^A die/);
});

visit(
  "a page that has loaded needs its server no more, even with no service worker",
  { ...offline, script: () => delete Navigator.prototype.serviceWorker },
  async (open) => {
    const server = await serve();
    const tab = await open(server.address);
    await server.close();
    await useWorkers(tab);
  },
);

visit("a new build replaces an old one whole, and never in mid-game", offline, async (open) => {
  const files = {};
  const server = await serve(files);
  const playing = await open(`${server.address}?play&mode=zen`, /^Modern zen/);
  await controlled(playing);
  await playing.keys(...drops(3), "p");
  await playing.page.evaluate(() => caches.open("another game's"));

  const renamed = (name) => readFileSync(join(site, name), "utf8").replaceAll(built, "build-new");
  for (const name of ["index.html", "service-worker.js"]) files[name] = renamed(name);
  for (const name of readdirSync(join(site, built))) {
    files[`build-new/${name}`] = readFileSync(join(site, built, name));
    files[`${built}/${name}`] = null;
  }
  const loadedFrom = (tab) =>
    tab.page.evaluate(() => [
      ...new Set(
        performance
          .getEntriesByType("resource")
          .flatMap(({ name }) => name.match(/build-\w+/) ?? []),
      ),
    ]);
  const fresh = await open(server.address);
  assert.deepEqual(await loadedFrom(fresh), ["build-new"]);
  while ((await cachesOf(fresh)).join().includes(built)) await fresh.frames(10);
  assert.deepEqual(await cachesOf(fresh), [
    "another game's",
    `drought ${server.address} build-new`,
  ]);

  await server.close();
  await playing.says(/^Paused/);
  await playing.choose("End the game");
  await playing.says(/Your first record.*too short for a drought/);
  assert.deepEqual(await loadedFrom(playing), [built]);
  assert.deepEqual(await loadedFrom(await open(server.address)), ["build-new"]);
});

visit("the page can be installed, and a link to it has a preview", {}, async (open) => {
  const { page } = await open();
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const size = await page.evaluate(async () => {
    const image = new Image();
    image.src = document.querySelector('meta[property="og:image"]').content;
    await image.decode();
    return [image.width, image.height];
  });
  assert.deepEqual(size, [1200, 630]);
});
