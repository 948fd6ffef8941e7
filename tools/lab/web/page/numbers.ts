// A field has numbers as the language writes them. Links, drafts and the lab have them as a file does.
import { words } from "./words";

/** A point that cannot stand between thousands is a decimal point in any language. */
export function plainNumber(typed: string): string {
  const [whole, ...fraction] = typed.trim().split(words.decimalMark);
  const spaced = whole.replaceAll(words.groupSeparator, " ");
  const inThousands = /^-?[1-9]\d{0,2}(\s\d{3})+$/.test(spaced);
  return [inThousands ? spaced.replace(/\s/g, "") : whole, ...fraction].join(".");
}

/** A count with a fraction is left as it was typed, for the error to quote. */
export function plainCount(typed: string): string {
  const plain = plainNumber(typed);
  return Number(plain) % 1 > 0 ? typed : plain;
}

/** Leaves the field alone if what was typed there already means this number. */
export function showNumber(field: HTMLInputElement, plain: string): void {
  if (plainNumber(field.value) !== plain) field.value = plain.replace(".", words.decimalMark);
}
