// "Are you sure?", placed well clear of the finger that raised it.

import { h } from "../kit/dom.js";

/**
 * @import { Session } from "../session.js"
 * @import { Message, View } from "../wire/types.js"
 * @typedef {{text: string, yes: string, request: Message, stands(view: View): boolean}} Question
 */

const CLEARANCE_PX = 56;

export class Confirmation {
  /** @type {Question | null} */
  #question = null;
  /** @type {HTMLElement | null} */
  #asker = null;
  #placed = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    addEventListener("keydown", (event) => event.key === "Escape" && (this.#question = null));
  }

  get open() {
    return this.#question !== null;
  }

  /** With no `text` the request goes at once. @param {Event} tap @param {Question} question */
  ask(tap, question) {
    if (!question.text) return this.#session.send(question.request);
    this.#question = question;
    this.#asker = /** @type {HTMLElement} */ (tap.currentTarget);
    this.#placed = false;
  }

  draw() {
    const { view, live } = this.#session;
    if (!view || !live || !this.#question?.stands(view)) this.#question = null;
    if (!this.#question) return null;
    const { text, yes, request } = this.#question;
    const close = () => (this.#question = null);
    const agree = () => {
      close();
      this.#session.send(request);
    };
    return h(
      "div.veil",
      {},
      h(
        "div.question",
        { id: "question", role: "alertdialog", "aria-modal": true, "aria-labelledby": "asked", tabindex: -1 },
        h("p", { id: "asked" }, text),
        h(
          "div.row",
          { meaning: text },
          h("button", { onclick: close }, "Back"),
          h("button.gold", { onclick: agree }, yes),
        ),
      ),
    );
  }

  /** After drawing: set a new question clear of its button, or give that button the focus back. */
  moveFocus() {
    const box = document.getElementById("question");
    if (!box) {
      this.#asker?.focus({ preventScroll: true });
      this.#asker = null;
    } else if (this.#asker && !this.#placed) {
      const { top, bottom } = this.#asker.getBoundingClientRect();
      const above = top - CLEARANCE_PX - box.offsetHeight;
      box.style.top = `${top > innerHeight - bottom ? Math.max(0, above) : bottom}px`;
      box.focus();
      this.#placed = true;
    }
  }
}
