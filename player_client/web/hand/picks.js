// "Who takes this one?", for those who have no cards to play.

import { h } from "../kit/dom.js";
import { playerName } from "../kit/text.js";
import { avatar } from "../parts/seats.js";
import { placeOf } from "./live-table.js";

/**
 * @import { Page } from "../page.js"
 * @import { Pick, View } from "../wire/types.js"
 */

const MOST_IN_ONE_ROW = 7;
// This is room for a thumb, and a share of the page's margins.
const PICK_PX = 50;

/** A row of faces. On a short screen the style sheet lays each over its seat instead. @param {Page} page @param {View} view */
export function picks(page, view) {
  const { picking } = view.you;
  if (!picking?.seats.length) return null;
  const { session } = page;
  const buttons = view.table.seats
    .filter(({ seat }) => picking.seats.includes(seat))
    .map((seat) =>
      h(
        "button",
        {
          ...placeOf(view, seat.seat),
          key: seat.seat,
          disabled: !session.live,
          "aria-label": `Pick ${seat.name}`,
          "aria-pressed": seat.seat === picking.chosen,
          onclick: () => session.send(/** @type {Pick} */ ({ ...picking.send, seat: seat.seat })),
        },
        avatar(seat),
        playerName(seat.name),
      ),
    );
  return h(
    "section.picks",
    {
      class: buttons.length > Math.min(MOST_IN_ONE_ROW, innerWidth / PICK_PX) && "packed",
      style: { "--candidates": buttons.length },
    },
    h("h2", {}, "Who takes this one?"),
    h("div.candidates", { meaning: page.meaning(picking.send, picking.seats) }, buttons),
  );
}

/** @param {View} view */
export function pickScore({ table, you: { picking } }) {
  if (!picking) return null;
  const { seats, chosen, right, made } = picking;
  const picked = table.seats.find(({ seat }) => seat === chosen);
  return h(
    "p.score",
    {},
    picked
      ? h("span.line", {}, "You picked ", playerName(picked.name))
      : seats.length > 0 && h("b.invitation", {}, "Who takes this one? Tap a player"),
    h(
      "small",
      {},
      made > 0 && `Called right: ${right} of ${made}. `,
      seats.length > 0 && "Picks stay hidden until the end.",
    ),
  );
}
