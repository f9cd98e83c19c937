// Reads the game off a picture, by comparing it pixel for pixel with the bitmaps in `assets`.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";

function asset(name) {
  const bytes = readFileSync(new URL(`../../assets/${name}.bmp`, import.meta.url));
  const [start, width, height] = [10, 18, 22].map(offset => bytes.readUInt32LE(offset));
  const stride = Math.ceil((3 * width) / 4) * 4;
  return { width, height, pixel: (x, y) => bytes.readUIntLE(start + (height - 1 - y) * stride + 3 * x, 3) };
}

const SIGNS = { covered: "H", pressed: "_", flag: "F", mine: "*", "mine-exploded": "!", "flag-wrong": "X" };
for (let number = 0; number <= 8; number++) SIGNS[`open-${number}`] = String(number);
const TILES = Object.entries(SIGNS).map(([name, sign]) => ({ sign, ...asset(`tiles/${name}`) }));

export class Picture {
  constructor(png) {
    Object.assign(this, PNG.sync.read(png));
  }

  pixel(x, y) {
    return x < this.width && y < this.height ? this.data.readUIntBE(4 * (y * this.width + x), 3) : -1;
  }

  hasAt(part, left, top, zoom) {
    for (let y = 0; y < part.height * zoom; y++) {
      for (let x = 0; x < part.width * zoom; x++) {
        if (this.pixel(left + x, top + y) !== part.pixel(Math.floor(x / zoom), Math.floor(y / zoom))) return false;
      }
    }
    return true;
  }

  find(name, zoom) {
    const part = asset(name);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (this.hasAt(part, x, y, zoom)) return { x, y, zoom };
    }
  }

  /** A word for each row from `corner` on, as far as there are whole and exact tiles. */
  tiles({ x, y, zoom }) {
    const sign = (column, row) =>
      TILES.find(tile => this.hasAt(tile, x + 16 * zoom * column, y + 16 * zoom * row, zoom))?.sign;
    const rows = [];
    while (sign(0, rows.length)) {
      let word = "";
      for (let next; (next = sign(word.length, rows.length)); ) word += next;
      rows.push(word);
    }
    return rows.join(" ");
  }

  /** The box around all pixels of a colour. */
  extent(colour) {
    let box;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.pixel(x, y) !== colour) continue;
        box ??= { left: x, top: y, right: x };
        box = { left: Math.min(box.left, x), top: box.top, right: Math.max(box.right, x), bottom: y };
      }
    }
    return box;
  }

  /** The cells that have some of a colour, as "column,row". */
  cellsWith({ x: left, y: top, zoom }, colour) {
    const cells = new Set();
    for (let y = top; y < this.height; y++) {
      for (let x = left; x < this.width; x++) {
        if (this.pixel(x, y) === colour) cells.add([x - left, y - top].map(at => Math.floor(at / 16 / zoom)).join());
      }
    }
    return [...cells].sort().join(" ");
  }

  /** Nothing else in the game has the gold of "New Record". */
  saysNewRecord() {
    const isGold = at => this.data[at] > 245 && Math.abs(this.data[at + 1] - 232) < 8 && Math.abs(this.data[at + 2] - 77) < 12;
    return this.data.some((_, at) => at % 4 === 0 && isGold(at));
  }

  /** The open dialog's box, and its pixels apart from the rounded corners. */
  dialog() {
    const box = this.extent(0x0a58e0);
    if (!box) return undefined;
    const rows = [];
    for (let y = box.top + 20; y < box.bottom; y++) {
      rows.push(this.data.subarray(4 * (y * this.width + box.left), 4 * (y * this.width + box.right)));
    }
    return { ...box, pixels: Buffer.concat(rows) };
  }
}
