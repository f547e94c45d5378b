// Hands that lie face up, large enough to follow: an all-in's odds and outs, and then who won with what.

import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, playerName, sentence } from "../kit/text.js";
import { avatar } from "../parts/seats.js";
import { FACE_OFF_COLOURS } from "../wire/constants.js";
import { winningCards } from "./live-table.js";

/** @import { SeatView, TableView } from "../wire/types.js" */

// By the number of hands. With more, the cards at the seats are as large as there is room for.
/** @type {Record<number, string | undefined>} */
const ARRANGEMENTS = { 2: "pair", 3: "trio", 4: "packed" };
const MOST_EARLIER = 3;
const MOST_OUTS = 15;

/** @param {TableView} table */
function contenders({ face_off, seats, stage, hole_cards }) {
  if (face_off.length) return face_off.flatMap((number) => seats.filter(({ seat }) => seat === number));
  const isShowdown = stage === "showdown" || stage === "result";
  return seats.filter(({ shown, folded }) => isShowdown && !folded && shown.length === hole_cards);
}

/** @param {TableView} table @param {number | null} own */
export function tabledHands(table, own) {
  const seats = contenders(table);
  if (!ARRANGEMENTS[seats.length]) return null;
  return h(
    "ul.tabled",
    {
      "aria-label": "Hands face up",
      class: seats.length > 2 && table.hole_cards > 2 ? "listed" : ARRANGEMENTS[seats.length],
      style: { "--cards": table.hole_cards, "--hands": seats.length },
    },
    seats.map((seat, index) =>
      h(
        "li",
        {
          class: seat.won ? "winner" : table.awards.length > 0 && !table.pot && "beaten",
          style: { "--colour": FACE_OFF_COLOURS[index] },
        },
        h("span.line", {}, avatar(seat), playerName(seat.seat === own ? "You" : seat.name), prospects(seat)),
        cardRow(seat.shown, winningCards(table.awards, seat.seat, seat.shown)),
        h("small", {}, seat.label),
      ),
    ),
  );
}

/** @param {SeatView} seat */
const prospects = ({ won, odds }) =>
  won ? h("b.gain", {}, `+${chips(won)}`) : odds !== null && h("b.odds", {}, `${odds}%`);

/** Each hand's share as a bar, over the cards that would turn it round. @param {TableView} table */
export function chances(table) {
  const shares = contenders(table).flatMap(({ odds }, index) =>
    odds ? [h("span", { style: { "--colour": FACE_OFF_COLOURS[index], "flex-grow": odds } })] : [],
  );
  if (!shares.length && !table.outs) return null;
  return h("div.chances", {}, h("div.equity", {}, shares), table.outs && outs(table.outs.cards));
}

/** Any more would be too small to read, and are counted. @param {string[]} cards */
const outs = (cards) =>
  h(
    "div.outs",
    {},
    cardRow(cards.slice(0, MOST_OUTS)),
    cards.length > MOST_OUTS && h("b", {}, `+${cards.length - MOST_OUTS}`),
  );

/** The winning five of the pot being paid. @param {TableView} table */
export function winnings({ awards }) {
  const cards = [...awards].pop()?.cards;
  return cards?.length ? h("figure.winnings", { "aria-label": "Winning hand" }, cardRow(cards)) : null;
}

/** Who took the pots, halves and boards that were paid before this one, the latest first. @param {TableView} table */
export function paidEarlier({ awards }) {
  const lines = awards.slice(-1 - MOST_EARLIER, -1).map(({ line }) => h("li", {}, sentence(line)));
  return lines.length ? h("ul.paid", { "aria-label": "Paid so far" }, lines.reverse()) : null;
}
