// Which loads and stores a forward walk can do without.
//
// Memory falls into places that cannot overlap, and each place has the time of its last write and last read. These times
// only grow, so after a construct they cover all its regions, and no merge needs any work.
import type { Scratch } from "../../../binary/scratch.js";
import { findDecoration, sameAttributes } from "../../../ir/attributes.js";
import { Effect } from "../../../ir/facts/effects.js";
import { Memory, storageClassOf } from "../../../ir/facts/memory.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { ValueTable } from "./value-table.js";

/** A place is one of these, or the `index` of a Function, Private or Output variable plus `Variables`. */
enum Place {
  /** Overlaps every other place. */
  Anywhere,
  /** Buffers and images: any two bindings may be the same memory. */
  Resources,
  Workgroup,
  Variables,
}

const isImageRead = (op: number): boolean =>
  (op >= Op.ImageSampleImplicitLod && op <= Op.ImageRead) ||
  (op >= Op.ImageSparseSampleImplicitLod && op <= Op.ImageSparseRead);

/** Whether `value` can stand for a load without losing a decoration. In a shader, only stores may use a rounded value. */
const canForward = (value: Node, { type, decorations }: Node): boolean =>
  value.type === type &&
  findDecoration(value, Decoration.FPRoundingMode) === undefined &&
  (decorations.every(({ kind }) => kind === Decoration.RelaxedPrecision) ||
    sameAttributes(decorations, value.decorations));

/** Follows the accesses of a walk. Each node must be stamped in the table before it comes here. */
export class MemoryEpochs {
  /** When the innermost loop began. A later write in it may come before any read, so nothing older holds. */
  loopStart = 0;
  /** When control last branched or joined. A store from before then may be seen along another path. */
  lastBranch = 0;
  private readonly memory: Memory;
  private readonly values: ValueTable;
  private readonly writes: Int32Array;
  private readonly reads: Int32Array;
  private lastWrite = 0;
  private lastRead = 0;
  /** Outputs have a place each, like locals, but other invocations may share them. */
  private touchedOutput = false;

  constructor(program: Program, values: ValueTable, scratch: Scratch) {
    this.memory = new Memory(program);
    this.values = values;
    this.writes = scratch.table(program.context.size + Place.Variables);
    this.reads = scratch.table(program.context.size + Place.Variables);
  }

  /** Passes a node that writes or is convergent, and is no `OpStore`. */
  effect({ op }: Node, effects: number): void {
    const sparesLocals =
      !(effects & Effect.Writes) || op === Op.ControlBarrier || op === Op.MemoryBarrier || op === Op.ImageWrite;
    if (!sparesLocals || this.touchedOutput) return this.clobber(Place.Anywhere);
    this.clobber(Place.Resources);
    this.clobber(Place.Workgroup);
  }

  /** Passes a node that only reads, and returns the value to use for it: an earlier one, or itself. */
  load(node: Node): Node {
    const { memory, values } = this;
    if (memory.isVolatile(node)) {
      this.clobber(Place.Anywhere);
      return node;
    }
    let place = isImageRead(node.op) ? Place.Resources : Place.Anywhere;
    if (node.op === Op.Load) {
      const pointer = node.args[0];
      if (memory.isReadOnly(pointer)) return values.number(node, 0);
      place = this.placeOf(pointer);
      const stored = this.storedAt(pointer, place);
      // Robust access discards a store that is out of bounds, and a load from there does not give its value.
      if (stored !== null && place !== Place.Resources && canForward(stored, node)) return stored;
    }
    const value = values.number(node, this.epochOf(place));
    if (value === node) this.read(place);
    return value;
  }

  /** Passes an `OpStore`, and returns a store that is now needless, if any: this one, or one that it overwrites. */
  store(node: Node): Node | null {
    const { values } = this;
    if (this.memory.isVolatile(node)) {
      this.clobber(Place.Anywhere);
      return null;
    }
    const pointer = node.args[0];
    const value = node.args[1];
    const place = this.placeOf(pointer);
    if (this.storedAt(pointer, place) === value || this.wasJustLoaded(value, pointer, place)) return node;
    const earlier = this.lastStoreTo(pointer);
    values.note(pointer, node);
    this.write(place);
    if (earlier === undefined || resolve(earlier.args[1]).type !== value.type) return null;
    const lastSeen = place === Place.Anywhere ? this.lastRead : Math.max(this.reads[place], this.reads[Place.Anywhere]);
    return values.timeOf(earlier) > Math.max(lastSeen, this.lastBranch) ? earlier : null;
  }

  private lastStoreTo(pointer: Node): Node | undefined {
    const fact = this.values.factOf(pointer);
    return typeof fact === "object" ? fact : undefined;
  }

  private wasJustLoaded(value: Node, pointer: Node, place: Place): boolean {
    if (value.op !== Op.Load || value.args[0] !== pointer) return false;
    return this.values.timeOf(value) > this.epochOf(place);
  }

  /** The value of the last store through a pointer, if nothing can have changed it. */
  private storedAt(pointer: Node, place: Place): Node | null {
    const store = this.lastStoreTo(pointer);
    return store !== undefined && this.values.timeOf(store) >= this.epochOf(place) ? resolve(store.args[1]) : null;
  }

  /** The last time at which a place may have changed. */
  private epochOf(place: Place): number {
    if (place === Place.Anywhere) return Math.max(this.lastWrite, this.loopStart);
    return Math.max(this.writes[place], this.writes[Place.Anywhere], this.loopStart);
  }

  private clobber(place: Place): void {
    this.write(place);
    this.read(place);
  }

  private write(place: Place): void {
    this.writes[place] = this.lastWrite = this.values.now;
  }

  private read(place: Place): void {
    this.reads[place] = this.lastRead = this.values.now;
  }

  private placeOf(pointer: Node): Place {
    const storageClass = storageClassOf(pointer);
    this.touchedOutput ||= storageClass === StorageClass.Output;
    switch (storageClass) {
      case StorageClass.Function:
      case StorageClass.Private:
      case StorageClass.Output: {
        const root = this.memory.rootOf(pointer);
        return root.op === Op.Variable ? Place.Variables + root.index : Place.Anywhere;
      }
      case StorageClass.Uniform:
      case StorageClass.StorageBuffer:
      case StorageClass.PhysicalStorageBuffer:
      case StorageClass.CrossWorkgroup:
        return Place.Resources;
      case StorageClass.Workgroup:
        return Place.Workgroup;
      default:
        return Place.Anywhere;
    }
  }
}
