// A plain script, so that it runs even where the modules cannot: it says why they did not.
import("./main.js")
  .then((main) => main.start())
  .catch((/** @type {Error} */ error) => {
    const state = document.getElementById("state");
    document.getElementById("progress")?.remove();
    document.documentElement.classList.remove("untranslated");
    if (!state) return;
    if (location.protocol === "file:") {
      state.textContent = languages.tr(
        "Browsers do not run Drought from a folder. Serve these files with any web server.",
      );
    } else if (typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError) {
      state.textContent = languages.tr(
        "Drought needs WebAssembly with SIMD and exceptions, which this browser lacks or has turned off. Try a current Chrome, Firefox or Safari.",
      );
    } else {
      state.textContent = languages.tr("Drought could not start: {cause}", {
        cause: error.message,
      });
    }
  });
