// Draws the text for which the game's own font has no letters. `src/app/page.rs` documents the function.

/**
 * @param {string} text
 * @param {number} size
 * @param {number} height
 * @param {number} baseline
 * @returns {Uint8ClampedArray}
 */
export function drawText(text, size, height, baseline) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  const font = `${size}px system-ui, sans-serif`;
  pen.font = font;
  // A change of size resets the pen.
  Object.assign(canvas, { width: Math.max(Math.ceil(pen.measureText(text).width), 1), height });
  pen.font = font;
  pen.fillText(text, 0, baseline);
  return pen.getImageData(0, 0, canvas.width, height).data.filter((_, channel) => channel % 4 === 3);
}
