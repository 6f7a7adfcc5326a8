// How messages name a place in a binary.

/** Both the offset in words, which errors and JSON hold, and that in bytes, as the disassembler's `offsets` spell it. */
export const wordPlace = (wordOffset: number): string =>
  `word ${wordOffset}, byte 0x${(4 * wordOffset).toString(16).padStart(8, "0")}`;

const WORD_PLACE = /\bword (\d+), byte 0x[\da-f]{8}/g;

/** The word offsets of all such places in a message. */
export const wordsPlacedIn = (message: string): number[] =>
  Array.from(message.matchAll(WORD_PLACE), ([, word]) => Number(word));

/** Rewrites each such place in a message, unless `replace` gives nothing for it. */
export const replaceWordPlaces = (message: string, replace: (wordOffset: number) => string | undefined): string =>
  message.replace(WORD_PLACE, (place, word: string) => replace(Number(word)) ?? place);
