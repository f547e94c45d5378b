import { h } from "../kit/dom.js";
import { playerName } from "../kit/text.js";
import { scrollingPage } from "../parts/frame.js";

/**
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

/** @param {Page} page @param {View} view */
export function standings(page, view) {
  const rows = view.night.standings.map(({ name, place, prize }) =>
    h(
      "li",
      { class: place === 1 && "first", "aria-current": name === view.you.name },
      h("span.avatar", {}, String(place)),
      h("span.who", {}, playerName(name), name === view.you.name && h("small", {}, "You")),
      h("b", {}, prize),
    ),
  );
  return scrollingPage(page, view, {
    name: "standings",
    title: "Final standings",
    body: [h("ol.seats.standings", { "aria-label": "Standings" }, rows)],
  });
}
