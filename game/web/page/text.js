// Text in and out: challenge links, the clipboard and the dialog that asks for a line.

import { tr } from "./language.js";
import { offer, say } from "./message.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("question"));
const label = /** @type {HTMLElement} */ (document.getElementById("asked"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("answer"));

/** The challenge in the address, as a flag. */
export function codeFlags() {
  return location.hash.length > 1 ? [["code", location.hash.slice(1)]] : [];
}

/**
 * @param {string} title
 * @param {string} text
 */
export function ask(title, text) {
  label.textContent = title;
  field.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  field.select();
}

/**
 * Copies a link to a challenge, and calls `copied` only if it has.
 * @param {string} code
 * @param {() => void} copied
 */
export function share(code, copied) {
  const published = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  const link = `${published ?? location.href.replace(/[?#].*/, "")}#${code}`;
  const copy = async () => navigator.clipboard.writeText(link).then(copied);
  const byHand = () =>
    say(
      tr("This browser keeps its clipboard to itself. Copy the link from here:\n{link}", { link }),
    );
  // WebKit writes to the clipboard only inside an input event's own handler.
  copy().catch(() =>
    offer(tr("Here is the link to this challenge:\n{link}", { link }), tr("Copy the link"), () =>
      copy().catch(byHand),
    ),
  );
}

/**
 * @param {(text: string) => void} take
 * @param {HTMLElement} canvas
 */
export function acceptText(take, canvas) {
  // It has no form, since a sandboxed frame might not be allowed one.
  for (const button of dialog.querySelectorAll("button"))
    button.onclick = () => dialog.close(button.value);
  addEventListener(
    "keydown",
    (event) => {
      if (event.target !== field || event.key !== "Enter" || event.repeat || event.isComposing)
        return;
      event.preventDefault();
      event.stopImmediatePropagation(); // once the dialog has closed, the game would get it
      dialog.close("ok");
    },
    true,
  );
  dialog.addEventListener("close", () => {
    take(dialog.returnValue === "ok" ? field.value : "");
    canvas.focus();
  });
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !dialog.open && !clipboardData?.files.length) take(text);
  });
  // Unlike hashchange, this also comes when the link that is already in the address is opened again.
  addEventListener("popstate", () => {
    for (const [, code] of codeFlags()) take(code);
  });
}
