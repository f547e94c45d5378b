// Players' faces. Each is fetched once over the link, a few at a time, when it is first drawn.

import { h } from "./dom.js";
import { FACES_A_FETCH, FETCH_GAP_MS } from "../wire/constants.js";

/**
 * @import { Faces, FetchFaces } from "../wire/types.js"
 * @typedef {((request: FetchFaces) => void) | null} Send
 */

/** Each face's address. It is empty if the host no longer has that face. @type {Map<string, string>} */
const fetched = new Map();
/** @type {Set<string>} */
const wanted = new Set();
/** @type {string[]} */
let asked = [];
/** @type {Send} */
let send = null;
let nextFetch = 0;

/**
 * A round picture, 2em wide unless `--portrait` says otherwise. Until it comes it is the name's first letter.
 * It is hidden from screen readers, so put the name beside it.
 * @param {{face?: string, name?: string}} person
 */
export function portrait({ face = "", name = "" }) {
  if (face && !fetched.has(face)) {
    wanted.add(face);
    fetchSoon(0);
  }
  const src = fetched.get(face);
  const initial = /^.\p{M}*/u.exec(name)?.[0].toUpperCase();
  return h("span.portrait", { "aria-hidden": true }, src ? h("img", { src, alt: "" }) : initial);
}

/** It is empty until `portrait` has drawn that face. @param {string} face */
export const faceAddress = (face) => fetched.get(face) ?? "";

/** A new link is up, and whatever was asked for on the old one may be lost. @param {Send} sender */
export function fetchFacesBy(sender) {
  send = sender;
  asked = [];
  fetchSoon(0);
}

/** @param {Faces} reply */
export function receiveFaces({ pngs }) {
  for (const face of asked) {
    fetched.set(face, face in pngs ? URL.createObjectURL(new Blob([pngs[face]], { type: "image/png" })) : "");
    wanted.delete(face);
  }
  asked = [];
  clearTimeout(nextFetch);
  nextFetch = 0;
  fetchSoon(FETCH_GAP_MS);
}

/** @param {number} ms */
function fetchSoon(ms) {
  nextFetch ||= setTimeout(() => {
    nextFetch = 0;
    if (!send || asked.length || !wanted.size) return;
    asked = [...wanted].slice(0, FACES_A_FETCH);
    send({ type: "fetch_faces", faces: asked });
  }, ms);
}
