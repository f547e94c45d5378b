// This tab's standing with the host: who it is, what it last saw, and what it is still waiting to hear.

import { Connection } from "./wire/connection.js";
import { fillView } from "./wire/defaults.js";

/**
 * @import { Memory } from "./memory.js"
 * @import { Message, View } from "./wire/types.js"
 * @typedef {{code: string, message: string, at: number}} Refusal
 */

const VERSION = 1;
const SEAT_LOST = ["replaced", "removed"];
// The host closes the link after these, and the next link starts with a clean slate.
const LINK_LOST = ["too_slow", "too_fast", "bad_frame"];

export class Session {
  /** @type {"outside" | "knocking" | "inside" | "replaced"} */
  standing = "outside";
  /** Kept while the link is down, and dropped with the seat. @type {View | null} */
  view = null;
  /** The view is up to date and requests can be sent. */
  live = false;
  /** Tries that have failed since the host was last heard. */
  failures = 0;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {{message: string, endsAt: number} | null} */
  claim = null;
  /** An action that the host has neither taken nor refused. @type {Message | null} */
  unanswered = null;

  #viewAt = 0;
  #welcomed = false;
  #introduction = {};
  #tab = String(Math.random());
  #connection = new Connection(this);
  #memory;
  #changed;

  /** @param {Memory} memory @param {() => void} changed */
  constructor(memory, changed) {
    this.#memory = memory;
    this.#changed = changed;
  }

  /** @param {{code: string, name: string, claim: boolean}} introduction */
  join(introduction) {
    this.#memory.set("name", introduction.name);
    this.#knock(introduction);
  }

  /** Go back to the remembered seat, if there is one, taking it from any other tab. */
  resume() {
    const token = this.#memory.get("token");
    if (token) this.#knock({ token });
    else this.leave();
  }

  leave() {
    this.#connection.close();
    this.standing = "outside";
    this.view = this.claim = this.unanswered = this.refusal = null;
    this.live = false;
  }

  wake() {
    // A new link would withdraw the claim.
    if (!this.claim) this.#connection.wake();
  }

  /** @param {Message} request */
  send(request) {
    if (!this.live) return;
    if (request.type === "act") this.unanswered = request;
    this.refusal = null;
    this.#connection.send(request);
  }

  /** Send, and hear how it went. @param {Message} request @param {(error: Message | null) => void} answered */
  submit(request, answered) {
    this.send(request);
    this.#connection.ping((error) => {
      answered(error);
      this.#changed();
    });
  }

  /** What remains of a time in the view. @param {number} ms */
  left(ms) {
    return Math.max(0, ms - (performance.now() - this.#viewAt));
  }

  /** The same, for the clocks that stand still in a pause. @param {number} ms */
  leftInPlay(ms) {
    return this.view?.night.phase === "playing" ? this.left(ms) : ms;
  }

  opened() {
    this.#welcomed = false;
    // A tab that slept through being replaced must not take the seat back unasked.
    if (this.standing === "inside" && this.#memory.get("tab") !== this.#tab) {
      return this.heard({ type: "error", code: "replaced", message: "" });
    }
    this.#connection.send({ type: "hello", version: VERSION, heartbeat: true, ...this.#introduction });
  }

  /** @param {Message} message */
  heard(message) {
    this.failures = 0;
    if (message.type === "welcome") this.#welcome(message.token);
    else if (message.type === "view") this.#see(fillView(message));
    else if (message.type === "error") this.#refused(message.code, message.message);
    else if (message.type === "claiming") {
      this.claim = { message: message.message, endsAt: performance.now() + message.ms_left };
    } else return;
    this.#changed();
  }

  lost() {
    this.live = false;
    this.claim = null;
    this.failures += 1;
    this.#changed();
  }

  /** @param {object} introduction */
  #knock(introduction) {
    this.leave();
    this.standing = "knocking";
    this.failures = 0;
    this.#introduction = introduction;
    this.#connection.open();
  }

  /** @param {string} token */
  #welcome(token) {
    this.#memory.set("token", token);
    this.#memory.set("tab", this.#tab);
    this.#introduction = { token };
    this.#welcomed = true;
    this.standing = "inside";
    this.claim = null;
  }

  /** @param {View} view */
  #see(view) {
    if (this.unanswered?.turn !== view.you.offer?.turn) this.unanswered = null;
    if (this.unanswered && !this.live) this.#connection.send(this.unanswered);
    this.view = view;
    this.#viewAt = performance.now();
    this.live = true;
  }

  /** @param {string} code @param {string} message */
  #refused(code, message) {
    if (LINK_LOST.includes(code)) return;
    if (!this.#welcomed || SEAT_LOST.includes(code)) this.leave();
    if (code === "replaced") this.standing = "replaced";
    if (code === "unknown_token" || code === "removed") this.#memory.set("token", "");
    this.unanswered = null;
    this.refusal = { code, message, at: performance.now() };
  }
}
