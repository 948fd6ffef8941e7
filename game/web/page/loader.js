// A plain script, so that it runs even where the modules cannot: it says why they did not.
import("./main.js")
  .then((main) => main.start())
  .catch((/** @type {Error} */ error) => {
    const state = document.getElementById("state");
    document.getElementById("progress")?.remove();
    if (!state) return;
    if (location.protocol === "file:") {
      state.textContent =
        "Browsers do not run Drought from a folder. Serve these files with any web server.";
    } else if (typeof WebAssembly !== "object" || error instanceof WebAssembly.CompileError) {
      state.textContent =
        "Drought needs WebAssembly with SIMD and exceptions, which this browser lacks or has turned off. Try a current Chrome, Firefox or Safari.";
    } else {
      state.textContent = `Drought could not start: ${error.message}`;
    }
  });
