import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { visit } from "./fixture.js";

visit("a recording is audited and played without leaving the page", {}, async (open) => {
  const tab = await open();
  const requests = [];
  tab.page.context().on("request", (request) => requests.push(request));
  const games = "Game 1: TZSIOLJSZTIOJL\nGame 2: OTJLSZIOTJLSZIIJLOSTZJLOSTZITZSOLJISIZTOJLLZTIOSJ";
  const [chooser] = await Promise.all([
    tab.page.waitForEvent("filechooser"),
    tab.choose("Open a file"),
  ]);
  await chooser.setFiles({ name: "games", mimeType: "text/plain", buffer: gzipSync(games) });
  await tab.says(/7-bag: Play the first game.*Best fit for all the games/);
  await tab.choose("Play a drought, 12 in game 2");
  await tab.says(/Get ready|Marathon/);

  await tab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "current,next\nI,J\nJ,L\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await tab.says(/How is it laid out/);
  await tab.choose("Only column next");
  await tab.says(/Too short to tell: 2 pieces/);
  // Only the site's own files are fetched, to be kept for use offline.
  for (const request of requests)
    assert.match(`${request.method()} ${request.url()}`, /^GET (blob:[^?#]*|[^?#]*\.\w+)$/);
});
