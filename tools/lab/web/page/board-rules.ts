// The form in which a board's rules are changed.
import { type Board, type Mover, moverOf, resize, setMover } from "./board";
import { type Control, fill, find, valueIn } from "./dom";
import { plainNumber } from "./numbers";
import { words } from "./words";

const form = find<HTMLFormElement>("#rules");
const field = (name: string) => find<HTMLInputElement>(`[name=${name}]`, form).value;
const itemsIn = (text: string) => text.split(/[,;]/).flatMap((item) => item.trim() || []);

/** A face that is no number is passed on as it is, for the lab to take or to refuse. */
function facesIn(text: string): (number | string)[] {
  const faces = text
    .replaceAll("−", "-")
    .replace(/back\s*/gi, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  return faces.map((face) => (Number.isFinite(Number(face)) ? Number(face) : face));
}

function editFor(name: string, value: string | boolean): (board: Board) => void {
  const text = `${value}`;
  switch (name) {
    case "start":
      return (board) => resize(board, Number(text), board.finish);
    case "finish":
      return (board) => resize(board, board.start, Number(text));
    case "mover":
      return (board) => setMover(board, text as Mover);
    case "count":
    case "faces":
    case "spinner": {
      const dice = name === "spinner" ? facesIn(text) : `${field("count")}d${field("faces")}`;
      // A first roll names faces of the old dice.
      return (board) => Object.assign(board, { dice, first_roll: undefined });
    }
    case "colours":
    case "single":
    case "double": {
      const cards = { single: Number(field("single")), double: Number(field("double")) };
      const colours = itemsIn(field("colours"));
      return (board) => Object.assign(board, { colours, cards });
    }
    case "enter_on":
    case "again_on":
    case "restart_after":
      return (board) => {
        board[name] = Number(text) || undefined;
        if (name === "again_on" && !board.again_on) board.restart_after = undefined;
      };
    default:
      return (board) => Object.assign(board, { [name]: value });
  }
}

/** `edit` is given each change, and true if the user has emptied a field to take its rule off. */
export function watchRules(
  edit: (change: (board: Board) => void, takesOff: boolean) => void,
): void {
  form.onchange = ({ target }) => {
    const control = target as Control;
    const value = control.type === "number" ? plainNumber(control.value) : valueIn(control);
    edit(editFor(control.name, value), control.value === "");
  };
}

/** Puts the labels of the form in place of the keys that an error of the lab's names. */
export function inFormsWords(error: string): string {
  return error.replace(/\b(enter_on|again_on|restart_after)\b/g, (key) => {
    const label = find(`[name=${key}]`, form).parentElement?.textContent?.trim();
    return words.quoted(label ?? key);
  });
}

/** Shows a board's rules. Unless `everywhere`, a field that is being typed in is left alone. */
export function showRules(board: Board, everywhere: boolean): void {
  const [count, faces] = `${board.dice}`.split("d");
  const [colour] = board.colours ?? [];
  const values: Record<string, unknown> = {
    enter_on: "",
    again_on: "",
    restart_after: "",
    ...board,
    mover: moverOf(board),
    ...(moverOf(board) === "dice" && { count, faces }),
    spinner: Array.isArray(board.dice) ? board.dice.join(", ") : "",
    colours: board.colours?.join(", ") ?? "",
    single: board.cards?.[colour] ?? "",
    double: board.cards?.[`double ${colour}`] ?? "",
  };
  const typing = document.activeElement as Control | null;
  if (!everywhere && typing?.form === form) delete values[typing.name];
  fill(form, values);
  find<HTMLInputElement>("[name=restart_after]", form).disabled = !board.again_on;
  find<HTMLOptionElement>("[value=bounce]", form).disabled = moverOf(board) === "cards";
}
