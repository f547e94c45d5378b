// Two ways to carry the same messages. A link reports nothing once it has been closed.

import { decode, encode } from "./msgpack.js";

/**
 * @import { Message } from "./types.js"
 * @typedef {{send(message: Message): void, close(): void}} Link
 * @typedef {{opened(link: Link): void, heard(link: Link, message: Message): void,
 *   lost(link: Link): void}} Listener
 */

/** @param {Listener} listener @returns {Link} */
export function socketLink(listener) {
  const socket = new WebSocket(`ws://${location.host}/ws`);
  /** @type {Link} */
  const link = {
    send: (message) => socket.send(encode(message)),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
  socket.binaryType = "arraybuffer";
  socket.onopen = () => listener.opened(link);
  socket.onmessage = (event) => listener.heard(link, decode(event.data));
  socket.onclose = () => listener.lost(link);
  return link;
}

/** @param {Listener} listener @returns {Link} */
export function pollingLink(listener) {
  const stop = new AbortController();
  const headers = new Headers();
  let sending = Promise.resolve();

  /** @param {string} method @param {string} path @param {BodyInit} [body] */
  async function request(method, path, body) {
    const response = await fetch(path, { method, body, headers, cache: "no-store", signal: stop.signal });
    if (!response.ok) throw new Error(`The host answered ${response.status}.`);
    return response;
  }

  async function listen() {
    headers.set("X-Link", await (await request("POST", "/poll")).text());
    if (!stop.signal.aborted) listener.opened(link);
    for (let count = 0; ;) {
      const response = await request("GET", `/poll/next?after=${count}`);
      for (const message of decode(await response.arrayBuffer())) {
        count += 1;
        if (!stop.signal.aborted) listener.heard(link, message);
      }
    }
  }

  function fail() {
    if (!stop.signal.aborted) listener.lost(link);
    stop.abort();
  }

  /** @type {Link} */
  const link = {
    send(message) {
      sending = sending.then(() => request("POST", "/poll/send", encode(message))).then(() => {}, fail);
    },
    close: () => stop.abort(),
  };
  listen().catch(fail);
  return link;
}
