// The box in which the page itself speaks, where the game's own notices will not do.

const box = /** @type {HTMLElement} */ (document.getElementById("message"));
const words = /** @type {HTMLElement} */ (document.getElementById("words"));
const dismiss = /** @type {HTMLButtonElement} */ (document.getElementById("dismiss"));
const act = /** @type {HTMLButtonElement} */ (document.getElementById("act"));

/** @param {string} text */
export function say(text) {
  box.hidden = false;
  words.append(words.textContent ? `\n${text}` : text);
}

/**
 * Says something, with a real button. Some browsers allow an action only from such a button.
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
export function offer(text, label, action) {
  say(text);
  act.textContent = label;
  act.hidden = false;
  act.onclick = () => {
    dismiss.click();
    action();
  };
  act.focus();
}

/** @param {HTMLElement} canvas */
export function acceptDismissal(canvas) {
  dismiss.onclick = () => {
    box.hidden = act.hidden = true;
    words.textContent = "";
    canvas.focus();
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss.click(), true);
}
