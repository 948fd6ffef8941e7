// What first-language.js gives to the other scripts of both pages.

interface Languages {
  /** Each language by its code. `early` has the messages of the scripts that call `tr` below. */
  all: Record<string, { name: string; early: Record<string, string> }>;
  /** Returns the visitor's earlier choice, if any, and then the browser's languages. */
  preferred(): string[];
  /** Returns the code for the first of some tags, such as "pt-BR", that the site speaks. */
  best(tags: readonly string[]): string;
  /** Gives a message that may be needed when no catalogue can be fetched. */
  tr(english: string, values?: Record<string, string | number>): string;
}

declare var languages: Languages;
