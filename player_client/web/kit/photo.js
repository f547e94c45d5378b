// A photo being cropped to a square. The browser decodes it and stands it upright; the host gets only pixels.

import { PHOTO_SIDE_PX } from "../wire/constants.js";

const PREVIEW_PX = 2 * PHOTO_SIDE_PX;
// A camera's picture is shrunk once, so that dragging is quick and the last step down stays smooth.
const WORKING_PX = 4 * PHOTO_SIDE_PX;
const BEHIND_GAPS = "#d5dde8";

/** @param {number} width @param {number} height */
export function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  return pen;
}

export class Photo {
  zoom = 1;
  /** The middle of the crop, from the middle of the picture, in its pixels. */
  #offset = [0, 0];
  #preview = { of: "", url: "" };
  #turns = 0;
  #picture;

  /** Rejects if the browser cannot decode the file. @param {File} file */
  static async from(file) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    try {
      await image.decode();
      const scale = WORKING_PX / Math.min(image.width, image.height);
      // Only the middle of a panorama is kept.
      const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
      const pen = blankCanvas(Math.min(width, 3 * WORKING_PX), Math.min(height, 3 * WORKING_PX));
      pen.fillStyle = BEHIND_GAPS;
      pen.fillRect(0, 0, width, height);
      pen.drawImage(image, (pen.canvas.width - width) / 2, (pen.canvas.height - height) / 2, width, height);
      return new Photo(pen.canvas);
    } finally {
      URL.revokeObjectURL(image.src);
    }
  }

  /** @param {HTMLCanvasElement} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  /** Move the picture under the crop, by fractions of the crop's side. @param {number} right @param {number} down */
  slide(right, down) {
    const [{ x, y }, side] = [this.#middle(), WORKING_PX / this.zoom];
    this.#offset = [x - right * side, y - down * side];
  }

  /** A quarter turn clockwise. Chrome 80 does not stand a camera's picture upright by itself. */
  turn() {
    const { width, height } = this.#picture;
    const pen = blankCanvas(height, width);
    pen.setTransform(0, 1, -1, 0, height, 0);
    pen.drawImage(this.#picture, 0, 0);
    this.#picture = pen.canvas;
    this.#offset = [-this.#offset[1], this.#offset[0]];
    this.#turns += 1;
  }

  /** The crop's address. */
  preview() {
    const of = JSON.stringify([this.zoom, this.#middle(), this.#turns]);
    if (of !== this.#preview.of)
      this.#preview = { of, url: this.#crop(PREVIEW_PX).canvas.toDataURL("image/jpeg") };
    return this.#preview.url;
  }

  /** The crop's red, green and blue bytes. */
  pixels() {
    const { data } = this.#crop(PHOTO_SIDE_PX).getImageData(0, 0, PHOTO_SIDE_PX, PHOTO_SIDE_PX);
    return Uint8Array.from(data.filter((_, index) => index % 4 < 3));
  }

  /** The offset, held to where the crop stays within the picture. */
  #middle() {
    const [x, y] = [this.#picture.width, this.#picture.height].map((length, axis) => {
      const most = (length - WORKING_PX / this.zoom) / 2;
      return Math.max(-most, Math.min(most, this.#offset[axis]));
    });
    return { x, y };
  }

  /** @param {number} size */
  #crop(size) {
    const [{ x, y }, side, { width, height }] = [this.#middle(), WORKING_PX / this.zoom, this.#picture];
    const pen = blankCanvas(size, size);
    pen.drawImage(
      this.#picture,
      (width - side) / 2 + x,
      (height - side) / 2 + y,
      side,
      side,
      0,
      0,
      size,
      size,
    );
    return pen;
  }
}
