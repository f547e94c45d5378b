// A phone is never ahead of the TV. It holds back a view for as long as the TV takes to turn its cards, by the
// rule of protocol/client/reveal.py.

import { DRAW_MS, REVEAL_MS, REVEALING, SLOW_RIVER_MS } from "../wire/constants.js";

/** @import { View } from "../wire/types.js" */

/** @param {View} view @param {View} before */
export function revealMs({ events, table, you }, before) {
  if (you.offer || you.no_tv) return 0;
  const kinds = events.map(({ kind }) => kind);
  if (kinds.includes("draw")) return Math.min(table.step_ms, DRAW_MS);
  if (!kinds.some((kind) => REVEALING.includes(kind))) return 0;
  return Math.min(table.step_ms, before.table.held_breath ? SLOW_RIVER_MS : REVEAL_MS);
}

export class HeldViews {
  /** @type {{view: View, arrivedAt: number, dueAt: number}[]} */
  #waiting = [];
  /** @type {View | null} */
  #latest = null;
  #timer = 0;
  #show;

  /** @param {(view: View, arrivedAt: number) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** Returns whether it must wait. A turn, and the first view after `clear`, never do. @param {View} view */
  take(view) {
    const arrivedAt = performance.now();
    const dueAt = arrivedAt + (this.#latest ? revealMs(view, this.#latest) : 0);
    if (view.you.offer) this.clear();
    this.#latest = view;
    this.#waiting.push({ view, arrivedAt, dueAt });
    this.#showWhatIsDue();
    return this.#waiting.length > 0;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.#latest = null;
  }

  #showWhatIsDue() {
    clearTimeout(this.#timer);
    while (this.#waiting.length && this.#waiting[0].dueAt <= performance.now()) {
      const [{ view, arrivedAt }] = this.#waiting.splice(0, 1);
      this.#show(view, arrivedAt);
    }
    const [next] = this.#waiting;
    if (next) this.#timer = setTimeout(() => this.#showWhatIsDue(), next.dueAt - performance.now());
  }
}
