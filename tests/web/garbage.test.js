import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { phone } from "./browser.js";
import { beside, drops, lab, replayOf, visit } from "./fixture.js";

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/format-7/${name}`, import.meta.url), "utf8");

visit("the bot digs with the lab's very moves, under a file of holes", {}, async (open) => {
  beside["even.toml"] = 'symbols = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]\nkind = "history"\nhistory = 0';
  const tab = await open(
    "?bot&mode=dig&goal=18&holes=even.toml&seed=1&previews=5&speed=max",
    /^Finished/,
  );
  const [study] = lab(..."bot --dig 18 --holes holes-even --hold --games 1 --seed 1".split(" "));
  const [replay] = lab("replay", (await replayOf(tab)).path);
  assert.equal(replay.pieces_used, study.mean_pieces);
});

visit("the desktop's replays of versus and of the watchers play on the page", {}, async (open) => {
  for (const name of ["versus.replay", "watchers.replay", "watchers-classic.replay"]) {
    const tab = await open();
    await tab.drop(name, fixture(name));
    await tab.says(/^REPLAY/);
    await tab.keys("c");
    await tab.choose("Play from here");
    await tab.says(/^Move when you are ready/);
  }
});

visit("versus outlasts a reload, and its replay verifies on the desktop", {}, async (open) => {
  const tab = await open("?play&mode=versus&opponent=4&beside=bastet", /7-bag beside Bastet/);
  await tab.keys(...drops(3), "Escape");
  await tab.says(/^Paused/);
  await tab.reload(/Resume/);
  await tab.choose("Resume");
  await tab.says(/^Modern versus Strong. 7-bag beside Bastet/);
  while (!/^The bot wins/.test(await tab.status())) await tab.keys(...drops(1));
  const [replay] = lab("replay", (await replayOf(tab)).path);
  assert.deepEqual([replay.mode, replay.opponent, replay.verified], ["versus", 4, true]);
});

visit("a finger switches the bot's randomizer in versus", { device: phone }, async (open) => {
  const tab = await open("?play&mode=versus", /7-bag beside 7-bag/);
  await tab.tap(290, 70);
  await tab.says(/7-bag beside Uniform/);
});
