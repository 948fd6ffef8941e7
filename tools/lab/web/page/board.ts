// A board as the page edits it, which has the keys of a board file. These functions only move things
// about. The lab says whether the result is a board.

const listKeys = [
  "roll_again",
  "roll_back",
  "repeat_move",
  "hold",
  "stuck",
  "restart",
  "instant_win",
] as const;
type ListKey = (typeof listKeys)[number] | "traps" | "pictures";
export type Brush = ListKey | "arrows" | "skip" | "erase";
export type Mover = "dice" | "spinner" | "cards";

export type Board = Partial<Record<ListKey, number[]>> & {
  name: string;
  start: number;
  finish: number;
  overshoot?: string;
  occupied?: string;
  arrows_chain?: boolean;
  dice?: string | (number | string)[];
  enter_on?: number;
  again_on?: number;
  restart_after?: number;
  colours?: string[];
  cards?: Record<string, number>;
  first_roll?: Record<string, number>;
  arrows?: Record<string, number>;
  skip?: Record<string, number>;
};

export function moverOf(board: Board): Mover {
  if (board.colours) return "cards";
  return Array.isArray(board.dice) ? "spinner" : "dice";
}

function unlist(board: Board, key: ListKey, square: number): void {
  board[key] = board[key]?.filter((other) => other !== square);
  if (key === "pictures") delete board.cards?.[`picture ${square}`];
}

function clearEffect(board: Board, square: number): void {
  for (const key of listKeys) unlist(board, key, square);
  delete board.arrows?.[square];
  delete board.skip?.[square];
}

function clearSquare(board: Board, square: number): void {
  clearEffect(board, square);
  unlist(board, "traps", square);
  unlist(board, "pictures", square);
}

/** Returns where the snake or ladder begins that has an end on this square, if one has. */
export function arrowAt(board: Board, square: number): number | undefined {
  const arrows = board.arrows ?? {};
  if (square in arrows) return square;
  const tail = Object.keys(arrows).find((key) => arrows[key] === square);
  return tail === undefined ? undefined : Number(tail);
}

/** Moves the end of a snake or a ladder that is on `from`, or else makes a new one from there. */
export function drag(board: Board, from: number, to: number): void {
  const old = arrowAt(board, from);
  let [tail, head] = [old ?? from, to];
  if (old === from) [tail, head] = [to, board.arrows?.[from] ?? to];
  if (old !== undefined) clearEffect(board, old);
  if (tail === head) return;
  clearEffect(board, tail);
  board.arrows = { ...board.arrows, [tail]: head };
}

/** Puts something on a square, or takes it off if it is there. */
export function paint(board: Board, brush: Exclude<Brush, "arrows">, square: number): void {
  if (brush === "erase") {
    const before = JSON.stringify(board);
    clearSquare(board, square);
    const tail = arrowAt(board, square);
    if (JSON.stringify(board) === before && tail !== undefined) clearEffect(board, tail);
  } else if (brush === "skip") {
    const turns = (board.skip?.[square] ?? 0) + 1;
    clearEffect(board, square);
    if (turns <= 3) board.skip = { ...board.skip, [square]: turns };
  } else if (board[brush]?.includes(square)) {
    unlist(board, brush, square);
  } else {
    if (brush !== "traps" && brush !== "pictures") clearEffect(board, square);
    board[brush] = [...(board[brush] ?? []), square];
  }
}

/** Moves the start and the finish, and takes off whatever no longer fits between them. */
export function resize(board: Board, start: number, finish: number): void {
  for (let square = 0; square <= board.finish; square += 1) {
    if (square <= start || square >= finish) clearSquare(board, square);
  }
  for (const table of [board.arrows ?? {}, board.first_roll ?? {}]) {
    for (const [key, square] of Object.entries(table)) {
      // An arrow to either end of the board follows that end.
      if (square > finish || square === board.finish) table[key] = finish;
      if (square < start || square === board.start) table[key] = start;
    }
  }
  Object.assign(board, { start, finish });
}

/** Counts the marks and the rules that a change of size or of dice may take off. */
export function extrasOf(board: Board): number {
  const keys = [...listKeys, "traps", "pictures", "arrows", "skip", "first_roll"] as const;
  const rules = [board.enter_on, board.again_on, board.restart_after].filter(Boolean);
  return keys.reduce((sum, key) => sum + Object.keys(board[key] ?? {}).length, rules.length);
}

export function setMover(board: Board, mover: Mover): void {
  for (const key of ["dice", "first_roll", "colours", "cards", "pictures", "stuck"] as const)
    delete board[key];
  // A new die and a new spinner both have the faces 1 to 6, so a rule that names one of those stays.
  const highest = mover === "cards" ? 0 : 6;
  for (const key of ["enter_on", "again_on"] as const)
    if ((board[key] ?? 0) > highest) delete board[key];
  if (!board.again_on) delete board.restart_after;
  if (mover === "spinner") board.dice = [1, 2, 3, 4, 5, 6, -2];
  if (mover !== "cards") return;
  delete board.repeat_move;
  if (board.overshoot === "bounce") board.overshoot = "win";
  board.colours = ["red", "orange", "yellow", "green", "blue", "violet"];
  board.cards = { single: 8, double: 2 };
}
