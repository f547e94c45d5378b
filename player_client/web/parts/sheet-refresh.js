// When to ask for an open sheet again. The host sends one only when asked, so the page asks after news that
// may have changed it, and now and then for what happens at other tables. A large room spreads its asking out.

/** @import { View } from "../wire/types.js" */

const LEAST_GAP_MS = 1000;
const LONGEST_GAP_MS = 10_000;
const SPREAD_MS_A_PLAYER = 20;
const SEATS_A_TABLE = 9;

/** All of a view that a sheet may follow. A bet, a card or a turn is no part of it. @param {View} view */
const newsIn = ({ night, table, you, controls, settlement }) =>
  JSON.stringify([
    [night.phase, night.edition, night.level?.number, night.organiser, night.tables, night.standings],
    night.players,
    [table.id, table.hand, table.stage === "result", table.seats.map((s) => [s.name, s.offline, s.away])],
    [you.organiser, controls.filter(({ send }) => send.type === "open").length, settlement],
  ]);

export class SheetRefresh {
  #news = "";
  #notice = 0;
  #askedAt = 0;
  /** @type {number | null} */
  #dueAt = null;

  /** @param {View} view */
  asked(view) {
    this.#news = newsIn(view);
    this.#notice = latestNotice(view);
    this.#askedAt = performance.now();
    this.#dueAt = null;
  }

  /** @param {View} view */
  isDue(view) {
    const now = performance.now();
    const spread =
      SPREAD_MS_A_PLAYER * Math.max(view.night.tables * SEATS_A_TABLE, view.night.standings.length);
    const isOld = now - this.#askedAt > LONGEST_GAP_MS + 5 * spread;
    if (isOld || latestNotice(view) > this.#notice || newsIn(view) !== this.#news) {
      this.#dueAt ??= Math.max(now, this.#askedAt + LEAST_GAP_MS + spread) + Math.random() * spread;
    }
    return this.#dueAt !== null && now >= this.#dueAt;
  }
}

/** @param {View} view */
const latestNotice = ({ night }) => night.notice?.each.slice(-1)[0]?.id ?? 0;
