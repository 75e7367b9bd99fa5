// Finishes what core/png.c begins: the chunk of a PNG that holds its resolution, and then SVG.
import { make } from "./dom.js";

/** How that chunk begins, and no other output does. */
const REQUEST = "\0\0\0\tpHYs";
/** In bytes. A PNG's head is its signature and its first chunk. */
const [CHUNK, HEAD] = [21, 33];

/** @param {Bytes} svg */
async function paint(svg) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const image = make("img", { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

/** The PNG that these bytes ask for; any others come back as they are. @param {Bytes} bytes */
export async function painted(bytes) {
  if (new TextDecoder().decode(bytes.subarray(0, REQUEST.length)) !== REQUEST) return bytes;
  const png = await paint(bytes.subarray(CHUNK));
  const whole = new Blob([png.slice(0, HEAD), bytes.subarray(0, CHUNK), png.slice(HEAD)]);
  return new Uint8Array(await whole.arrayBuffer());
}
