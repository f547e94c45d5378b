import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, playerName } from "../kit/text.js";

/** @import { Seat, Table } from "../wire/types.js" */

/** @param {{name: string, colour?: number}} player */
export function avatar({ name, colour = 8 }) {
  const initial = /^.\p{M}*/u.exec(name)?.[0].toUpperCase();
  return h("span.avatar", { class: `colour-${colour}`, "aria-hidden": true }, initial);
}

/** @param {Seat} seat */
function doing(seat) {
  const words = [
    seat.offline ? "Offline" : seat.away && "Away",
    seat.odds !== null && `${seat.odds}%`,
    seat.won ? `Wins ${chips(seat.won)}` : seat.label || (seat.folded ? "Folded" : seat.all_in && "All in"),
  ];
  return words.filter(Boolean).join(" · ");
}

/** Every seat, with its stack and bet. @param {Table} table */
export const seatList = (table) =>
  h(
    "ul.seats",
    { "aria-label": "Seats" },
    table.seats.map((seat) =>
      h(
        "li",
        { class: seat.folded ? "folded" : seat.seat === table.to_act && "to-act" },
        avatar(seat),
        h(
          "span.who",
          {},
          h(
            "span.line",
            {},
            playerName(seat.name),
            seat.seat === table.button && h("span.dealer", { role: "img", "aria-label": "Dealer" }, "D"),
          ),
          h("small", { class: seat.won ? "best" : seat.tone }, doing(seat)),
        ),
        seat.shown.length > 0 && cardRow(seat.shown),
        h(
          "span.chips",
          {},
          h("b", {}, chips(seat.stack)),
          seat.bet > 0 && h("small", {}, `Bet ${chips(seat.bet)}`),
        ),
      ),
    ),
  );
