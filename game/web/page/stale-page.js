// A page from the browser's cache may name a build that has since gone from the server. Both pages
// load this script, whose address never changes, to fetch themselves again.
{
  const build = document.currentScript?.dataset.build ?? "";
  const fetchThePageAgain = async (/** @type {Event} */ { target }) => {
    const state = document.getElementById("state");
    if (!(target instanceof HTMLScriptElement) || !state) return;
    document.documentElement.classList.remove("untranslated");
    state.textContent =
      location.protocol === "file:"
        ? languages.tr(
            "Browsers do not run Drought from a folder. Serve these files with any web server.",
          )
        : languages.tr("Drought could not be loaded. Reload the page to try again.");
    if (location.protocol === "file:") return;
    const now = await fetch(location.href, { cache: "reload" });
    if (now.ok && !(await now.text()).includes(build)) location.reload();
  };
  addEventListener("error", fetchThePageAgain, true);
}
