// Between JSON and the bytes of a type, by the runner's own layouts.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { SpirvError } from "../../error.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import {
  componentOf,
  hasLanes,
  isArrayType,
  isBlock,
  isPointerType,
  laneCount,
  pointeeOf,
  viewOf,
} from "../../ir/types.js";
import { RUN_LIMITS } from "../../limits.js";
import { Kind, scalarKindOf } from "../../run/kinds.js";
import type { Value } from "../../run/options.js";
import { addressOf } from "../../run/runtime/bindings.js";
import {
  asDeclared,
  hostValue,
  memberName,
  readScalar,
  scalarsOf,
  writeScalar,
} from "../../run/runtime/host-values.js";
import { Memory } from "../../run/runtime/memory.js";
import { leavesOf, partAt, stepOf, type Part, type Shapes } from "../../run/shapes.js";
import { isCompositeType } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { badData, isObject, mismatch, requireMembers, type Json } from "./json.js";
import { scalarFromJson, scalarToJson } from "./scalars.js";

export const memoryOf = ({ buffer, byteOffset, length }: Uint8Array): Memory =>
  new Memory(undefined).bind(buffer, byteOffset, length);

/** Zeros for `where`, within the runner's limit. */
export function newBytes(size: number, where: string): Uint8Array {
  if (size <= RUN_LIMITS.bufferBytes) return new Uint8Array(size);
  throw new SpirvError("run/limit", `${where} would have ${size} bytes, and may have ${RUN_LIMITS.bufferBytes}`);
}

function kindOf(type: Node): Kind {
  const kind = isPointerType(type) ? Kind.I64 : scalarKindOf(type);
  if (kind === undefined) throw badData("a buffer holds a type that JSON cannot spell; use a raw file for it");
  return kind;
}

/** The path to a value, which is only spelled for an error. */
type Where = () => string;

export class Codec {
  /** What the pointers in the data lead to. */
  readonly addressable: Uint8Array[] = [];
  private readonly pointees = new Map<bigint, { type: Node; bytes: Uint8Array }>();
  private readonly names = new Map<Node, string[]>();
  /** The addresses whose contents have been printed. */
  private readonly shown = new Set<bigint>();
  /** How many pointers lead to the present value. */
  private depth = 0;

  constructor(private readonly shapes: Shapes) {}

  /** No two are the same. */
  memberNames(struct: Node): string[] {
    return getOrInsert(this.names, struct, () => {
      const names = new Set<string>();
      for (let i = 0; i < struct.argCount; i++) {
        let name = memberName(struct, i);
        while (names.has(name)) name += `_${i}`;
        names.add(name);
      }
      return [...names];
    });
  }

  /** A block may be given as the value of its runtime array, or of its only member. This makes an object of that. */
  spelledOut(type: Node, value: unknown): unknown {
    if (type.op !== Op.TypeStruct || isObject(value)) return value;
    const isShort = type.argCount === 1 || type.args.at(-1)?.op === Op.TypeRuntimeArray;
    return isShort ? { [this.memberNames(type).at(-1)!]: value } : value;
  }

  leastBytes(type: Node): number {
    return this.shapes.whole(type).layout.extent;
  }

  /** What is left out is zero. */
  encode(type: Node, given: unknown, name: string): Uint8Array {
    const [whole, value] = [this.shapes.whole(type), this.spelledOut(type, given)];
    const bytes = newBytes(Math.max(whole.layout.extent, this.endOfRuntimeArray(whole, value)), name);
    this.write(whole, value, memoryOf(bytes), () => name);
    return bytes;
  }

  decode(type: Node, bytes: Uint8Array): Json {
    return this.plain(type, this.read(this.shapes.whole(type), memoryOf(bytes)));
  }

  /** An input of a vertex or fragment shader, as the runner takes it. */
  toValue(type: Node, given: unknown, name: string): Value {
    const memory = memoryOf(this.encode(type, given, name));
    const scalars = leavesOf(this.shapes.whole(type)).map(({ kind, offset }) => readScalar(memory, kind, offset));
    return hostValue(type, scalars);
  }

  /** The reverse, for an output. */
  fromValue(type: Node, value: Value): Json {
    const whole = this.shapes.whole(type);
    const [memory, scalars] = [memoryOf(new Uint8Array(whole.layout.size)), scalarsOf(type, value, "")];
    leavesOf(whole).forEach(({ kind, offset }, i) => writeScalar(memory, kind, offset, scalars[i]));
    return this.read(whole, memory);
  }

  /** Zeros that show a type's shape, with one element for each array. */
  sample(type: Node): Json {
    if (hasLanes(type)) return Array<number>(laneCount(type)).fill(0);
    if (isArrayType(type)) return [this.sample(componentOf(type)!)];
    if (type.op !== Op.TypeStruct) return isPointerType(type) ? null : type.op === Op.TypeBool ? false : 0;
    return this.plain(type, Object.fromEntries(this.memberNames(type).map((it, i) => [it, this.sample(type.arg(i))])));
  }

  /** A compiler's nameless wrapper, as of an HLSL structured buffer, is left out. */
  private plain(type: Node, value: Json): Json {
    const isWrapper = isBlock(type) && type.argCount === 1 && !type.memberNames[0] && isArrayType(type.arg(0));
    return isWrapper ? Object.values(value as Record<string, Json>)[0] : value;
  }

  /** 0 if there is none. A value of the wrong shape is told when it is written. */
  private endOfRuntimeArray(part: Part, value: unknown): number {
    const { type } = part;
    if (type.op === Op.TypeRuntimeArray) {
      const length = Array.isArray(value) ? value.length : Number.isInteger(value) ? (value as number) : 0;
      return part.offset + length * stepOf(part);
    }
    if (type.op !== Op.TypeStruct || type.argCount === 0) return 0;
    const last = isObject(value) ? value[this.memberNames(type).at(-1)!] : undefined;
    return this.endOfRuntimeArray(partAt(part, type.argCount - 1), last);
  }

  private write(part: Part, value: unknown, memory: Memory, where: Where): void {
    const { type, offset } = part;
    if (type.op === Op.TypeStruct) {
      if (!isObject(value)) throw mismatch(where(), "an object", value);
      const names = this.memberNames(type);
      for (const [name, member] of Object.entries(value)) {
        if (!names.includes(name)) requireMembers(value, names, where());
        this.write(partAt(part, names.indexOf(name)), member, memory, () => `${where()}.${name}`);
      }
    } else if (isCompositeType(type.op)) {
      this.elements(type, value, where).forEach((it, i) =>
        this.write(partAt(part, i), it, memory, () => `${where()}[${i}]`),
      );
    } else {
      const view = viewOf(type);
      const scalar = isPointerType(type) ? this.address(type, value, where) : value;
      writeScalar(
        memory,
        kindOf(type),
        offset,
        scalarFromJson(scalar, kindOf(type), view.kind === "int" && view.isSigned, where),
      );
    }
  }

  /** Those of an array, a matrix or a vector that are given. */
  private elements(type: Node, value: unknown, where: Where): unknown[] {
    const [count, list] = [partCount(type), Array.isArray(value) ? (value as unknown[]) : undefined];
    if (type.op === Op.TypeRuntimeArray) {
      if (list ?? (Number.isInteger(value) && (value as number) >= 0)) return list ?? [];
      throw mismatch(where(), "a list or a length", value);
    }
    if (list && (type.op === Op.TypeArray ? list.length <= count : list.length === count)) return list;
    if (type.op !== Op.TypeMatrix)
      throw mismatch(where(), `a list of ${hasLanes(type) ? "" : "up to "}${count}`, value);
    const rows = laneCount(type) / count;
    if (list?.length === count * rows)
      return Array.from({ length: count }, (_, i) => list.slice(i * rows, (i + 1) * rows));
    throw mismatch(where(), `a list of ${count} columns, or of ${count * rows} numbers column by column`, value);
  }

  /** A pointer is given as what it leads to, which gets a buffer of its own, or as null, or as an address in a string. */
  private address(pointer: Node, value: unknown, where: Where): unknown {
    const type = pointeeOf(pointer);
    if (value === null || typeof value === "string" || !type) return value ?? 0;
    if (this.depth === RUN_LIMITS.typeDepth) throw badData(`pointers in JSON may nest ${RUN_LIMITS.typeDepth} deep`);
    // Its number is taken first, so that buffers are numbered in the order of the text.
    const index = this.addressable.length++;
    this.depth++;
    const bytes = (this.addressable[index] = this.encode(type, value, where()));
    this.depth--;
    this.pointees.set(addressOf(index), { type, bytes });
    return String(addressOf(index));
  }

  private read(part: Part, memory: Memory): Json {
    const { type, offset } = part;
    const at = (index: number): Json => this.read(partAt(part, index), memory);
    if (type.op === Op.TypeStruct) return Object.fromEntries(this.memberNames(type).map((name, i) => [name, at(i)]));
    if (isCompositeType(type.op)) {
      const length =
        type.op === Op.TypeRuntimeArray ? Math.floor((memory.size - offset) / stepOf(part)) : partCount(type);
      const list = Array.from({ length }, (_, i) => at(i));
      return type.op === Op.TypeMatrix ? (list as Json[][]).flat() : list;
    }
    const value = asDeclared(type, readScalar(memory, kindOf(type), offset));
    return isPointerType(type) ? this.pointee(value as bigint) : scalarToJson(value, kindOf(type));
  }

  /** Each buffer is shown at the first pointer to its start, so a cycle ends. */
  private pointee(address: bigint): Json {
    const target = this.pointees.get(address);
    if (!target || this.shown.has(address) || this.depth === RUN_LIMITS.typeDepth)
      return address === 0n ? null : `0x${address.toString(16)}`;
    this.shown.add(address);
    this.depth++;
    const value = this.decode(target.type, target.bytes);
    this.depth--;
    return value;
  }
}
