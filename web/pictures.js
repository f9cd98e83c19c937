// Lets the browser decode a picture for the game. `src/app/page.rs` is the other side.

let mayDecode, wake, decoded;

export const isPicture = ({ type }) => type.startsWith("image/");

export function onPicture(sizeCheck, wakeGame) {
  [mayDecode, wake] = [sizeCheck, wakeGame];
  if (location.hash === "#shared") askForSharedPicture();
}

export function takePicture() {
  const picture = decoded;
  decoded = undefined;
  return picture;
}

// An image that is not shown has its size from its header, and no pixels yet.
function measure(file) {
  return new Promise(answer => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      answer({ width: image.naturalWidth, height: image.naturalHeight });
    };
  });
}

async function decode(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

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
