// A bundle of its own, loaded only to read or write a picture.
import { PNG } from "pngjs";

/** Red, green, blue and alpha for each pixel, row by row from the top. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint16Array;
}

export function decodePng(bytes: Uint8Array, hasSixteenBits: boolean): Pixels {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { width, height, data } = PNG.sync.read(file, { skipRescale: hasSixteenBits });
  return { width, height, data };
}

export function encodePng({ width, height, data }: Pixels): Uint8Array {
  const png = new PNG({ width, height });
  png.data.set(data);
  return PNG.sync.write(png);
}
