// What the host says this device may do now, as buttons.

import { h } from "../kit/dom.js";

/**
 * @import { Page } from "../page.js"
 * @import { Control, View } from "../wire/types.js"
 */

/** @param {Page} page @param {View} view @param {Control["place"]} place */
export function controls(page, view, place) {
  const here = view.controls.filter((control) => control.place === place);
  if (!here.length) return null;
  return h(
    "div.controls",
    { class: `${place}-controls`, meaning: page.meaning(here.map((control) => control.send)) },
    here.map((control, index) => controlButton(page, control, place === "main" && index === 0)),
  );
}

/** @param {Page} page @param {Control} control @param {boolean} foremost */
function controlButton(page, { label, send, confirm }, foremost) {
  /** @param {View} view */
  const stands = (view) => view.controls.some((other) => JSON.stringify(other.send) === JSON.stringify(send));
  /** @param {Event} tap */
  const onclick = (tap) => page.confirmation.ask(tap, { text: confirm, yes: label, request: send, stands });
  return h("button", { class: foremost && "gold", disabled: !page.session.live, onclick }, label);
}
