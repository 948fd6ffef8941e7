// Shows the page in the visitor's language, and lets them choose another.
import { language } from "../../../../game/web/page/language.js";
import {
  putInAddress,
  showLanguage,
  storeChoice,
} from "../../../../game/web/page/page-language.js";
import { find, make, toast } from "./dom";
import { reword, words } from "./words";

/** `changed` is called each time that the page has taken up a language, the first one included. */
export function offerLanguages(changed: () => void): Promise<void> {
  const menu = find<HTMLSelectElement>("#language");
  for (const [value, { name }] of Object.entries(languages.all))
    menu.append(make("option", { value, lang: value.replaceAll("_", "-") }, name));
  const settle = () => {
    reword();
    menu.value = language;
    find("#translated").hidden = language === "en";
    changed();
  };
  let chosen = "";
  menu.onchange = async () => {
    const code = menu.value;
    await showLanguage(code);
    if (menu.value !== code) return;
    settle();
    if (language !== code) return toast(words.noLanguage, 8);
    chosen = code;
    storeChoice(code);
    putInAddress(code);
  };
  // An earlier entry of the history may name the language that was in use then.
  addEventListener("popstate", () => chosen && putInAddress(chosen));
  return showLanguage().then(settle);
}
