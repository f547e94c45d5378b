// What the screens have in common: the top bar, tabs, and a scrolling page with a fixed foot.

import { h } from "../kit/dom.js";
import { controls } from "./controls.js";
import { alertLine, banner } from "./news.js";

/**
 * @import { Child } from "../kit/dom.js"
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

/** @param {Page} page @param {Child} title @param {Child} [aside] */
export function topBar({ menu }, title, aside) {
  const props = { "aria-label": menu.open ? "Close the menu" : "Menu", onclick: () => menu.toggle() };
  return h(
    "header",
    {},
    h("h1", {}, title),
    aside,
    h("button.burger", { ...props, class: menu.open && "shut" }),
  );
}

/** @param {string[]} names @param {string} current @param {(name: string) => void} choose */
export const tabs = (names, current, choose) =>
  h(
    "nav.tabs",
    {},
    names.map((name) => h("button", { "aria-current": name === current, onclick: () => choose(name) }, name)),
  );

/** @param {string} title @param {(Child | Child[])[]} content */
export const section = (title, ...content) => h("section", {}, h("h2", {}, title), ...content);

/**
 * @param {Page} page @param {View} view
 * @param {{name: string, title: Child, tabs?: Child, tab?: string, body: Child[], foot?: Child}} parts
 * `foot` takes the place of the main controls.
 */
export function scrollingPage(page, view, { name, title, tabs, tab, body, foot }) {
  const { session } = page;
  const alert = alertLine(session, view);
  const buttons = page.prompt.draw(view) ?? foot ?? controls(page, view, "main");
  const pressing = !session.live || view.night.stoppage || view.you.offer;
  return h(
    "div.page",
    { key: name, "data-screen": name },
    topBar(page, title),
    tabs,
    h("main", { key: tab }, body),
    h(
      "footer",
      {},
      alert && h("p.news", {}, alert),
      Boolean(pressing || (!buttons && view.you.status)) && banner(session, view),
      buttons,
    ),
  );
}
