// How long the browser will keep the player's files. The numbers are those of Host::Storage.

export const lasting = 0;
export const mayBeCleared = 1;
export const endsWithTheVisit = 2;

/** In another site's frame, WebKit accepts every save but never writes one to the disk. */
export function forgetfulFrame() {
  try {
    return window.top?.location.origin === undefined;
  } catch {
    return navigator.vendor.startsWith("Apple");
  }
}

/** Knows whether the browser has promised to keep the site's data, and asks it to. */
export class Persistence {
  granted = false;
  #asked = false;

  async look() {
    this.granted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  /** Firefox puts the question to the player, so call this only once there is a game to keep. */
  async ask() {
    if (this.granted || this.#asked) return;
    this.#asked = true;
    this.granted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }
}
