// What a player may do and need not: cut the next deck, or show their cards. Each is a small button beside the
// banner, which unfolds into the dock. None is offered during the player's own turn.

import { h } from "../kit/dom.js";
import { controls } from "../parts/controls.js";

/**
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

export class Extras {
  /** The id of the prompt that is unfolded, or "cards". @type {number | "cards" | null} */
  #open = null;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** Whatever is no longer on offer is folded, so that it does not spring open later. @param {View} view */
  buttons(view) {
    const { prompt, offer } = view.you;
    const showing = view.controls.filter(({ place }) => place === "cards");
    const isOffered = this.#open === "cards" ? showing.length > 0 : this.#open === prompt?.id;
    if (offer || !isOffered) this.#open = null;
    if (offer) return [];
    return [
      showing.length > 1 ? this.#toggle("cards", showing[0].label) : controls(this.#page, view, "cards"),
      prompt?.button && this.#toggle(prompt.id, prompt.button),
    ];
  }

  /** @param {number | "cards"} what @param {string} label */
  #toggle(what, label) {
    const isOpen = this.#open === what;
    return h(
      "button.extra",
      {
        key: what,
        meaning: this.#page.meaning(isOpen),
        "aria-expanded": isOpen,
        onclick: () => (this.#open = isOpen ? null : what),
      },
      isOpen ? "Not now" : label,
    );
  }

  /** @param {View} view */
  folds({ you: { prompt } }) {
    return Boolean(prompt?.button) && this.#open !== prompt?.id;
  }

  /** @param {View} view */
  cardsToShow(view) {
    return this.#open === "cards" && h("div.tray", { key: "cards" }, controls(this.#page, view, "cards"));
  }
}
