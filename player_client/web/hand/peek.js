// The player's own cards. Face down, their faces are nowhere in the document; face up, they are still
// hidden from screen readers, which say them only when asked.

import { HAND_SIZE, cardBack, cardFace, cardSlots, cardSpread, spoken } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { isSecondTap } from "../kit/guard.js";
import { inWords } from "../kit/text.js";
import { boards } from "./board.js";
import { winningCards } from "./live-table.js";

/**
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

const SAID_MS = 4000;
const LETTERS_ON_A_LINE = 32;

/** @param {View["table"]} table */
const playRule = ({ must_play }) =>
  `Exactly ${inWords(must_play)} of yours, and ${inWords(HAND_SIZE - must_play)} from the board`;

/** @param {string[]} cards @param {View["you"]} you */
const aloud = (cards, { hand_name, playing, help }) =>
  [spoken(cards) || "No cards", hand_name, playing.length && `Playing ${spoken(playing)}`, help?.holding]
    .filter(Boolean)
    .join(". ");

export class Peek {
  #held = false;
  #unattended = false;
  #asked = { hand: 0, until: 0 };
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    /** @param {boolean} unattended */
    const release = (unattended) => {
      this.#held = false;
      this.#unattended = unattended;
      page.redraw();
    };
    for (const type of ["pointerup", "pointercancel", "keyup"]) {
      addEventListener(type, () => release(this.#unattended));
    }
    for (const type of ["blur", "pagehide"]) addEventListener(type, () => release(true));
    addEventListener("focus", () => (this.#unattended = false));
    addEventListener("pointerdown", () => (this.#unattended = false));
    document.addEventListener("visibilitychange", () => release(document.hidden));
  }

  /**
   * The cards, and their larger copy.
   * @param {View} view @param {"whole" | "shared" | "aside"} room how much of the stage they have
   */
  draw({ table, you }, room) {
    const seat = table.seats.find((other) => other.seat === you.seat);
    const tabled = seat?.shown ?? [];
    const cards = you.cards.length ? you.cards : tabled;
    const up = !this.#unattended && (this.#held || Boolean(this.#page.storage.get("cardsUp")));
    const playing = seat?.won ? winningCards(table.awards, seat.seat, cards) : cards;
    const drawn = cards.map((card) => {
      if (!up && !tabled.includes(card)) return cardBack(table.deck);
      const isMarked = up && !seat?.won && you.playing.length > 0;
      return h(
        "g",
        { class: isMarked && (you.playing.includes(card) ? "plays" : "spare") },
        cardFace(card, !playing.includes(card)),
      );
    });

    const rule = table.must_play > 0 && playRule(table);
    const isLong = you.hand_name.length > LETTERS_ON_A_LINE;
    let words = [h("span", {}, you.folded ? "Folded · hold to peek" : "Hold to peek")];
    if (!cards.length) words = [];
    else if (table.stage === "draw") words = [h("span", {}, "Highest card takes the button")];
    else if (up) {
      const name = h("b", { class: isLong && "lengthy" }, you.hand_name);
      words = [name, h("small", {}, you.help?.holding || (!isLong && rule))];
    } else if (tabled.length === cards.length) words = [h("b", {}, seat?.label)];
    const caption = h("p.caption", { class: (you.help || rule) && "wordy", "aria-hidden": true }, words);

    const saying = this.#asked.hand === table.hand && performance.now() < this.#asked.until;
    const say = () => (this.#asked = { hand: table.hand, until: performance.now() + SAID_MS });
    const hole = h(
      "div.hole",
      { class: !cards.length && "empty", style: { "--cards": cards.length || table.hole_cards } },
      h(
        "button.peek",
        {
          class: you.folded && !this.#held && "folded",
          "data-repeats": true,
          // A double tap on whatever lay over the cards must not show them to the sofa.
          onpointerdown: (/** @type {PointerEvent} */ press) => void (this.#held = !isSecondTap(press)),
          onkeydown: (/** @type {KeyboardEvent} */ event) => {
            if (event.key === " " || event.key === "Enter") this.#held = true;
          },
          oncontextmenu: () => false,
        },
        cards.length
          ? cardSpread({ class: "dealt", key: `${table.hand} ${cards.length}` }, [{ cards: drawn }])
          : cardSpread({}, [{ cards: cardSlots(table.hole_cards) }]),
        room === "aside" && !up && !tabled.length && h("span.peek-label", { "aria-hidden": true }, "Peek"),
        h("span.unseen", {}, "Hold to peek"),
      ),
      room !== "aside" && caption,
      h("button.unseen", { onclick: say }, "Say my cards"),
      h("p.unseen", { "aria-live": "assertive" }, saying && aloud(cards, you)),
    );
    const isEnlarged =
      (room === "aside" || (room === "shared" && cards.length > 2)) && up && this.#held && cards.length > 0;
    const enlarged = h(
      "div.enlarged",
      { "aria-hidden": true },
      table.board.length > 0 && h("div.shared", {}, boards(table)),
      h("div", {}, cardSpread({}, [{ cards: drawn }])),
      caption,
    );
    return [hole, isEnlarged && enlarged];
  }
}
