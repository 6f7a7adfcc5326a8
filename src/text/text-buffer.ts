// The buffer that text is printed into.
import type { Reusable } from "../binary/scratch.js";
import { SpirvError } from "../error.js";
import { MAX_TEXT_BYTES } from "../limits.js";
import { putAscii, putDecimal, putPiece, putSpaces } from "./put.js";

/** Spare room after every write, so that `byte` needs no check and copies may overshoot. */
const SLACK = 96;
const KEPT_CAPACITY = 1 << 24;

/**
 * Text that grows as bytes. It can also hold pieces: runs of bytes that are known by their offset, have their length in
 * the four bytes before it, and are quick to copy to another buffer.
 */
export class TextBuffer implements Reusable {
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

  release(): boolean {
    this.reset();
    return this.room <= KEPT_CAPACITY;
  }

  reserve(count: number): void {
    if (this.length + count > this.room) this.grow(this.length + count);
  }

  /** For a writer that keeps its own position: takes that as the length, reserves, and returns the view to go on with. */
  resume(length: number, count: number): DataView {
    this.length = length;
    if (length + count > this.room) this.grow(length + count);
    return this.view;
  }

  /** Only a few of these may follow each other without a `reserve`. */
  byte(value: number): void {
    this.bytes[this.length++] = value;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    this.length = putAscii(this.view, this.length, text);
  }

  append(source: Uint8Array): void {
    this.reserve(source.length);
    this.bytes.set(source, this.length);
    this.length += source.length;
  }

  spaces(count: number): void {
    this.reserve(count);
    this.length = putSpaces(this.view, this.length, count);
  }

  /** An unsigned 32-bit number. */
  decimal(value: number): void {
    this.reserve(10);
    this.length = putDecimal(this.view, this.length, value);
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

  /** Pads the piece with zeros to a multiple of eight bytes. */
  endPiece(piece: number): void {
    const { view, length } = this;
    view.setInt32(piece - 4, length - piece, true);
    view.setFloat64(length, 0, true);
    this.length = length + ((piece - length) & 7);
  }

  pieceLength(piece: number): number {
    return this.view.getInt32(piece - 4, true);
  }

  /** Appends a piece of `source`, which may be this buffer. */
  copy(source: TextBuffer, piece: number): void {
    this.reserve(source.pieceLength(piece));
    this.length = putPiece(this.view, this.length, source.view, piece);
  }

  private grow(needed: number): void {
    if (needed > this.limit) {
      const advice = this.limit < MAX_TEXT_BYTES ? "for a string; disassembleBytes allows more" : "for any text";
      throw new SpirvError("text/too-large", `the disassembly passes ${this.limit} bytes, the limit ${advice}`);
    }
    const capacity = Math.min(Math.max(needed, 2 * this.room), this.limit) + SLACK;
    const bytes = new Uint8Array(capacity);
    bytes.set(this.bytes.subarray(0, this.length));
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    this.room = capacity - SLACK;
  }
}
