import { h } from "../kit/dom.js";
import { portrait } from "../kit/faces.js";
import { playerName } from "../kit/text.js";
import { debtControls, otherSheetControls, shortcuts } from "../parts/controls.js";
import { items, scrollingPage, section, tabs } from "../parts/frame.js";
import { playerList } from "../parts/players.js";
import { SettingsForm } from "../parts/settings-form.js";
import { Setup } from "../parts/setup.js";

/**
 * @import { Page } from "../page.js"
 * @import { AddBot, Control, Invite, NightView, View } from "../wire/types.js"
 */

/** @type {[AddBot["level"], string][]} */
const BOT_LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
// Each has a tab to itself, so that nobody's arrival moves a choice or a field under a finger.
const TABS = { game: "Game", players: "Players", more: "More" };
const EVERYONE = "open:tables";
const SEATING = ["pick_seat", "draw_seats"];
const OWN = ["buy_in:amount", "help"];

export class Lobby {
  #tab = "game";
  #form;
  #setup;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#form = new SettingsForm(page.session);
    this.#setup = new Setup(page, this.#form);
  }

  showSettings() {
    this.#tab = "more";
  }

  /** @param {View} view */
  draw(view) {
    const { form, setup, night, you } = view;
    this.#form.reconcile(form);
    const isChoosing = setup.length > 0;
    const tab = isChoosing ? this.#tab : "players";
    const unfinished = this.#form.unfinished();
    const controls = view.controls.filter(({ id }) => !OWN.includes(id)).map((each) => counted(each, night));
    return scrollingPage(
      this.#page,
      { ...view, controls },
      {
        name: "lobby",
        title: isChoosing ? "Tonight's game" : playerName(you.name),
        tabs: isChoosing && tabs(TABS, tab, (name) => (this.#tab = name)),
        tab,
        body: this.#body(view, tab),
        foot: unfinished && h("button.instead", { onclick: unfinished.onclick }, unfinished.label),
      },
    );
  }

  /** @param {View} view @param {string} tab */
  #body(view, tab) {
    const page = this.#page;
    const { night, you } = view;
    const debts = shortcuts(page, debtControls(view));
    if (tab === "game") {
      const buyIn = view.controls.filter(({ id }) => id === "buy_in:amount");
      const choices = this.#setup.draw(view, () => this.showSettings());
      return [choices, h("p.plan", {}, night.plan), shortcuts(page, buyIn), debts];
    }
    const game = h(
      "section.panel.tonight",
      { "aria-label": "Tonight's game" },
      h("p.plan", {}, night.plan),
      h("ul", {}, items(night.summary)),
    );
    if (tab === "more") return [this.#form.draw(view.form), game];
    const invite = view.invite && invitation(view.invite);
    const [own, players] = [!you.companion && this.#own(view), this.#players(view)];
    const sheets = shortcuts(
      page,
      otherSheetControls(view).filter(({ id }) => id !== EVERYONE),
    );
    return you.organiser
      ? [debts, invite, this.#bots(view), players, own, game, sheets]
      : [debts, game, own, players, invite, sheets];
  }

  /** What each player settles for themselves. @param {View} view */
  #own({ you, controls }) {
    const page = this.#page;
    const face = { disabled: !page.session.live, onclick: () => page.faces.open() };
    const guide = h("button.quiet.onward", { onclick: () => page.menu.showHelp() }, "How to play");
    return h(
      "section.yours",
      { "aria-label": "You" },
      h("button.own-face", face, portrait(you), "Change my face"),
      OWN.map((id) =>
        shortcuts(
          page,
          controls.filter((control) => control.id === id),
        ),
      ),
      guide,
    );
  }

  /** @param {View} view */
  #players(view) {
    const page = this.#page;
    const { night, table, you } = view;
    const seating = SEATING.flatMap((type) => view.controls.filter(({ send }) => send.type === type));
    const heading =
      night.tables > 1
        ? `${night.players} players · seats are drawn at the start`
        : `Players · ${table.seats.length}`;
    const everyone = shortcuts(
      page,
      view.controls.filter(({ id }) => id === EVERYONE),
    );
    const some = you.organiser ? playerList(page, view) : crowd(view);
    return section(heading, everyone, some, shortcuts(page, seating));
  }

  /** @param {View} view */
  #bots({ controls }) {
    const { session } = this.#page;
    const request = controls.find(({ send }) => send.type === "add_bot")?.send;
    if (request?.type !== "add_bot") return null;
    const disabled = !session.live;
    const buttons = BOT_LEVELS.map(([level, label]) =>
      h("button", { disabled, onclick: () => session.send({ ...request, level }) }, label),
    );
    const group = { role: "group", "aria-label": "Add a bot", meaning: this.#page.meaning() };
    return section("Add a bot", h("div.row", group, buttons));
  }
}

/** @param {Control} control @param {NightView} night */
const counted = (control, { players }) =>
  control.send.type === "start" ? { ...control, label: `Start with ${players} players` } : control;

/** Who is here, in the order of their seats. @param {View} view */
function crowd({ table, night, you }) {
  const people = table.seats.map((seat) => {
    const { name, offline, bot, unencrypted } = seat;
    const tags = [
      name === you.name && "You",
      name === night.organiser && "Organiser",
      bot && "Bot",
      unencrypted && "Unencrypted",
      offline && "Offline",
    ];
    return h(
      "li",
      { "data-anchor": name, class: offline && "offline" },
      portrait(seat),
      h("span.unseen", {}, `Seat ${seat.seat}`),
      playerName(name),
      tags.map((tag) => tag && h("small", {}, tag)),
    );
  });
  return h("ul.crowd", { "aria-label": "Players" }, people);
}

/** @param {Invite} invite */
const invitation = ({ address, code }) =>
  h(
    "section.invite",
    {},
    h("p", {}, h("small", {}, "Friends join at"), h("b", {}, address)),
    h("p", {}, h("small", {}, "Code"), h("b.code", {}, code)),
  );
