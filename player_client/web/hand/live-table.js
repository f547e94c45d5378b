// The table in small: every seat round the felt, with the pot and the boards in the middle.

import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, fewChips, playerName } from "../kit/text.js";
import { avatar, dealer } from "../parts/seats.js";
import { boards } from "./board.js";

/**
 * @import { Session } from "../session.js"
 * @import { SeatView, TableView, View } from "../wire/types.js"
 */

// By the number of places: how many lie along the near side, at each end, and along the far side.
const SIDES = [
  [1, 0, 0],
  [1, 0, 0],
  [1, 0, 1],
  [1, 0, 2],
  [1, 1, 1],
  [1, 1, 2],
  [2, 1, 2],
  [3, 1, 2],
  [3, 1, 3],
  [3, 1, 4],
  [4, 1, 4],
];

/**
 * The class and style that put something at a seat. The player's own is on the near side, and the rest follow
 * clockwise.
 * @param {View} view @param {number} number
 */
export function placeOf({ table, you }, number) {
  const ring = table.ring.length ? table.ring : table.seats.map(({ seat }) => seat);
  const [near, end, far] = SIDES[ring.length];
  const first = Math.max(0, ring.indexOf(you.seat ?? 0)) - Math.floor(near / 2);
  const order = (ring.indexOf(number) - first + ring.length) % ring.length;
  if (order < near) return { class: "near", style: { "--across": near, "--at": near - 1 - order } };
  if (order < near + end) return { class: "left-end" };
  const at = order - near - end;
  return at < far ? { class: "far", style: { "--across": far, "--at": at } } : { class: "right-end" };
}

/** @param {Session} session @param {View} view */
export function liveTable(session, view) {
  const { table } = view;
  const timeLeft =
    table.ms_left !== null && table.turn_ms ? session.leftInPlay(table.ms_left) / table.turn_ms : 1;
  return h(
    "div.felt",
    { class: [table.face_off.length && "tense", table.bomb_pot && "bomb-pot"].filter(Boolean).join(" ") },
    h(
      "div.middle",
      {},
      h("p.pot", {}, table.pot > 0 && [h("small", {}, "Pot "), chips(table.pot)]),
      h("div.boards", { style: { "--boards": table.boards.length } }, boards(table)),
    ),
    h(
      "ul.places",
      { "aria-label": "Seats", style: { "--time-left": `${Math.round(100 * timeLeft)}%` } },
      table.seats.map((seat) => place(view, seat)),
    ),
  );
}

/** @param {View} view @param {SeatView} seat */
function place(view, seat) {
  const { table, you } = view;
  const where = placeOf(view, seat.seat);
  const isOut = seat.folded || (seat.away && !seat.hidden);
  const looks = [
    where.class,
    isOut && "folded",
    seat.won && "winner",
    seat.shown.length && "showing",
    seat.shown.length > 2 && "fanned",
  ];
  return h(
    "li",
    { ...where, class: looks.filter(Boolean).join(" "), "aria-current": seat.seat === table.to_act },
    h(
      "span.sitter",
      {},
      h(
        "span.head",
        {},
        avatar(seat),
        seat.hidden > 0 && h("span.holding", { class: table.deck }),
        seat.seat === you.picking?.chosen && h("span.picked", { role: "img", "aria-label": "Your pick" }),
      ),
      h("span.plate", {}, playerName(seat.seat === you.seat ? "You" : seat.name), figure(table, seat)),
      dealer(seat, table),
    ),
    h("span.spot", {}, inFront(table, seat)),
  );
}

/** @param {TableView} table @param {SeatView} seat */
function figure({ pot }, { all_in, stack, odds }) {
  if (odds !== null) return h("b.best", {}, `${odds}%`);
  return all_in && !stack ? h("b.all_in", {}, pot ? "All in" : "Busted") : h("b", {}, fewChips(stack));
}

/** What lies on the felt before a player, or else a word on them. @param {TableView} table @param {SeatView} seat */
function inFront({ awards }, { seat, shown, bet, won, offline, away, folded, checked, label, tone }) {
  if (shown.length) return cardRow(shown, won ? winningCards(awards, seat, shown) : shown);
  if (won) return h("span.wager.raised", {}, `+${fewChips(won)}`);
  if (bet) {
    const isRaise = tone === "bet" || tone === "all_in";
    const mark = h("span.chip", { role: "img", "aria-label": isRaise ? "Bets" : "Has in" });
    return h("span.wager", { class: isRaise && "raised" }, mark, fewChips(bet));
  }
  const word = (offline && "Offline") || (away && "Away") || (checked && !folded && label);
  return word ? h("small", {}, word) : folded && h("span.unseen", {}, "Folded");
}

/** Those of a winner's cards that play in any pot paid to them. @param {TableView["awards"]} awards @param {number} seat @param {string[]} cards */
export function winningCards(awards, seat, cards) {
  const playing = awards.filter(({ seats }) => seats.includes(seat)).flatMap((award) => award.playing);
  return playing.length ? playing : cards;
}
