// Keeps one live link to the host for as long as one is wanted.

import { pollingLink, socketLink } from "./links.js";

/**
 * @import { Link } from "./links.js"
 * @import { Message } from "./types.js"
 * @typedef {{opened(): void, heard(message: Message): void, lost(): void}} Owner
 */

const PING_MS = 2000;
const SILENCE_MS = 5000;
const RETRY_MS = 500;
// A WebSocket that will never open may hang rather than fail, so polling joins the race after this long.
const HEAD_START_MS = 500;
// Waking fires up to three events at once, and their hellos could overtake one another.
const SAME_WAKING_MS = 250;

export class Connection {
  /** @type {Link | null} */
  #link = null;
  /** The two ways in, while they are opening. The first to open becomes the link. @type {Link | null} */
  #socket = null;
  /** @type {Link | null} */
  #polling = null;
  #wanted = false;
  #wokeAt = -Infinity;
  /** The last WebSocket opened and then carried nothing, as happens behind some filters. */
  #socketWasMute = false;
  /** Who awaits each unanswered ping. @type {(((error: Message | null) => void) | undefined)[]} */
  #awaiting = [];
  /** The latest error since the last pong. @type {Message | null} */
  #error = null;
  #nextTry = 0;
  #silence = 0;
  #pings = 0;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  open() {
    this.close();
    this.#wanted = true;
    this.#expectWord();
    if (this.#socketWasMute) return this.#poll();
    this.#socket = socketLink(this);
    this.#nextTry = setTimeout(() => this.#poll(), HEAD_START_MS);
  }

  close() {
    for (const link of [this.#link, this.#socket, this.#polling]) link?.close();
    for (const timer of [this.#nextTry, this.#silence, this.#pings]) clearTimeout(timer);
    this.#link = this.#socket = this.#polling = null;
    this.#wanted = false;
  }

  /** After a sleep a dead socket still looks open, so start afresh without asking it. */
  wake() {
    if (!this.#wanted || performance.now() - this.#wokeAt < SAME_WAKING_MS) return;
    this.#wokeAt = performance.now();
    // The old link outlives the new hello, so that the table never sees this player go offline.
    const old = this.#link;
    setTimeout(() => old?.close(), PING_MS);
    this.#link = null;
    this.open();
    this.#owner.lost();
  }

  /** @param {Message} message */
  send(message) {
    this.#link?.send(message);
  }

  /**
   * A pong never overtakes a request, so it marks the end of the answer to whatever was sent before it.
   * @param {(error: Message | null) => void} [answered] not called if the link is lost first
   */
  ping(answered) {
    this.#awaiting.push(answered);
    this.send({ type: "ping" });
  }

  /** @param {Link} link */
  opened(link) {
    clearTimeout(this.#nextTry);
    this.#socketWasMute = link === this.#socket;
    (link === this.#socket ? this.#polling : this.#socket)?.close();
    this.#socket = this.#polling = null;
    this.#link = link;
    this.#awaiting = [];
    this.#pings = setInterval(() => this.ping(), PING_MS);
    this.#owner.opened();
  }

  /** @param {Link} link @param {Message} message */
  heard(link, message) {
    if (link !== this.#link) return;
    this.#socketWasMute = false;
    this.#expectWord();
    if (message.type === "error") this.#error = message;
    if (message.type === "pong") {
      this.#awaiting.shift()?.(this.#error);
      this.#error = null;
    }
    this.#owner.heard(message);
  }

  /** @param {Link} link */
  lost(link) {
    if (link === this.#link || link === this.#polling) this.#retry();
    else if (link === this.#socket && !this.#polling) this.#poll();
  }

  #poll() {
    clearTimeout(this.#nextTry);
    this.#socketWasMute = false;
    this.#polling = pollingLink(this);
  }

  #expectWord() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#retry(), SILENCE_MS);
  }

  #retry() {
    this.close();
    this.#wanted = true;
    this.#nextTry = setTimeout(() => this.open(), RETRY_MS);
    this.#owner.lost();
  }
}
