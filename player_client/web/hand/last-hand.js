// The result of the hand before, which stays in view while the next is played.

import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { playerName, sentence } from "../kit/text.js";

/** @import { TableView } from "../wire/types.js" */

/** Cards that were shown afterwards are news, so they take the place of the winning five. @param {TableView} table */
export function lastHand({ last_hand, face_off }) {
  // Beside an all-in, its cards would be taken for more outs.
  if (!last_hand || face_off.length) return null;
  const { line, hand, cards, shown, picks } = last_hand;
  const holdings = shown.map((each) => h("span.shown", {}, playerName(each.name), cardRow(each.cards)));
  return h(
    "div.last-hand",
    {},
    h(
      "p",
      {},
      h("span", {}, "Last hand: ", sentence(line)),
      h("small", {}, [hand, picks].filter(Boolean).join(" · ")),
    ),
    h("div.tabled-before", {}, holdings.length ? holdings.reverse() : cards.length > 0 && cardRow(cards)),
  );
}
