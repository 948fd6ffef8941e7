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
  await tab.says(/^A die: Roll/);
  for (const label of ["Next", "Next", "Play"]) await tab.choose(label);
  await tab.says(/^Dice: Play.*We picked a game/);
  await tab.keys("Enter");
  await playUntil(tab, "Dice: Next");
  await tab.keys("Enter", "Enter");
  await playUntil(tab, "Cards: Next");
  await tab.keys("Enter");
  for (const words of [/no limit/, /never more than 12/]) {
    await tab.keys("Enter", "Enter"); // the bot, and then faster
    await tab.says(words);
    await tab.page.waitForTimeout(600);
  }
  await tab.keys("Enter");
  await tab.says(/1 in 49 with the bag, and 1 in 7/);
  await open("", /^DROUGHT: Play/);
});

visit("a blind round is judged by an observer in a worker", {}, async (open) => {
  const tab = await open("?blind&seed=1", /^Blind test: Start/);
  await tab.keys("Enter");
  await playUntil(tab, "Which was it?");
  await tab.keys("Enter");
  await tab.says(/of 1 right.*the odds were: \S+ >?\d+ %/);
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
    const theirs = await replayOf(tab);
    await tab.choose("Share this game");
    await tab.choose("Copy a challenge link");
    await tab.says(/Copied a link/);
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
    await friend.says(/^A challenge/);
    await friend.choose("Resume");
    await topOut(friend);
    await friend.says(/You (win|lose) by|A tie/);
    const pieces = ({ result }) => result.segments.map((one) => one.sequence).join("");
    assert.equal(pieces(await replayOf(friend)), pieces(theirs));

    await friend.keys("Control+v");
    await friend.says(/^A challenge/);
    await friend.choose("Main menu");
    await friend.page.evaluate((same) => location.assign(same), link);
    await friend.says(/^A challenge/);
    await open(`${link.slice(0, -9)}%20${link.slice(-9)}`, /^A challenge/);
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
    await tab.choose("Pieces");
    await tab.choose("Uniform");
    await tab.choose("Play from here");
    await tab.says(/^Move when you are ready/);
    await tab.keys(...drops(3), "u", "u");
    await tab.keys("p");
    await tab.choose("End the game");
    await tab.page.waitForTimeout(600);
    assert.equal((await replayOf(tab)).result.practice, true);
  },
);

visit("while the dialog is open, no key reaches the game", {}, async (open) => {
  const tab = await open();
  await tab.choose("Choose a game");
  await tab.choose("Enter a code");
  await tab.click(4, 350);
  await tab.keys("ArrowDown", "Escape");
  await tab.frame.locator("#question").waitFor({ state: "hidden" });
  await tab.says(/^Choose a game: Enter a code/);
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

visit(
  "where the clipboard is refused, the link is shown, and nothing says that it was copied",
  {
    script: () => {
      if (navigator.clipboard)
        navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    },
  },
  async (open) => {
    const tab = await open("?play");
    await topOut(tab);
    await tab.choose("Share this game");
    await tab.choose("Copy a challenge link");
    await tab.page.getByRole("button", { name: "Copy the link" }).click();
    await tab.says(/Copy the link from here:\s+http\S+#D1/, "#words");
    assert.doesNotMatch(await tab.status(), /Copied/);
  },
);

visit("a verdict that has failed says so, and can be tried again", {}, async (open) => {
  const tab = await open();
  await tab.drop("old.replay", fixture("format-1/modern.replay"));
  await tab.says(/^REPLAY/);
  await tab.keys(...Array(6).fill("ArrowUp"));
  await tab.says(/^REPLAY\s+ended/);
  await tab.keys("c", "Enter");
  await tab.says(/^Move when you are ready/);
  await tab.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      this.onerror();
    };
    window.mend = () => Object.assign(Worker.prototype, { postMessage });
  });
  await tab.keys("p");
  await tab.choose("End the game");
  await tab.says(/There is no review.*There is no verdict on this game's luck/);
  await tab.page.evaluate(() => void window.mend());
  await tab.page.waitForTimeout(600);
  await tab.choose("Try the verdict again");
  await tab.says(/Your worst I drought/);
});

visit("a reload of the tour's address offers the saved game", {}, async (open) => {
  const tab = await open("?tour", /^A die/);
  await tab.choose("Leave");
  await tab.choose("Play");
  await tab.says(/^Modern marathon/);
  await tab.keys("Space");
  await tab.reload(/^DROUGHT: Resume/);
});
