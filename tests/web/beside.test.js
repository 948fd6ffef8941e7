import assert from "node:assert/strict";
import { phone } from "./browser.js";
import { beside, lab, visit } from "./fixture.js";

visit(
  "two wells play the desktop's very games, and both replays verify there",
  {},
  async (open) => {
    const tab = await open("?beside=uniform&mode=sprint&seed=1&speed=max", /wins by/);
    const files = [];
    tab.page.on("download", (file) => files.push(file));
    await tab.page.waitForTimeout(600); // the menu ignores the presses that were meant for the game
    await tab.choose("Download both replays");
    while (files.length < 2) await tab.frames();
    const scores = [];
    for (const file of files) scores.push(lab("replay", await file.path())[0].score);
    assert.deepEqual(scores, [14934, 14662]); // as in side_by_side_test.cpp
  },
);

visit("a file deals beside, and a finger switches either well", { device: phone }, async (open) => {
  beside["pairs-of-bags.toml"] = 'title = "Mine"\nkind = "bag"\ncopies = 2';
  const tab = await open("?beside=pairs-of-bags.toml", /7-bag beside Mine/);
  await tab.tap(100, 70);
  await tab.says(/Uniform beside Mine/);
  await tab.tap(290, 70);
  await tab.says(/Uniform beside 7-bag/);
});
