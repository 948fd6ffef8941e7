// Ties an editor to the address and to the stored drafts.
import { button, find, make, toast } from "./dom";
import { type Draft, deleteDraft, draftsOf, readDraft, saveDraft } from "./drafts";
import { copyLink } from "./files";
import { linkTo, type Part, type Place, packed } from "./link";
import { words } from "./words";

export interface Editor {
  /** This is all that a link or a draft holds. */
  readonly state: object;
  readonly name: string;
  /** Shows a state from a link or a draft. Returns the reason if it cannot be shown. */
  load(state: unknown): Promise<string | undefined>;
  /** Shows a built-in example, or the usual one. Returns false if there is none of that name. */
  loadNamed(name?: string): Promise<boolean>;
  openFile(): void;
  saveFile(): void;
  /** Shows the same work again, in the language that is now in use. */
  translate(): void;
}

/** An entry of the browser's history, with the draft that was being edited there. */
export interface Entry {
  hash: string;
  draft?: string;
}

/** Safari lets a page change its address only a few times a second. */
const addressPause = 350;

export class Workspace {
  readonly #editor: Editor;
  #draft?: Draft;
  /** If the address is no longer this, the user has gone elsewhere, and it is not ours to change. */
  #hash = "";
  #begun = false;
  #warned = false;
  #timer = 0;

  constructor(
    readonly part: Part,
    makeEditor: (workspace: Workspace) => Editor,
  ) {
    this.#editor = makeEditor(this);
    const tool = (name: string) => find(`#${part} [data-do="${name}"]`);
    tool("copy").onclick = () => copyLink(linkTo(part, this.#editor.state));
    tool("drafts").onclick = () => this.#listDrafts();
    tool("open").onclick = () => this.#editor.openFile();
    tool("save").onclick = () => this.#editor.saveFile();
  }

  /** Shows what the address asks for. Returns the reason if it cannot, and then shows something else. */
  async arrive({ name, state }: Place, entry: Entry): Promise<string | undefined> {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#hash = entry.hash;
    // After a reload, the draft may be newer than the address.
    const own = entry.draft && readDraft(this.part, entry.draft);
    if (own && (await this.#open(own))) return undefined;
    let refusal: string | undefined;
    if (state !== undefined || name) {
      const before = this.#draft;
      this.#draft = undefined;
      if (name) refusal = (await this.#editor.loadNamed(name)) ? undefined : words.unknownName;
      else refusal = await this.#editor.load(state).then((why) => why && words.linkRefused(why));
      this.#begun ||= !refusal;
      if (!refusal) return undefined;
      this.#draft = before;
    }
    const [latest] = draftsOf(this.part);
    if (!this.#begun && !(latest && (await this.#open(latest)))) await this.#editor.loadNamed();
    this.#begun = true;
    if (!refusal) this.#writeAddress();
    return refusal;
  }

  translate(): void {
    if (this.#begun) this.#editor.translate();
  }

  /** The editor calls this once the user has changed their work. */
  edited(): void {
    const saved = saveDraft(this.part, this.#editor.name, this.#editor.state, this.#draft);
    if (!saved && !this.#warned) toast(words.notKept, 10);
    this.#warned ||= !saved;
    const isNew = saved?.id !== this.#draft?.id;
    this.#draft = saved;
    if (isNew) this.#setAddress();
    this.#writeAddress();
  }

  /** The editor calls this once the user has asked another question of the same work. */
  asked(): void {
    if (this.#draft) this.edited();
    else this.#writeAddress();
  }

  /** The editor calls this once it shows other work. What it showed before stays in its draft. */
  replaced(): void {
    this.#draft = undefined;
    history.pushState(null, ""); // Back then returns to the earlier work.
    this.#setAddress();
    this.#writeAddress();
  }

  async #open(draft: Draft): Promise<boolean> {
    if (await this.#editor.load(draft.state)) return false;
    this.#draft = draft;
    this.#begun = true;
    this.#setAddress();
    this.#writeAddress();
    return true;
  }

  #setAddress(hash?: string): void {
    if (location.hash !== this.#hash) return;
    history.replaceState({ draft: this.#draft?.id }, "", hash && `#${hash}`);
    this.#hash = location.hash;
  }

  #writeAddress(): void {
    clearTimeout(this.#timer);
    const timer = window.setTimeout(async () => {
      const hash = await packed(this.part, this.#editor.state);
      if (timer === this.#timer) this.#setAddress(hash ?? this.part);
    }, addressPause);
    this.#timer = timer;
  }

  #listDrafts(): void {
    const dialog = find<HTMLDialogElement>("#drafts");
    // The browser may know the visitor's own region, and so their way of writing a date.
    const { lang } = document.documentElement;
    const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
    const rows = draftsOf(this.part).map((draft) => {
      const open = async () => {
        dialog.close();
        if (!(await this.#open(draft))) toast(words.damagedDraft, 8);
      };
      const remove = () => {
        if (!confirm(words.confirmRemove(draft.name))) return;
        deleteDraft(this.part, draft.id);
        if (draft.id === this.#draft?.id) this.#draft = undefined;
        this.#listDrafts();
      };
      const time = make(
        "time",
        { className: "note" },
        new Date(draft.saved).toLocaleString(locale),
      );
      return make(
        "li",
        {},
        make("span", {}, draft.name, time),
        button(words.open, open, words.openDraft(draft.name)),
        button(words.remove, remove, words.removeDraft(draft.name)),
      );
    });
    find("ul", dialog).replaceChildren(...(rows.length ? rows : [make("li", {}, words.noDrafts)]));
    find('[data-do="close"]', dialog).onclick = () => dialog.close();
    if (!dialog.open) dialog.showModal();
  }
}
