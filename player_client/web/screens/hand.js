// The screen that is up while a game runs. It never scrolls.
//
// The dock has three rows. A bet is made only from the first (choices ahead) and the last (the actions), so
// reactions and cards to show keep to the middle one, and picks to the stage above the dock.

import { Betting } from "../hand/betting.js";
import { Extras } from "../hand/extras.js";
import { heading } from "../hand/heading.js";
import { lastHand } from "../hand/last-hand.js";
import { liveTable } from "../hand/live-table.js";
import { Peek } from "../hand/peek.js";
import { picks, pickScore } from "../hand/picks.js";
import { Reactions } from "../hand/reactions.js";
import { chances, paidEarlier, tabledHands, winnings } from "../hand/showdown.js";
import { h } from "../kit/dom.js";
import { clock, ordinal, sentence } from "../kit/text.js";
import { MOST_CONTROLS_IN_A_ROW, controls, shortcuts } from "../parts/controls.js";
import { items } from "../parts/frame.js";
import { alertLine, banner, handNews } from "../parts/news.js";

/**
 * @import { Page } from "../page.js"
 * @import { View } from "../wire/types.js"
 */

// Below this height there is no stage between the table and the dock.
const SHORT_PX = 620;
// From this height the stage holds both the cards and a beginner's help.
const TALL_PX = 720;

export class HandScreen {
  #page;
  #peek;
  #betting;
  #extras;
  #reactions;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#peek = new Peek(page);
    this.#betting = new Betting(page);
    this.#extras = new Extras(page);
    this.#reactions = new Reactions(page);
    addEventListener("resize", () => page.redraw());
  }

  /** @param {View} view */
  draw(view) {
    const page = this.#page;
    const { table, you } = view;
    const name = you.seat === null ? "watching" : "hand";
    const isShort = innerHeight < SHORT_PX;
    const extras = this.#extras.buttons(view);
    const prompt = !this.#extras.folds(view) && page.prompt.draw(view);
    const vote = hasPlaceAboveTheDock(view) && prompt;
    const help = !vote && buttonHelp(view);
    const pause = stoppagePanel(page, view);
    const stage =
      !vote && (pause || picks(page, view) || (!isShort && (tabledHands(table, you.seat) ?? finish(view))));
    const areCardsAside = Boolean(isShort || stage || vote || (help && innerHeight < TALL_PX));
    const problem = this.#betting.problem(you.offer);
    const alert = problem ? h("span.error", {}, problem) : alertLine(page, view, Boolean(pause));
    const dock = this.#dock(view, !vote && prompt);
    const looks = [
      isShort && "short",
      areCardsAside && "aside",
      (vote || help) && "squeezed",
      help && !areCardsAside && "helped",
      pause && stage && (isShort || view.night.stoppage?.shares.length) && "tableless",
      you.offer && page.session.live && "your-turn",
      prompt && (you.prompt?.amount || you.prompt?.urgent) && !vote && !you.moved && "asked",
      table.lesson && "teaching",
      table.lesson && !areCardsAside && !you.offer && !dock[0] && "spacious",
      extras.some(Boolean) && "with-extras",
    ];
    return h(
      "main.table",
      {
        key: name,
        "data-screen": name,
        style: { "--vh": `${innerHeight / 100}px` },
        class: looks.filter(Boolean).join(" "),
      },
      heading(page, view),
      liveTable(page.session, view),
      h("div.status", {}, banner(page.session, view), controls(page, view, "clock"), extras),
      h("p.news", {}, alert ?? (!pause && handNews(view))),
      you.seat === null
        ? [null, null]
        : this.#peek.draw(view, areCardsAside ? "aside" : help ? "shared" : "whole"),
      stage,
      vote || help,
      h("div.dock", {}, dock),
    );
  }

  /** @param {View} view @param {import("../kit/dom.js").Child} prompt */
  #dock(view, prompt) {
    const { night, table, you } = view;
    if (you.offer)
      return [this.#betting.sizing(you.offer), null, this.#betting.actions(you.offer, you.stack)];
    const foot = table.awards.length ? paidEarlier(table) : lastHand(table);
    const showing = this.#extras.cardsToShow(view);
    if (prompt && !showing) return [prompt, null, foot];
    // A choice that is about to be played must stay in sight, to be taken back.
    const main = !you.ahead?.chosen && controls(this.#page, view, "main");
    const isFull =
      main && view.controls.filter(({ place }) => place === "main").length > MOST_CONTROLS_IN_A_ROW;
    if (isFull && !showing) return [main, null, foot];
    const tray = showing || (!night.no_reactions && !view.replay && this.#reactions.draw());
    return [(!isFull && main) || this.#firstRow(view), tray, foot];
  }

  /** @param {View} view */
  #firstRow(view) {
    const { table, you } = view;
    if (you.ahead) return this.#betting.ahead(you.ahead);
    const tables = view.controls.filter(({ id }) => you.seat === null && id === "open:tables");
    return chances(table) ?? winnings(table) ?? shortcuts(this.#page, tables) ?? pickScore(view);
  }
}

/**
 * A vote may be open when the turn comes, so it never takes the bet controls' place. A deal is the
 * exception: play waits for it, and its figures need the room.
 * @param {View} view
 */
function hasPlaceAboveTheDock(view) {
  const { prompt, seat, cards, offer } = view.you;
  const isDeal = view.night.stoppage?.reason === "vote" && !cards.length;
  return Boolean(prompt && (offer || (prompt.urgent && seat !== null && !isDeal)));
}

/** For a beginner, what each button would do. @param {View} view */
function buttonHelp({ you: { offer, help } }) {
  if (!offer || !help?.buttons.length) return null;
  return h(
    "ul.explained",
    { "aria-label": "What each button does" },
    help.buttons.map((line) => h("li", {}, sentence(line))),
  );
}

/** @param {View} view */
const finish = ({ you: { place, seat } }) =>
  seat === null && place > 0 && h("p.finish", {}, h("b", {}, ordinal(place)), "place");

/** A break, or a vote on a deal, has the room that the cards have left. @param {Page} page @param {View} view */
function stoppagePanel({ session }, { night: { stoppage }, you }) {
  if (you.cards.length || !stoppage?.text || !["break", "vote"].includes(stoppage.reason)) return null;
  const shares = stoppage.shares.map(({ name, amount }) => `${name} ${amount}`);
  return h(
    "ul.stoppage",
    { class: shares.length > 0 && "terms" },
    stoppage.reason === "break" && h("li.countdown", {}, clock(session.left(stoppage.ms_left ?? 0))),
    items(shares.length ? shares : [stoppage.text]),
  );
}
