// Who is in, and what the organiser may do about each of them.

import { h } from "../kit/dom.js";
import { isolated, playerName } from "../kit/text.js";
import { avatar } from "./seats.js";

/**
 * @import { Page } from "../page.js"
 * @import { Member, View } from "../wire/types.js"
 */

/** @param {Page} page @param {View} view */
export function playerList(page, view) {
  const { table, roster, night, you } = view;
  // Several tables are drawn for at the start, so until then a seat's number means nothing.
  const hasSeats = night.phase !== "lobby" || night.tables === 1;
  const names = new Set([...table.seats, ...roster].map(({ name }) => name));
  const rows = [...names].map((name) => {
    const seat = table.seats.find((other) => other.name === name);
    const member = roster.find((other) => other.name === name);
    const { bot, unencrypted } = seat ?? member ?? {};
    const tags = [
      name === you.name && "You",
      name === night.organiser && "Organiser",
      bot && "Bot",
      unencrypted && "Unencrypted",
      member?.watching && "Watching",
      seat?.offline && "Offline",
    ];
    return h(
      "li",
      { "data-anchor": name },
      avatar(seat ?? member ?? { name }, seat && hasSeats ? String(seat.seat) : undefined),
      seat && hasSeats && h("span.unseen", {}, `Seat ${seat.seat}`),
      h(
        "span.who",
        {},
        playerName(name),
        h("small", { class: unencrypted && "narrow" }, tags.filter(Boolean).join(" · ")),
      ),
      member && powers(page, member),
    );
  });
  return h("ul.seats", { "aria-label": "Players" }, rows);
}

/** @param {Page} page @param {Member} member */
function powers(page, { id, name, bot }) {
  /** @param {View} view */
  const isValid = (view) => view.roster.some((member) => member.id === id);
  /** @param {"remove" | "pass_role"} type @param {string} label @param {string} text */
  function button(type, label, text) {
    const question = { text, yes: label, agree: () => page.session.send({ type, player: id }), isValid };
    return page.confirmation.button(question, { class: "quiet", "aria-label": `${label}: ${name}` }, label);
  }
  const harmless = bot && page.session.view?.night.phase === "lobby";
  return h(
    "span.powers",
    { meaning: page.meaning(id) },
    !bot && button("pass_role", "Make organiser", `Make ${isolated(name)} the organiser instead of you?`),
    button("remove", "Remove", harmless ? "" : `Remove ${isolated(name)} from the game?`),
  );
}
