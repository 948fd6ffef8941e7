import assert from "node:assert/strict";
import { small } from "./browser.js";
import { drops, fixture, replayOf, server, topOut, visit } from "./fixture.js";

/** Hard drops until a lesson's game is over. */
async function playUntil(tab, title) {
  while (!(await tab.status()).startsWith(title)) await tab.keys("Space");
  await tab.page.waitForTimeout(600);
}

visit("a first visit offers the tour, which runs to its end", { tour: true }, async (open) => {
  const tab = await open("", /Take the tour/);
  await tab.keys("Enter");
  await tab.says(/^Dice: Play.*a seed that we chose/);
  await tab.keys("Enter");
  await playUntil(tab, "Dice: Next");
  await tab.keys("Enter", "Enter");
  await playUntil(tab, "Cards: Next");
  for (const words of [/no limit/, /never more than 12/]) {
    await tab.keys("Enter", "Enter"); // the bot, and then faster
    await tab.says(words);
    await tab.page.waitForTimeout(600);
  }
  await tab.keys("Enter");
  await tab.says(/1 in 49 with the bag, against 1 in 7/);
  await open("", /^DROUGHT: Play/);
});

visit("a blind round is judged by an observer in a worker", {}, async (open) => {
  const tab = await open("?blind&seed=1", /^Blind test: Start/);
  await tab.keys("Enter");
  await playUntil(tab, "Which was it?");
  await tab.keys("Enter");
  await tab.says(/of 1 right.*A perfect observer would say: \S+ >?\d+ %/);
});

visit(
  "a link carries a home-made randomizer and its switches, and the desktop gives the same code",
  { device: { ...small, permissions: ["clipboard-read", "clipboard-write"] } },
  async (open) => {
    const tab = await open("?play&r=nes");
    await tab.keys(...drops(2));
    await tab.drop("mine.toml", fixture("format-1/randomizer.toml"));
    await tab.says(/generous: /);
    await tab.keys("Enter");
    await topOut(tab);
    await tab.says(/Under the same randomizers and switches/);
    const theirs = await replayOf(tab);
    await tab.choose("Copy a challenge link");
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${server.address}#${theirs.result.code}`);

    const friend = await open(
      link,
      new RegExp(`^A challenge: Play. ${theirs.result.score} points`),
    );
    await friend.keys("Enter");
    await friend.says(/^Beat/);
    await friend.keys("Space", "p");
    await friend.page.reload();
    await friend.says(/^DROUGHT: Resume/);
    await friend.keys("Enter");
    await friend.says(/^Paused/);
    await friend.keys("Enter");
    await topOut(friend);
    await friend.says(/You (win|lose) by|A tie/);
    const pieces = ({ result }) => result.segments.map((one) => one.sequence).join("");
    assert.equal(pieces(await replayOf(friend)), pieces(theirs));

    await friend.keys("Control+v");
    await friend.says(/^A challenge/);
    await (await open(link.slice(0, -5))).says(/cut short/, "#words");
  },
);

visit(
  "a replay is taken over and undone, and the result verifies on the desktop",
  {},
  async (open) => {
    const tab = await open();
    await tab.drop("old.replay", fixture("format-1/modern.replay"));
    await tab.says(/^REPLAY/);
    await tab.keys("ArrowRight", "Enter", "ArrowRight", "c");
    await tab.select("Pieces");
    await tab.keys("ArrowRight");
    await tab.choose("Play from here");
    await tab.says(/^Practice: move to go on/);
    await tab.keys(...drops(3), "u", "u");
    await tab.keys("p");
    await tab.choose("End the game");
    await tab.page.waitForTimeout(600);
    assert.equal((await replayOf(tab)).result.practice, true);
  },
);

visit("while the dialog is open, no key reaches the game", {}, async (open) => {
  const tab = await open();
  await tab.choose("Enter a code");
  await tab.click(4, 350);
  await tab.keys("ArrowDown", "Escape");
  await tab.frame.locator("#question").waitFor({ state: "hidden" });
  await tab.says(/^DROUGHT: Enter a code/);
});

visit(
  "a dropped fumen is played from its well, which its replay and its link carry",
  { device: { ...small, permissions: ["clipboard-read", "clipboard-write"] } },
  async (open) => {
    const tab = await open();
    await tab.drop("quiz.fumen", fixture("recordings/board-and-quiz.fumen"));
    await tab.says(/^Start from this well: Play/);
    await tab.keys("Enter");
    await topOut(tab);
    const { text, result } = await replayOf(tab);
    assert.match(text, /^well = /m);
    assert.match(result.code, /^D2/);
    const friend = await open(`${server.address}#${result.code}`, /^A challenge: Play/);
    await friend.keys("Enter");
    await topOut(friend);
    const wellIn = (replay) => replay.match(/^well = '''[^']*/m)[0];
    assert.equal(wellIn((await replayOf(friend)).text), wellIn(text));
  },
);
