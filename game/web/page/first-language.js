// Chooses the language of either page before any of it is drawn. This is a plain script outside the
// build's folder, so that it runs even where the modules cannot.
{
  /** @type {Languages["all"]} */
  const all = JSON.parse(document.currentScript?.dataset.languages ?? "");
  const plain = (/** @type {string} */ tag) => tag.toLowerCase().replaceAll("_", "-");
  const root = document.documentElement;

  self.languages = {
    all,
    stored() {
      try {
        return localStorage["drought-language"] ?? "";
      } catch {
        return "";
      }
    },
    find: (tag) =>
      [plain(tag), plain(tag).split("-")[0]].flatMap((wanted) =>
        Object.keys(all).filter((code) => plain(code) === wanted),
      )[0],
    best: (tags) => tags.map(languages.find).find(Boolean) ?? "en",
    tr: (english, values = {}) =>
      (all[languages.best([root.lang])].early[english] ?? english).replace(
        /\{(\w+)\}/g,
        (_, name) => `${values[name]}`,
      ),
  };

  const asked = new URLSearchParams(location.search).getAll("language");
  root.lang = plain(languages.best([...asked, languages.stored(), ...navigator.languages]));
  // The English is hidden until its translation comes, or seems not to be coming.
  root.classList.toggle("untranslated", root.lang !== "en");
  setTimeout(() => root.classList.remove("untranslated"), 8000);
}
