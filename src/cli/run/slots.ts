// All that a shader takes and gives, and the names that a user may call each by.
import { listFor } from "../../binary/get-or-insert.js";
import { decorationValue, findDecoration } from "../../ir/attributes.js";
import { isBufferClass } from "../../ir/facts/memory.js";
import type { Node } from "../../ir/nodes.js";
import { isHandleType, pointeeOf, viewOf, withoutArrays } from "../../ir/types.js";
import { typeOf, variableStorageClass } from "../../ir/values.js";
import { keysOf } from "../../run/runtime/bindings.js";
import { portsOf, type Port } from "../../run/runtime/ports.js";
import type { Executable } from "../../run/shader.js";
import { Decoration, Op, StorageClass } from "../../spec/generated/enums.js";
import { adviceFor, badData } from "./json.js";

export interface Slot {
  readonly kind: "buffer" | "push constants" | "texture" | "sampler" | "input" | "output";
  /** With its arrays, for an array of descriptors. */
  readonly type: Node;
  /** Its own name, if it has one, and then the others. */
  readonly keys: readonly string[];
  /** The members of a block that has no name, which the source uses as if they were variables. */
  readonly members: readonly string[];
  /** Slots of one kind at one place are the same memory. For a descriptor, it is "set:binding". */
  readonly place: string;
  readonly isUsed: boolean;
  readonly isWritten: boolean;
  readonly port?: Port;
}

export const identityOf = ({ kind, place }: Slot): string => `${kind} ${place}`;

function slotsOf({ machine: { memories }, program }: Executable): Slot[] {
  const used = new Set(memories.resources.map(({ variable }) => variable));
  const slots: Slot[] = [];
  for (const variable of program.globals.filter(({ op }) => op === Op.Variable)) {
    const [type, storage] = [pointeeOf(typeOf(variable))!, variableStorageClass(variable)];
    const inner = withoutArrays(type);
    const [place, ...names] = keysOf(variable, type);
    const members = !variable.name && type.op === Op.TypeStruct ? type.memberNames.filter(Boolean).map(String) : [];
    const common = { type, members, place, keys: [...names, place], isUsed: used.has(variable), isWritten: false };
    if (storage === StorageClass.PushConstant) {
      slots.push({ ...common, kind: "push constants", place: "", keys: [...names, "pushConstants"] });
    } else if (storage === StorageClass.Input) {
      // Those that the code reads are also ports, and come first in a search.
      const keys = [variable.name, variable.name?.split(".").at(-1), decorationValue(variable, Decoration.Location)];
      slots.push({
        ...common,
        kind: "input",
        keys: keys.flatMap((it) => (it === undefined || it === "" ? [] : String(it))),
      });
    } else if (isHandleType(inner)) {
      const view = viewOf(inner);
      const isWritten =
        view.kind === "image" && view.sampled === 2 && !findDecoration(variable, Decoration.NonWritable);
      slots.push({ ...common, kind: view.kind === "sampler" ? "sampler" : "texture", isWritten });
    } else if (isBufferClass(storage)) {
      const mayBeChosen = storage === StorageClass.StorageBuffer && memories.useOf(undefined).isWritten;
      slots.push({ ...common, kind: "buffer", isWritten: memories.useOf(variable).isWritten || mayBeChosen });
    }
  }
  for (const [kind, held] of [
    ["input", memories.inputs],
    ["output", memories.outputs],
  ] as const)
    portsOf(memories, held).forEach((port, i) => {
      const [type, isWritten] = [port.part.type, kind === "output"];
      slots.push({ kind, type, keys: port.keys, members: [], place: `#${i}`, isUsed: true, isWritten, port });
    });
  // A binding that is used by one variable can be given by any other.
  const live = new Set(slots.filter((it) => it.isUsed && it.kind === "buffer").map(identityOf));
  return slots.map((it) => (live.has(identityOf(it)) ? { ...it, isUsed: true } : it));
}

/** A slot, and the member of it if the name was that of a member. */
export type Found = readonly [slot: Slot, member?: string];

/** The names of some slots. */
export class Scope {
  /** The lowest rank wins: what is used before what is not, and then a slot's own name before its others and members. */
  private readonly names = new Map<string, { rank: number; found: Found }[]>();

  private constructor(
    readonly slots: readonly Slot[],
    private readonly noun: string,
  ) {
    for (const slot of slots) {
      const base = slot.isUsed ? 0 : 3;
      slot.keys.forEach((key, i) => listFor(this.names, key).push({ rank: base + (i > 0 ? 2 : 0), found: [slot] }));
      for (const key of slot.members) listFor(this.names, key).push({ rank: base + 1, found: [slot, key] });
    }
  }

  /** An input and an output may have one location, so each side has its own names. */
  static bothOf(executable: Executable): [given: Scope, results: Scope] {
    const slots = slotsOf(executable);
    return [
      new Scope(
        slots.filter(({ kind }) => kind !== "output"),
        "binding or input",
      ),
      new Scope(
        slots.filter(({ kind }) => kind !== "input" && kind !== "sampler"),
        "buffer, image or output",
      ),
    ];
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  find(name: string): Found {
    const best = this.best(name);
    if (best.length === 0) {
      const listed = this.slots.filter(({ isUsed }) => isUsed).map((it) => this.nameOf(it));
      throw badData(`the shader has no ${this.noun} "${name}"${adviceFor(name, [...this.names.keys()], listed)}`);
    }
    if (!isAmbiguous(best)) return best[0];
    throw badData(`"${name}" names several things; use one of "${best.map(([it]) => this.nameOf(it)).join('", "')}"`);
  }

  /** The first of its names that stands for it alone. */
  nameOf(slot: Slot): string {
    const isOwn = (best: Found[]): boolean => !isAmbiguous(best) && best[0][0] === slot && best[0].length === 1;
    return slot.keys.find((key) => isOwn(this.best(key))) ?? slot.keys.at(-1) ?? slot.place;
  }

  private best(name: string): Found[] {
    const all = this.names.get(name) ?? [];
    const least = all.reduce((lowest, { rank }) => Math.min(lowest, rank), Infinity);
    return all.filter(({ rank }) => rank === least).map(({ found }) => found);
  }
}

const isAmbiguous = (all: readonly Found[]): boolean =>
  all.some(([slot]) => slot.isUsed && identityOf(slot) !== identityOf(all[0][0]));
