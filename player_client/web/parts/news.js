// What the page tells the player, on the screen and aloud.

import { spoken } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, clock, sentence } from "../kit/text.js";

/**
 * @import { Page } from "../page.js"
 * @import { Session } from "../session.js"
 * @import { Line, PaidPot, TableView, View } from "../wire/types.js"
 */

const NEWS_MS = 5000;
const LETTERS_AT_FULL_SIZE = 24;
const TIME_LOW_MS = 10_000;
// A link that drops is usually back before anyone has read why it might have.
const FAILURES_BEFORE_ADVICE = 6;

/** @param {Session} session @param {View} view */
export function banner(session, { night, table, you, replay }) {
  /** @param {string} kind @param {string} text @param {number | null} [ms] */
  const strip = (kind, text, ms = null) =>
    h(
      "p.banner",
      { class: kind },
      h("span", { class: text.length > LETTERS_AT_FULL_SIZE && "lengthy" }, text),
      ms !== null && h("time", {}, ` · ${clock(ms)}`),
    );

  if (!session.live) return strip("trouble", "Reconnecting…");
  if (night.stoppage) {
    const { title, ms_left } = night.stoppage;
    return strip("stopped", title, ms_left === null ? null : session.left(ms_left));
  }
  if (replay) return strip("stopped", `${replay.title} · ${replay.step} of ${replay.steps}`);
  // Someone who is out has their place in the heading, and wants to follow the hand.
  if (you.place && table.to_act && table.headline) return strip("", plain(table.headline));
  if (!you.offer) return strip(you.net > 0 ? "won" : "", you.status);
  const ms = table.ms_left === null ? null : session.leftInPlay(table.ms_left);
  return strip(ms !== null && ms <= TIME_LOW_MS ? "turn low" : "turn", you.status, ms);
}

/** @param {Session} session */
export const advice = (session) =>
  session.failures >= FAILURES_BEFORE_ADVICE
    ? "Can't reach the table. Check that this phone is on the TV's Wi-Fi, or scan the TV again."
    : "";

/** @param {{at: number}} news */
const isFresh = ({ at }) => performance.now() - at < NEWS_MS;

/** @param {Session} session */
const refusal = ({ refusal }) => (refusal && isFresh(refusal) ? refusal.message : "");

/** @param {Session} session */
const saving = ({ saved }) => (saved && isFresh(saved) ? `Downloading ${saved.name}` : "");

/** Notices wait their turn while something more pressing has the line. @param {Page} page @param {View} view */
function notice({ session, notices }, { night }) {
  // A small screen gives the line's room to a question.
  const isSqueezedOut = document.querySelector(".news")?.getClientRects().length === 0;
  if (!session.live || refusal(session) || saving(session) || isSqueezedOut) return "";
  return notices.line(session.left(night.notice?.ms_left ?? 0) > 0);
}

/**
 * The most pressing thing that is not about the cards.
 * @param {Page} page @param {View} view @param {boolean} [explained] the stoppage has its own place
 */
export function alertLine(page, view, explained) {
  const { session } = page;
  const trouble = refusal(session) || advice(session);
  if (trouble) return h("span.error", {}, trouble);
  const told = notice(page, view);
  if (view.you.moved) {
    return h("span.moving", {}, h("b.move", {}, view.you.moved), told && h("span.notice", {}, told));
  }
  const stopped = !explained && view.night.stoppage?.text;
  const text = session.live && (saving(session) || told || stopped);
  return text ? h("span.notice", {}, text) : null;
}

/** @param {PaidPot} award */
const wonWith = (award) => [award.hand, award.edge].filter(Boolean).join(", ");

/** @param {TableView} table */
function latest({ outs, stage, headline, log }) {
  if (outs) return sentence(outs.line);
  return stage !== "betting" && headline ? sentence(headline) : log[log.length - 1];
}

/** @param {TableView} table */
const isUnderWay = ({ stage }) => stage !== "shuffle" && stage !== "deal";

/** The latest thing to happen in the hand, over any rule that it needs. @param {View} view */
export function handNews({ table }) {
  const { lesson, at_stake, note, rabbit, title } = table;
  if (lesson) return h("span.lesson", {}, sentence(lesson));
  const stake = at_stake && h("span.at-stake", {}, at_stake);
  const award = [...table.awards].pop();
  if (award) {
    const detail = rabbit.length ? "The faded cards would have come" : wonWith(award) || note;
    return h("span.result", {}, sentence(award.line), stake || h("span", {}, detail));
  }
  const isNoted = note && (!title || isUnderWay(table));
  const aside = stake || (isNoted ? h("span.note", {}, note) : title && sentence(title));
  if (!aside) return latest(table);
  return h("span.noted", {}, h("span", { class: isNoted && !stake && "outweighed" }, latest(table)), aside);
}

/** @param {Line} line */
const plain = ({ lead, text }) => lead + text;

/** For a screen reader. It never holds the player's own cards. @param {Page} page */
export function announcement(page) {
  const { session } = page;
  const { view, live } = session;
  if (!view) return "";
  if (!live) return "Reconnecting";
  const { night, table, you } = view;
  const award = [...table.awards].pop();
  const { offer } = you;
  const spot = offer && [
    offer.call ? `${chips(offer.call)} to call` : "Nothing to call",
    `Pot ${chips(table.pot)}`,
    ...table.boards.map((cards) => cards.length > 0 && `Board: ${spoken(cards)}`),
  ];
  return [
    refusal(session),
    saving(session),
    you.moved,
    notice(page, view),
    award ? `${plain(award.line)}. ${wonWith(award)}` : table.log[table.log.length - 1],
    table.at_stake,
    table.stage === "shuffle" && table.title && plain(table.title),
    table.lesson && plain(table.lesson),
    night.stoppage?.title ?? you.status,
    ...(spot ?? []),
    !you.prompt?.button && you.prompt?.text,
  ]
    .filter(Boolean)
    .join(". ");
}
