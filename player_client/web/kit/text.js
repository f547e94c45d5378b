import { h } from "./dom.js";

/** @import { Line } from "../wire/types.js" */

/** Grouped as the host groups them, whatever the phone's language. @param {number} amount */
export const chips = (amount) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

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
