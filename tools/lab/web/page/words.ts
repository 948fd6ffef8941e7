// Every sentence that the script writes. The others are in lab.html, or come from the lab.
// xgettext reads this file as JavaScript, so it must have no more of TypeScript than simple types.
import { tr, tr_in, tr_n } from "../../../../game/web/page/language.js";

const worded = () => ({
  cannotRun: tr(
    "The lab needs WebAssembly with SIMD and exceptions, which this browser lacks or has turned off. Try a current Chrome, Firefox or Safari.",
  ),
  cannotLoad: tr("The lab could not be loaded. Reload the page to try again."),
  crashed: tr("The lab could not finish this, probably for lack of memory. Try something smaller."),
  working: tr("Working…"),
  stop: tr_in("stop the work", "Stop"),
  stopped: tr("Stopped."),
  tryAgain: tr("Try again"),
  atLine: (line: number, cause: string) => tr("Line {line}: {cause}", { line, cause }),
  keptLastResult: tr("The figures are those of the last version that worked."),
  downloadAs: (format: string) => tr("Download this chart as {format}", { format }),
  link: tr("Copy link"),
  linkToAnswer: tr("Copy a link to this answer"),
  copied: tr("The link is copied. It holds everything that you see."),
  copyByHand: tr("Copy this link:"),
  damagedLink: tr("This link is damaged or cut short, so it was not opened. Ask for it again."),
  linkTooLarge: tr("This link holds more than the page allows, so it was not opened."),
  newerLink: tr(
    "This link was made by a later version of the lab. Reload the page, and try it again.",
  ),
  unknownName: tr("This link names something that the lab does not have."),
  linkRefused: (cause: string) => tr("This link was not opened. {cause}", { cause }),
  tooLargeForLink: tr("This is too large for a link. Use Download to pass it on."),
  notKept: tr(
    "This browser will not store your work. It is still in the address, so copy the link or download it.",
  ),
  damagedDraft: tr("This work could not be opened. It is still kept, as it was."),
  noDrafts: tr("Nothing has been edited yet."),
  open: tr_in("open a draft", "Open"),
  openDraft: (name: string) => tr("Open {name}", { name }),
  remove: tr("Delete"),
  removeDraft: (name: string) => tr("Delete {name}", { name }),
  confirmRemove: (name: string) => tr("Delete “{name}” for good?", { name }),
  fileTooLarge: (limit: number) =>
    tr_n(
      "This file is larger than the limit of {count} byte.",
      "This file is larger than the limit of {count} bytes.",
      limit,
      { count: grouped(limit) },
    ),
  fileNotInLink: (name: string) =>
    tr("This is the audit of {name}. The file stays on this device, and is not in the link.", {
      name,
    }),
  titles: {
    essay: tr("Dice forget, cards remember"),
    randomizers: tr("Randomizers: Drought’s lab"),
    boards: tr("Boards: Drought’s lab"),
  },

  automatic: tr_in("a language", "Automatic"),
  noSuchLanguage: (code: string) =>
    tr("The address asks for the language “{code}”, which this site does not have.", { code }),
  noLanguage: tr("That language could not be loaded. Try again when you have a connection."),
  decimalMark: tr_in("decimal mark", "."),
  groupSeparator: tr_in("separator of thousands", ","),

  right: tr_in("a guess", "Right!"),
  wrong: tr_in("a guess", "Not so."),
  exactly: (guess: number) => tr("You guessed {guess}, which is exactly right!", { guess }),
  close: (guess: number) => tr("You guessed {guess}. That is close!", { guess }),
  tooLow: (guess: number) => tr("You guessed {guess}, which is too low.", { guess }),
  tooHigh: (guess: number) => tr("You guessed {guess}, which is too high.", { guess }),

  codeLabel: tr("The randomizer’s code"),
  selectionDeleted: tr("Selection deleted"),
  exactValue: (name: string) => tr("The exact value of {name}", { name }),
  // Translators: This heads a list of randomizers to compare with.
  addRival: tr("Add one…"),
  removeRival: (title: string) => tr("Stop comparing with {title}", { title }),
  // Translators: This and the next two are shown in the empty field "Waiting for". Keep them short.
  anyPiece: tr_in("waiting for", "any piece"),
  everySymbol: tr_in("waiting for", "every symbol"),
  thePrize: tr_in("waiting for", "the prize"),

  blankBoard: tr("My board"),
  // Translators: This is the user's own board, in the list of boards to start from.
  yourBoard: (name: string) => tr("Yours: {name}", { name }),
  brushes: {
    arrows: tr("Drag from one square to another, or choose both in turn. Drag an end to move it."),
    skip: tr("Choose a square to cost a turn. Choose it again for two turns, or three."),
    roll_again: tr("Choose a square where the player moves again."),
    roll_back: tr("Choose a square where the player moves again, backwards."),
    restart: tr("Choose a square that sends the player back to the start."),
    instant_win: tr("Choose a square that wins the game at once."),
    hold: tr("Choose a square that holds a player until another lands there."),
    repeat_move: tr("Choose a square where the player goes as far again."),
    stuck: tr("Choose a square that holds a player until they draw its colour."),
    pictures: tr("Choose a square to have a star, with a card that leads straight to it."),
    traps: tr(
      "Choose a square to count as a trap under “All the figures”. It changes nothing in play.",
    ),
    erase: tr("Choose a square to make it plain. For a snake or a ladder, either end will do."),
  },
  noLongerFits: tr(
    "Some squares or rules no longer fit, and were taken off. Undo brings them back.",
  ),
  textRewritten: tr(
    "The text was written afresh from the board. Undo brings back what you had typed.",
  ),
  chooseOtherEnd: (square: number) => tr("Now choose where square {square} leads.", { square }),
  chooseNewPlace: (square: number) =>
    tr("Now choose a new place for the end that is on {square}.", { square }),
  // Translators: These are the quotation marks around the label of a field.
  quoted: (label: string) => tr("“{label}”", { label }),
  notChanged: (cause: string) => tr("The board was not changed: {cause}", { cause }),
  watch: tr("Play one game"),
  begins: tr("The game begins."),
  pause: tr_in("a board game that is shown", "Pause"),
  resume: tr_in("a board game that is shown", "Go on"),
});

/** These are in the language that is in use, so look one up each time that it is shown. */
export let words = worded();

export function reword(): void {
  words = worded();
}

function grouped(count: number): string {
  return count.toLocaleString("en").replaceAll(",", words.groupSeparator);
}
