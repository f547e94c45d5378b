// The hand's top bar: the player's face and stack, and what is being played for.

import { h } from "../kit/dom.js";
import { blinds, chips, ordinal, playerName } from "../kit/text.js";
import { topBar } from "../parts/frame.js";
import { avatar } from "../parts/seats.js";

/**
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

const LETTERS_AT_FULL_SIZE = 7;

/** @param {Page} page @param {View} view */
export function heading(page, { night: { level, tables, is_final }, table, you }) {
  const stack = chips(you.stack);
  const face = avatar(table.seats.find(({ seat }) => seat === you.seat) ?? you);
  const title =
    you.seat === null
      ? h(
          "span.line",
          {},
          playerName(you.name),
          you.place > 0 && h("span.stack", {}, ` · ${ordinal(you.place)}`),
        )
      : h(
          "span.stack",
          { class: stack.length > LETTERS_AT_FULL_SIZE && "tight" },
          h("span.unseen", {}, "Your stack: "),
          stack,
        );
  const own = you.seat === null ? "" : `, seat ${you.seat}`;
  const where = is_final ? "Final table" : tables > 1 && `Table ${table.id}${own}`;
  return topBar(
    page,
    title,
    h("button.own-face", { "aria-label": "Change my face", onclick: () => page.faces.open() }, face),
    h(
      "p.stakes",
      { class: (where || level?.ante) && "full" },
      table.game && h("b", {}, table.game),
      table.bomb_pot
        ? h("span.lead", {}, "Bomb pot")
        : level && h("span", {}, h("span.unseen", {}, "Blinds "), blinds(level)),
      h("small", {}, [where, !table.bomb_pot && level?.ante].filter(Boolean).join(" · ")),
    ),
  );
}
