import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { desktop, phone, serve, site, small } from "./browser.js";
import { visit } from "./fixture.js";
import { LabTab, linkWith } from "./lab-tab.js";

const titles = {
  en: "Dice forget, cards remember",
  pt: "Dados esquecem, cartas lembram",
  ru: "Кубик забывает, карты помнят",
};
const narrow = { ...phone, viewport: { width: 320, height: 640 }, deviceScaleFactor: 1 };
const brazil = { ...desktop, locale: "pt-BR" };
const offline = { expected: /ERR_|Failed to (load|fetch)|404/ };

const folderOf = (page) =>
  readdirSync(site).find((name) => new RegExp(`^${page}-\\w{12}$`).test(name));
const catalogueOf = (page, code) =>
  JSON.parse(readFileSync(join(site, folderOf(page), `${code}.json`)));
const stored = (page) => page.evaluate(() => localStorage.getItem("drought-language"));
const speaks = (page, code) =>
  page.locator(`html[lang=${code}]:not(.untranslated)`).waitFor({ state: "attached" });

async function choose(tab, code) {
  await tab.page.locator("#language").selectOption(code);
  await speaks(tab.page, code);
  await tab.settled();
}

/** Returns the address of a site where a page's Russian catalogue is `body`, or is missing if null. */
async function withCatalogue(page, body) {
  return (await serve({ [`${folderOf(page)}/ru.json`]: body })).address;
}

/** Makes a catalogue in which each message is its English in brackets, and 35 % longer. */
function madeUp(page) {
  const { messages, forms } = catalogueOf(page, "ru");
  const longer = (english) =>
    `⟦${english}${" ŵŵŵŵ"
      .repeat(99)
      .slice(0, Math.ceil(0.35 * english.length))
      .trimEnd()}⟧`;
  for (const [key, all] of Object.entries(messages)) {
    const english = key.split("\x04").at(-1);
    if (/\w/.test(english)) messages[key] = all.map(() => longer(english));
  }
  return JSON.stringify({ messages, forms });
}

/** Lists the words of a page that are not in the made-up language, apart from those in `others`. */
function unmarkedText(page, others) {
  return page.evaluate((others) => {
    const texts = [document.title];
    const leftAlone = `script, noscript, code, [translate=no], ${others}`;
    const body = document.body.cloneNode(true);
    for (const element of body.querySelectorAll(leftAlone)) element.remove();
    for (const element of body.querySelectorAll("*")) {
      const names = ["aria-label", "placeholder", "label", "title", "alt"];
      texts.push(...names.map((name) => element.getAttribute(name) ?? ""));
    }
    texts.push(...body.textContent.replace(/⟦[^⟧]*⟧/g, "\n").split("\n"));
    return texts
      .map((text) => text.replace(/⟦.*⟧/s, "").trim())
      .filter((text) => /\p{Ll}{2}/u.test(text));
  }, others);
}

/** Shows everything that a part has, a piece at a time, and calls `look` at each. */
async function throughTheLab(tab, look) {
  const unfold = async () => {
    await tab.page.evaluate(() => {
      for (const fold of document.querySelectorAll("main > :not([hidden]) details"))
        fold.open = true;
    });
    await tab.settled();
  };
  await unfold();
  await look("the essay");
  await tab.page.locator("nav [href='#randomizers']").click();
  await tab.settled();
  for (const ask of ["exact", "until", "audit", "export"]) {
    await tab.page.locator(`[name=ask][value=${ask}]`).check();
    await unfold();
    await look(ask);
  }
  await tab.page.locator("nav [href='#boards']").click();
  await tab.settled();
  await unfold();
  for (const board of ["chutes-and-ladders", "hi-ho-cherry-o", "candy-land"]) {
    await tab.page.locator("#board-choice").selectOption(board);
    await tab.settled();
    await look(board);
  }
  await tab.page.locator("#boards [data-do=drafts]").click();
  await look("the drafts");
}

/** Lists what sticks out of the window or out of its own box. A wide table scrolls by itself. */
function overflowing(page) {
  return page.evaluate(() =>
    [document.documentElement, ...document.body.querySelectorAll("*")]
      .filter((element) => {
        if (!element.checkVisibility() || element.closest("svg, .scroller, .unseen, #code, #board"))
          return false;
        const { right, width } = element.getBoundingClientRect();
        const cut =
          element.scrollWidth > element.clientWidth + 1 &&
          !element.matches("input, select, textarea");
        return width > 1 && (right > 320.5 || cut);
      })
      .map((element) => `${element.localName}: ${element.textContent.trim().slice(0, 40)}`),
  );
}

visit(
  "the lab takes the address's language, then an earlier choice, then the browser's",
  { device: brazil },
  async (open) => {
    const first = await LabTab.at(open);
    await speaks(first.page, "pt");
    assert.equal(await first.page.locator("#essay h1").textContent(), titles.pt);
    assert.equal(await stored(first.page), null);
    assert.ok(await first.page.locator("#translated").isVisible());
    assert.equal(await first.page.locator(".brand").getAttribute("href"), "index.html");

    await choose(first, "ru");
    assert.equal(await stored(first.page), "ru");
    assert.equal(new URL(first.page.url()).search, "?language=ru");
    for (const [query, code] of [
      ["", "ru"],
      ["?language=pt-BR", "pt"],
      ["?language=EN", "en"],
      ["?language=tlh", "ru"],
    ]) {
      const { page } = await LabTab.at(open, query);
      await speaks(page, code);
      assert.equal(await page.title(), titles[code]);
      assert.equal(await page.locator("#language").inputValue(), code);
      assert.equal(await page.locator("#translated").isVisible(), code !== "en");
      await page.close();
    }
  },
);

visit(
  "a visitor who reads no English is shown none while the catalogue is on its way",
  { device: brazil },
  async (open) => {
    const { page } = await open("drought.svg", null);
    const held = new Promise((resolve) => page.route("**/pt.json", resolve));
    await page.goto(new URL("lab.html", page.url()).href);
    const request = await held;
    assert.equal(await page.locator("#essay h1").isVisible(), false);
    await request.continue();
    await page.getByRole("heading", { name: titles.pt }).waitFor();
  },
);

visit("the links between the pages keep the address's language", {}, async (open) => {
  const { page } = await LabTab.at(open, "?language=ru#randomizers/bag7");
  const links = await page
    .locator("a[href*='index.html']")
    .evaluateAll((all) => all.map(({ search }) => search));
  assert.deepEqual(
    links.filter((search) => !/[?&]language=ru$/.test(search)),
    [],
  );
  assert.ok(links.includes("?r=nes&play&language=ru"));
  assert.match(
    await page.locator("#play-design a").getAttribute("href"),
    /\?r=bag7&play&language=ru$/,
  );
  const game = await open("?language=ru", null);
  await speaks(game.page, "ru");
  assert.match(await game.page.locator("#lab").getAttribute("href"), /lab\.html\?language=ru$/);
});

visit(
  "the menu changes the language with no reload, and loses no guess, edit or undo",
  { device: desktop },
  async (open) => {
    const tab = await LabTab.at(open);
    const { page } = tab;
    const english = await page.locator("#bag").innerText();
    await page.evaluate(() => Object.assign(window, { unreloaded: true }));
    await choose(tab, "ru");
    await choose(tab, "en");
    assert.equal(await page.locator("#bag").innerText(), english);

    await tab.button("Check my guess", "#bag").click();
    await tab.button("Wait 100 times", "#bag").click();
    await choose(tab, "pt");
    await tab.says("#bag .verdict", "Seu palpite foi 7.");
    await tab.says("#bag .toy", "Esperas até agora: 101.");

    await page.locator("nav [href='#randomizers']").click();
    await tab.settled();
    const example = await tab.code();
    await tab.type("function step() return 'I' end");
    await choose(tab, "ru");
    assert.equal(await tab.code(), "function step() return 'I' end");
    await page.getByLabel("Код генератора").press("Control+z");
    assert.equal(await tab.code(), example);

    await page.locator("nav [href='#boards']").click();
    await tab.settled();
    await tab.drag(24, 74);
    await tab.settled();
    await tab.says("#race-answer .lead", /[а-я]/);
    await choose(tab, "en");
    await tab.says("#race-answer .lead", "22.6 rounds");
    assert.match(await page.locator("#board-text").inputValue(), /^87 = 74/m);
    await tab.button("Undo").click();
    await tab.settled();
    assert.match(await page.locator("#board-text").inputValue(), /^87 = 24/m);

    await page.goBack();
    await page.getByLabel("The randomizer’s code").waitFor();
    assert.equal(new URL(page.url()).search, "?language=en");
    assert.ok(await page.evaluate(() => window.unreloaded));
  },
);

visit(
  "after one visit, both pages have every language with the server gone",
  offline,
  async (open) => {
    const server = await serve();
    const tab = await LabTab.at(open, "", server.address);
    const working = async () =>
      (await navigator.serviceWorker.getRegistrations()).filter(
        ({ active }) => active?.state === "activated",
      ).length;
    while ((await tab.page.evaluate(working)) < 2) await tab.page.waitForTimeout(100);
    await server.close();
    const later = await LabTab.at(open, "?language=pt", server.address);
    assert.equal(await later.page.title(), titles.pt);
    await choose(later, "ru");
    assert.equal(await later.page.title(), titles.ru);
    const game = await open(server.address, null);
    await game.says("Лаборатория", "#lab");
  },
);

visit(
  "typed numbers take the language's marks, and a link has them plain",
  { device: brazil },
  async (open) => {
    const tab = await LabTab.at(open, "#randomizers/rising");
    const { page } = tab;
    const within = page.locator("[name=within]");
    const exact = page.locator("#sliders .exact").first();
    const draft = () =>
      page.evaluate(
        () =>
          JSON.parse(
            localStorage[Object.keys(localStorage).find((key) => key.startsWith("drought-lab/"))],
          ).state,
      );
    await page.locator("[name=ask][value=until]").check();
    assert.match(await exact.inputValue(), /^0,\d+$/);
    for (const [typed, plain] of [
      ["0,5", "0.5"],
      ["0.125", "0.125"],
    ]) {
      await exact.fill(typed);
      await tab.says(".cm-line", `= ${plain}`);
    }
    await within.pressSequentially("1.000");
    await tab.settled();
    assert.equal(await within.inputValue(), "1.000");
    assert.equal((await draft()).within, "1000");

    await choose(tab, "en");
    assert.deepEqual([await within.inputValue(), await exact.inputValue()], ["1000", "0.125"]);
    await choose(tab, "ru");
    await within.fill("2 000");
    await tab.settled();
    assert.equal((await draft()).within, "2000");
    assert.equal(await page.locator("#design-answer .problem").textContent(), "");

    const old = await LabTab.at(
      open,
      `?language=pt${linkWith("randomizers", { ...(await draft()), within: "1.5e3" })}`,
    );
    assert.equal(await old.page.locator("[name=within]").inputValue(), "1,5e3");
    assert.equal(await old.page.locator("#design-answer .problem").textContent(), "");
  },
);

visit(
  "figures download as the same JSON and CSV in every language",
  { device: desktop },
  async (open) => {
    for (const hash of ["#randomizers/pity", "#boards/goose"]) {
      const tab = await LabTab.at(open, `?language=en${hash}`);
      const files = async () => {
        const found = [];
        for (const button of await tab.page
          .locator(".blocks > .files button", { hasText: /JSON|CSV/ })
          .all()) {
          const { name, text } = await tab.download(button);
          found.push([name, name.endsWith(".json") ? JSON.parse(text).results : text]);
        }
        return found;
      };
      const english = await files();
      assert.ok(english.length >= 2);
      for (const code of ["pt", "ru"]) {
        await choose(tab, code);
        assert.deepEqual(await files(), english);
      }
    }
  },
);

for (const code of ["pt", "ru"]) {
  visit(`each part of the lab fits a narrow phone in ${code}`, { device: narrow }, async (open) => {
    const tab = await LabTab.at(open, `?language=${code}`);
    assert.ok((await tab.page.locator("#language").boundingBox()).y < 50);
    await throughTheLab(tab, async (where) =>
      assert.deepEqual(await overflowing(tab.page), [], where),
    );
  });
}

visit(
  "in a long, made-up language, the lab fits a phone and has no text of its own in English",
  { device: narrow },
  async (open) => {
    const tab = await LabTab.at(open, "?language=ru", await withCatalogue("lab", madeUp("lab")));
    // The program words these, or they are names in a file.
    const others = `.blocks > :not(figure), .ticker, .answer > [role], svg, textarea, dd[data-value], .cm-line, #sliders,
    #language option, optgroup option, #add-rival, #chosen-rivals, #board-choice, #squares button, #rules-in-words`;
    await throughTheLab(tab, async (where) => {
      assert.deepEqual(await unmarkedText(tab.page, others), [], where);
      assert.deepEqual(await overflowing(tab.page), [], where);
    });
  },
);

visit("every translation has the values and the tags of its English", {}, async (open) => {
  for (const [file, page] of [
    ["index.html", "build"],
    ["lab.html", "lab"],
  ]) {
    const tab = await open(file, null);
    for (const code of await tab.page.evaluate(() => Object.keys(languages.all).slice(1))) {
      const unusable = await tab.page.evaluate(
        async ([module, { messages }]) => {
          const { shapeOf } = await import(module);
          return Object.entries(messages).filter(([key, forms]) =>
            forms.some(
              (form) => shapeOf(form, forms.length > 1) !== shapeOf(key, forms.length > 1),
            ),
          );
        },
        [`./${folderOf("build")}/language.js`, catalogueOf(page, code)],
      );
      assert.deepEqual(unusable, []);
    }
  }
});

visit("a missing or broken catalogue leaves both pages in English", offline, async (open) => {
  for (const body of [null, '{"messages": {"Load', "null"]) {
    const tab = await LabTab.at(open, "?language=ru", await withCatalogue("lab", body));
    await speaks(tab.page, "en");
    assert.equal(await tab.page.title(), titles.en);
    await tab.page.locator("#language").selectOption("ru");
    await tab.says("#toast", "could not be loaded");
    assert.equal(await stored(tab.page), null);
    const game = await open(`${await withCatalogue("build", body)}?language=ru`, null);
    await game.says(/./);
    await speaks(game.page, "en");
    await Promise.all([tab.page.close(), game.page.close()]);
  }
});

visit(
  "a translation with the wrong values or tags stays English, and none becomes HTML",
  {},
  async (open) => {
    const catalogue = catalogueOf("lab", "ru");
    Object.assign(catalogue.messages, {
      "Dice forget, <em>cards remember</em>": ["<b>Кубик</b> забывает"],
      "Chance of a six next: {die_six}": ["Шанс: {deck_six}"],
      "The drought": ["<img src=x> Засуха"],
      "The bag": ["&lt;Мешок"],
      "Your turn": undefined,
    });
    const tab = await LabTab.at(
      open,
      "?language=ru",
      await withCatalogue("lab", JSON.stringify(catalogue)),
    );
    for (const [selector, words] of [
      ["#essay h1", titles.en],
      ["#memory label", "Chance of a six next: 17"],
      ["#drought h2", "The drought"],
      ["#bag h2", "&lt;Мешок"],
      ["#your-turn h2", "Your turn"],
    ])
      await tab.says(selector, words);
  },
);

visit(
  "the game's page follows the browser, and then the program",
  { device: { ...small, locale: "pt-BR" } },
  async (open) => {
    const files = {};
    const server = await serve(files);
    // This hands the test the program, so that it can stand in for the game's own menu.
    const main = `${folderOf("build")}/main.js`;
    files[main] = readFileSync(join(site, main), "utf8").replace(
      "program.page =",
      "self.program = program; $&",
    );
    const tab = await open(server.address, null);
    const { page } = tab;
    const change = (code) =>
      page.evaluate((code) => program.page.languageChanged(code, true), code);
    await tab.says(/./);
    await tab.says("Fechar", "#dismiss");
    assert.match(await page.title(), /peças/);
    assert.equal(await stored(page), null);

    await change("ru");
    await tab.says("Закрыть", "#dismiss");
    await speaks(page, "ru");
    assert.equal(await stored(page), "ru");
    assert.equal(page.url(), server.address);

    await page.goto(`${server.address}?r=bag7+1&language=ru`);
    await tab.says(/./);
    await change("en");
    assert.equal(new URL(page.url()).search, "?r=bag7+1&language=en");
    await change("");
    await speaks(page, "pt");
    assert.equal(new URL(page.url()).search, "?r=bag7+1");
    assert.equal(await stored(page), null);
  },
);

visit(
  "the latest choice on either page holds on both, and Automatic takes it back",
  { device: { ...small, locale: "pt-BR" } },
  async (open) => {
    const { address } = await serve();
    const game = await open(`${address}?language=ru`, null);
    const { page } = game;
    await game.says(/Пройти экскурсию/);
    await page.keyboard.press("ArrowUp");
    await game.says(/Язык, Русский/);
    await page.keyboard.press("Enter");
    await game.choose("English");
    await game.says(/Language, English/);
    for (const [choice, code, words] of [
      ["ru", "ru", /Пройти экскурсию/],
      ["auto", "pt", /Fazer o tour/],
    ]) {
      await page.goto(`${address}lab.html`);
      await page.locator("#language").selectOption(choice);
      await speaks(page, code);
      await page.goto(address);
      await game.says(words);
    }
    await page.goto(`${address}?language=tlh`);
    await game.says(/tlh.*en, .*pt/, "#words");
    await page.goto(`${address}lab.html?language=tlh`);
    await page.getByText("“tlh”").waitFor();
  },
);

visit(
  "the game's page has no text of its own in English, and tells of a failure in the language",
  offline,
  async (open) => {
    const tab = await open(
      `${await withCatalogue("build", madeUp("build"))}?language=ru&replay=gone.replay`,
      null,
    );
    await tab.says(/^⟦The address has a fault: ⟦/, "#words");
    await tab.says(/./);
    assert.deepEqual(await unmarkedText(tab.page, "#status, #words"), []);
    for (const [file, words] of [
      ["drought.wasm", /^Не удалось запустить.*не найден/],
      ["loader.js", /^Не удалось загрузить/],
    ]) {
      const server = await serve({ [`${folderOf("build")}/${file}`]: null });
      await (await open(`${server.address}?language=ru`, null)).says(words, "#state:visible");
    }
  },
);

visit("a verdict that a worker words is in the game's language", {}, async (open) => {
  const tab = await open(`${(await serve()).address}?language=ru`, null);
  await tab.says(/Пройти экскурсию/);
  await tab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      "text",
      "IJLOSTZIJLOSTZTZSIOLJSZTIOJLOTJLSZIOTJLSZIIJLOSTZJLOSTZITZSOLJI",
    );
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await tab.says(/Самая долгая засуха/);
});
