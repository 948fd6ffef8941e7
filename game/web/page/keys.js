/** @param {KeyboardEvent} event */
function isTheBrowsers(event) {
  if (/^F([3-9]|1\d)$/.test(event.code) || event.code.startsWith("Browser")) return true;
  if (event.code === "Tab" && event.shiftKey) return true;
  // A modifier may be bound to a move, and be down as the player steers.
  if (/^(Control|Alt)/.test(event.code)) return false;
  if (event.ctrlKey && /^(Arrow|Space)/.test(event.code)) return false;
  return event.ctrlKey || event.altKey || event.metaKey;
}

/**
 * SDL swallows every key and every turn of the wheel that reaches it, so those that belong to the
 * browser, or to a control of the page, are stopped on their way.
 * @param {HTMLCanvasElement} canvas
 */
export function leaveTheBrowserItsKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const divert = (event) => {
    const onAButton = event.target instanceof HTMLButtonElement;
    const typed = document.querySelector("dialog[open]") !== null;
    // The game must see a key come up, or it would go on holding it.
    if (onAButton || (event.type !== "keyup" && (typed || isTheBrowsers(event))))
      event.stopImmediatePropagation();
  };
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"]))
    addEventListener(type, divert, true);
  addEventListener("wheel", (event) => event.ctrlKey && event.stopImmediatePropagation(), true);
  // In a frame of another site's page, no key arrives until this is done.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.focus();
}
