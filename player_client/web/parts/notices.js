// The room's notices, shown in turn, so that one which comes with several others is still read. The rule is
// that of protocol/client/notices.py.

import { LONGEST_WAIT_MS, READING_MS } from "../wire/constants.js";

/** @import { Announcement, NightView } from "../wire/types.js" */

const MOST_LETTERS = 70;

/** @param {Announcement} announcement */
const keyOf = ({ id, text }) => `${id} ${text}`;

export class Notices {
  /** @type {Set<string>} */
  #known = new Set();
  /** @type {{text: string, at: number}[]} */
  #waiting = [];
  /** @type {string[]} */
  #showing = [];
  #shownAt = 0;
  #isOver = false;
  #isArriving = true;

  /** @param {NightView} night */
  take({ notice, phase }) {
    // What has yet to be said about a game is no longer true of its podium.
    if (phase === "finished" && !this.#isOver) {
      [this.#known, this.#waiting, this.#showing] = [new Set(), [], []];
    }
    this.#isOver = phase === "finished";
    const each = notice?.each ?? [];
    // A device that arrives starts where the room is: the last change may have overtaken those before it.
    if (this.#isArriving)
      this.#known = new Set(each.filter(({ id }) => id !== each[each.length - 1].id).map(keyOf));
    this.#isArriving = false;
    const latest = new Map(each.map((one) => [keyOf(one), one.text]));
    for (const [key, text] of latest) {
      const isQueued = this.#waiting[this.#waiting.length - 1]?.text === text;
      if (!this.#known.has(key) && !isQueued) this.#waiting.push({ text, at: performance.now() });
    }
    this.#known = new Set(latest.keys());
  }

  /** The line to show now. @param {boolean} isLive the host's own time for the latest is not yet up */
  line(isLive) {
    const now = performance.now();
    if (now - this.#shownAt >= READING_MS && (this.#waiting.length || !isLive)) this.#showing = [];
    const missed = this.#waiting.filter(({ at }) => now - at > LONGEST_WAIT_MS).length;
    if (missed && !this.#showing.length) {
      this.#waiting.splice(0, missed);
      [this.#showing, this.#shownAt] = [[`${missed} more under “What happened” in the menu`], now];
    }
    while (this.#waiting.length) {
      const together = [...new Set([...this.#showing, this.#waiting[0].text])];
      if (this.#showing.length && together.join(" · ").length > MOST_LETTERS) break;
      this.#waiting.shift();
      [this.#showing, this.#shownAt] = [together, now];
    }
    return this.#showing.join(" · ");
  }
}
