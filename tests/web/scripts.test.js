import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beside, drops, fixture, replayOf, storedFiles, topOut, visit } from "./fixture.js";

const only = (piece) => `description = "only ${piece}" function step() return "${piece}" end`;

visit("scripts deal as on the desktop, from a table or piece by piece", {}, async (open) => {
  beside["stepped.lua"] = fixture("script-1/stepped.lua");
  const tab = await open("?play&r=stepped.lua&seed=3");
  await tab.keys(...drops(2));
  for (const name of ["chain", "rounds"]) {
    await tab.drop(`${name}.lua`, fixture(`script-1/${name}.lua`));
    await tab.says(new RegExp(`${name} deals after`));
    await tab.keys("Enter");
    await tab.says(/^Modern marathon/);
    await tab.keys(...drops(1));
  }
  await topOut(tab);
  const { result } = await replayOf(tab);
  assert.deepEqual(
    result.segments.map((one) => one.randomizer),
    ["stepped", "chain", "rounds"],
  );
});

visit(
  "a script that fails, or never ends, costs the game nothing",
  { expected: /greedy\.lua/ },
  async (open) => {
    const tab = await open("?play&mode=zen");
    await tab.drop(
      "greedy.lua",
      "local function f() pcall(f) pcall(f) end\nfunction step() while true do pcall(f) end end",
    );
    await tab.says(/greedy\.lua:\d: the script passed its limit/);
    await tab.keys("Enter");
    await tab.says(/^Modern zen/);
  },
);

visit("a dropped script is kept, and reloaded when its file changes", {}, async (open) => {
  const file = join(mkdtempSync(join(tmpdir(), "drought-")), "mine.lua");
  writeFileSync(file, only("I"));
  const tab = await open("?play&mode=zen");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  }
  await tab.says(/only I/);
  await tab.page.waitForTimeout(1100); // a file's time may be kept only to the second
  writeFileSync(file, only("T"));
  await tab.says(/Reloaded mine.lua/);

  await tab.keys("Enter");
  await tab.says(/^Modern zen/);
  await tab.keys("Tab");
  await tab.says(/7-bag: /);
  await tab.page.waitForTimeout(1100);
  writeFileSync(file, only("O"));
  await tab.says(/^Modern zen.*Reloaded mine.lua/);
  await tab.keys("Tab");
  await tab.says(/Uniform: /); // So the 7-bag was still dealing.
  await tab.keys("Tab", "Tab", "Tab");
  await tab.says(/only O/);

  await tab.drop("mine.lua", "function step()\n error('at once') end");
  await tab.says(/mine.lua:2: at once/);
  const scripts = Object.entries(await storedFiles(tab)).filter(([path]) => path.endsWith(".lua"));
  assert.deepEqual(scripts, [["randomizers/mine.lua", only("O")]]);
});
