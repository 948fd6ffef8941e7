// Text in and out: challenge links, the clipboard and the dialog that asks for a line.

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
 * @param {string} code
 * @param {(text: string) => void} say
 */
export async function share(code, say) {
  const link = `${location.href.replace(/[?#].*/, "")}#${code}`;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    say(`This browser keeps its clipboard to itself. Copy the link from here:\n${link}`);
  }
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
  addEventListener("hashchange", () => {
    for (const [, code] of codeFlags()) take(code);
  });
}
