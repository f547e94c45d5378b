// What the host says this device may do now, as buttons.

import { h } from "../kit/dom.js";
import { questionOf } from "./confirmation.js";

/**
 * @import { Page } from "../page.js"
 * @import { Control, View } from "../wire/types.js"
 */

export const MOST_CONTROLS_IN_A_ROW = 3;
const DEBTS = ["open:payments", "open:unpaid"];

/** @param {Page} page @param {View} view @param {Control["place"]} place */
export function controls(page, view, place) {
  const here = view.controls.filter((control) => control.place === place && !page.sheets.isOpen(control));
  return buttonsFor(page, here, `${place}-controls`);
}

/** Some of the menu's controls, brought out to where they are wanted. @param {Page} page @param {Control[]} some */
export const shortcuts = (page, some) => buttonsFor(page, some, "shortcuts");

/**
 * The controls that lead to money still owed, which must not wait to be found. A regular on a new device is
 * shown no debt until someone has vouched for them.
 * @param {View} view
 */
export const debtControls = (view) =>
  view.controls.filter(({ id, send }) => DEBTS.includes(id) || send.type === "ask_for_vouching");

/** @param {View} view */
export const otherSheetControls = (view) =>
  view.controls.filter(
    ({ id, send, place }) => send.type === "open" && place === "menu" && !DEBTS.includes(id),
  );

/** Stepping through a replay is harmless, and is done in quick taps. @param {Control} control */
const meaningOf = ({ id, send }) => (send.type === "replay_step" ? id : send);

/** @param {Page} page @param {Control[]} here @param {string} kind */
function buttonsFor(page, here, kind) {
  if (!here.length) return null;
  const foremost =
    kind === "main-controls" && !here.some(({ send }) => send.type === "replay_end") && here[0];
  const fit = here.length > MOST_CONTROLS_IN_A_ROW ? "two-rows crowded" : here.length > 2 && "crowded";
  return h(
    "div.controls",
    { class: fit ? `${kind} ${fit}` : kind, meaning: page.meaning(here.map(meaningOf)) },
    here.map((control) => controlButton(page, control, control === foremost)),
  );
}

/** @param {Page} page @param {Control} control @param {boolean} foremost */
function controlButton(page, control, foremost) {
  const { label, send } = control;
  /** @param {View} view */
  const isValid = (view) =>
    view.controls.some((other) => JSON.stringify(other.send) === JSON.stringify(send));
  const agree = () => (send.type === "open" ? page.sheets.open(send.page) : page.session.send(send));
  const look = (foremost && "green") || (send.type === "open" && "onward");
  const props = { class: look, "data-repeats": send.type === "replay_step" };
  return page.confirmation.button({ text: questionOf(control), yes: label, agree, isValid }, props, label);
}
