// The button that turns a sheet into a picture, and the picture itself.

import { h } from "../kit/dom.js";
import { save } from "../kit/download.js";
import { pictureOf } from "../kit/sheet-picture.js";

/**
 * @import { Page } from "../page.js"
 * @import { Sheet } from "../wire/types.js"
 */

/** @param {Page} page @param {Sheet} sheet @param {{picture?: string}} holder keeps the picture while the sheet is up */
export function savePicture(page, sheet, holder) {
  async function onclick() {
    const canvas = await pictureOf(sheet);
    canvas.toBlob((blob) => blob && save(sheet.picture, blob));
    holder.picture = canvas.toDataURL();
    page.redraw();
  }
  return h(
    "section.save-picture",
    {},
    h("button", { onclick }, "Save as a picture"),
    holder.picture && [
      h("p.hint", { role: "status" }, "Look in your downloads, or press and hold it to save it as a photo."),
      h("img", { src: holder.picture, alt: "This page as a picture" }),
    ],
  );
}
