// Lets the browser decode a picture for the game. `src/app/page.rs` is the other side.

/** @typedef {{ width: number, height: number, rgba?: Uint8Array }} PagePicture */

/** @type {(width: number, height: number) => boolean} */
let mayDecode;
/** @type {() => void} */
let wake;
/** @type {PagePicture | undefined} */
let decoded;

/** @param {{ type: string }} file */
export const isPicture = ({ type }) => type.startsWith("image/");

/**
 * @param {typeof mayDecode} sizeCheck
 * @param {typeof wake} wakeGame
 */
export function onPicture(sizeCheck, wakeGame) {
  [mayDecode, wake] = [sizeCheck, wakeGame];
  if (location.hash === "#shared") askForSharedPicture();
}

export function takePicture() {
  const picture = decoded;
  decoded = undefined;
  return picture;
}

/**
 * An image that is not shown has its size from its header, and no pixels yet.
 * @param {Blob} file
 * @returns {Promise<PagePicture>}
 */
function measure(file) {
  return new Promise(answer => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      answer({ width: image.naturalWidth, height: image.naturalHeight });
    };
  });
}

/** @param {Blob} file */
async function decode(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) return { width, height };
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** @param {Blob} file */
export async function receivePicture(file) {
  const size = await measure(file);
  decoded = mayDecode(size.width, size.height) ? await decode(file).catch(() => size) : size;
  wake();
}

// The worker has the picture that another app has shared, and hands it over once.
function askForSharedPicture() {
  history.replaceState(history.state, "", location.pathname + location.search);
  const channel = new MessageChannel();
  channel.port1.onmessage = ({ data }) => data && receivePicture(data);
  navigator.serviceWorker?.controller?.postMessage({ wantsShared: true }, [channel.port2]);
}
