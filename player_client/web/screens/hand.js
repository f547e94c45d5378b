// The screen that is up while a game runs. It never scrolls.

import { cardFace, cardRow, cardSlot, spoken } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { chips, playerName, sentence } from "../kit/text.js";
import { Betting } from "../parts/betting.js";
import { controls } from "../parts/controls.js";
import { topBar } from "../parts/frame.js";
import { alertLine, banner, story } from "../parts/news.js";
import { Peek } from "../parts/peek.js";
import { seatList } from "../parts/seats.js";

/**
 * @import { Page } from "../page.js"
 * @import { Table, View } from "../wire/types.js"
 */

const BOARD_PLACES = [0, 1, 2, 3, 4];

export class HandScreen {
  #page;
  #peek;
  #betting;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#peek = new Peek(page);
    this.#betting = new Betting(page);
  }

  /** @param {View} view */
  draw(view) {
    const page = this.#page;
    const { night, table, you } = view;
    const seated = you.seat !== null;
    const name = seated ? "hand" : "watching";
    const tight = you.stack + table.pot >= 100_000;
    const problem = this.#betting.problem(you.offer);
    const blinds =
      night.level && `Blinds ${chips(night.level.small_blind)} / ${chips(night.level.big_blind)}`;
    return h(
      "main.table",
      { key: name, "data-screen": name, class: you.offer && page.session.live && "your-turn" },
      topBar(
        page,
        h(
          "span.line",
          { class: tight && "tight" },
          playerName(you.name),
          seated && h("span.stack", {}, chips(you.stack)),
        ),
        h("p.pot", {}, table.pot > 0 && h("b", {}, `Pot ${chips(table.pot)}`), h("small", {}, blinds)),
      ),
      board(table),
      h("div.status", {}, banner(page.session, view), controls(page, view, "clock")),
      h(
        "p.news",
        {},
        problem ? h("span.error", {}, problem) : (alertLine(page.session, view) ?? story(view)),
      ),
      seatList(table),
      seated && this.#peek.draw(view),
      h("div.dock", {}, this.#panel(view), seated && this.#betting.actions(you.offer)),
    );
  }

  /** The rows above the action buttons hold one thing at a time. @param {View} view */
  #panel(view) {
    const { offer, ahead, seat } = view.you;
    const prompt = this.#page.prompt.draw(view);
    if (prompt) return prompt;
    if (offer) return this.#betting.sizing(offer);
    const main = controls(this.#page, view, "main");
    if (main || seat === null) return main;
    return ahead ? this.#betting.ahead(ahead) : winnings(view.table);
  }
}

/** @param {Table} table */
function board({ board, awards }) {
  const playing = awards.at(-1)?.playing ?? [];
  return h(
    "div.board",
    { role: "img", "aria-label": `Board: ${spoken(board) || "no cards yet"}` },
    BOARD_PLACES.map((place) => {
      const card = board[place];
      return card ? cardFace(card, playing.length > 0 && !playing.includes(card)) : cardSlot();
    }),
  );
}

/** The winning five of the pot being paid, and who took the pot before it. @param {Table} table */
function winnings({ awards }) {
  const [award, earlier] = [awards.at(-1), awards.at(-2)];
  if (!award?.cards.length) return null;
  return h("div.winnings", {}, cardRow(award.cards), earlier && h("p.hint", {}, sentence(earlier.line)));
}
