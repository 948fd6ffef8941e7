// What first-language.js gives to the other scripts of both pages.

interface Languages {
  /** Each language by its code. `early` has the messages of the scripts that call `tr` below. */
  all: Record<string, { name: string; early: Record<string, string> }>;
  /** Returns the visitor's latest choice on either page: a code, "auto", or "" if there is none. */
  stored(): string;
  /** Returns the code for a tag such as "pt-BR", if the site speaks that language. */
  find(tag: string): string | undefined;
  /** Returns the code for the first of some tags that the site speaks, or else English. */
  best(tags: readonly string[]): string;
  /** Gives a message that may be needed when no catalogue can be fetched. */
  tr(english: string, values?: Record<string, string | number>): string;
}

declare var languages: Languages;
