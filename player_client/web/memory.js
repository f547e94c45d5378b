// What this browser remembers between visits.

/** @typedef {"token" | "name" | "tab" | "cardsUp" | "muted" | "twoColours"} Key */

export class Memory {
  /** Stands in for the visit where storage is forbidden, as by Safari's "Block All Cookies". */
  #unsaved = new Map();

  /** @param {Key} key @returns {string} */
  get(key) {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(`cardroom.${key}`) ?? "";
    } catch {
      return "";
    }
  }

  /** @param {Key} key @param {string} value */
  set(key, value) {
    try {
      localStorage.setItem(`cardroom.${key}`, value);
    } catch {
      this.#unsaved.set(key, value);
    }
  }
}
