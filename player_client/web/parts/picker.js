// An amount between two limits, chosen by slider, by steps or by typing.

import { readChips } from "../kit/amounts.js";
import { h } from "../kit/dom.js";
import { chips } from "../kit/text.js";

const SLIDER_STOPS = 60;

export class Picker {
  /** Why the typed amount cannot be used. */
  problem = "";
  /** @type {string | null} */
  #typed = null;
  #least;
  #most;
  #step;
  #stops;

  /** @param {{least: number, most: number, start: number, step: number}} range */
  constructor({ least, most, start, step }) {
    this.amount = start;
    this.#least = least;
    this.#most = most;
    this.#step = step;
    // Most bets are small beside a stack, so the slider starts finely and ends coarsely.
    const stops = Array.from({ length: SLIDER_STOPS }, (_, index) => {
      const above = (most - least) * (index / SLIDER_STOPS) ** 2;
      return least + Math.floor(above / step) * step;
    });
    this.#stops = [...new Set([...stops, most])];
  }

  /** @param {number} amount */
  choose(amount) {
    this.amount = Math.min(this.#most, Math.max(this.#least, amount));
    this.#typed = null;
    this.problem = "";
  }

  /** A slip is never rounded into a legal bet. @param {string} text */
  #type(text) {
    this.#typed = text;
    const { amount, problem } = readChips(text);
    if (amount === undefined) this.problem = problem;
    else if (amount < this.#least) this.problem = `The least is ${chips(this.#least)}.`;
    else if (amount > this.#most) this.problem = `The most is ${chips(this.#most)}.`;
    else [this.amount, this.problem] = [amount, ""];
  }

  /** @param {string} label */
  draw(label) {
    /** @param {string} sign @param {string} name @param {number} by */
    const nudge = (sign, name, by) =>
      h("button.nudge", { "aria-label": name, onclick: () => this.choose(this.amount + by) }, sign);
    return h(
      "div.picker",
      {},
      nudge("−", "Less", -this.#step),
      h("input", {
        type: "range",
        max: this.#stops.length - 1,
        value: String(this.#stops.findIndex((stop) => stop >= this.amount)),
        "aria-label": label,
        "aria-valuetext": chips(this.amount),
        oninput: (/** @type {any} */ event) => this.choose(this.#stops[event.target.value]),
      }),
      nudge("+", "More", this.#step),
      h("input.amount", {
        class: this.#most >= 1e5 && "wide",
        value: this.#typed ?? chips(this.amount),
        inputmode: "decimal",
        enterkeyhint: "done",
        autocomplete: "off",
        maxlength: 20,
        "aria-label": label,
        "aria-invalid": Boolean(this.problem),
        onfocus: (/** @type {any} */ event) => event.target.select(),
        oninput: (/** @type {any} */ event) => this.#type(event.target.value),
        onblur: () => this.problem || this.choose(this.amount),
        onkeydown: (/** @type {any} */ event) => void (event.key === "Enter" && event.target.blur()),
      }),
    );
  }
}
