// Shows the part of the page that the address names.
import { language } from "../../../../game/web/page/language.js";
import { BoardEditor } from "./board-editor";
import { loaded } from "./channel";
import { DesignEditor } from "./design-editor";
import { find, findAll } from "./dom";
import { Essay } from "./essay";
import { offerLanguages } from "./language-menu";
import { BadLink, type Part, type Place, partIn, parts, placeIn } from "./link";
import { words } from "./words";
import { type Entry, Workspace } from "./workspace";

interface View {
  /** Returns the reason if the place cannot be shown. */
  arrive(place: Place, entry: Entry): Promise<string | undefined>;
  /** Shows what it has again, in the language that is now in use. */
  translate(): void;
}

const makers: Record<Part, () => View> = {
  essay: () => new Essay(),
  randomizers: () => new Workspace("randomizers", (space) => new DesignEditor(space)),
  boards: () => new Workspace("boards", (space) => new BoardEditor(space)),
};
const views: Partial<Record<Part, View>> = {};
/** A part that is out of sight stays in its language until it is shown again. */
const languageOf: Partial<Record<Part, string>> = {};
let shown: Part | undefined;
let essayScroll = 0;

function show(part: Part): void {
  if (part === shown) return;
  if (shown === "essay") essayScroll = scrollY;
  for (const one of parts) find(`#${one}`).hidden = one !== part;
  for (const link of findAll<HTMLAnchorElement>("nav a"))
    link.ariaCurrent = link.hash === `#${part}` ? "page" : null;
  document.title = words.titles[part];
  if (shown) {
    find(`#${part} h1`).focus({ preventScroll: true });
    scrollTo(0, part === "essay" ? essayScroll : 0);
  }
  shown = part;
}

function translate(part: Part): void {
  if (languageOf[part] !== language) views[part]?.translate();
  languageOf[part] = language;
}

async function follow(entry: Entry): Promise<void> {
  const { hash } = entry;
  const part = partIn(hash);
  translate(part);
  views[part] ??= makers[part]();
  let refusal: string | undefined;
  const place = await placeIn(hash).catch((error): Place => {
    refusal = words[error instanceof BadLink ? error.fault : "damagedLink"];
    return { part };
  });
  await loaded;
  refusal = (await views[part].arrive(place, entry)) ?? refusal;
  find("#state").textContent = refusal ?? "";
}

function sayWhyNot(error: unknown): void {
  const unable = typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError;
  find("#state").textContent = unable ? words.cannotRun : words.cannotLoad;
}

/** The game is stored too, so that the essay's links to it work with no connection. */
async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("lab-service-worker.js", { scope: "lab" });
  await navigator.serviceWorker.register("service-worker.js");
}

let following = offerLanguages(() => {
  if (!shown) return;
  document.title = words.titles[shown];
  translate(shown);
});
loaded.catch(() => {}); // This is reported once the page has its language.

function navigate(): void {
  const entry = { hash: location.hash, draft: history.state?.draft };
  show(partIn(entry.hash));
  following = following.then(() => follow(entry)).catch(sayWhyNot);
}

addEventListener("popstate", navigate);
addEventListener("submit", (event) => event.preventDefault());
find("#state").onclick = () => find("#state").replaceChildren();
// A browser would otherwise scroll a part's heading to the top, and hide the links to the others.
for (const link of findAll<HTMLAnchorElement>("nav a[href^='#']")) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (partIn(link.hash) === shown) return;
    history.pushState(null, "", link.hash);
    navigate();
  };
}
navigate();
// A page that is neither https nor local, or is in a sandbox, will need its server next time.
following.then(keepForOffline).catch(() => {});
