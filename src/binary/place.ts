// How messages name a place in a binary.

/** Both the offset in words, which errors and JSON hold, and that in bytes, as the disassembler's `offsets` spell it. */
export const wordPlace = (wordOffset: number): string =>
  `word ${wordOffset}, byte 0x${(4 * wordOffset).toString(16).padStart(8, "0")}`;
