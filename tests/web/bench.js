// How soon the page starts, and what it asks of the main thread. docs/performance.md has the figures.
import { desktop, launch, noWebGL, phone, serve } from "./browser.js";
import { Tab } from "./tab.js";

function stopwatch() {
  window.times = { frames: [], long: [] };
  const timed = (list, callback) =>
    function (...args) {
      const start = performance.now();
      callback.apply(this, args);
      window.times[list].push(performance.now() - start);
    };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request(callback.name === "frame" ? timed("frames", callback) : callback);
  new PerformanceObserver((list) =>
    window.times.long.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
}

const { address } = await serve();
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
const ms = (value) => `${value.toFixed(1)} ms`;

async function measure(name, { device = desktop, flags = [], query }, act) {
  const browser = await launch(...flags);
  const page = await (await browser.newContext(device)).newPage();
  await page.addInitScript(stopwatch);
  await page.goto(address + query);
  const tab = new Tab(page);
  await tab.says(/./);
  const first = await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime);
  await page.waitForTimeout(2000);
  await page.evaluate(() => Object.assign(window.times, { frames: [], long: [] }));
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await act(tab);
  // The trace has each frame's time on the processor, which leaves out the turns of other threads.
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const worked = traceEvents
    .filter((event) => event.name === "FireAnimationFrame")
    .map((event) => (event.tdur ?? 0) / 1000);
  const { frames, long } = await page.evaluate(() => window.times);
  console.log(
    `${name}\n  first frame ${first.toFixed(0)} ms; ${frames.length} frames: median ${ms(quantile(frames, 0.5))},`,
    `95 % within ${ms(quantile(frames, 0.95))}, longest ${ms(quantile(frames, 1))};`,
    `most work in one ${ms(quantile(worked, 1))};`,
    `tasks over 50 ms: ${long.length ? `${long.length}, the longest ${ms(quantile(long, 1))}` : "none"}`,
  );
  await browser.close();
}

const watch = (tab) => tab.page.waitForTimeout(8000);

async function watchLive(tab) {
  await tab.keys("F2");
  await watch(tab);
}

/** Each kind with every slider at its far end, solved and then played. */
async function designAtTheEnds(tab) {
  await tab.click(1080, 50);
  const pieces = [0, 1, 2, 3, 4, 5, 6].map((piece) => [850 + 70 * piece, 110]);
  const [first, second, third] = [110, 138, 166].map((y) => [964, y]);
  for (const { kind, sliders, play } of [
    { kind: 745, sliders: [...pieces, second, third], play: 255 },
    { kind: 805, sliders: [first, second], play: 227 },
    { kind: 1050, sliders: [first], play: 199 },
    { kind: 1160, sliders: [first, [745, 194], [964, 222]], play: 311 },
  ]) {
    await tab.click(kind, 78);
    for (const slider of sliders) await tab.click(...slider);
    const before = await tab.status();
    while (!/Made in the designer/.test(await tab.status()) || (await tab.status()) === before)
      await tab.click(770, play);
    await watch(tab); // for its forecast
  }
}

// With no GPU, Chromium emulates one. It then reads each frame back on the main thread, and counts
// that wait as a task, unless it is told to composite on the emulated GPU as well.
const drawing = {
  "emulated WebGL": ["--use-angle=swiftshader"],
  "emulated WebGL, read back": [],
  "no WebGL": [noWebGL],
};
for (const [way, flags] of Object.entries(drawing)) {
  await measure(
    `The bot, 1280x720 with the Live page; ${way}`,
    { flags, query: "?bot&seed=1" },
    watchLive,
  );
  await measure(
    `The bot, 390x844 at 3x; ${way}`,
    { flags, query: "?bot&seed=1", device: phone },
    watch,
  );
  await measure(
    `Two wells, six previews and hold, 1280x720; ${way}`,
    { flags, query: "?beside=uniform&previews=6&pace=4&seed=1" },
    watch,
  );
  await measure(
    `Versus between two experts, with six previews, and Bastet on the right; ${way}`,
    { flags, query: "?mode=versus&opponent=5&beside=bastet&previews=6&seed=1" },
    watch,
  );
  await measure(
    `The bot digs 100 rows, with six previews; ${way}`,
    { flags, query: "?bot&mode=dig&goal=100&previews=6&pace=4&seed=1" },
    watch,
  );
  await measure(
    `The designer's sliders at their ends, while the bot plays; ${way}`,
    { flags, query: "?bot&seed=1" },
    designAtTheEnds,
  );
}
