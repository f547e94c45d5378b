// This tab's session with the host: who it is, what it last saw, and what it is still waiting to hear.

import { Downloads } from "./kit/download.js";
import { fetchFacesBy, receiveFaces } from "./kit/faces.js";
import { HeldViews } from "./kit/reveal.js";
import { Connection } from "./wire/connection.js";
import { VERSION } from "./wire/constants.js";

/**
 * @import { BrowserStorage } from "./kit/storage.js"
 * @import { Act, Error as HostError, File, Reply, Request, Sheet, View } from "./wire/types.js"
 * @typedef {{message: string, endsAt: number, names: string[], prompt: number | null}} Claim
 * @typedef {{code: string, message: string, at: number}} Refusal
 * @typedef {{redraw(): void, sheets: {receive(sheet: Sheet): void}, faces: {choices: string[]}}} Owner
 */

const SEAT_LOST = ["replaced", "removed", "closed"];
// After these errors the token opens no seat, but the host still knows by it who is back.
const TOKEN_SPENT = ["unknown_token", "removed", "closed"];
// The host closes the link after these errors, and the next link starts with a clean slate.
const LINK_LOST = ["too_slow", "too_fast", "bad_frame"];

/** The view on the screen while a later one is held back, whose turn and choices have passed. @param {View} view */
function withNothingToDecide(view) {
  const you = { ...view.you, offer: null, ahead: null, status: view.you.offer ? "" : view.you.status };
  return { ...view, you, controls: view.controls.filter(({ place }) => place !== "clock") };
}

export class Session {
  /** @type {"unjoined" | "joining" | "joined" | "replaced"} */
  status = "unjoined";
  /** Kept while the link is down, and dropped with the seat. @type {View | null} */
  view = null;
  /** Tries that have failed since the host was last heard. */
  failures = 0;
  /** @type {Refusal | null} */
  refusal = null;
  /** An action that the host has neither taken nor refused. @type {Act | null} */
  unanswered = null;
  /** The latest file handed to the browser. @type {{name: string, at: number} | null} */
  saved = null;
  /** This tab shows forms and sheets for a laptop, and leaves alone any seat that the browser has. */
  isCompanion = false;
  /** The latest hello came from the join form, which stays up while the host answers. */
  cameByForm = false;
  /** The address's fragment when this tab last had a seat. @type {string | null} */
  seatedWith = null;

  #viewAt = 0;
  #welcomed = false;
  #linkBroughtView = false;
  /** The link is gone, or is silent and may yet speak again. */
  #isCutOff = false;
  /** @type {Claim | null} */
  #claim = null;
  #hello = {};
  #tab = String(Math.random());
  #held = new HeldViews((view, arrivedAt) => {
    [this.view, this.#viewAt] = [view, arrivedAt];
    this.#owner.redraw();
  });
  #connection = new Connection(this);
  #downloads = new Downloads((request) => this.send(request));
  #storage;
  #owner;

  /** @param {BrowserStorage} storage @param {Owner} owner */
  constructor(storage, owner) {
    this.#storage = storage;
    this.#owner = owner;
  }

  /** The view is up to date and requests can be sent. */
  get live() {
    return this.#linkBroughtView && !this.#isCutOff;
  }

  /** This tab has a seat, or is asking for one. */
  get wantsSeat() {
    return (this.status === "joining" || this.status === "joined") && !this.isCompanion;
  }

  get claim() {
    return this.#isCutOff ? null : this.#claim;
  }

  /** @param {{code: string, name: string, claim: boolean}} hello */
  join(hello) {
    this.#storage.set("name", hello.name);
    const claim_key = hello.claim ? crypto.getRandomValues(new Uint32Array(4)).join("-") : null;
    this.#connect({ ...hello, claim_key, former_token: this.#storage.get("formerToken") || null });
  }

  /** @param {string} ticket the laptop's one-time pass for this browser */
  joinAsCompanion(ticket) {
    this.isCompanion = true;
    this.#connect({ ticket });
  }

  /**
   * Go back to the remembered seat, if there is one, taking it from any other tab.
   * @param {boolean} [claim] take it from another device too
   */
  resume(claim = false) {
    this.isCompanion = Boolean(this.#storage.get("companionToken"));
    const token = this.#storage.get(this.isCompanion ? "companionToken" : "token");
    if (token) this.#connect({ token, claim });
    else this.leave();
  }

  leave() {
    this.#connection.close();
    this.#held.clear();
    this.status = "unjoined";
    this.view = this.#claim = this.unanswered = this.refusal = null;
    this.#linkBroughtView = false;
  }

  /** Leave the seat with the device that has it now. */
  giveUpSeat() {
    this.#storage.set("token", "");
    this.leave();
  }

  giveUpClaim() {
    this.#connection.send({ type: "leave" });
    this.leave();
  }

  /** Say whether the list of those who are back is right. @param {"yes" | "no"} choice */
  answerRollCall(choice) {
    const prompt = this.claim?.prompt ?? null;
    if (prompt !== null) this.#connection.send({ type: "answer", prompt, choice });
  }

  wake() {
    this.#connection.wake();
  }

  /** @param {Request} request */
  send(request) {
    if (!this.live) return;
    if (request.type === "act") this.unanswered = request;
    this.refusal = null;
    this.#connection.send(request);
  }

  /**
   * Send, and hear how it went. Showing a refusal is then the sender's job.
   * @param {Request} request @param {(error: HostError | null) => void} answered
   */
  submit(request, answered) {
    this.send(request);
    this.ping(answered);
  }

  /** Hear when the host has dealt with all that was sent. @param {(error: HostError | null) => void} answered */
  ping(answered) {
    this.#connection.ping((error) => {
      if (error) this.refusal = null;
      answered(error);
      this.#owner.redraw();
    });
  }

  /** Show a refusal among the news. @param {HostError} error */
  tell({ code, message }) {
    this.refusal = { code, message, at: performance.now() };
  }

  /** What remains of a time in the view. @param {number} ms */
  left(ms) {
    return Math.max(0, ms - (performance.now() - this.#viewAt));
  }

  /** What remains of a time, for the clocks that stand still in a pause. @param {number} ms */
  leftInPlay(ms) {
    return this.view?.night.phase === "playing" ? this.left(ms) : ms;
  }

  opened() {
    this.#welcomed = this.#linkBroughtView = this.#isCutOff = false;
    this.#claim = null;
    fetchFacesBy(null);
    this.#held.clear();
    // A tab that slept through being replaced must not take the seat back unasked.
    if (this.status === "joined" && !this.isCompanion && this.#storage.get("tab") !== this.#tab) {
      return this.heard({ type: "error", code: "replaced", message: "" });
    }
    const seen = { seen: this.view?.seq ?? 0, stamp: this.view?.stamp ?? 0 };
    this.#connection.send({ type: "hello", version: VERSION, heartbeat: true, ...seen, ...this.#hello });
  }

  /** @param {Reply} message */
  heard(message) {
    this.failures = 0;
    if (message.type === "welcome") this.#welcome(message.token ?? "");
    else if (message.type === "view") this.#see(message);
    else if (message.type === "sheet") this.#owner.sheets.receive(message);
    else if (message.type === "file") this.#save(message);
    else if (message.type === "faces") receiveFaces(message);
    else if (message.type === "face_choices") this.#owner.faces.choices = message.faces;
    else if (message.type === "error") this.#refused(message);
    else if (message.type === "claiming") {
      const { names, prompt } = message;
      this.#claim = { message: message.message, endsAt: performance.now() + message.ms_left, names, prompt };
    } else return;
    this.#owner.redraw();
  }

  lost() {
    this.#isCutOff = true;
    this.failures += 1;
    this.#owner.redraw();
  }

  regained() {
    this.#isCutOff = false;
    this.#owner.redraw();
  }

  /** @param {object} hello */
  #connect(hello) {
    this.leave();
    this.status = "joining";
    this.failures = 0;
    this.cameByForm = "name" in hello;
    this.#hello = hello;
    this.#connection.open();
  }

  /** @param {string} token */
  #welcome(token) {
    if (this.isCompanion) this.#storage.set("companionToken", token);
    else {
      this.#storage.set("token", token);
      this.#storage.set("formerToken", "");
      this.#storage.set("tab", this.#tab);
    }
    this.#hello = { token };
    this.#welcomed = true;
    this.status = "joined";
    this.seatedWith = location.hash;
    this.#claim = null;
  }

  /** @param {View} view */
  #see(view) {
    if (!this.live) this.#downloads.resume();
    if (!this.#linkBroughtView) fetchFacesBy((request) => this.#connection.send(request));
    if (this.unanswered?.turn !== view.you.offer?.turn) this.unanswered = null;
    if (this.unanswered && !this.live) this.#connection.send(this.unanswered);
    // A turn that the host is about to play is no call to act, so the rest of the page never sees it.
    if (view.you.offer?.automatic) view.you.offer = null;
    if (this.#held.take(view) && this.view) this.view = withNothingToDecide(this.view);
    this.#linkBroughtView = true;
  }

  /** @param {File} file */
  #save(file) {
    this.#downloads.take(file);
    this.saved = { name: file.name, at: performance.now() };
  }

  /** @param {HostError} error */
  #refused(error) {
    const { code } = error;
    // A late answer to a roll call leaves the claim open.
    if (LINK_LOST.includes(code) || (this.claim && code === "stale")) return;
    if (!this.#welcomed || SEAT_LOST.includes(code)) this.leave();
    if (code === "replaced") this.status = "replaced";
    if (TOKEN_SPENT.includes(code)) this.#forgetToken();
    this.unanswered = null;
    this.tell(error);
  }

  #forgetToken() {
    if (this.isCompanion) return this.#storage.set("companionToken", "");
    const token = this.#storage.get("token");
    if (token) this.#storage.set("formerToken", token);
    this.#storage.set("token", "");
  }
}
