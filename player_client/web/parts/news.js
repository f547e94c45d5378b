// What the page tells the player, on the screen and aloud.

import { spoken } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, clock, sentence } from "../kit/text.js";

/**
 * @import { Session } from "../session.js"
 * @import { Award, View } from "../wire/types.js"
 */

const REFUSAL_MS = 5000;
const TIME_LOW_MS = 10_000;
// A link that drops is usually back before anyone has read why it might have.
const FAILURES_BEFORE_ADVICE = 6;

/** @param {Session} session @param {View} view */
export function banner(session, { night, table, you }) {
  /** @param {string} kind @param {string} text @param {number | null} [ms] */
  const strip = (kind, text, ms = null) =>
    h("p.banner", { class: kind }, h("span", {}, text), ms !== null && h("time", {}, ` · ${clock(ms)}`));

  if (!session.live) return strip("trouble", "Reconnecting…");
  if (night.stoppage) {
    const { title, ms_left } = night.stoppage;
    return strip("stopped", title, ms_left === null ? null : session.left(ms_left));
  }
  if (!you.offer)
    return strip(you.seat && table.awards.at(-1)?.seats.includes(you.seat) ? "won" : "", you.status);
  const ms = table.ms_left === null ? null : session.leftInPlay(table.ms_left);
  return strip(ms !== null && ms <= TIME_LOW_MS ? "turn low" : "turn", you.status, ms);
}

/** @param {Session} session */
export const advice = (session) =>
  session.failures >= FAILURES_BEFORE_ADVICE
    ? "Can't reach the table. Check that this phone is on the same Wi-Fi as the TV."
    : "";

/** @param {Session} session */
function refusal({ refusal }) {
  const fresh = refusal && performance.now() - refusal.at < REFUSAL_MS;
  // The form shows its own, by the field.
  return fresh && refusal.code !== "bad_setting" ? refusal.message : "";
}

/** @param {Session} session @param {View} view */
const notice = (session, { night }) =>
  night.notice && session.left(night.notice.ms_left) ? night.notice.text : "";

/** The most pressing thing that is not about the cards. @param {Session} session @param {View} view */
export function alertLine(session, view) {
  const trouble = refusal(session) || advice(session);
  if (trouble) return h("span.error", {}, trouble);
  const text = session.live && (view.night.stoppage?.text || notice(session, view));
  return text ? h("span.notice", {}, text) : null;
}

/** @param {Award} award */
const wonWith = (award) => [award.hand, award.edge].filter(Boolean).join(", ");

/** The latest thing to happen in the hand. @param {View} view */
export function story({ table }) {
  const award = table.awards.at(-1);
  if (award) return h("span.result", {}, sentence(award.line), h("span.with", {}, wonWith(award)));
  if (table.outs) return sentence(table.outs.line);
  if (table.note) return table.note;
  if (table.stage !== "betting" && table.headline) return sentence(table.headline);
  return table.log.at(-1);
}

/** For a screen reader. It never holds the player's own cards. @param {Session} session */
export function announcement(session) {
  const { view, live } = session;
  if (!view) return "";
  if (!live) return "Reconnecting";
  const { night, table, you } = view;
  const award = table.awards.at(-1);
  const spot = you.offer && [
    you.offer.call ? `${chips(you.offer.call)} to call` : "Nothing to call",
    `Pot ${chips(table.pot)}`,
    table.board.length > 0 && `Board: ${spoken(table.board)}`,
  ];
  return [
    refusal(session),
    notice(session, view),
    award && `${award.line.lead}${award.line.text}. ${wonWith(award)}`,
    night.stoppage?.title ?? you.status,
    ...(spot ?? []),
    you.prompt?.text,
  ]
    .filter(Boolean)
    .join(". ");
}
