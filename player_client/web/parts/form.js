// A form whose fields the host lists and judges. What is being typed stays here until the host takes it.

import { h } from "../kit/dom.js";

/**
 * @import { Session } from "../session.js"
 * @import { Field } from "../wire/types.js"
 * @typedef {{text: string, sent: boolean, error: string}} Edit
 */

export class Form {
  /** @type {Map<string, Edit>} */
  #edits = new Map();
  #more = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** An edit goes with its field, and is unsent again if the link drops. @param {Field[]} fields */
  reconcile(fields) {
    for (const [key, edit] of this.#edits) {
      if (!fields.some((field) => field.key === key)) this.#edits.delete(key);
      if (!this.#session.live) edit.sent = false;
    }
  }

  /** What stands in for Start while the form shows something that the host does not hold. */
  unfinished() {
    const edits = [...this.#edits];
    const typed = edits.filter(([, edit]) => !edit.sent && !edit.error);
    if (typed.length) {
      return { label: "Apply", onclick: () => typed.forEach(([key]) => this.#send(key)) };
    }
    if (!edits.some(([, edit]) => edit.error)) return null;
    return { label: "Undo the change", onclick: () => this.#edits.clear() };
  }

  /** @param {Field[]} fields */
  draw(fields) {
    const extra = fields.filter((field) => field.more);
    const more = this.#more || extra.some((field) => this.#edits.get(field.key)?.error);
    return h(
      "div.form",
      {},
      fields.filter((field) => !field.more).map((field) => this.#field(field)),
      extra.length > 0 &&
        h(
          "button.quiet",
          { "aria-expanded": more, onclick: () => (this.#more = !more) },
          more ? "Less" : "More",
        ),
      more && extra.map((field) => this.#field(field)),
    );
  }

  /** @param {Field} field @param {string} text */
  #edit(field, text) {
    this.#edits.delete(field.key);
    if (text !== field.value) this.#edits.set(field.key, { text, sent: false, error: "" });
  }

  /** @param {string} key */
  #send(key) {
    const edit = this.#edits.get(key);
    if (!edit || edit.sent || !this.#session.live) return;
    Object.assign(edit, { sent: true, error: "" });
    this.#session.submit({ type: "configure", settings: { [key]: edit.text } }, (error) => {
      if (error?.code === "bad_setting") Object.assign(edit, { sent: false, error: error.message });
      else if (this.#edits.get(key) === edit) this.#edits.delete(key);
    });
  }

  /** @param {Field} field */
  #field(field) {
    const edit = this.#edits.get(field.key);
    const id = `setting-${field.key}`;
    const described = { "aria-labelledby": id, "aria-describedby": `${id}-hint` };
    /** @param {string} key */
    const choose = (key) => {
      this.#edit(field, key);
      this.#send(field.key);
    };
    const entry = field.choices.length
      ? h(
          "div.row.choices",
          { role: "group", ...described },
          field.choices.map(({ key, label }) =>
            h("button", { "aria-pressed": key === field.value, onclick: () => choose(key) }, label),
          ),
        )
      : h("input", {
          ...described,
          value: edit?.text ?? field.value,
          autocomplete: "off",
          enterkeyhint: "done",
          maxlength: 200,
          "aria-invalid": Boolean(edit?.error),
          oninput: (/** @type {any} */ event) => this.#edit(field, event.target.value),
          onchange: () => this.#send(field.key),
          onkeydown: (/** @type {KeyboardEvent} */ event) =>
            void (event.key === "Enter" && this.#send(field.key)),
        });
    return h(
      "div.field",
      { key: field.key },
      h("span.label", { id }, field.label),
      entry,
      edit?.error
        ? h("p.error", { id: `${id}-hint`, key: "error", role: "alert" }, edit.error)
        : h("p.hint", { id: `${id}-hint` }, field.hint),
    );
  }
}
