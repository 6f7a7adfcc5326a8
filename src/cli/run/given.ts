// Gathers what the files and flags give for each slot. What comes later replaces what came earlier, member by member.
import { dirname, isAbsolute } from "node:path";
import { SpirvError } from "../../error.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf, isArrayType } from "../../ir/types.js";
import { RUN_LIMITS } from "../../limits.js";
import { checkTextSize } from "../../text/assembler/scanner.js";
import { load, type InputFormat } from "../input.js";
import { inside, sourceAt, type Source } from "../search.js";
import type { Codec } from "./codec.js";
import { badData, isObject, mismatch } from "./json.js";
import { identityOf, type Scope, type Slot } from "./slots.js";

/** The name of a file, in a place where a string can mean nothing else. */
export class FileName {
  constructor(readonly path: string) {}
}

const JSON_TEXT: InputFormat = { extension: ".json", checkSize: checkTextSize };
const RAW: InputFormat = {
  extension: ".bin",
  checkSize(bytes) {
    if (bytes > RUN_LIMITS.bufferBytes)
      throw new SpirvError("run/limit", `a buffer or a texture may have ${RUN_LIMITS.bufferBytes} bytes`);
  },
};

export const partOfBlock = (member: string, block: string): SpirvError =>
  badData(`a file holds a whole block; name ${block} in place of ${member}`);

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw badData(`it is not JSON: ${(error as Error).message}`);
  }
}

function merged(earlier: unknown, later: unknown, name: string, depth = 0): unknown {
  if (earlier instanceof FileName && isObject(later))
    throw badData(`${name} comes from the file ${earlier.path}, so its members cannot be set`);
  if (!isObject(earlier) || !isObject(later) || depth > RUN_LIMITS.typeDepth) return later;
  const both = Object.entries(later).map(([key, it]): [string, unknown] => [
    key,
    merged(earlier[key], it, name, depth + 1),
  ]);
  return { ...earlier, ...Object.fromEntries(both) };
}

export class Given {
  /** By identity. The slot is the one that was named, of those that share a binding. */
  readonly values = new Map<string, { slot: Slot; value: unknown }>();
  /** Every file that has been read. */
  readonly sources: Source[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly codec: Codec,
  ) {}

  addJson(path: string): void {
    this.sources.push(sourceAt(path));
    load(path, JSON_TEXT, (bytes) => {
      const all = parsed(bytes);
      if (!isObject(all)) throw mismatch("the data", "an object with the shader's names", all);
      for (const [name, value] of Object.entries(all)) this.add(name, value, dirname(path));
    });
  }

  /** `key` is a name, which members may follow: `light.color`. Files are looked for in `folder`. */
  add(key: string, given: unknown, folder = "."): void {
    // The names that compilers make up have dots of their own.
    const parts = key.split(".");
    let count = parts.length;
    while (count > 1 && !this.scope.has(parts.slice(0, count).join("."))) count--;
    const [slot, member] = this.scope.find(parts.slice(0, count).join("."));
    if (!slot.isUsed) return;
    const path = [...(member === undefined ? [] : [member]), ...parts.slice(count)];
    const nested = path.reduceRight((value, name) => ({ [name]: value }), given);

    const name = this.scope.nameOf(slot);
    const earlier = this.values.get(identityOf(slot));
    if (earlier && earlier.slot !== slot)
      throw badData(`${this.scope.nameOf(earlier.slot)} and ${name} are both at "${slot.place}"; give only one`);
    const value = merged(earlier?.value, this.spelledOut(slot, slot.type, nested, folder), name);
    this.values.set(identityOf(slot), { slot, value });
  }

  /** A file has the bytes of a whole block. So a member can stand for its block only if there is no other. */
  addFile(name: string, path: string): void {
    const [slot, member] = this.scope.find(name);
    const whole = this.scope.nameOf(slot);
    if (slot.kind === "input" || slot.kind === "sampler")
      throw badData(`the ${slot.kind} ${name} cannot come from a file`);
    if (member !== undefined && slot.type.argCount > 1) throw partOfBlock(name, whole);
    if (slot.isUsed) this.add(whole, path);
  }

  /** Hands `use` a copy of the file's bytes, which starts a buffer of its own. */
  read<T>({ path }: FileName, use: (bytes: Uint8Array) => T): T {
    this.sources.push(sourceAt(path));
    return load(path, RAW, (bytes) => use(new Uint8Array(bytes)));
  }

  /** The long form of a value, in which two can be merged. */
  private spelledOut(slot: Slot, type: Node, value: unknown, folder: string): unknown {
    if (slot.kind === "input" || slot.kind === "sampler") return value;
    if (isArrayType(type) && Array.isArray(value))
      return value.map((it) => this.spelledOut(slot, componentOf(type)!, it, folder));
    const file = (path: unknown): unknown =>
      typeof path === "string" ? new FileName(folder === "." || isAbsolute(path) ? path : inside(folder, path)) : path;
    if (slot.kind !== "texture") return typeof value === "string" ? file(value) : this.codec.spelledOut(type, value);
    const texture = typeof value === "string" ? { file: value } : value;
    if (!isObject(texture) || texture.file === undefined) return texture;
    return { ...texture, file: [texture.file].flat().map(file) };
  }
}
