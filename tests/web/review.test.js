import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drops, lab, replayOf, storedFiles, topOut, visit } from "./fixture.js";

visit("the page's review of a whole game is the lab's, word for word", {}, async (open) => {
  const folder = mkdtempSync(join(tmpdir(), "drought-review-"));
  lab(
    ...`bot --rules classic -r nes --games 1 --seed 1 --reaction 900 --record`.split(" "),
    folder,
  );
  const [review] = lab("review", folder);
  const replay = readFileSync(review.file, "utf8");
  rmSync(folder, { recursive: true });

  const tab = await open();
  await tab.drop("bot.replay", replay);
  await tab.says(/^REPLAY/);
  await tab.keys("c");
  await tab.select("Review the game");
  const start = Date.now();
  await tab.keys("Enter");
  await tab.says(/^Review: Retry 1/);
  console.log(`The review of ${review.pieces} pieces took ${Date.now() - start} ms.`);
  assert.ok((await tab.status()).includes(review.verdict), await tab.status());
  await tab.keys("Enter");
  await tab.says(/^Move when you are ready/);
});

visit("a game's review goes into the history, which outlasts a reload", {}, async (open) => {
  const tab = await open("?play&mode=marathon", /^Modern marathon/);
  for (const way of ["ArrowLeft", "ArrowRight"]) {
    for (let piece = 0; piece < 5; ++piece) await tab.keys(...Array(4).fill(way), ...drops(1));
  }
  await topOut(tab);
  await tab.says(/Your placements cost/);
  const status = await tab.status();
  const [review] = lab("review", (await replayOf(tab)).path);
  assert.ok(status.includes(review.verdict), status);
  while (!("history.txt" in (await storedFiles(tab)))) await tab.frames();

  const later = await open();
  await later.choose("Library");
  await later.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await later.choose("History");
  await later.choose("Modern marathon, level 1");
  await later.says(/Your last game scored .* without its luck/);
});
