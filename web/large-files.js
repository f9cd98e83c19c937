// Backups, which are read and written a piece at a time. `src/storage/browser/large_files.rs` is the other side.

import { downloadBlob } from "./page.js";

const PIECE_LENGTH = 4 << 20;

export class FileSource {
  /** The name of the error, once a read has failed. @type {string | undefined} */
  failure;
  /** @type {Blob} */
  #file;
  #position = 0;
  /** @type {Uint8Array | undefined} */
  #piece;

  /** @param {Blob} file */
  constructor(file) {
    this.#file = file;
    this.#readAhead();
  }

  /** @returns {Uint8Array | undefined} The next piece if it has been read, which is empty at the end of the file. */
  takePiece() {
    const piece = this.#piece;
    if (piece?.length) this.#readAhead();
    return piece;
  }

  #readAhead() {
    this.#piece = undefined;
    this.#file.slice(this.#position, (this.#position += PIECE_LENGTH)).arrayBuffer().then(
      bytes => (this.#piece = new Uint8Array(bytes)),
      error => (this.failure = error.name),
    );
  }
}

/** The browser may keep the pieces on the disk, so a download can be larger than the page's memory. */
export class Download {
  /** @type {Blob[]} */
  #pieces = [];

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  add(bytes) {
    this.#pieces.push(new Blob([bytes]));
  }

  /** @param {string} name */
  start(name) {
    downloadBlob(name, this.#pieces.splice(0));
  }
}
