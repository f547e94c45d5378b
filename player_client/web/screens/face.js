// Choosing a face: another stock one, or a photo.

import { h } from "../kit/dom.js";
import { portrait } from "../kit/faces.js";
import { Photo } from "../kit/photo.js";
import { scrollingPage, section } from "../parts/frame.js";
import { PHOTO_MARK } from "../wire/constants.js";

/**
 * @import { Page } from "../page.js"
 * @import { Request, View } from "../wire/types.js"
 */

const MOST_ZOOM = 4;

export class FaceScreen {
  isOpen = false;
  /** @type {string[]} */
  choices = [];
  #batch = 0;
  #hasAsked = false;
  #problem = "";
  /** It outlasts the screen, which a turn may close. @type {Photo | null} */
  #photo = null;
  // The camera hides the page, and the input must still be there when the photo comes back.
  #input = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", hidden: true });
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#input.onchange = () => this.#load();
    document.body.append(this.#input);
  }

  open() {
    this.isOpen = true;
    this.#hasAsked = false;
    this.#problem = "";
  }

  /** @param {View} view */
  draw(view) {
    const { session } = this.#page;
    if (session.live && !this.#hasAsked) session.send({ type: "browse_faces", batch: this.#batch });
    this.#hasAsked = session.live;
    const problem = this.#problem && h("p.error", { role: "alert" }, this.#problem);
    const photo = this.#photo;
    return scrollingPage(this.#page, view, {
      name: "face",
      title: "Your face",
      body: photo ? [this.#cropper(photo), problem] : [this.#own(view), problem, this.#others()],
      foot: photo ? this.#verdict(photo) : h("button.instead", { onclick: () => this.#page.back() }, "Done"),
    });
  }

  /** @param {View} view */
  #own({ you }) {
    const removal = {
      text: "Remove your photo? It is deleted from the host.",
      yes: "Remove",
      agree: () => this.#send({ type: "remove_photo", face: you.face }),
      isValid: (/** @type {View} */ later) => later.you.face === you.face,
    };
    return h(
      "section.own-portrait",
      {},
      portrait(you),
      h(
        "div.photo-buttons",
        {},
        h("button", { onclick: () => this.#askForPhoto(true) }, "Take a photo"),
        h("button", { onclick: () => this.#askForPhoto(false) }, "Choose a photo"),
        you.face.startsWith(PHOTO_MARK) &&
          this.#page.confirmation.button(removal, { class: "quiet" }, "Remove it"),
      ),
    );
  }

  #others() {
    const own = this.#page.session.view?.you.face ?? "";
    /** @param {string} face @param {number} index */
    const choice = (face, index) => {
      const change = {
        text: own.startsWith(PHOTO_MARK) ? "Use this face? Your photo is deleted from the host." : "",
        yes: "Use it",
        agree: () => this.#send({ type: "choose_face", face }),
        isValid: () => true,
      };
      const props = { "aria-label": `Face ${index + 1}`, "aria-pressed": face === own };
      return this.#page.confirmation.button(change, props, portrait({ face }));
    };
    return section(
      "Or pick another",
      h("div.face-choices", {}, this.choices.map(choice)),
      h("button", { onclick: () => this.#browseOn() }, "Show me others"),
    );
  }

  #browseOn() {
    this.#batch += 1;
    this.#hasAsked = false;
  }

  /** @param {Photo} photo */
  #cropper(photo) {
    const zoom = {
      type: "range",
      min: 1,
      max: MOST_ZOOM,
      step: 0.05,
      value: String(photo.zoom),
      "aria-label": "Zoom",
    };
    const filled = { "--filled": `${(100 * (photo.zoom - 1)) / (MOST_ZOOM - 1)}%` };
    const oninput = (/** @type {any} */ event) => (photo.zoom = Number(event.target.value));
    /** @param {PointerEvent & {target: HTMLElement}} event */
    const onpointerdown = ({ target, pointerId, clientX, clientY }) => {
      let [x, y] = [clientX, clientY];
      target.setPointerCapture(pointerId);
      target.onpointermove = (move) => {
        if (!target.hasPointerCapture(move.pointerId)) return;
        photo.slide((move.clientX - x) / target.clientWidth, (move.clientY - y) / target.clientWidth);
        [x, y] = [move.clientX, move.clientY];
        this.#page.redraw();
      };
    };
    return h(
      "section.cropper",
      {},
      h("img", { src: photo.preview(), alt: "Your photo", draggable: "false", onpointerdown }),
      h("p.hint", {}, "Drag and zoom to fit. The room will see it, and the host's computer keeps it."),
      h(
        "div.picker",
        {},
        h("input", { ...zoom, style: filled, oninput }),
        h("button.turn", { onclick: () => photo.turn() }, "Turn"),
      ),
    );
  }

  /** @param {Photo} photo */
  #verdict(photo) {
    const drop = () => (this.#photo = null);
    const use = () => this.#send({ type: "set_photo", pixels: photo.pixels() }, drop);
    return h(
      "div.controls.main-controls",
      { "data-count": 2, meaning: this.#page.meaning() },
      h("button", { onclick: drop }, "Cancel"),
      h("button.gold", { onclick: use, disabled: !this.#page.session.live }, "Use this photo"),
    );
  }

  /** @param {boolean} fromCamera */
  #askForPhoto(fromCamera) {
    if (fromCamera) this.#input.setAttribute("capture", "user");
    else this.#input.removeAttribute("capture");
    this.#input.click();
  }

  async #load() {
    const [file] = this.#input.files ?? [];
    if (!file) return;
    try {
      this.#photo = await Photo.from(file);
      this.#problem = "";
    } catch {
      this.#problem = "This phone cannot open that picture. Try another.";
    }
    this.#input.value = "";
    this.#page.redraw();
  }

  /** @param {Request} request @param {() => void} [done] */
  #send(request, done) {
    this.#page.session.submit(request, (error) => {
      this.#problem = error?.message ?? "";
      if (error) this.#hasAsked = false;
      else done?.();
    });
  }
}
