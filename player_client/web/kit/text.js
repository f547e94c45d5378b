import { h } from "./dom.js";

/** @import { Level, Line, Price } from "../wire/types.js" */

/** Grouped as the host groups them, whatever the phone's language. @param {number} amount */
export const chips = (amount) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

/** Seven characters at most, and never more than is there: "1.23M". @param {number} amount */
export function fewChips(amount) {
  const power = Math.floor((String(amount).length - 1) / 3);
  if (power < 2) return chips(amount);
  return `${String(amount / 1000 ** power)
    .slice(0, 4)
    .replace(/\.$/, "")}${"MBTQ"[power - 2]}`;
}

/** @param {Price} price @param {number} steps */
export function cost({ before, after, a_step, decimals }, steps) {
  const [units, each] = [steps * a_step, 10 ** decimals];
  const cents = units % each ? `.${String(units % each).padStart(decimals, "0")}` : "";
  return before + chips(Math.floor(units / each)) + cents + after;
}

/** @param {Level} level */
export const blinds = (level) => `${chips(level.small_blind)} / ${chips(level.big_blind)}`;

/** @param {number} ms */
export function clock(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Isolated, so that a right-to-left name cannot reorder the figures beside it. @param {string} name */
export const playerName = (name) => h("bdi.name", {}, name);

/** The same, inside a plain string. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {Line} line */
export const sentence = (line) => h("span", {}, h("bdi.lead", {}, line.lead), line.text);
