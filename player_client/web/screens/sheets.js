// The pages that the host lays out, such as the ledger. One opened from another lies on top of it.

import { h } from "../kit/dom.js";
import { fieldList } from "../parts/field.js";
import { figures } from "../parts/figures.js";
import { scrollingPage } from "../parts/frame.js";

/**
 * @import { Page } from "../page.js"
 * @import { Control, Field, Message, Section, Sheet, View } from "../wire/types.js"
 * @typedef {{page: string, sheet: Sheet | null, asked: boolean, refusal: string, busy: boolean}} Leaf
 * @typedef {{values: Map<string, string>, error: string}} Draft
 */

// What these do is seen at the table, not on the sheet.
const FOR_THE_TABLE = ["watch", "replay"];

export class Sheets {
  /** @type {Leaf[]} */
  #pile = [];
  /** What has been typed in each section. It outlasts its sheet, which a turn may close. @type {Map<string, Draft>} */
  #drafts = new Map();
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    // A sheet may hold the player's own cards.
    const putAway = () => {
      this.close();
      page.redraw();
    };
    addEventListener("blur", () => this.#isChoosing() || putAway());
    addEventListener("pagehide", putAway);
    document.addEventListener("visibilitychange", () => document.hidden && putAway());
  }

  get depth() {
    return this.#pile.length;
  }

  /** Whether this control leads to a sheet that is already up. @param {Control} control */
  isOpen({ send }) {
    return send.type === "open" && this.#pile.some((leaf) => leaf.page === send.page);
  }

  /** @param {string} page */
  open(page) {
    this.#pile.push({ page, sheet: null, asked: false, refusal: "", busy: false });
  }

  back() {
    this.#pile.pop();
    for (const leaf of this.#pile) leaf.asked = false;
  }

  close() {
    this.#pile = [];
  }

  /** @param {Sheet} sheet */
  receive(sheet) {
    for (const leaf of this.#pile) if (leaf.page === sheet.page) leaf.sheet = sheet;
  }

  /** A phone's own list of choices takes the focus from the page while it is up. */
  #isChoosing() {
    const rows = this.#pile.at(-1)?.sheet?.sections.flatMap((section) => section.rows) ?? [];
    return document.activeElement?.tagName === "SELECT" && !rows.some((row) => row.cards.length);
  }

  /** @param {View} view */
  draw(view) {
    const leaf = this.#pile[this.#pile.length - 1];
    this.#askFor(leaf);
    const sections = leaf.sheet?.sections.map((section, index) => this.#section(leaf, section, index));
    return scrollingPage(this.#page, view, {
      name: "sheet",
      title: leaf.sheet?.title,
      tab: leaf.page,
      body: [leaf.refusal && h("p.error", { role: "alert" }, leaf.refusal), ...(sections ?? [])],
    });
  }

  /** @param {Leaf} leaf */
  #askFor(leaf) {
    const { session } = this.#page;
    if (!session.live) leaf.asked = leaf.busy = false;
    if (!session.live || leaf.asked) return;
    leaf.asked = true;
    session.submit({ type: "open", page: leaf.page }, (error) => {
      leaf.refusal = error?.message ?? "";
      leaf.busy = false;
    });
  }

  /** @param {Leaf} leaf @param {Section} section @param {number} index */
  #section(leaf, { heading, text, columns, rows, fields, controls }, index) {
    const name = JSON.stringify([leaf.page, heading]);
    const draft = this.#drafts.get(name) ?? { values: new Map(), error: "" };
    if (fields.length) this.#drafts.set(name, draft);
    /** @param {Field} field */
    const entry = (field) => ({
      id: `field-${index}-${field.key}`,
      value: valueOf(field, draft),
      change(/** @type {string} */ value) {
        draft.values.set(field.key, value);
        draft.error = "";
      },
    });
    /** @param {Message} send */
    const submit = (send) => {
      const values = Object.fromEntries(fields.map((field) => [field.key, valueOf(field, draft)]));
      this.#perform(leaf, { ...send, values }, draft);
    };
    /** @param {Message} send */
    const perform = (send) => this.#perform(leaf, send);
    return h(
      "section",
      { key: heading, "aria-label": heading },
      heading && h("h2", {}, heading),
      text && h("p.prose", {}, text),
      figures(
        columns,
        rows.map((row) => ({ ...row, buttons: this.#buttons(leaf, row.controls, perform, row.cells[0]) })),
      ),
      fields.length > 0 && h("div.form", {}, fieldList(fields, entry)),
      draft.error && h("p.error", { role: "alert" }, draft.error),
      this.#buttons(leaf, controls, fields.length ? submit : perform),
    );
  }

  /**
   * @param {Leaf} leaf @param {Control[]} controls @param {(send: Message) => void} perform
   * @param {string} [about] the row that they act on
   */
  #buttons(leaf, controls, perform, about) {
    if (!controls.length) return null;
    const page = this.#page;
    const stands = () => this.#pile.at(-1) === leaf;
    const buttons = controls.map(({ label, send, confirm }) =>
      h(
        "button",
        {
          class: send.type === "open" && "onward",
          "aria-label": about && `${label}: ${about}`,
          disabled: !page.session.live,
          onclick: (/** @type {Event} */ tap) =>
            page.confirmation.ask(tap, { text: confirm, yes: label, agree: () => perform(send), stands }),
        },
        label,
      ),
    );
    return h("div.shortcuts", { meaning: page.meaning(controls.map(({ send }) => send)) }, buttons);
  }

  /** @param {Leaf} leaf @param {Message} request @param {Draft} [draft] the fields that it carries */
  #perform(leaf, request, draft) {
    const { session } = this.#page;
    if (request.type === "open") return this.open(request.page);
    // A second tap before the sheet is back would do it twice.
    if (leaf.busy) return;
    leaf.busy = true;
    session.submit(request, (error) => {
      leaf.asked = false;
      if (draft) draft.error = error?.message ?? "";
      if (error) return void (draft || session.tell(error));
      draft?.values.clear();
      if (FOR_THE_TABLE.includes(request.type)) this.#page.toTheTable();
    });
  }
}

/** What was chosen counts only while it is still a choice. @param {Field} field @param {Draft} draft */
function valueOf({ key, value, choices }, { values }) {
  const typed = values.get(key) ?? value;
  return !choices.length || choices.some((choice) => choice.key === typed) ? typed : value;
}
