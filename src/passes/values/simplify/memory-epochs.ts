// Finds the loads and stores that a forward walk can do without.
//
// Memory is divided into places, or alias classes, that cannot overlap. Each has the time of its last write and of its
// last read, and a load is still good if it is newer than the last write to its place. These times only grow, so after a
// construct they cover all its regions, and no merge needs any work.
import type { Scratch } from "../../../binary/scratch.js";
import { findDecoration, sameAttributes } from "../../../ir/attributes.js";
import { hasOnlyPrecision } from "../../../ir/facts/decorations.js";
import { Effect } from "../../../ir/facts/effects.js";
import { Memory, storageClassOf, storedBy } from "../../../ir/facts/memory.js";
import type { Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { Decoration, Op, StorageClass } from "../../../spec/generated/enums.js";
import { pointerOf } from "../../pointers/untyped-pointers.js";
import type { ValueTable } from "./value-table.js";

/** A place is one of these, or the `index` of a Function, Private or Output variable plus `Variables`. */
enum AliasClass {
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
const canForward = (value: Node, load: Node): boolean =>
  value.type === load.type &&
  findDecoration(value, Decoration.FPRoundingMode) === undefined &&
  (hasOnlyPrecision(load) || sameAttributes(load.decorations, value.decorations));

/** Follows the accesses of a walk. Each node must be stamped in the table before it comes here. */
export class MemoryEpochs {
  /** When the innermost loop began. A later write in it may come before any read, so nothing older holds. */
  loopStart = 0;
  /** When control last branched or joined. A store from before then may be seen along another path. */
  lastBranch = 0;
  private readonly memory: Memory;
  private readonly values: ValueTable;
  /** By place: the time of its last write, and of its last read. */
  private readonly writes: Int32Array;
  private readonly reads: Int32Array;
  private lastWrite = 0;
  private lastRead = 0;
  /** Outputs have a place each, like locals, but other invocations may share them. */
  private touchedOutput = false;

  constructor(program: Program, values: ValueTable, scratch: Scratch) {
    this.memory = new Memory(program);
    this.values = values;
    this.writes = scratch.table(program.context.size + AliasClass.Variables);
    this.reads = scratch.table(program.context.size + AliasClass.Variables);
  }

  /** Records a node that writes or is convergent, and is no `OpStore`. */
  effect({ op }: Node, effects: number): void {
    const sparesLocals =
      !(effects & Effect.Writes) || op === Op.ControlBarrier || op === Op.MemoryBarrier || op === Op.ImageWrite;
    if (!sparesLocals || this.touchedOutput) return this.clobber(AliasClass.Anywhere);
    this.clobber(AliasClass.Resources);
    this.clobber(AliasClass.Workgroup);
  }

  /** Records a node that only reads, and returns the value to use for it: an earlier one, or itself. */
  load(node: Node): Node {
    const { memory, values } = this;
    if (memory.isVolatile(node)) {
      this.clobber(AliasClass.Anywhere);
      return node;
    }
    let place = isImageRead(node.op) ? AliasClass.Resources : AliasClass.Anywhere;
    if (node.op === Op.Load) {
      const pointer = pointerOf(node);
      if (memory.isReadOnly(pointer)) return values.number(node, 0);
      place = this.aliasClassOf(pointer);
      const stored = this.storedAt(pointer, place);
      // Robust access discards a store that is out of bounds, and a load from there does not give its value.
      if (stored !== null && place !== AliasClass.Resources && canForward(stored, node)) return stored;
    }
    const value = values.number(node, this.epochOf(place));
    if (value === node) this.read(place);
    return value;
  }

  /** Records an `OpStore`, and returns a store that is now needless, if any: this one, or one that it overwrites. */
  store(node: Node): Node | null {
    const { values } = this;
    if (this.memory.isVolatile(node)) {
      this.clobber(AliasClass.Anywhere);
      return null;
    }
    const pointer = pointerOf(node);
    const value = storedBy(node);
    const place = this.aliasClassOf(pointer);
    if (this.storedAt(pointer, place) === value || this.wasJustLoaded(value, pointer, place)) return node;
    const earlier = this.lastStoreTo(pointer);
    values.note(pointer, node);
    this.write(place);
    if (earlier === undefined || storedBy(earlier).type !== value.type) return null;
    // The earlier store is needless if nothing can have read it, here or on another path.
    const lastSeen =
      place === AliasClass.Anywhere ? this.lastRead : Math.max(this.reads[place], this.reads[AliasClass.Anywhere]);
    return values.timeOf(earlier) > Math.max(lastSeen, this.lastBranch) ? earlier : null;
  }

  private lastStoreTo(pointer: Node): Node | undefined {
    const fact = this.values.factOf(pointer);
    return typeof fact === "object" ? fact : undefined;
  }

  /** Whether `value` was loaded through this very node, and is still what the memory holds. */
  private wasJustLoaded(value: Node, pointer: Node, place: AliasClass): boolean {
    return value.op === Op.Load && value.arg(0) === pointer && this.values.timeOf(value) > this.epochOf(place);
  }

  /** The value of the last store through a pointer, if nothing can have changed it. */
  private storedAt(pointer: Node, place: AliasClass): Node | null {
    const store = this.lastStoreTo(pointer);
    return store !== undefined && this.values.timeOf(store) >= this.epochOf(place) ? storedBy(store) : null;
  }

  /** The last time at which a place may have changed. */
  private epochOf(place: AliasClass): number {
    if (place === AliasClass.Anywhere) return Math.max(this.lastWrite, this.loopStart);
    return Math.max(this.writes[place], this.writes[AliasClass.Anywhere], this.loopStart);
  }

  /** Records that a place may have been both read and written. */
  private clobber(place: AliasClass): void {
    this.write(place);
    this.read(place);
  }

  private write(place: AliasClass): void {
    this.writes[place] = this.lastWrite = this.values.now;
  }

  private read(place: AliasClass): void {
    this.reads[place] = this.lastRead = this.values.now;
  }

  private aliasClassOf(pointer: Node): AliasClass {
    const storageClass = storageClassOf(pointer);
    this.touchedOutput ||= storageClass === StorageClass.Output;
    switch (storageClass) {
      case StorageClass.Function:
      case StorageClass.Private:
      case StorageClass.Output: {
        const root = this.memory.rootOf(pointer);
        return root.op === Op.Variable ? AliasClass.Variables + root.index : AliasClass.Anywhere;
      }
      case StorageClass.Uniform:
      case StorageClass.StorageBuffer:
      case StorageClass.PhysicalStorageBuffer:
      case StorageClass.CrossWorkgroup:
        return AliasClass.Resources;
      case StorageClass.Workgroup:
        return AliasClass.Workgroup;
      default:
        return AliasClass.Anywhere;
    }
  }
}
