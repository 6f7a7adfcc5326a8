// The names that stand for ids: from OpName, from built-in decorations, and made up for types and constants.
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import type { Reusable } from "../binary/scratch.js";
import type { Code } from "../binary/walker.js";
import { endOf, opcodeOf, wordCountOf } from "../spec/first-word.js";
import { BuiltIn, Decoration, FPEncoding, Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName, opName } from "../spec/names.js";
import { enumTable } from "../spec/table.js";
import { NameSet } from "./name-set.js";
import { writeNumber } from "./print-number.js";
import { digitCount } from "./put.js";
import { resultOffset } from "./result-offset.js";
import { spellings } from "./spellings.js";

/** A longer name gives way to the id's number, which keeps the names of nested types from growing without end. */
const MAX_NAME_LENGTH = 256;

/** The longest name, with room for the `_N` that makes it distinct. */
export const MAX_ID_LENGTH = MAX_NAME_LENGTH + 11;

const UNDERSCORE = 0x5f;

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;

const nameByte = (byte: number): number => (((byte | 0x20) - 0x61) >>> 0 < 26 || isDigit(byte) ? byte : UNDERSCORE);

function builtInName(builtIn: BuiltIn): string {
  const name = enumName(OperandKind.BuiltIn, builtIn) ?? "";
  if (builtIn >= BuiltIn.SubgroupEqMask && builtIn <= BuiltIn.SubgroupLtMask) return name.replace(/Mask$/, "MaskKHR");
  if (builtIn >= BuiltIn.WorkDim && builtIn <= BuiltIn.SubgroupLocalInvocationId) return name;
  if (name === "" || (builtIn > BuiltIn.InstanceIndex && builtIn !== BuiltIn.BaseInstance)) return "";
  return `gl_${name.replace(/Id$/, "ID").replace("Workgroup", "WorkGroup")}`;
}

function intName(width: number, isSigned: boolean): string {
  if (width === 32) return isSigned ? "int" : "uint";
  const name = width === 8 ? "char" : width === 16 ? "short" : width === 64 ? "long" : undefined;
  return isSigned ? (name ?? `i${width}`) : `u${name ?? width}`;
}

function floatName(width: number, encoding: FPEncoding | undefined): string {
  if (encoding === FPEncoding.BFloat16KHR) return "bfloat16";
  if (encoding === FPEncoding.Float8E4M3EXT) return "fp8e4m3";
  if (encoding === FPEncoding.Float8E5M2EXT) return "fp8e5m2";
  if (encoding === FPEncoding.Float6E2M3EXT) return "fp6e2m3";
  if (encoding === FPEncoding.Float6E3M2EXT) return "fp6e3m2";
  if (encoding === FPEncoding.Float4E2M1EXT) return "fp4e2m1";
  if (encoding === FPEncoding.Float8UnsignedE8M0EXT) return "fp8e8m0";
  if (encoding === FPEncoding.MXInt8EXT) return "mxint8";
  return width === 32 ? "float" : width === 16 ? "half" : width === 64 ? "double" : `fp${width}`;
}

/** Gives each id the first name that the module suggests for it. */
export class FriendlyNames implements Reusable {
  private readonly set = new NameSet();
  readonly text = this.set.text;
  /** Per id: its piece of `text`, or 0. It is negated for an id that goes by its number, and is not in the set. */
  private readonly pieces = new IdTable();
  private readonly builtInNames: (string | undefined)[] = [];
  /** Once some name is a number, every numbered id must be checked against the set. */
  private hasNumbersAsNames = false;

  /** Forgets every name, ready for a module with this bound and number of words. Ids then go by their numbers. */
  reset(bound: number, wordCount: number): void {
    this.set.reset();
    this.pieces.reset(bound, wordCount);
    this.hasNumbersAsNames = false;
  }

  release(): boolean {
    return this.set.release() && this.pieces.release();
  }

  /** Names the ids of a walked module. */
  collect(code: Code): void {
    const { words, kinds } = code;
    const { pieces } = this;
    for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
      const opcode = opcodeOf(words[at]);
      const result = resultOffset(kinds, at, endOf(words, at));
      if (result === 0 && opcode !== Op.Name && opcode !== Op.Decorate) continue;
      const id = words[result || at + 1];
      if (pieces.get(id) !== 0) continue;
      const mayHaveName = result !== at + 2 || (opcode >= Op.ConstantTrue && opcode <= Op.Constant);
      if (mayHaveName || this.hasNumbersAsNames) this.name(id, code, at);
      else this.number(id);
    }
  }

  /** The piece of `text` that stands for the id. */
  pieceOf(id: number): number {
    return Math.abs(this.pieces.get(id)) || this.number(id);
  }

  private number(id: number): number {
    const { text } = this;
    const piece = text.startPiece();
    text.decimal(id);
    text.endPiece(piece);
    this.pieces.set(id, -piece);
    return piece;
  }

  /** Adds the id's name so far to the draft. */
  private mention(id: number): void {
    const piece = this.pieces.get(id);
    if (piece > 0) this.text.copy(this.text, piece);
    else this.text.decimal(id);
  }

  private name(id: number, code: Code, at: number): void {
    const { set, text } = this;
    const draft = set.draft();
    this.suggest(code, at);
    if (text.length === draft || text.length - draft > MAX_NAME_LENGTH) {
      const isDecoration = opcodeOf(code.words[at]) === Op.Decorate;
      if (isDecoration || !this.hasNumbersAsNames) {
        set.discard(draft);
        if (!isDecoration) this.number(id);
        return;
      }
      text.length = draft;
      text.decimal(id);
    } else if (isDigit(text.bytes[draft])) {
      return this.nameLikeNumber(id, draft);
    }
    set.addDistinct(draft);
    this.pieces.set(id, draft);
  }

  /** If the draft is the number that another id goes by, that id enters the set first. */
  private nameLikeNumber(id: number, draft: number): void {
    const { set, text, pieces } = this;
    let number = 0;
    for (let at = draft; at < text.length; at++)
      number = isDigit(text.bytes[at]) ? 10 * number + text.bytes[at] - 48 : NaN;
    if (number < 2 ** 32 && digitCount(number) === text.length - draft) {
      this.hasNumbersAsNames = true;
      if (pieces.get(number) < 0) {
        set.add(draft);
        pieces.set(number, draft);
        draft = set.draft();
        text.decimal(number);
      }
    }
    set.addDistinct(draft);
    pieces.set(id, draft);
  }

  /** Drafts the name that the instruction suggests, if any. */
  private suggest(code: Code, at: number): void {
    const { text } = this;
    const { words } = code;
    const opcode = opcodeOf(words[at]);
    switch (opcode) {
      case Op.Name:
        return this.string(words, at + 2);
      case Op.Decorate:
        if (words[at + 2] === Decoration.BuiltIn) this.builtIn(words[at + 3]);
        return;
      case Op.TypeVoid:
        return text.ascii("void");
      case Op.TypeBool:
        return text.ascii("bool");
      case Op.TypeInt:
        return text.ascii(intName(words[at + 2], words[at + 3] !== 0));
      case Op.TypeFloat:
        return text.ascii(floatName(words[at + 2], wordCountOf(words[at]) > 3 ? words[at + 3] : undefined));
      case Op.TypeVector:
      case Op.TypeMatrix:
        text.ascii(opcode === Op.TypeVector ? "v" : "mat");
        text.decimal(words[at + 3]);
        return this.mention(words[at + 2]);
      case Op.TypeArray:
        this.part("_arr_", words[at + 2]);
        return this.part("_", words[at + 3]);
      case Op.TypeRuntimeArray:
        return this.part("_runtimearr_", words[at + 2]);
      case Op.TypeNodePayloadArrayAMDX:
        return this.part("_payloadarr_", words[at + 2]);
      case Op.TypePointer:
        this.enumerant("_ptr_", OperandKind.StorageClass, words[at + 2]);
        return this.part("_", words[at + 3]);
      case Op.TypeUntypedPointerKHR:
        return this.enumerant("_ptr_", OperandKind.StorageClass, words[at + 2]);
      case Op.TypePipe:
        return this.enumerant("Pipe", OperandKind.AccessQualifier, words[at + 2]);
      case Op.TypeEvent:
      case Op.TypeDeviceEvent:
      case Op.TypeReserveId:
      case Op.TypeQueue:
      case Op.TypePipeStorage:
      case Op.TypeNamedBarrier:
        return text.ascii(opName(opcode).slice("OpType".length));
      case Op.TypeOpaque:
        text.ascii("Opaque_");
        return this.string(words, at + 2);
      case Op.TypeStruct:
        text.ascii("_struct_");
        return text.decimal(words[at + 1]);
      case Op.ConstantTrue:
        return text.ascii("true");
      case Op.ConstantFalse:
        return text.ascii("false");
      case Op.Constant:
        return this.constant(code, at);
      default:
    }
  }

  private builtIn(builtIn: BuiltIn): void {
    if (builtIn <= BuiltIn.BaseInstance) this.text.ascii((this.builtInNames[builtIn] ??= builtInName(builtIn)));
  }

  private part(prefix: string, id: number): void {
    this.text.ascii(prefix);
    this.mention(id);
  }

  private enumerant(prefix: string, kind: OperandKind, value: number): void {
    this.text.ascii(prefix);
    if (!spellings(enumTable(kind)).write(this.text, value)) this.text.decimal(value);
  }

  private string(words: Uint32Array, w: number): void {
    const { text } = this;
    text.reserve(MAX_NAME_LENGTH + 1);
    const { bytes, length: start } = text;
    let count = 0;
    for (; count <= MAX_NAME_LENGTH; count++) {
      const byte = (words[w + (count >> 2)] >>> (8 * (count & 3))) & 0xff;
      if (byte === 0) break;
      bytes[start + count] = nameByte(byte);
    }
    text.length += count;
    if (count === 0) text.byte(UNDERSCORE);
  }

  private constant({ words, kinds }: Code, at: number): void {
    const { text } = this;
    this.mention(words[at + 1]);
    text.byte(UNDERSCORE);
    const start = text.length;
    writeNumber(text, kinds[at + 3], words, at + 3, wordCountOf(words[at]) - 3);
    const { bytes } = text;
    for (let i = start; i < text.length; i++) bytes[i] = bytes[i] === 0x2d ? 0x6e : nameByte(bytes[i]); // "-" is "n"
  }
}
