// Gives a shader's resources what the caller bound, for the time of one run.
import { getOrInsert, listFor } from "../../binary/get-or-insert.js";
import { SpirvError } from "../../error.js";
import { decorationValue } from "../../ir/attributes.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf, isArrayType, isHandleType, withoutArrays } from "../../ir/types.js";
import { variableStorageClass } from "../../ir/values.js";
import { RUN_LIMITS } from "../../limits.js";
import { Decoration, Op, StorageClass } from "../../spec/generated/enums.js";
import { printable } from "../../text/printable.js";
import { didYouMean } from "../../text/suggest.js";
import { bindHandle } from "../images/bind.js";
import type { Resources } from "../options.js";
import { Space } from "./clock.js";
import { badBinding } from "./findings.js";
import type { Machine } from "./machine.js";
import { isDescriptorTable, type Held, type Use } from "./memories.js";
import { Memory } from "./memory.js";
import { History, Watch } from "./races.js";

/** What may stand for a resource in `bindings`: its place, its name, and that of its block. */
export function keysOf(variable: Node, type: Node): string[] {
  const place = [Decoration.DescriptorSet, Decoration.Binding].map((kind) => decorationValue(variable, kind) ?? 0);
  const block = withoutArrays(type).op === Op.TypeStruct ? withoutArrays(type).name : undefined;
  return [...new Set([place.join(":"), variable.name, block, block?.replace(/^type\./, "")])].filter(
    (it) => it !== undefined && it !== "",
  ) as string[];
}

/** A memory, and the caller's bytes that it stands for. */
interface Bound {
  readonly memory: Memory;
  readonly bytes: Uint8Array;
  readonly use: Pick<Use, "isWritten" | "grain" | "alignment">;
  readonly label: string;
}

function bytesOf(data: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  // It may come from another realm, as under Jest.
  return /ArrayBuffer\]$/.test(Object.prototype.toString.call(data)) ? new Uint8Array(data as ArrayBuffer) : undefined;
}

const overlap = (a: Uint8Array, b: Uint8Array): boolean =>
  a.byteOffset < b.byteOffset + b.length && b.byteOffset < a.byteOffset + a.length;

export class Binder {
  readonly addressable: Memory[];
  /** By the buffer that their bytes lie in. */
  private readonly bound = new Map<ArrayBufferLike, Bound[]>();
  /** The caller's bytes that are not aligned, each with the copy that the shader works on. */
  private readonly copies: [original: Uint8Array, copy: Uint8Array][] = [];

  constructor(
    readonly machine: Machine,
    private readonly resources: Resources,
  ) {
    const anywhere = machine.memories.useOf(undefined);
    this.addressable = (resources.addressable ?? []).map((data, i) =>
      this.buffer(new Memory(undefined, `addressable[${i}]`), data, 0, anywhere, `addressable[${i}]`),
    );
  }

  bindAll(isChecked: boolean): void {
    const { resources } = this.machine.memories;
    // Variables at one binding are the same memory, whichever of their names is given.
    const keys = new Map<string, string[]>();
    for (const { variable, part } of resources.filter(
      (it) => variableStorageClass(it.variable) !== StorageClass.PushConstant,
    )) {
      const own = keysOf(variable, part.type);
      listFor(keys, own[0]).push(...own);
    }
    for (const resource of resources) this.resource(resource, keys);
    for (const sharers of this.bound.values()) this.place(sharers, isChecked);
  }

  /** Makes `memory` stand for the caller's data, which must have `size` bytes. `label` names it in errors. */
  buffer(memory: Memory, data: unknown, size: number, use: Bound["use"], label: string): Memory {
    const bytes = bytesOf(data);
    const needs = `${label} needs a buffer of at least ${size} bytes`;
    if (bytes === undefined) throw badBinding(`${needs}, as a typed array, a DataView or an ArrayBuffer`);
    if (bytes.length < size) throw badBinding(`${needs}, and this one has ${bytes.length}`);
    if (bytes.length > RUN_LIMITS.bufferBytes)
      throw new SpirvError("run/limit", printable(`${label} has more than ${RUN_LIMITS.bufferBytes} bytes`));
    listFor(this.bound, bytes.buffer).push({ memory, bytes, use, label });
    return memory;
  }

  /** It also runs after a finding, so that the caller sees how far the shader came. */
  release(): void {
    for (const [original, copy] of this.copies) original.set(copy);
    for (const { memory } of this.machine.memories.resources) memory.release();
    for (const sharers of this.bound.values()) for (const { memory } of sharers) memory.release();
  }

  private resource({ variable, part, memory }: Held, keys: ReadonlyMap<string, readonly string[]>): void {
    const { memories, shapes } = this.machine;
    const { bindings = {}, pushConstants } = this.resources;
    const [own, anywhere] = [memories.useOf(variable), memories.useOf(undefined)];
    const use = {
      isWritten: own.isWritten,
      grain: Math.min(own.grain, anywhere.grain),
      alignment: Math.max(own.alignment, anywhere.alignment),
    };
    const storage = variableStorageClass(variable);
    if (storage === StorageClass.PushConstant)
      return void this.buffer(memory, pushConstants, part.layout.extent, use, "pushConstants");

    const [place, ...names] = keysOf(variable, part.type);
    const key = [...names, ...keys.get(place)!].find((it) => Object.hasOwn(bindings, it) && bindings[it] !== undefined);
    const label = `the binding "${place}"${names.length > 0 ? ` (${names[0]})` : ""}`;
    const type = withoutArrays(part.type);
    const size = isHandleType(type) ? 0 : shapes.whole(type).layout.extent;
    if (key === undefined) {
      const hint =
        names
          .map((it) => didYouMean(it, Object.keys(bindings)))
          .find(Boolean)
          ?.replace(/; did you mean (.*)\?/, "; is $1 misspelled?") ?? "";
      throw badBinding(
        `${label} is missing${isHandleType(type) ? "" : `; it needs a buffer of at least ${size} bytes`}${hint}`,
      );
    }
    if (!isDescriptorTable(storage, part.type)) return void this.buffer(memory, bindings[key], size, use, label);
    const isShared = keys.get(place)!.lastIndexOf(place) > 0;
    memory.refs = this.elements(part.type, bindings[key], label).flatMap((given, i) => {
      const element = isArrayType(part.type) ? `element ${i} of ${label}` : label;
      const name = `${names[0] ?? place}${isArrayType(part.type) ? `[${i}]` : ""}`;
      if (isHandleType(type)) return bindHandle(this, type, given, { variable, label: element, name, isShared });
      return this.buffer(new Memory(undefined, name), given, size, use, element);
    });
    memory.size = 4 * memory.refs.length;
  }

  /** The descriptors of an array of any depth, as one list. */
  private elements(type: Node, given: unknown, label: string): unknown[] {
    if (!isArrayType(type)) return [given];
    let count = 1;
    for (let array = type; isArrayType(array); array = componentOf(array)!) count *= partCount(array);
    const list = Array.isArray(given) ? (given as unknown[]).flat(RUN_LIMITS.typeDepth) : undefined;
    if (list === undefined || list.length < count)
      throw badBinding(`${label} needs an array${count > 0 ? ` of ${count}` : ""}`);
    return list;
  }

  /** Binds the memories that lie in one of the caller's buffers. Those that may overlap share the history of their accesses. */
  private place(sharers: readonly Bound[], isChecked: boolean): void {
    const written = sharers.filter(({ use }) => use.isWritten);
    const histories = new Map<ArrayBufferLike, History>();
    // The lowest set bit of an offset is the most that it is a multiple of.
    const grain = sharers.reduce(
      (least, { use, bytes }) => Math.min(least, use.grain, bytes.byteOffset & -bytes.byteOffset || 4),
      4,
    );
    for (const it of sharers) {
      const { memory, use, label } = it;
      let { bytes } = it;
      const canChange = use.isWritten || written.some((other) => overlap(other.bytes, it.bytes));
      if (bytes.byteOffset % use.alignment !== 0) {
        if (canChange && sharers.some((other) => other !== it && overlap(other.bytes, it.bytes)))
          throw badBinding(
            `${label} overlaps another buffer, and so must start at a multiple of ${use.alignment} bytes`,
          );
        bytes = Uint8Array.from(bytes);
        if (use.isWritten) this.copies.push([it.bytes, bytes]);
      }
      memory.bind(bytes.buffer, bytes.byteOffset, bytes.length);
      if (!isChecked || !canChange) continue;
      const history = getOrInsert(histories, bytes.buffer, (buffer) => new History(buffer.byteLength, grain));
      memory.shadow = new Watch(this.machine, memory, Space.Buffers, history, bytes.byteOffset);
    }
  }
}

/**
 * The device address of the buffer at an index of `addressable`, or of a byte in it.
 * @example
 * assert.equal(addressOf(1, 16) - addressOf(1), 16n);
 */
export const addressOf = (index: number, byteOffset = 0): bigint => (BigInt(index + 1) << 32n) + BigInt(byteOffset);
