import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** The game in one tab, or in a frame of it. It is driven by real input, and read as a screen reader would. */
export class Tab {
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  frames(count = 2) {
    return this.frame.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  status() {
    return this.frame.locator("#status").textContent();
  }

  async says(words, where = "#status") {
    try {
      await this.frame.locator(where, { hasText: words }).waitFor({ state: "attached" });
    } catch {
      throw new Error(
        `the page says "${await this.frame.locator(where).textContent()}", not ${words}`,
      );
    }
  }

  async keys(...keys) {
    await this.page.bringToFront(); // any other tab gets a frame a second
    for (const key of keys) {
      await this.page.keyboard.press(key);
      if (key === "Space") await sleep(70); // any quicker would be a bounce
      if (key === "p") await sleep(300); // any quicker would be a double press
      await this.frames();
    }
  }

  async reload(words) {
    await this.page.reload();
    await this.says(words);
  }

  /** Goes down the open menu to the item with this label, or until the status matches a pattern. */
  async select(label) {
    const shown = (status) =>
      label instanceof RegExp ? label.test(status) : status.includes(`: ${label}`);
    for (let tries = 0; !shown(await this.status()); ++tries) {
      if (tries === 40) throw new Error(`"${await this.status()}" has no ${label}`);
      await this.keys("ArrowDown");
    }
  }

  async choose(label) {
    await this.select(label);
    await this.keys("Enter");
    if (/Library$/.test(label)) await this.says(/^Library/);
  }

  async skipTour() {
    await this.frame.locator("#canvas").focus();
    await this.choose("Skip");
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames();
    await this.page.mouse.click(x, y);
    await this.frames(4);
  }

  async tap(x, y) {
    await this.swipe([x, y], [x, y], 0);
    await this.frames(5);
  }

  /** In so many moves, a sixtieth of a second apart by the events' own clock. It may rest before it lifts. */
  async swipe(from, to, moves, rest = 0) {
    this.touch ??= await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const send = (type, move, at) =>
      this.touch.send("Input.dispatchTouchEvent", {
        type,
        timestamp: start + move / 60,
        touchPoints: at ? [{ x: at[0], y: at[1] }] : [],
      });
    await send("touchStart", 0, from);
    for (let move = 1; move <= moves; ++move) {
      await send(
        "touchMove",
        move,
        from.map((at, axis) => at + ((to[axis] - at) * move) / moves),
      );
    }
    await sleep(1000 * rest);
    await send("touchEnd", moves + 60 * rest);
    await this.frames();
  }

  /** The file that `action` downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, text: await readFile(path, "utf8") };
  }

  /** The content is text, or an array of bytes. */
  drop(name, text) {
    return this.frame.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Array.isArray(text) ? new Uint8Array(text) : text], name));
        document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, text],
    );
  }
}
