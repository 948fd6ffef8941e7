// What the screen has shown as done survives a reload, however soon that comes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beside, drops, fixture, itemsOf, server, storedFiles, topOut, visit } from "./fixture.js";

beside["blank.html"] = `<link rel="icon" href="data:,">`;

/**
 * A page can go at three steps of a change: before its transaction has begun, before that has
 * committed, or before its note has been removed. This stops the page's storage at one of them.
 */
function stallStorage(tab, step) {
  return tab.page.evaluate((step) => {
    if (step === "begun") navigator.locks.query = () => new Promise(() => {});
    if (step === "noted") Storage.prototype.removeItem = () => {};
    if (step !== "committed") return;
    IDBTransaction.prototype.commit = function () {
      this.onabort = null;
      this.abort();
    };
  }, step);
}

for (const step of ["begun", "committed", "noted"]) {
  visit(
    `a finish, an undo and a setting survive a reload at the step "${step}"`,
    {},
    async (open) => {
      const tab = await open("?play&mode=zen", /^Modern zen/);
      await tab.keys(...drops(3), "p");
      await tab.page.waitForTimeout(300);
      await stallStorage(tab, step);
      await tab.choose("End the game");
      const [, score] = (await tab.status()).match(/(\d+) points/);
      await tab.reload(/^Modern zen|^DROUGHT/);
      const later = await open("", /^DROUGHT: Play/);
      await later.choose("Library");
      await later.says(new RegExp(`Zen, 7-bag, ${score} points`));
      const files = await storedFiles(later);
      assert.equal(
        Object.keys(files).filter((path) => /^(replays|unfinished)/.test(path)).length,
        1,
      );
      assert.match(files["records.toml"], new RegExp(`^score = ${score}$[^]*^pieces = 4$`, "m"));

      await later.keys("Escape");
      await later.choose("Play");
      await later.says(/^Modern marathon/);
      await later.keys(...drops(5), "p");
      await later.page.waitForTimeout(300);
      await stallStorage(later, step);
      await later.keys("u", "u", "u");
      await later.reload(/^DROUGHT: Resume/);
      await later.keys("Enter");
      await later.says(/^Modern marathon, practice/);

      await later.keys("p");
      await later.choose("Settings");
      await stallStorage(later, step);
      await later.keys("ArrowRight");
      await later.reload(/^DROUGHT/);
      await later.choose("Settings");
      await later.says(/DAS, 11/);
      await later.page.waitForFunction(() => localStorage.length === 0);
    },
  );
}

visit(
  "a game that was undone after the tab was hidden resumes as it was saved",
  {},
  async (open) => {
    const tab = await open("?play&mode=zen", /^Modern zen/);
    await tab.keys(...drops(6), "p");
    await tab.page.evaluate(() => dispatchEvent(new Event("pagehide")));
    await tab.keys("u", "u", "u", "u", "Space", "p");
    await tab.choose("Save for later");
    await tab.says(/^DROUGHT: Resume/);
    await tab.keys("Enter");
    await tab.says(/^Modern zen, practice/);
  },
);

visit("when storage is full, a file can still be deleted", {}, async (open) => {
  const tab = await open("?play");
  await topOut(tab);
  await tab.says(/Your first record/);
  const control = await tab.page.context().newCDPSession(tab.page);
  await control.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(server.address).origin,
    quotaSize: 1,
  });
  await tab.choose("Main menu");
  await tab.choose("Library");
  await tab.says(/Marathon, 7-bag/);
  await tab.keys("Enter");
  await tab.choose("Delete");
  await tab.says(/Undo the delete/);
  while (Object.keys(await storedFiles(tab)).some((path) => path.startsWith("replays/")))
    await tab.frames(5);
  await control.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.address).origin });
  await tab.keys("Enter");
  await tab.says(/is back/);
  await tab.reload(/^Modern marathon|^DROUGHT/);
  const later = await open();
  await later.choose("Library");
  await later.says(/Marathon, 7-bag/);
});

visit("a backup goes from the desktop to a browser, and on to another", {}, async (open) => {
  const tab = await open("?play");
  await topOut(tab);
  await tab.says(/may not keep your records/);
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.choose("Main menu").then(() => tab.choose("Open a file")),
  ]);
  await chooser.setFiles(
    new URL("../fixtures/backup-1/drought-2027-01-01.backup", import.meta.url).pathname,
  );
  await tab.says(/^The backup is merged/);
  await tab.choose("Go to the Library");
  await tab.keys("ArrowLeft");
  const backup = await tab.download(() => tab.choose("Save a backup"));

  const other = await open("?data-dir=other");
  const bytes = [...readFileSync(backup.path)];
  await other.drop(backup.name, bytes.slice(0, -9));
  await other.says(/damaged or cut short/);
  for (const _ of [1, 2]) {
    await other.drop(backup.name, bytes);
    await other.says(/^The backup is merged/);
    await other.keys("Enter");
  }
  const [here, there] = [await storedFiles(tab), await storedFiles(other, "drought/other")];
  // A backup leaves out the history, which is there if the game was long enough to be reviewed.
  const kept = Object.keys(here).filter((path) => path !== "history.txt");
  assert.deepEqual(Object.keys(there), kept);
  for (const path of Object.keys(here).filter((name) => name.includes("/")))
    assert.equal(there[path], here[path]);
  assert.equal(there["randomizers/mine.toml"], fixture("format-1/randomizer.toml"));
  await other.choose("Library");
  await other.keys("ArrowLeft", "ArrowLeft");
  assert.equal((await itemsOf(other, "Library, Records")).length, 4);
});

visit(
  "the browser is asked for lasting storage once there is a game to keep",
  {
    script: () => {
      if (!isSecureContext) return;
      StorageManager.prototype.persist = async () => {
        window.persisting = true;
        return true;
      };
    },
  },
  async (open) => {
    const tab = await open("?play");
    assert.equal(await tab.page.evaluate(() => window.persisting), undefined);
    await topOut(tab);
    await tab.page.waitForFunction(() => window.persisting);
  },
);
