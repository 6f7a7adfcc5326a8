import { SpirvError } from "../error.js";

/** Offsets into a buffer stay 32-bit integers. */
export const MAX_TEXT_BYTES = 2 ** 31 - 2 ** 16;

/** Spare room after every write, so that `byte` needs no check and copies may overshoot. */
const SLACK = 64;
const KEPT_CAPACITY = 1 << 24;
const FOUR_SPACES = 0x20202020;

export function digitCount(value: number): number {
  if (value < 1000) return value < 10 ? 1 : value < 100 ? 2 : 3;
  if (value < 1e6) return value < 1e4 ? 4 : value < 1e5 ? 5 : 6;
  return value < 1e7 ? 7 : value < 1e8 ? 8 : value < 1e9 ? 9 : 10;
}

/**
 * Text that grows as bytes. It can also hold pieces: runs of bytes that are known by their offset, have their length in
 * the four bytes before it, and are quick to copy to another buffer.
 */
export class TextBuffer {
  bytes = new Uint8Array(4096);
  view = new DataView(this.bytes.buffer);
  length = 0;
  private room = 4096 - SLACK;
  private limit = MAX_TEXT_BYTES;

  /** Empties the buffer. Writing more than `limit` bytes will throw. */
  reset(expectedLength = 0, limit = MAX_TEXT_BYTES): void {
    this.length = 0;
    this.limit = limit;
    this.reserve(Math.min(expectedLength, limit));
  }

  /** Empties the buffer, and gives back its memory if that is much. */
  release(): void {
    this.length = 0;
    if (this.room > KEPT_CAPACITY) this.resize(4096);
  }

  reserve(count: number): void {
    if (this.length + count > this.room) this.grow(this.length + count);
  }

  /** Only a few of these may follow each other without a `reserve`. */
  byte(value: number): void {
    this.bytes[this.length++] = value;
  }

  /** Up to four characters, the first in the lowest byte. The same caution holds as for `byte`. */
  packed(characters: number, count: number): void {
    this.view.setInt32(this.length, characters, true);
    this.length += count;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    const { bytes, length } = this;
    for (let i = 0; i < text.length; i++) bytes[length + i] = text.charCodeAt(i);
    this.length = length + text.length;
  }

  append(source: Uint8Array): void {
    this.reserve(source.length);
    this.bytes.set(source, this.length);
    this.length += source.length;
  }

  spaces(count: number): void {
    this.reserve(count);
    const { view, length } = this;
    for (let i = 0; i < count; i += 8) {
      view.setInt32(length + i, FOUR_SPACES, true);
      view.setInt32(length + i + 4, FOUR_SPACES, true);
    }
    this.length = length + count;
  }

  /** An unsigned 32-bit number, padded with zeros to `count` digits. */
  decimal(value: number, count = digitCount(value)): void {
    this.reserve(count);
    const { bytes, length } = this;
    let rest = value >>> 0;
    for (let at = length + count - 1; at >= length; at--) {
      const tenth = (rest / 10) >>> 0;
      bytes[at] = 48 + rest - 10 * tenth;
      rest = tenth;
    }
    this.length = length + count;
  }

  /** `0x` and eight digits. */
  hex(word: number): void {
    this.ascii("0x");
    for (let shift = 28; shift >= 0; shift -= 4) this.byte("0123456789abcdef".charCodeAt((word >>> shift) & 15));
  }

  /** Returns the offset of a new piece, which `endPiece` closes. */
  startPiece(): number {
    this.reserve(4);
    return (this.length += 4);
  }

  endPiece(piece: number): void {
    this.view.setInt32(piece - 4, this.length - piece, true);
  }

  pieceLength(piece: number): number {
    return this.view.getInt32(piece - 4, true);
  }

  /** Appends a piece of `source`, which may be this buffer. */
  copy(source: TextBuffer, piece: number): void {
    const count = source.pieceLength(piece);
    this.reserve(count);
    const { view, length } = this;
    const from = source.view;
    for (let i = 0; i < count; i += 8) {
      view.setInt32(length + i, from.getInt32(piece + i, true), true);
      view.setInt32(length + i + 4, from.getInt32(piece + i + 4, true), true);
    }
    this.length = length + count;
  }

  private grow(needed: number): void {
    if (needed > this.limit) {
      const advice = this.limit < MAX_TEXT_BYTES ? "for a string; disassembleBytes allows more" : "for any text";
      throw new SpirvError("text/too-large", `the disassembly passes ${this.limit} bytes, the limit ${advice}`);
    }
    this.resize(Math.min(Math.max(needed, 2 * this.room), this.limit) + SLACK);
  }

  private resize(capacity: number): void {
    const bytes = new Uint8Array(capacity);
    bytes.set(this.bytes.subarray(0, this.length));
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    this.room = capacity - SLACK;
  }
}
