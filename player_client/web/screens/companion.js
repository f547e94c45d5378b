// A browser that a laptop opened, while a game runs and no sheet is up. The cards stay on the laptop.

import { h } from "../kit/dom.js";
import { playerName } from "../kit/text.js";
import { controls } from "../parts/controls.js";
import { scrollingPage, section } from "../parts/frame.js";
import { seatList } from "../parts/seats.js";

/**
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

/** @param {Page} page @param {View} view */
export function companion(page, view) {
  const [sheets, powers] = [controls(page, view, "menu"), controls(page, view, "organiser")];
  return scrollingPage(page, view, {
    name: "companion",
    title: playerName(view.you.name),
    body: [
      h("p.prose", {}, "Your cards and your turns are in the Cardroom window."),
      sheets && section("Tonight", sheets),
      powers && section("The game", powers),
      section("Seats", seatList(view.table)),
    ],
  });
}
