// The part of msgpack that the wire uses: nil, bool, int up to 2^53, float, str, array and map.

/** @typedef {"Uint8" | "Uint16" | "Uint32" | "Int8" | "Int16" | "Int32" | "Float32" | "Float64"} Width */

const WORD = 2 ** 32;

/** @param {Width} width */
const bytesIn = (width) => Number(width.replace(/\D+/, "")) / 8;

class Writer {
  /** @type {number[]} */
  bytes = [];

  /** @param {unknown} value */
  value(value) {
    if (value === null || value === undefined) this.bytes.push(0xc0);
    else if (typeof value === "boolean") this.bytes.push(value ? 0xc3 : 0xc2);
    else if (typeof value === "number") this.number(value);
    else if (typeof value === "string") {
      const utf8 = new TextEncoder().encode(value);
      this.length(utf8.length, 0xa0, 32, 0xda);
      for (const byte of utf8) this.bytes.push(byte);
    } else if (Array.isArray(value)) {
      this.length(value.length, 0x90, 16, 0xdc);
      for (const item of value) this.value(item);
    } else {
      const entries = Object.entries(value);
      this.length(entries.length, 0x80, 16, 0xde);
      for (const item of entries.flat()) this.value(item);
    }
  }

  /** @param {number} value */
  number(value) {
    if (!Number.isInteger(value) || Math.abs(value) > 2 ** 53) this.fixed([0xcb], "Float64", value);
    else if (value >= -32 && value < 128) this.fixed([], "Int8", value);
    else if (value === (value | 0)) this.fixed([0xd2], "Int32", value);
    else {
      this.fixed([0xd3], "Int32", Math.floor(value / WORD));
      this.fixed([], "Uint32", value >>> 0);
    }
  }

  /** @param {number} count @param {number} shortTag @param {number} shortLimit @param {number} longTag */
  length(count, shortTag, shortLimit, longTag) {
    if (count < shortLimit) this.bytes.push(shortTag + count);
    else if (count < 2 ** 16) this.fixed([longTag], "Uint16", count);
    else this.fixed([longTag + 1], "Uint32", count);
  }

  /** @param {number[]} tag @param {Width} width @param {number} value */
  fixed(tag, width, value) {
    const field = new Uint8Array(bytesIn(width));
    new DataView(field.buffer)[`set${width}`](0, value);
    this.bytes.push(...tag, ...field);
  }
}

class Reader {
  at = 0;

  /** @param {ArrayBuffer} buffer */
  constructor(buffer) {
    this.data = new DataView(buffer);
  }

  /** @returns {unknown} */
  value() {
    const tag = this.fixed("Uint8");
    if (tag < 0x80) return tag;
    if (tag < 0x90) return this.map(tag - 0x80);
    if (tag < 0xa0) return this.array(tag - 0x90);
    if (tag < 0xc0) return this.text(tag - 0xa0);
    if (tag >= 0xe0) return tag - 0x100;
    // prettier-ignore
    switch (tag) {
      case 0xc0: return null;
      case 0xc2: return false;
      case 0xc3: return true;
      case 0xca: return this.fixed("Float32");
      case 0xcb: return this.fixed("Float64");
      case 0xcc: return this.fixed("Uint8");
      case 0xcd: return this.fixed("Uint16");
      case 0xce: return this.fixed("Uint32");
      case 0xcf: return this.fixed("Uint32") * WORD + this.fixed("Uint32");
      case 0xd0: return this.fixed("Int8");
      case 0xd1: return this.fixed("Int16");
      case 0xd2: return this.fixed("Int32");
      case 0xd3: return this.fixed("Int32") * WORD + this.fixed("Uint32");
      case 0xd9: return this.text(this.fixed("Uint8"));
      case 0xda: return this.text(this.fixed("Uint16"));
      case 0xdb: return this.text(this.fixed("Uint32"));
      case 0xdc: return this.array(this.fixed("Uint16"));
      case 0xdd: return this.array(this.fixed("Uint32"));
      case 0xde: return this.map(this.fixed("Uint16"));
      case 0xdf: return this.map(this.fixed("Uint32"));
      default: throw new RangeError(`The wire has no msgpack type 0x${tag.toString(16)}.`);
    }
  }

  /** @param {Width} width */
  fixed(width) {
    const value = this.data[`get${width}`](this.at);
    this.at += bytesIn(width);
    return value;
  }

  /** @param {number} size */
  text(size) {
    const utf8 = new Uint8Array(this.data.buffer, this.at, size);
    this.at += size;
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(utf8);
  }

  /** @param {number} count */
  array(count) {
    const items = [];
    while (items.length < count) items.push(this.value());
    return items;
  }

  /** @param {number} count */
  map(count) {
    const entries = [];
    while (entries.length < count) entries.push(this.array(2));
    return Object.fromEntries(entries);
  }
}

/** @param {unknown} value */
export function encode(value) {
  const writer = new Writer();
  writer.value(value);
  return new Uint8Array(writer.bytes);
}

/** Throws a RangeError unless the bytes are exactly one value. @param {ArrayBuffer} buffer @returns {any} */
export function decode(buffer) {
  const reader = new Reader(buffer);
  const value = reader.value();
  if (reader.at < buffer.byteLength) throw new RangeError("Bytes follow the message.");
  return value;
}
