import assert from "node:assert/strict";
import { serve } from "./browser.js";
import { beside, drops, server, visit } from "./fixture.js";
import { Tab } from "./tab.js";

// Chromium gives a private window's frame no storage if it is from another site, and not just another origin.
for (const host of ["localhost", "127.0.0.1"]) {
  visit(`it plays in a sandboxed frame from ${host}, on another port`, {}, async (open) => {
    const inner = (await serve()).address.replace("127.0.0.1", host);
    beside["host.html"] = `<link rel="icon" href="data:,"><body style="margin: 0">
      <iframe width="640" height="360" style="border: 0" sandbox="allow-scripts allow-same-origin allow-downloads"
        src="${inner}?v=123&mode=zen&telemetry=t.json"></iframe>`;
    const { page } = await open("host.html", null);
    const tab = new Tab(page, page.frames()[1]);
    await tab.says(/^DROUGHT: Take the tour/);
    if (host === "localhost") await tab.frame.getByRole("button", { name: "Close" }).click();
    await tab.click(4, 300);
    await tab.choose("Skip");
    await tab.choose("Choose a game");
    await tab.choose("Enter a code");
    await tab.keys("D", "1", "Enter");
    await tab.says(/cut short/);
    await tab.choose("Play");
    await tab.says(/^Modern zen/);
    await tab.keys(...drops(3), "p");
    const { name, text } = await tab.download(() => tab.choose("End the game"));
    assert.deepEqual([name, JSON.parse(text).results[0].pieces], ["t.json", 4]);
    await tab.page.waitForTimeout(600);
    await tab.choose("Main menu");
    await tab.choose("Library");
    await tab.says(/Zen, 7-bag/);
    assert.equal(await tab.frame.locator("#message").isVisible(), false);
  });
}

visit("a bad flag gets a plain message and the menu", { expected: /404/ }, async (open) => {
  for (const [query, words] of [
    ["?sede=5&play", /unknown option 'sede'; did you mean 'seed'/],
    ["?level=99&play", /fault: level must be from 1 to 20/],
    ["?r=%3Cb%3Ex%E0", /unknown randomizer '<b>x[^(]*$/],
    ["?replay=none.replay", /none.replay is not on this site/],
    ["?replay=drought.svg", /drought.svg is not a Drought replay/],
    [
      `?sequence=${server.address.replace("127.0.0.1", "localhost")}page.css`,
      /must name a file on this site/,
    ],
    ["?help", /mode=MODE: One of marathon/],
  ]) {
    const tab = await open(query, /^DROUGHT: Play/);
    await tab.says(words, "#words");
    await tab.page.getByRole("button", { name: "Close" }).click();
    await tab.choose("Settings");
    await tab.says(/^Settings/);
    await tab.page.close();
  }
});

visit(
  "a browser with no WebAssembly is told so",
  { script: () => delete window.WebAssembly },
  async (open) => {
    await (await open("", null)).says(/needs WebAssembly/, "#state");
  },
);

visit(
  "with no workers the player is told, and play goes on",
  {
    script: () => {
      window.Worker = undefined;
    },
  },
  async (open) => {
    const tab = await open("?play");
    await tab.says(/No forecast for/);
    await tab.keys("p");
    await tab.says(/^Paused/);
  },
);

visit("the browser keeps its own keys, and a hidden game pauses", {}, async (open) => {
  const tab = await open("?play&mode=zen");
  assert.match(await tab.page.title(), /^Drought: /);
  const swallowed = (key) =>
    tab.page.evaluate((init) => {
      const send = (type) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
        );
      return [!send("keydown"), send("keyup")][0];
    }, key);
  const browsers = [
    { code: "F5" },
    { code: "KeyR", ctrlKey: true },
    { code: "KeyL", metaKey: true },
    { code: "Equal", ctrlKey: true },
    { code: "KeyD", altKey: true },
  ];
  for (const key of browsers) assert.equal(await swallowed(key), false, key.code);
  for (const code of ["Space", "Tab", "ArrowDown"])
    assert.equal(await swallowed({ code }), true, code);

  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.says(/^Paused/);
  await tab.keys("Shift+Tab");
  assert.notEqual(await tab.page.evaluate(() => document.activeElement.id), "canvas");
});
