// A slider and a number for each of a randomizer's parameters.
import { make } from "./dom";
import { plainNumber, showNumber } from "./numbers";
import { words } from "./words";

export interface Param {
  name: string;
  value: number;
  step: number;
  least: number;
  most: number;
}

/** Any others can still be changed in the code. */
const mostSliders = 24;

export function slidersFor(
  params: Param[],
  onMoved: (name: string, value: number) => void,
): HTMLElement[] {
  return params.slice(0, mostSliders).map(({ name, value, step, least, most }) => {
    const slider = make("input", {
      type: "range",
      min: `${least}`,
      max: `${most}`,
      step: `${step}`,
    });
    // A field of the type "number" would take the browser's decimal mark, and not the page's.
    const number = make("input", {
      className: "exact",
      inputMode: least < 0 ? "text" : "decimal",
      autocomplete: "off",
      ariaLabel: words.exactValue(name),
    });
    slider.value = `${value}`;
    showNumber(number, `${value}`);
    slider.oninput = () => {
      showNumber(number, slider.value);
      number.ariaInvalid = null;
      onMoved(name, slider.valueAsNumber);
    };
    number.oninput = () => {
      const typed = Number(plainNumber(number.value) || Number.NaN);
      number.ariaInvalid = `${!Number.isFinite(typed)}`;
      if (!Number.isFinite(typed)) return;
      slider.value = `${typed}`;
      onMoved(name, typed);
    };
    return make("label", {}, name, make("span", { className: "scale" }, slider, number));
  });
}
