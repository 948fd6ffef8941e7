// Puts the HTML of either page into a language, and keeps the visitor's choice. What counts as a
// message here must be the same as in tools/web/html_messages.py.
import { language, loadLanguage, markup, translated } from "./language.js";

const attributes = ["aria-label", "placeholder", "label", "title", "alt"];
const inline = "a, b, code, em";
const leftAlone = "script, noscript, code, [translate=no]";

/** Each of these words one message of the HTML afresh. @type {(() => void)[]} */
const wordings = [];

/** @param {Node} node */
const isWords = (node) => node instanceof Text && node.data.trim() !== "";
/** @param {HTMLElement} element */
const valueNameOf = (element) => element.dataset.value?.replaceAll(".", "_");

/** @param {Node} node */
function asMessage(node) {
  if (!(node instanceof HTMLElement)) return node.textContent;
  const tag = node.localName;
  return valueNameOf(node) ? `{${valueNameOf(node)}}` : `<${tag}>${node.textContent}</${tag}>`;
}

/**
 * Makes nodes of a translation. Its tags only stand for copies of the English's own elements.
 * @param {string} text
 * @param {HTMLElement[]} elements
 */
function nodesOf(text, elements) {
  const tagged = elements.filter((element) => !valueNameOf(element));
  /** @type {ChildNode[]} */
  const nodes = [];
  let end = 0;
  for (const { 0: whole, 1: name, 2: tag, 3: inner = "", index } of text.matchAll(markup)) {
    const next = tagged.findIndex(({ localName }) => localName === tag);
    const [model] = name ? elements.filter((e) => valueNameOf(e) === name) : tagged.splice(next, 1);
    const copy = /** @type {HTMLElement} */ (model.cloneNode());
    copy.textContent = inner;
    nodes.push(new Text(text.slice(end, index)), copy);
    end = index + whole.length;
  }
  return [...nodes, new Text(text.slice(end))];
}

/**
 * @param {ChildNode[]} run
 * @param {string | undefined} context
 */
function noteRun(run, context) {
  if (!run.some(isWords)) return;
  const elements = run.filter((node) => node instanceof HTMLElement);
  const spaced = run
    .map(asMessage)
    .join("")
    .replace(/[ \n]+/g, " ");
  const english = spaced.trim();
  let shown = english;
  let nodes = run;
  wordings.push(() => {
    const text = translated(context, english);
    if (text === shown) return;
    const fresh = nodesOf(
      spaced.replace(english, () => text),
      elements,
    );
    nodes[0].before(...fresh);
    for (const node of nodes) node.remove();
    [shown, nodes] = [text, fresh];
  });
}

/**
 * A message is an attribute, or a run of text with the inline elements that are in it.
 * @param {Element} element
 * @param {string} [outerContext]
 */
function noteMessages(element, outerContext) {
  if (element.matches(leftAlone)) return;
  const context = element.getAttribute("data-context") ?? outerContext;
  for (const name of attributes) {
    const english = element.getAttribute(name);
    if (english) wordings.push(() => element.setAttribute(name, translated(context, english)));
  }
  const hasWords = [...element.childNodes].some(isWords);
  /** @type {ChildNode[][]} */
  const runs = [[]];
  for (const child of element.childNodes) {
    if (child instanceof Text || (hasWords && child instanceof Element && child.matches(inline))) {
      runs[runs.length - 1].push(child);
    } else {
      runs.push([]);
      if (child instanceof Element) noteMessages(child, context);
    }
  }
  for (const run of runs) noteRun(run, context);
}

noteMessages(document.body);

const isLanguage = (/** @type {string} */ flag) => flag.startsWith("language=");
const flagInAddress = () => location.search.slice(1).split("&").find(isLanguage);

/**
 * Changes one flag of an address. URLSearchParams would rewrite the others.
 * @param {{ search: string }} address
 * @param {string | undefined} flag
 */
function setLanguageFlag(address, flag) {
  const flags = address.search.slice(1).split("&");
  if (flags.find(isLanguage) === flag) return;
  address.search = [...flags.filter((one) => !isLanguage(one)), flag].filter(Boolean).join("&");
}

/** Gives each link to the other page the language of this one's address, if that has one. */
export function keepLanguageInLinks() {
  for (const link of document.links)
    if (link.pathname !== location.pathname) setLanguageFlag(link, flagInAddress());
}

/**
 * Shows the page in a language, or at first in the one that first-language.js has chosen.
 * @param {string} code
 */
export async function showLanguage(code = languages.best([document.documentElement.lang])) {
  await loadLanguage(code);
  for (const word of wordings) word();
  keepLanguageInLinks();
  document.documentElement.lang = language.replaceAll("_", "-");
  document.documentElement.classList.remove("untranslated");
}

/**
 * Keeps the visitor's choice for both pages, or forgets it if the code is empty.
 * @param {string} code
 */
export function storeChoice(code) {
  try {
    if (code) localStorage.setItem("drought-language", code);
    else localStorage.removeItem("drought-language");
  } catch {
    // The choice then lasts as long as the page.
  }
}

/**
 * Puts a language in the address, or takes it out if the code is empty.
 * @param {string} code
 */
export function putInAddress(code) {
  const address = new URL(location.href);
  setLanguageFlag(address, code ? `language=${code}` : undefined);
  history.replaceState(history.state, "", address);
  keepLanguageInLinks();
}
