// A module written out in hexadecimal, as in a C array or a driver's log.
import { hasMagic } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { TextCursor } from "../text/cursor.js";

/** The start of the magic number: as a word with a prefix, as bytes with a prefix, or as bare digits. */
const START = /^(?:\xef\xbb\xbf)?[\s,]*(?=(0?x0?7230203)|(0?x0?[37][\s,]+0?x)|03[\s,]*02|07[\s,]*23)/i;

/** The bytes that a hex stream spells, or `input` itself if it is none. */
export function decodeHexStream(input: Uint8Array): Uint8Array {
  if (hasMagic(input)) return input;
  const text = Buffer.from(input.buffer, input.byteOffset, input.length).toString("latin1");
  const start = START.exec(text);
  if (!start) return input;
  const [size, item, expected] = start[1]
    ? [4, /0?x([\da-f]{1,8})\b[\s,]*/iy, "a word such as 0x07230203"]
    : start[2]
      ? [1, /0?x([\da-f]{1,2})\b[\s,]*/iy, "a byte such as 0x03"]
      : [1, /([\da-f]{2})[\s,]*/iy, "two hexadecimal digits"];
  const bytes = Buffer.alloc(Math.ceil(text.length / 2) * size);
  let length = 0;
  for (let at = (item.lastIndex = start[0].length); at < text.length; at = item.lastIndex) {
    const digits = item.exec(text)?.[1];
    if (digits === undefined)
      throw new SpirvError("binary/hex", `expected ${expected} in this hex stream`, new TextCursor(input).placeAt(at));
    length = bytes.writeUIntLE(parseInt(digits, 16), length, size);
  }
  return bytes.subarray(0, length);
}
