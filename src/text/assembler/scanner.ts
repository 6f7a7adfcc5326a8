// Cuts assembly text into words, and knows where each one is.
import { mix } from "../../binary/hash.js";
import { hasMagic } from "../../binary/input.js";
import { decodeString, encodeString, utf8Length } from "../../binary/strings.js";
import { SpirvError, type Place } from "../../error.js";
import { MAX_TEXT_BYTES } from "../../limits.js";
import { hashOf, lastMix, SEED } from "./name-map.js";

export enum Char {
  End = 0,
  Tab = 9,
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Bang = 33,
  Quote = 34,
  Percent = 37,
  Zero = 48,
  Semicolon = 59,
  Equals = 61,
  UpperA = 65,
  UpperO = 79,
  UpperZ = 90,
  Backslash = 92,
  LowerP = 112,
  Bar = 124,
  FourSpaces = 0x20202020,
}

enum CharClass {
  Other,
  Name,
  /** This class and all later ones end a word. */
  Break,
  Punctuation,
}

function charClasses(): Uint8Array {
  const classes = new Uint8Array(256);
  classes.fill(CharClass.Name, 48, 58).fill(CharClass.Name, 65, 91).fill(CharClass.Name, 97, 123);
  classes[95] = CharClass.Name;
  for (const char of "\0\t\n\r ;") classes[char.charCodeAt(0)] = CharClass.Break;
  for (const char of "(,)") classes[char.charCodeAt(0)] = CharClass.Punctuation;
  return classes;
}

const CLASSES = /* @__PURE__ */ charClasses();
const encoder = /* @__PURE__ */ new TextEncoder();

/** Zeros after the text end every loop, and let four bytes be read at once from anywhere in it. */
const PADDING = 8;

export function checkTextSize(length: number): void {
  if (length <= MAX_TEXT_BYTES) return;
  const message = `the text is longer than the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB`;
  throw new SpirvError("text/too-large", message, { line: 1, column: 1 });
}
const USUAL_BYTES = 1 << 16;
/** No name in a grammar and no sensible number is this long. */
const MAX_WORD_BYTES = 1 << 16;

/** Not 0 if one of the four bytes is below "0", ";" or a backslash. Its lowest bit lies in the first that is. */
function stopsIn(word: number): number {
  const below = (word - 0x30303030) | ((word ^ 0x3b3b3b3b) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101);
  return below & ~word & 0x80808080;
}

/** Whether none of the four bytes is a quote, a backslash, a CR or a zero. */
export function isPlainText(word: number): boolean {
  const marks = ((word ^ 0x22222222) - 0x01010101) | ((word ^ 0x5c5c5c5c) - 0x01010101);
  const ends = ((word ^ 0x0d0d0d0d) - 0x01010101) | (word - 0x01010101);
  return ((marks | ends) & ~word & 0x80808080) === 0;
}

/** How many of the low bytes are zero, in a word that is not. */
const bytesBefore = (word: number): number => (31 - Math.clz32(word & -word)) >> 3;

/** A word from the text as a message shows it: in quotes, short, and with nothing that a terminal would act on. */
export function quoted(word: string): string {
  const short = word.length > 60 ? `${word.slice(0, 57)}...` : word;
  const escape = (char: string): string => `\\u{${char.codePointAt(0)?.toString(16) ?? ""}}`;
  return `'${short.replace(/[\p{C}\p{Zl}\p{Zp}]|(?! )\p{Zs}/gu, escape)}'`;
}

/** Holds a copy of the text and stands on one word of it at a time. */
export class Scanner {
  bytes = new Uint8Array(USUAL_BYTES);
  view = new DataView(this.bytes.buffer);
  length = 0;
  /** Where the text starts, after any byte order mark. */
  first = 0;
  /** The word is `bytes[at]` to `bytes[end - 1]`; it is empty at the end of the text. */
  at = 0;
  end = 0;
  /** Where the word before it starts. */
  previous = 0;
  /** Its first byte. */
  lead: Char = Char.End;
  /** Its value, apart from a leading `%`, if it is one to nine digits with no spare zero in front; else -1. */
  number = -1;
  /** Its `hashOf`, apart from a leading `%`, unless it is such a number or a string. */
  hash = 0;
  /** Whether an instruction starts here, or the text ends. */
  isBoundary = false;

  private following = 0;
  private crlf: boolean | undefined = undefined;

  start(text: string | Uint8Array): void {
    this.makeRoom(text.length);
    const ascii = typeof text === "string" ? encoder.encodeInto(text, this.bytes) : undefined;
    if (ascii?.read !== text.length || ascii.written !== text.length) {
      const bytes = typeof text === "string" ? encodeString(text) : text;
      this.makeRoom(bytes.length);
      this.bytes.set(bytes);
    }
    this.view.setFloat64(this.length, 0);
    this.first = this.view.getUint32(0) >>> 8 === 0xefbbbf ? 3 : 0;
    this.crlf = undefined;
    this.following = this.skipBlanks(this.first);
    this.next();
  }

  /** Moves to the next word. The `=` between a result and its opcode does not count as one. */
  next(): void {
    const { bytes } = this;
    const at = this.following;
    const lead: Char = bytes[at];
    const from = lead === Char.Percent ? at + 1 : at;
    let end = from;
    let number = 0;
    let byte = bytes[end];
    for (; (byte - Char.Zero) >>> 0 < 10; byte = bytes[++end]) number = (Math.imul(number, 10) + byte - Char.Zero) | 0;
    const digits = end - from;
    const isShort = digits === 1 || (digits > 1 && digits < 10 && bytes[from] !== Char.Zero);
    if (!isShort || CLASSES[byte] < CharClass.Break) {
      number = -1;
      end = this.hashWord(at, from);
    }
    let following = this.nextStart(end);
    let isBoundary = false;
    if (lead !== Char.Percent) isBoundary = lead === Char.End || this.isOpcode(at);
    else if (bytes[following] === Char.Equals) {
      const opcode = this.nextStart(following + 1);
      isBoundary = opcode > following + 1 && this.isOpcode(opcode);
      if (isBoundary) following = opcode;
    }
    this.previous = this.at;
    this.at = at;
    this.end = end;
    this.lead = lead;
    this.number = number;
    this.following = following;
    this.isBoundary = isBoundary;
  }

  /** Whether this part of the text is one or more letters, digits or `_`. */
  isName(at: number, end: number): boolean {
    for (let i = at; i < end; i++) if (CLASSES[this.bytes[i]] !== CharClass.Name) return false;
    return end > at;
  }

  /** The word, or a part of the text. One that is absurdly long is cut, and then is neither a name nor a number. */
  text(at = this.at, end = this.end): string {
    if (end - at > MAX_WORD_BYTES) return `${this.text(at, at + MAX_WORD_BYTES)}~`;
    return decodeString(this.bytes.subarray(at, end));
  }

  /** The word, for a message. */
  found(): string {
    return this.lead === Char.End ? "the end of the text" : quoted(this.text());
  }

  /** Just after the word before this one, which is where something that was left out belongs. */
  previousEnd(): number {
    return this.wordEnd(this.previous);
  }

  /** Where the line that holds the word starts. */
  lineStart(): number {
    return Math.max(this.first, this.bytes.lastIndexOf(Char.LineFeed, this.at) + 1);
  }

  /** Where the line that holds `at` ends: at its line feed, or at the end of the text. */
  lineEnd(at: number): number {
    const { bytes } = this;
    while (bytes[at] !== Char.LineFeed && bytes[at] !== Char.End) at++;
    return at;
  }

  /** Whether the first line end outside a string is CR LF. */
  usesCrlf(): boolean {
    if (this.crlf !== undefined) return this.crlf;
    const { bytes } = this;
    let at = this.first;
    while (bytes[at] !== Char.LineFeed && bytes[at] !== Char.End) {
      at = bytes[at] === Char.Semicolon ? this.lineEnd(at) : Math.max(this.wordEnd(at), at + 1);
    }
    return (this.crlf = bytes[at] === Char.LineFeed && bytes[at - 1] === Char.Return);
  }

  error(code: string, message: string, at = this.at): SpirvError {
    return new SpirvError(code, message, this.placeOf(at));
  }

  /** Refuses input that is not UTF-8 text at all. Zero bytes may only pad its end. */
  checkIsText(): void {
    const bytes = this.bytes.subarray(0, this.length);
    if (hasMagic(bytes)) throw this.error("text/is-binary", "this is a SPIR-V binary, not assembly text", 0);
    const zero = bytes.indexOf(0);
    if (zero < 0 || bytes.subarray(zero).every((byte) => byte === 0)) return;
    // In UTF-16 every other byte of ASCII text is zero. A byte order mark that was misread as UTF-8 takes six.
    if (zero < 8 && bytes[zero + 1] !== 0 && bytes[zero + 2] === 0) {
      throw this.error("text/utf-16", "this text is UTF-16; save it as UTF-8", 0);
    }
    throw this.error("text/zero-byte", "assembly text cannot hold a zero byte", zero);
  }

  private placeOf(offset: number): Place {
    let line = 1;
    let column = 1;
    for (let at = this.first; at < offset; at += utf8Length(this.bytes, at, this.length) || 1) {
      if (this.bytes[at] === Char.LineFeed) {
        line++;
        column = 1;
      } else column++;
    }
    return { line, column };
  }

  /** As `skipBlanks`, where one space is likely. */
  private nextStart(at: number): number {
    const { bytes } = this;
    return bytes[at] === Char.Space && CLASSES[bytes[at + 1]] !== CharClass.Break ? at + 1 : this.skipBlanks(at);
  }

  /** Skips white space and comments. */
  private skipBlanks(at: number): number {
    const { bytes, view } = this;
    for (;;) {
      const byte: Char = bytes[at];
      if (byte === Char.Space || byte === Char.Tab || byte === Char.Return) at++;
      else if (byte === Char.LineFeed) {
        let others = view.getInt32(++at, true) ^ Char.FourSpaces;
        while (others === 0) others = view.getInt32((at += 4), true) ^ Char.FourSpaces;
        at += bytesBefore(others);
      } else if (byte === Char.Semicolon) at = this.commentEnd(at);
      else return at;
    }
  }

  /** Where lines end in a lone CR, the first comment would silently swallow all the rest. */
  private commentEnd(at: number): number {
    const end = this.lineEnd(at);
    if (end < this.length) return end;
    const comment = this.bytes.subarray(at, end);
    const lineEnd = comment.indexOf(Char.Return);
    if (lineEnd < 0 || comment.subarray(lineEnd).every((byte) => byte <= Char.Space)) return end;
    throw this.error("text/line-ends", "this line ends in a lone CR; save the text with LF or CRLF", at + lineEnd);
  }

  /** Finds the end of the word at `at`, four bytes at a time, and hashes it from `from` on the way. */
  private hashWord(at: number, from: number): number {
    const { bytes, view } = this;
    let hash = SEED;
    let end = from;
    let word = view.getInt32(end, true);
    let stops = stopsIn(word);
    for (; stops === 0; stops = stopsIn(word)) {
      hash = mix(hash, word, SEED);
      word = view.getInt32((end += 4), true);
    }
    const rest = bytesBefore(stops);
    end += rest;
    if (CLASSES[bytes[end]] >= CharClass.Break && end > at) {
      this.hash = lastMix(hash, word, rest);
      return end;
    }
    end = this.wordEnd(at);
    if (bytes[at] !== Char.Quote) this.hash = hashOf(view, from, end);
    return end;
  }

  /** Quotes keep a word together, and a backslash escapes the byte after it. */
  private wordEnd(at: number): number {
    const { bytes } = this;
    if (CLASSES[bytes[at]] === CharClass.Punctuation) return at + 1;
    for (let isQuoted = false; ; at++) {
      if (isQuoted) while (isPlainText(this.view.getInt32(at, true))) at += 4;
      const byte: Char = bytes[at];
      if (byte === Char.Quote) isQuoted = !isQuoted;
      else if (byte === Char.Backslash && bytes[at + 1] !== Char.End) at++;
      else if (isQuoted ? byte === Char.End : CLASSES[byte] >= CharClass.Break) return at;
    }
  }

  private isOpcode(at: number): boolean {
    const { bytes } = this;
    if (bytes[at] !== Char.UpperO || bytes[at + 1] !== Char.LowerP) return false;
    return bytes[at + 2] >= Char.UpperA && bytes[at + 2] <= Char.UpperZ;
  }

  private makeRoom(length: number): void {
    checkTextSize(length);
    this.length = length;
    if (length + PADDING <= this.bytes.length) return;
    this.bytes = new Uint8Array(length + (length >>> 4) + PADDING);
    this.view = new DataView(this.bytes.buffer);
  }
}
