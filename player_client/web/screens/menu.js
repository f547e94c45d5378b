import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { blinds, clock } from "../kit/text.js";
import { controls } from "../parts/controls.js";
import { scrollingPage, section, tabs } from "../parts/frame.js";
import { playerList } from "../parts/players.js";
import { seatList } from "../parts/seats.js";

/**
 * @import { Child } from "../kit/dom.js"
 * @import { Key } from "../memory.js"
 * @import { Page } from "../page.js"
 * @import { Level, View } from "../wire/types.js"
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
  }

  /** @param {View} view */
  draw(view) {
    const page = this.#page;
    /** @type {Record<string, (page: Page, view: View) => Child[]>} */
    const bodies = { Options: options, Table: table, Ranks: ranks };
    if (view.you.organiser) bodies.Organiser = organiser;
    const tab = this.#tab in bodies ? this.#tab : "Options";
    return scrollingPage(page, view, {
      name: "menu",
      title: "Menu",
      tabs: tabs(Object.keys(bodies), tab, (name) => (this.#tab = name)),
      tab,
      body: bodies[tab](page, view),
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
    mine && section("Tonight", mine),
    !view.you.companion &&
      section(
        "This phone",
        toggle("Keep my cards face up", "cardsUp", false),
        toggle("Sound on my turn", "muted", true),
        toggle("Four-colour deck", "twoColours", true),
      ),
  ];
}

/** @param {Page} page @param {View} view */
function table(page, { night: { level, tables }, table }) {
  const lines = table.log.map((line) => h("li", {}, line));
  return [
    level && levelClock(page, level),
    section(tables > 1 ? `Seats at table ${table.id}` : "Seats", seatList(table)),
    lines.length > 0 && section(`Hand ${table.hand}`, h("ol.summary", { "aria-label": "This hand" }, lines)),
  ];
}

/** @param {Page} page @param {Level} level */
function levelClock({ session }, level) {
  const { hands_left, ms_left } = level;
  const ms = session.leftInPlay(ms_left ?? 0);
  const hands = hands_left && `in ${hands_left} ${hands_left === 1 ? "hand" : "hands"}`;
  /** @param {string[]} lines */
  const figure = (...[above, value, below]) =>
    h("p", {}, h("small", {}, above), h("b", {}, value), h("small", {}, below));
  return h(
    "section.invite",
    {},
    figure(level.is_cash ? "Cash game blinds" : `Level ${level.number} blinds`, blinds(level), level.ante),
    level.next_blinds &&
      figure("Next", level.next_blinds, hands || (ms ? `in ${clock(ms)}` : "after this hand")),
  );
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
