import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, noWebGL, phone, source } from "./browser.js";
import { beside, drops, exported, fixture, lab, replayOf, topOut, visit } from "./fixture.js";

function assertDealtAsByTheLab(segment, name = segment.randomizer) {
  const pieces = segment.sequence.slice(0, 5000);
  const [native] = lab(
    "sequence",
    "-r",
    name,
    "--seed",
    `${segment.seed}`,
    "--count",
    `${pieces.length}`,
  );
  assert.equal(pieces, native.sequence, segment.randomizer);
}

for (const flags of [[], [noWebGL]]) {
  visit(
    `keys play and switch, and the telemetry is the lab's, ${flags.length ? "without" : "with"} WebGL`,
    { device: desktop, flags },
    async (open) => {
      const tab = await open("?play&mode=zen&seed=7");
      await tab.keys(...drops(10), "Tab", ...drops(12));
      const segments = await exported(tab);
      assert.deepEqual(
        segments.map((one) => [one.randomizer, one.pieces]),
        [
          ["bag7", 14],
          ["uniform", 9],
        ],
      );
      for (const segment of segments) assertDealtAsByTheLab(segment);
      const kind = await tab.page.evaluate(() =>
        document.querySelector("canvas").getContext("2d") ? "2d" : "webgl",
      );
      assert.equal(kind, flags.length ? "2d" : "webgl");
    },
  );
}

visit("without WebGL, the picture fills a dense screen", { device: phone }, async (open) => {
  const { page } = await open();
  const cornerIsDrawn = await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    return (
      canvas.getContext("2d").getImageData(canvas.width - 1, canvas.height - 1, 1, 1).data[3] > 0
    );
  });
  assert.ok(cornerIsDrawn);
});

visit("every randomizer deals what it does on the desktop", { device: desktop }, async (open) => {
  const names = lab("list").map((one) => one.randomizer);
  const tab = await open(`?bot&speed=max&seed=1&r=${names[0]}`);
  for (const name of names.slice(1)) {
    const [, title] = readFileSync(join(source, `assets/randomizers/${name}.toml`), "utf8").match(
      /^title = "(.*)"/m,
    );
    await tab.frames(3);
    await tab.click(800, 20);
    await tab.choose(new RegExp(`^Randomizer: ${title.replace(/[+.]/g, "\\$&")}(\\.|$)`));
    await tab.says(`${title}: `);
  }
  await tab.frames(3);
  await tab.keys("p");
  const segments = await exported(tab);
  assert.deepEqual(
    segments.map((one) => one.randomizer),
    names,
  );
  for (const segment of segments) assertDealtAsByTheLab(segment);
});

visit(
  "a game played here verifies on the desktop, and can be fetched again later",
  {},
  async (open) => {
    const tab = await open("?play&seed=3&r=bag7+1");
    await tab.keys("ArrowLeft", "x", "Space", "c", "Tab");
    await topOut(tab);
    const { text, result } = await replayOf(tab);
    assert.match(text, /name = "bag7\+1"/);
    assert.ok(result.pieces > 8);

    const later = await open();
    await later.choose("Library");
    await later.says(/Marathon, 7\+1 bag and others \(practice\)/);
    await later.keys("Enter");
    assert.equal((await later.download(() => later.choose("Download"))).text, text);
    await later.choose("Watch");
    await later.says(/^REPLAY/);
  },
);

visit("the desktop's replays verify here, and an altered one does not", {}, async (open) => {
  const tab = await open();
  for (const name of [
    "format-1/modern",
    "format-1/classic",
    "format-2/classic-revision-2",
    "format-3/practice",
  ]) {
    await tab.drop("game", fixture(`${name}.replay`));
    await tab.says(/^REPLAY/);
    await tab.keys("Escape");
    await tab.says(/^DROUGHT/);
  }
  await tab.drop(
    "edited.replay",
    fixture("format-2/modern.replay").replace("score = ", "score = 1"),
  );
  await tab.says(/edited.replay.*altered or damaged/);

  beside["best.replay"] = fixture("format-2/modern.replay");
  await (await open("?replay=best.replay&speed=max")).says(/^REPLAY\s+ended/);
});

visit(
  "fingers play, and work the buttons, the menus and the overlay",
  { device: { ...phone, deviceScaleFactor: 1 }, flags: [] },
  async (open) => {
    const tab = await open("?seed=5");
    await tab.keys("Enter");
    await tab.says(/^Modern marathon/);
    await tab.swipe([200, 400], [116, 400], 6);
    await tab.tap(150, 400);
    await tab.swipe([150, 300], [150, 420], 3);
    await tab.tap(30, 800);
    await tab.tap(220, 800);
    await tab.says(/Uniform: Roll a/);

    await tab.tap(290, 800);
    await tab.says(/^Overlay/);
    await tab.page.waitForTimeout(400); // the slide
    await tab.tap(150, 78);
    assert.match((await tab.download(() => tab.tap(215, 30))).name, /\.json$/);
    await tab.tap(345, 30);
    await tab.says(/^Paused/);
    await tab.keys("Escape");
    await topOut(tab);
    const { text } = await replayOf(tab);
    assert.match(text.match(/'{3}([^']*)/)[1].replace(/[^A-Z[]/g, ""), /^LLLXD+HC\[/);
  },
);

visit(
  "a gamepad plays and can enter a code, and moves are heard",
  {
    device: desktop,
    script: () => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const gamepad = {
        id: "Test pad",
        index: 0,
        connected: true,
        mapping: "standard",
        timestamp: 1,
        axes: [0, 0, 0, 0],
        buttons,
      };
      navigator.getGamepads = () => [gamepad];
      window.setButton = (button, pressed) => {
        buttons[button] = { pressed, value: Number(pressed) };
        ++gamepad.timestamp;
      };
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (to) {
        window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
        return connect.call(this, to);
      };
    },
  },
  async (open) => {
    const tab = await open("?play&mode=zen");
    const [a, up] = [0, 12];
    const press = async (button) => {
      for (const pressed of [true, false]) {
        await tab.page.evaluate(
          ([which, down]) => window.setButton(which, down),
          [button, pressed],
        );
        await tab.frames(4);
      }
    };
    await press(up);
    await press(up);
    assert.equal((await exported(tab))[0].pieces, 3);
    const heard = tab.page.waitForFunction(() => {
      const samples = new Float32Array(window.ear.fftSize);
      window.ear.getFloatTimeDomainData(samples);
      return samples.some((sample) => sample > 0.01);
    });
    await tab.keys(...drops(3));
    await heard;

    await tab.keys("p");
    await tab.choose("Save for later");
    await tab.choose("Choose a game");
    await tab.select("Enter a code");
    await press(a);
    await tab.says(/^Enter a code: Done/); // not the dialog, which a pad could not close
  },
);

visit(
  "a design is solved in a worker, and can be played and taken away",
  { device: desktop },
  async (open) => {
    const tab = await open("?play&mode=zen");
    // A worker is ended when its job is dropped, so there are moments with none.
    const workers = tab.page.workers();
    tab.page.on("worker", (worker) => workers.push(worker));
    await tab.click(1080, 50);
    await tab.click(1160, 78); // optimal
    await tab.click(900, 110); // a cap of about 14
    while (!/Made in the designer/.test(await tab.status())) await tab.click(770, 288);
    assert.ok(workers.length > 0);
    await tab.click(860, 288);
    await tab.says(/is now in the Library/);
    await tab.keys(...drops(12));
    const segment = (await exported(tab)).at(-1);
    const later = await open();
    await later.choose("Library");
    await later.keys("ArrowRight", "ArrowRight", "Enter");
    const file = await later.download(() => later.choose("Download"));
    assert.match(file.text, /kind = "optimal"/);
    assertDealtAsByTheLab(segment, file.path);
  },
);
