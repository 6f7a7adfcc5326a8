// Unchecked writes of text, several bytes at a time. Each returns where its text ends, and may spoil up to 24 bytes
// after that. Hot loops call these with their position in a local; `TextBuffer` wraps them for everything else.

const FOUR_ZEROS = 0x30303030;
/** The double whose bytes are all 0x20. */
const EIGHT_SPACES = 6.013470016999068e-154;

export function digitCount(value: number): number {
  if (value < 1000) return value < 10 ? 1 : value < 100 ? 2 : 3;
  if (value < 1e6) return value < 1e4 ? 4 : value < 1e5 ? 5 : 6;
  return value < 1e7 ? 7 : value < 1e8 ? 8 : value < 1e9 ? 9 : 10;
}

/** The digits of a number below 10,000, one in each byte and the first in the lowest. It takes no branch. */
function fourDigits(value: number): number {
  const hundreds = Math.imul(value, 5243) >> 19;
  const pairs = hundreds | ((value - Math.imul(hundreds, 100)) << 16);
  const tens = (Math.imul(pairs, 103) >> 10) & 0x000f000f;
  return tens | ((pairs - Math.imul(tens, 10)) << 8);
}

/** An unsigned 32-bit number. */
export function putDecimal(view: DataView, at: number, value: number): number {
  if (value >= 10000) return putLongDecimal(view, at, value);
  const digits = fourDigits(value);
  const marked = digits | 0x01000000;
  const leadingZeros = (31 - Math.clz32(marked & -marked)) >> 3;
  view.setInt32(at, (digits | FOUR_ZEROS) >> (leadingZeros << 3), true);
  return (at + 4 - leadingZeros) | 0;
}

function putLongDecimal(view: DataView, at: number, value: number): number {
  const high = ((value >>> 0) / 10000) >>> 0;
  const end = putDecimal(view, at, high);
  view.setInt32(end, fourDigits((value - Math.imul(high, 10000)) | 0) | FOUR_ZEROS, true);
  return end + 4;
}

export function putAscii(view: DataView, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) view.setUint8(at + i, text.charCodeAt(i));
  return at + text.length;
}

export function putSpaces(view: DataView, at: number, count: number): number {
  const end = (at + count) | 0;
  do {
    view.setFloat64(at, EIGHT_SPACES, true);
    view.setFloat64((at + 8) | 0, EIGHT_SPACES, true);
  } while ((at = (at + 16) | 0) < end);
  return end;
}

/**
 * A piece of a `TextBuffer`, whose view is `from`. It moves as doubles, which is exact unless one is a NaN, and eight
 * bytes of UTF-8 padded with zeros never are. Most pieces take one round, so that the branch is predictable.
 */
export function putPiece(view: DataView, at: number, from: DataView, piece: number): number {
  const end = at + from.getInt32(piece - 4, true);
  const shift = piece - at;
  for (; at < end; at += 24) {
    view.setFloat64(at, from.getFloat64(at + shift, true), true);
    view.setFloat64(at + 8, from.getFloat64(at + shift + 8, true), true);
    view.setFloat64(at + 16, from.getFloat64(at + shift + 16, true), true);
  }
  return end;
}
