import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, clock } from "../kit/text.js";
import { controls } from "../parts/controls.js";
import { scrollingPage, section, tabs } from "../parts/frame.js";
import { playerList } from "../parts/players.js";
import { seatList } from "../parts/seats.js";

/**
 * @import { Child } from "../kit/dom.js"
 * @import { Key } from "../memory.js"
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

// The name, what it takes, an example, and how many of the example's cards make it.
/** @type {[string, string, string, number][]} */
const HAND_RANKS = [
  ["Royal flush", "Ace to ten, one suit", "As Ks Qs Js Ts", 5],
  ["Straight flush", "Five in a row, one suit", "9h 8h 7h 6h 5h", 5],
  ["Four of a kind", "Four of one rank", "Qs Qh Qd Qc 4s", 4],
  ["Full house", "Three and a pair", "Ks Kh Kd 7c 7s", 5],
  ["Flush", "Five of one suit", "Ad Jd 8d 5d 2d", 5],
  ["Straight", "Five in a row", "Tc 9d 8s 7h 6c", 5],
  ["Three of a kind", "Three of one rank", "8s 8h 8c Kd 3s", 3],
  ["Two pair", "Two different pairs", "Js Jd 4h 4c As", 4],
  ["Pair", "Two of one rank", "Th Tc Ks 7d 2c", 2],
  ["High card", "None of the above", "Ah Qc 9s 6d 3c", 1],
];

export class Menu {
  open = false;
  #tab = "Options";
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    addEventListener("popstate", () => (this.open = false));
  }

  toggle() {
    this.open = !this.open;
    // The phone's Back then closes the menu rather than leaving the game.
    if (this.open && !history.state) history.pushState("menu", "");
  }

  /** @param {View} view */
  draw(view) {
    const page = this.#page;
    /** @type {Record<string, (page: Page, view: View) => Child[]>} */
    const bodies = { Options: options, Table: table, Ranks: ranks };
    if (view.you.organiser) bodies.Organiser = organiser;
    const tab = this.#tab in bodies ? this.#tab : "Options";
    const back = view.you.offer && h("button.instead", { onclick: () => this.toggle() }, "Back to the hand");
    return scrollingPage(page, view, {
      name: "menu",
      title: "Menu",
      tabs: tabs(Object.keys(bodies), tab, (name) => (this.#tab = name)),
      tab,
      body: bodies[tab](page, view),
      foot: back,
    });
  }
}

/** @param {Page} page @param {View} view */
function options(page, view) {
  /** @param {string} label @param {Key} key @param {boolean} usually */
  const toggle = (label, key, usually) => {
    const changed = Boolean(page.memory.get(key));
    const onclick = () => page.memory.set(key, changed ? "" : "yes");
    return h("button.switch", { role: "switch", "aria-checked": changed !== usually, onclick }, label);
  };
  const mine = controls(page, view, "menu");
  return [
    section(
      "This phone",
      toggle("Keep my cards face up", "cardsUp", false),
      toggle("Sound on my turn", "muted", true),
      toggle("Four-colour deck", "twoColours", true),
    ),
    mine && section("At the table", mine),
  ];
}

/** @param {Page} page @param {View} view */
function table({ session }, { night: { level }, table }) {
  const lines = table.log.map((line) => h("li", {}, line));
  let rise = "";
  if (level?.next_blinds && level.ms_left !== null) {
    const ms = session.leftInPlay(level.ms_left);
    rise = `${level.next_blinds} ${ms ? `in ${clock(ms)}` : "next hand"}`;
  }
  return [
    level &&
      h(
        "section.invite",
        {},
        h(
          "p",
          {},
          h("small", {}, "Blinds"),
          h("b", {}, `${chips(level.small_blind)} / ${chips(level.big_blind)}`),
        ),
        rise && h("p", {}, h("small", {}, "Next"), h("b", {}, rise)),
      ),
    section("Seats", seatList(table)),
    lines.length > 0 && section(`Hand ${table.hand}`, h("ol.summary", { "aria-label": "This hand" }, lines)),
  ];
}

function ranks() {
  const rows = HAND_RANKS.map(([name, meaning, example, count]) => {
    const cards = example.split(" ");
    return h(
      "li",
      {},
      h("span.who", {}, h("b", {}, name), h("small", {}, meaning)),
      cardRow(cards, cards.slice(0, count)),
    );
  });
  return [section("Best hand first", h("ol.seats.ranks", {}, rows))];
}

/** @param {Page} page @param {View} view */
function organiser(page, view) {
  const powers = controls(page, view, "organiser");
  return [powers && section("The game", powers), section("Players", playerList(page, view))];
}
