// Every screen without a seat: joining, claiming, waiting for the host, and giving way to another tab.

import { cardRow } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { clock, isolated } from "../kit/text.js";
import { advice } from "../parts/news.js";

/**
 * @import { Child } from "../kit/dom.js"
 * @import { Page } from "../page.js"
 */

const CODE = /^[A-Z]{4}$/;

/** @param {string} text */
const tidyCode = (text) => text.replace(/[\s#]/g, "").toUpperCase();

export class JoinScreen {
  #name;
  #code = "";
  #askCode = false;
  #problem = "";
  #session;

  /** @param {Page} page */
  constructor({ session, storage }) {
    this.#session = session;
    this.#name = storage.get("name");
    this.#readAddress();
    // Scanning the next night's code in an open tab changes only the fragment.
    addEventListener("hashchange", () => {
      this.#readAddress();
      this.#problem = "";
      if (session.status === "unjoined") session.leave();
    });
  }

  #readAddress() {
    const code = tidyCode(location.hash);
    this.#askCode = !CODE.test(code);
    this.#code = this.#askCode ? "" : code;
  }

  draw() {
    const session = this.#session;
    const { status, claim } = session;
    if (status === "replaced" && !session.isCompanion) {
      return frame(
        "replaced",
        h("p", {}, "Your seat is open in another tab or on another device."),
        h("button.gold", { meaning: "", onclick: () => session.resume(true) }, "Play here"),
        h("button", { meaning: "", onclick: () => session.giveUpSeat() }, "Join as someone else"),
      );
    }
    if (session.isCompanion && (status === "unjoined" || status === "replaced")) {
      return frame("closed", h("p", {}, "This page has run out. Open it again from the Cardroom window."));
    }
    if (claim) {
      /** @param {string} tag @param {"yes" | "no"} choice @param {string} label */
      const answer = (tag, choice, label) =>
        h(tag, { meaning: String(claim.prompt), onclick: () => session.answerRollCall(choice) }, label);
      return frame(
        "claiming",
        h("p", { role: "status" }, claim.message),
        claim.names.length
          ? h("p", {}, h("b", {}, claim.names.map(isolated).join(", ")))
          : h("time.countdown", {}, clock(claim.endsAt - performance.now())),
        ...(claim.prompt === null
          ? [h("button", { meaning: "", onclick: () => session.giveUpClaim() }, "Cancel")]
          : [answer("button.gold", "yes", "Yes, that's us"), answer("button", "no", "No")]),
      );
    }
    if (status === "unjoined" || session.cameByForm) return frame("join", this.#form());
    return frame("connecting", h("p", { role: "status" }, advice(session) || "Finding your seat…"));
  }

  /** @param {boolean} claim */
  #enter(claim) {
    const [code, name] = [tidyCode(this.#code), this.#name.trim()];
    if (!CODE.test(code)) this.#problem = "The code is the four letters on the TV.";
    else this.#problem = name ? "" : "Type your name first.";
    if (!this.#problem) this.#session.join({ code, name, claim });
  }

  #form() {
    const session = this.#session;
    const { refusal } = session;
    const waiting = session.status !== "unjoined";
    if (refusal?.code === "wrong_code") this.#askCode = true;
    // A token from another night is nothing to apologise for.
    let refused = refusal?.code === "unknown_token" ? "" : refusal?.message;
    if (refusal?.code === "unknown_token" && session.seatedWith === location.hash) {
      refused = "This phone no longer has a seat. You can join again.";
    }
    // A night that closes under an open page takes that page's code with it.
    if (refusal?.code === "closed" && session.seatedWith === location.hash) {
      this.#askCode = true;
      this.#code = "";
      session.seatedWith = null;
    }

    /** @param {string} label @param {object} props @param {(text: string) => void} keep */
    const field = (label, props, keep) => {
      const oninput = (/** @type {any} */ event) => {
        keep(event.target.value);
        this.#problem = "";
        session.leave();
      };
      const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go" };
      return h("label.field", {}, h("span.label", {}, label), h("input", { ...plain, ...props, oninput }));
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!waiting) this.#enter(false);
    };
    return h(
      "form",
      { onsubmit },
      this.#askCode &&
        field(
          "Code on the TV",
          { class: "code", value: this.#code, autocapitalize: "characters", maxlength: 8 },
          (text) => (this.#code = text),
        ),
      field(
        "Your name",
        { value: this.#name, autocapitalize: "words", dir: "auto", maxlength: 200 },
        (text) => (this.#name = text),
      ),
      h("button.gold", { disabled: waiting }, waiting ? "Joining…" : "Join"),
      h("p.error", { role: "alert" }, this.#problem || refused || (waiting && advice(session))),
      refusal?.code === "name_taken" && [
        h("p.hint", {}, "Type another name, or ask for your own seat on this phone."),
        h("button", { type: "button", meaning: "", onclick: () => this.#enter(true) }, "That's me"),
      ],
    );
  }
}

/** @param {string} name @param {Child[]} content */
const frame = (name, ...content) =>
  h(
    "main.joining",
    { key: name, "data-screen": name },
    h("div.emblem", { "aria-hidden": true }, cardRow(["As", "Kh"])),
    h("h1", {}, "Cardroom"),
    content,
  );
