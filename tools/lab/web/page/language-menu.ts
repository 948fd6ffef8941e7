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
  const automatic = make("option", { value: "auto" });
  menu.append(automatic);
  const settle = () => {
    reword();
    automatic.textContent = words.automatic;
    menu.value = language;
    find("#translated").hidden = language === "en";
    changed();
  };
  let chosen: string | undefined;
  menu.onchange = async () => {
    const choice = menu.value;
    const code = choice === "auto" ? languages.best(navigator.languages) : choice;
    await showLanguage(code);
    if (menu.value !== choice) return;
    settle();
    if (language !== code) return toast(words.noLanguage, 8);
    chosen = choice === "auto" ? "" : code;
    storeChoice(choice);
    putInAddress(chosen);
  };
  // An earlier entry of the history may name the language that was in use then.
  addEventListener("popstate", () => chosen !== undefined && putInAddress(chosen));
  return showLanguage().then(() => {
    settle();
    const asked = new URLSearchParams(location.search).get("language");
    if (asked && !languages.find(asked)) toast(words.noSuchLanguage(asked), 8);
  });
}
