// Gives the messages of either page in the language that is in use. docs/architecture.md has the
// rules for writing one.

/** @typedef {Record<string, string | number>} Values */

/**
 * tools/web/catalogues.py writes this. `forms` says which plural form each count below 200 takes.
 * @type {{ messages?: Record<string, string[]>, forms?: number[] }}
 */
let catalogue = {};
/** The code of the language that is in use. */
export let language = "en";
let wanted = language;

/** Matches a named value, or a pair of tags with plain text between them. */
export const markup = /\{(\w+)\}|<(\w+)>([^<>{}]*)<\/\2>/g;

/**
 * Lists the values, the tags and the stray brackets of a message, which a translation must share.
 * A plural form may do without the count, as "once" does.
 * @param {string} text
 * @param {boolean} counted
 */
export function shapeOf(text, counted) {
  const found = [...text.matchAll(markup)];
  const names = new Set([counted ? "count" : "", ...found.flatMap(([, name]) => name ?? [])]);
  const tags = found.flatMap(([, , tag]) => (tag ? `<${tag}>` : []));
  return `${[...names, ...tags, ...(text.replace(markup, "").match(/[<>{}]/g) ?? [])].sort()}`;
}

/**
 * Returns a message's translation with its values still to be filled in, or else the English.
 * @param {string | undefined} context
 * @param {string} key
 * @param {string} english
 * @param {number} [count]
 */
export function translated(context, key, english = key, count = undefined) {
  const counted = count !== undefined;
  const form = counted ? catalogue.forms?.[count < 100 ? count : 100 + (count % 100)] : 0;
  const text = catalogue.messages?.[context ? `${context}\x04${key}` : key]?.[form ?? -1];
  const usable = typeof text === "string" && shapeOf(text, counted) === shapeOf(english, counted);
  return (usable && text) || english;
}

/** @type {(text: string, values: Values) => string} */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @type {(english: string, values?: Values) => string} */
export const tr = (english, values) => tr_in("", english, values);

/** @type {(context: string, english: string, values?: Values) => string} */
export const tr_in = (context, english, values = {}) =>
  filled(translated(context, english), values);

/** @type {(one: string, many: string, count: number, values?: Values) => string} */
export const tr_n = (one, many, count, values) =>
  filled(translated("", one, count === 1 ? one : many, count), { count, ...values });

/** @param {string} code */
async function fetchCatalogue(code) {
  const address = new URL(`${code}.json`, import.meta.url);
  return (await fetch(address, { signal: AbortSignal.timeout(20_000) })).json();
}

/**
 * Takes up a language, or English if its catalogue cannot be read.
 * @param {string} code
 */
export async function loadLanguage(code) {
  wanted = code;
  const read = code === "en" ? {} : await fetchCatalogue(code).catch(() => {});
  if (wanted !== code) return;
  catalogue = read?.messages ? read : {};
  language = read?.messages ? code : "en";
}
