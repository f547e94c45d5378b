// The pages that the host lays out, such as the ledger. One opened from another lies on top of it.

import { chart } from "../kit/chart.js";
import { h } from "../kit/dom.js";
import { questionOf } from "../parts/confirmation.js";
import { fieldList } from "../parts/field.js";
import { figures } from "../parts/figures.js";
import { scrollingPage } from "../parts/frame.js";
import { savePicture } from "../parts/save-picture.js";
import { SheetRefresh } from "../parts/sheet-refresh.js";

/**
 * @import { Page } from "../page.js"
 * @import { Control, Field, Request, Section, Sheet, View } from "../wire/types.js"
 * @typedef {{page: string, sheet: Sheet | null, asked: boolean, refusal: string, busy: boolean, picture?: string}} OpenSheet
 * @typedef {{text: string, agree(): void}} Action
 * @typedef {{values: Map<string, string>, error: string}} Draft
 */

// What these requests do is seen at the table, not on the sheet.
const FOR_THE_TABLE = ["watch", "replay"];

export class Sheets {
  /** @type {OpenSheet[]} */
  #opened = [];
  /** What has been typed in each section. It outlasts its sheet, which a turn may close. @type {Map<string, Draft>} */
  #drafts = new Map();
  #refresh = new SheetRefresh();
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
    return this.#opened.length;
  }

  /** @returns {OpenSheet | undefined} */
  get #top() {
    return this.#opened[this.depth - 1];
  }

  /** Whether this control leads to a sheet that is already up. @param {Control} control */
  isOpen({ send }) {
    return send.type === "open" && this.#opened.some((opened) => opened.page === send.page);
  }

  /** @param {string} page */
  open(page) {
    this.#opened.push({ page, sheet: null, asked: false, refusal: "", busy: false });
  }

  back() {
    this.#opened.pop();
    for (const opened of this.#opened) opened.asked = false;
  }

  close() {
    this.#opened = [];
  }

  /** @param {Sheet} sheet */
  receive(sheet) {
    for (const opened of this.#opened.filter(({ page }) => page === sheet.page)) {
      if (!opened.busy) this.#keepChoices(opened, sheet);
      opened.sheet = sheet;
    }
  }

  /** A form goes on naming whom it showed, though the host would now suggest another. @param {OpenSheet} opened @param {Sheet} later */
  #keepChoices({ page, sheet }, later) {
    for (const { heading, fields } of sheet?.sections ?? []) {
      const values = this.#drafts.get(draftName(page, heading))?.values;
      const coming = later.sections.find((section) => section.heading === heading)?.fields ?? [];
      for (const { key, value, choices } of fields) {
        const isChanging = coming.some((field) => field.key === key && field.value !== value);
        if (choices.length && isChanging && !values?.has(key)) values?.set(key, value);
      }
    }
  }

  /** A phone's own list of choices takes the focus from the page while it is up. */
  #isChoosing() {
    const rows = this.#top?.sheet?.sections.flatMap((section) => section.rows) ?? [];
    return document.activeElement?.tagName === "SELECT" && !rows.some((row) => row.cards.length);
  }

  /** @param {View} view */
  draw(view) {
    const opened = /** @type {OpenSheet} */ (this.#top);
    this.#askFor(opened, view);
    const sections = opened.sheet?.sections.map((section, index) => this.#section(opened, section, index));
    return scrollingPage(this.#page, view, {
      name: "sheet",
      title: opened.sheet?.title,
      tab: opened.page,
      body: [
        opened.refusal && h("p.error", { role: "alert" }, opened.refusal),
        ...(sections ?? []),
        opened.sheet?.picture && savePicture(this.#page, opened.sheet, opened),
      ],
    });
  }

  /** @param {OpenSheet} opened @param {View} view */
  #askFor(opened, view) {
    const { session } = this.#page;
    if (!session.live) opened.asked = opened.busy = false;
    if (!session.live || (opened.asked && (opened.busy || !this.#refresh.isDue(view)))) return;
    const followsATap = opened.busy;
    opened.asked = true;
    this.#refresh.asked(view);
    // Sending clears the last refusal, and the player has not read it yet.
    const { refusal } = session;
    session.submit({ type: "open", page: opened.page }, (error) => {
      opened.refusal = error?.message ?? "";
      if (followsATap) opened.busy = false;
    });
    session.refusal = refusal;
  }

  /** @param {OpenSheet} opened @param {Section} section @param {number} index */
  #section(opened, { heading, text, columns, rows, fields, controls, chart: line }, index) {
    const name = draftName(opened.page, heading);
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
    /** @param {Control} control @returns {Action} */
    const submitting = (control) => {
      const values = Object.fromEntries(fields.map((field) => [field.key, valueOf(field, draft)]));
      const typed = fields.map((field) => `${field.label}: ${asShown(field, values[field.key])}`);
      const text = control.confirm && `${questionOf(control)} ${typed.join(". ")}`;
      const request = /** @type {Request} */ ({ ...control.send, values });
      return { text, agree: () => this.#perform(opened, request, draft) };
    };
    /** @param {Control} control @returns {Action} */
    const sending = (control) => ({
      text: questionOf(control),
      agree: () => this.#perform(opened, control.send),
    });
    return h(
      "section",
      { key: heading, "aria-label": heading },
      heading && h("h2", { "data-anchor": heading }, heading),
      text && h("p.prose", {}, text),
      line.length > 0 && chart(line),
      figures(
        columns,
        rows.map((row) => ({
          ...row,
          anchor: JSON.stringify([heading, row.cells[0], row.controls.map(({ send }) => send)]),
          buttons: this.#buttons(opened, row.controls, sending, row.cells[0]),
        })),
      ),
      fields.length > 0 && h("div.form", { "data-anchor": name }, fieldList(fields, entry)),
      draft.error && h("p.error", { role: "alert" }, draft.error),
      this.#buttons(opened, controls, fields.length ? submitting : sending),
    );
  }

  /**
   * @param {OpenSheet} opened @param {Control[]} controls @param {(control: Control) => Action} actionOf
   * @param {string} [about] the row that they act on
   */
  #buttons(opened, controls, actionOf, about) {
    if (!controls.length) return null;
    const page = this.#page;
    const buttons = controls.map((control) => {
      const { label, send } = control;
      const isValid = () => this.#top === opened && offers(opened.sheet, control);
      const props = { class: send.type === "open" && "onward", "aria-label": about && `${label}: ${about}` };
      return page.confirmation.button({ ...actionOf(control), yes: label, isValid }, props, label);
    });
    return h("div.shortcuts", { meaning: page.meaning(controls.map(({ send }) => send)) }, buttons);
  }

  /** @param {OpenSheet} opened @param {Request} request @param {Draft} [draft] the fields that it carries */
  #perform(opened, request, draft) {
    const { session } = this.#page;
    if (request.type === "open") return this.open(request.page);
    // A second tap before the sheet is back would do it twice.
    if (opened.busy) return;
    opened.busy = true;
    session.submit(request, (error) => {
      opened.asked = false;
      if (draft) draft.error = error?.message ?? "";
      if (error) return void (draft || session.tell(error));
      draft?.values.clear();
      if (FOR_THE_TABLE.includes(request.type)) this.#page.toTheTable();
    });
  }
}

/** @param {string} page @param {string} heading */
const draftName = (page, heading) => JSON.stringify([page, heading]);

/** @param {Sheet | null} sheet @param {Control} control */
function offers(sheet, control) {
  const wanted = JSON.stringify(control);
  const holders = sheet?.sections.flatMap((section) => [section, ...section.rows]) ?? [];
  return holders.some(({ controls }) => controls.some((other) => JSON.stringify(other) === wanted));
}

/** @param {Field} field @param {string} value */
const asShown = ({ choices }, value) => choices.find(({ key }) => key === value)?.label ?? value;

/** A choice that has gone leaves nothing chosen, and never somebody else. @param {Field} field @param {Draft} draft */
function valueOf({ key, value, choices }, { values }) {
  const typed = values.get(key);
  if (typed === undefined) return value;
  return !choices.length || choices.some((choice) => choice.key === typed) ? typed : "";
}
