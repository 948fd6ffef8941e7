import assert from "node:assert/strict";
import { desktop } from "./browser.js";
import {
  beside,
  drops,
  exported,
  fixture,
  itemsOf,
  replayOf,
  server,
  storedFiles,
  topOut,
  visit,
} from "./fixture.js";

beside["blank.html"] = `<link rel="icon" href="data:,">`;

async function resume(tab) {
  await tab.says(/^DROUGHT: /);
  await tab.page.waitForTimeout(2000); // the last page's claim on the game may outlast it for a moment
  await tab.choose("Resume");
  await tab.says(/^Modern/);
  await tab.keys("p");
}

visit(
  "a game is resumed at its last piece, after a reload or a closed tab",
  { device: desktop },
  async (open) => {
    const tab = await open("?play&seed=9&mode=zen&r=tgm2", /^Modern zen/);
    await tab.keys(...drops(4));
    await tab.page.reload();
    await resume(tab);
    await tab.keys("Enter");
    await tab.says(/^Modern zen/);
    await tab.keys(...drops(3));
    const again = await open();
    await tab.page.close({ runBeforeUnload: true });
    await resume(again);
    const [segment] = await exported(again);
    assert.deepEqual([segment.randomizer, segment.pieces], ["tgm2", 8]);
  },
);

visit(
  "two tabs keep each other's records and settings, and leave each other's game alone",
  {},
  async (open) => {
    const tabs = [await open("?play&r=uniform"), await open("?play&r=nes")];
    for (const tab of tabs) await tab.keys("Space", "p");
    const third = await open();
    await third.page.waitForTimeout(1500);
    await third.says(/^DROUGHT: Play/);
    await third.keys("ArrowUp");
    await third.says(/^DROUGHT: Settings/);

    for (const [tab, setting] of [
      [tabs[0], "DAS"],
      [tabs[1], "Volume"],
    ]) {
      await tab.choose("Settings");
      await tab.select(setting);
      await tab.keys("ArrowRight", "Escape", "Escape");
      await topOut(tab);
      await tab.says(/Your first record/);
    }

    await third.choose("Library");
    await third.keys("ArrowLeft", "ArrowLeft");
    assert.deepEqual(
      (await itemsOf(third, "Library, Records")).map((item) => item.split(", ")[1]),
      ["NES", "Uniform", undefined, undefined],
    );
    await third.choose("Library");
    assert.equal((await itemsOf(third, "Library, Replays")).length, 2);
    await third.page.reload();
    await third.says(/Take the tour/);
    await third.skipTour();
    await third.choose("Settings");
    assert.deepEqual(
      (await itemsOf(third, "Settings")).filter((item) => /^(DAS|Volume),/.test(item)),
      ["DAS, 11 (183 ms)", "Volume, 7"],
    );
  },
);

visit("a picked randomizer is kept once, and a dropped recording is dealt", {}, async (open) => {
  const tab = await open();
  const file = {
    name: "Mine ö.toml",
    mimeType: "text/plain",
    buffer: Buffer.from(fixture("format-1/randomizer.toml").replaceAll("\n", "\r\n")),
  };
  for (const _ of [1, 2]) {
    const [chooser] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.choose("Open a file"),
    ]);
    await chooser.setFiles(file);
    await tab.says(/Next game: /);
  }
  await tab.drop("game.csv", "piece\nT\nS\nZ\nI\nO\n");
  await tab.says(/Play these pieces/);
  await tab.choose("Back");
  await tab.drop("huge.txt", "I".repeat(33 << 20));
  await tab.says(/huge.txt: it is larger than the page's limit/);

  const later = await open();
  await later.says(/Play, Marathon, generous/);
  await later.choose("Library");
  await later.keys("ArrowRight", "ArrowRight");
  assert.deepEqual(await itemsOf(later, "Library, Randomizers"), ["generous", "Design a new one"]);
});

visit(
  "where storage is refused, the player is told, and can play and take the replay",
  {
    script: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    },
  },
  async (open) => {
    const tab = await open("?play");
    await tab.says(/will not let Drought store anything/, "#words");
    await topOut(tab);
    await replayOf(tab);
    await tab.choose("Watch the replay");
    await tab.keys("Escape");
    await tab.choose("Main menu");
    await tab.choose("Library");
    assert.equal((await itemsOf(tab, "Library, Replays")).length, 1);
  },
);

visit(
  "where storage is full, play goes on, and the game is counted once when there is room",
  {},
  async (open) => {
    const blank = await open("blank.html", null);
    const control = await blank.page.context().newCDPSession(blank.page);
    const { origin } = new URL(server.address);
    await control.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    const tab = await open("?play");
    await topOut(tab);
    await tab.says(/Could not save the game: the browser's storage is full/);
    const { result } = await replayOf(tab);

    await tab.page.close();
    const later = await open();
    await later.says(/Could not save .*the browser's storage is full/);
    await control.send("Storage.overrideQuotaForOrigin", { origin });
    while (!(await storedFiles(later))["records.toml"]) await later.frames(10);
    await later.says(/^DROUGHT: Play/);
    await later.choose("Library");
    assert.equal((await itemsOf(later, "Library, Replays")).length, 1);
    const records = (await storedFiles(later))["records.toml"];
    assert.match(records, new RegExp(`^pieces = ${result.pieces}$`, "m"));
  },
);

visit("what a browser stored in the first layout still opens", {}, async (open) => {
  const stored = JSON.parse(fixture("browser-1/storage.json"), (_, value) =>
    /^format-\d\//.test(value) ? fixture(value) : value,
  );
  const { page } = await open("blank.html", null);
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open(stored.database, stored.version);
    request.onupgradeneeded = () => {
      for (const [name, files] of Object.entries(stored.stores)) {
        const store = request.result.createObjectStore(name);
        for (const { key, content } of files) store.put(new TextEncoder().encode(content), key);
      }
    };
    await new Promise((done) => request.addEventListener("success", done));
    request.result.close();
  }, stored);

  const tab = await open("", /^DROUGHT: Resume, Zen, 35,838 points/);
  await tab.choose("Library");
  await tab.keys("ArrowRight", "ArrowRight");
  await tab.says(/Randomizers: generous/);
  await tab.keys("ArrowRight");
  assert.match((await itemsOf(tab, "Library, Records")).join(), /1,234,567/);
  await tab.choose("Library");
  await tab.says(/Zen, /);
  await tab.keys("Enter", "Enter");
  await tab.says(/^REPLAY/);
});
