// The few things that anyone may say to the TV.

import { h } from "../kit/dom.js";
import { REACTION_GAP_MS, REACTION_LABELS } from "../wire/constants.js";

/**
 * @import { Page } from "../page.js"
 * @import { React } from "../wire/types.js"
 */

/** @type {[React["reaction"], string][]} */
const REACTIONS = [
  ["nice_hand", "👌"],
  ["ouch", "😖"],
  ["wow", "😮"],
  ["show_it", "👀"],
  ["ha", "😂"],
  ["applause", "👏"],
];

export class Reactions {
  #sent = { reaction: "", at: -Infinity };
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  draw() {
    const { session } = this.#page;
    const isResting = performance.now() - this.#sent.at < REACTION_GAP_MS;
    return h(
      "div.tray.reactions",
      { key: "reactions", role: "group", "aria-label": "Reactions", meaning: this.#page.meaning() },
      REACTIONS.map(([reaction, picture]) =>
        h(
          "button",
          {
            class: isResting && (reaction === this.#sent.reaction ? "sent" : "resting"),
            disabled: !session.live,
            // A resting button is not disabled, since that would take the keyboard's focus from it.
            onclick: () => {
              if (isResting) return;
              this.#sent = { reaction, at: performance.now() };
              session.send({ type: "react", reaction });
            },
          },
          h("span", { "aria-hidden": true }, picture),
          REACTION_LABELS[reaction],
        ),
      ),
    );
  }
}
