// Decides what goes when extended instruction sets are stripped. `strip` asks it about words and the passes ask it about
// nodes, so they agree. An id here is any number that stands for a result.
//
// Tell it of the sets and strings, then of the extended instructions, and last of what the rest of the module uses.
import { listFor } from "../binary/get-or-insert.js";
import type { IdTable } from "../binary/id-table.js";
import { NON_SEMANTIC_EXTENSIONS, type ExtSet } from "../spec/ext-sets.js";
import { Op } from "../spec/generated/enums.js";

/** How the plan reads extended instructions of the form `Inst`. */
export interface ExtInstReader<Inst> {
  resultOf(inst: Inst): number;
  setOf(inst: Inst): number;
  /** Visits the ids after the instruction's number, each with the opcode that defines it. */
  eachOperand(inst: Inst, visit: (id: number, definedBy: Op) => void): void;
}

enum Fate {
  Kept,
  /** A string or constant that goes unless something that stays uses it. */
  Spare,
  Removed,
}

const isScalarConstant = (opcode: Op): boolean => opcode >= Op.ConstantTrue && opcode <= Op.Constant;

export class StripPlan {
  /** Whether any id may go. If not, the uses need no search. */
  mayRemoveIds = false;
  private removesSets = false;
  private readonly keptNonSemanticSets = new Set<number>();

  /** `fates` is an empty table for the plan's own use. */
  constructor(
    private readonly fates: IdTable,
    private readonly removes: (set: ExtSet) => boolean,
  ) {}

  addSet(id: number, set: ExtSet): void {
    if (this.removes(set)) {
      this.mark(id, Fate.Removed);
      this.removesSets = true;
    } else if (set.isNonSemantic) this.keptNonSemanticSets.add(id);
  }

  addString(id: number): void {
    this.mark(id, Fate.Spare);
  }

  /**
   * The instructions of the removed sets go, and then any non-semantic one that uses one of them, even ahead of its
   * definition. Their scalar constants become spare, since those spell out line numbers and the like.
   */
  addExtInsts<Inst>(insts: readonly Inst[], reader: ExtInstReader<Inst>): void {
    if (!this.removesSets) return;
    const removed: Inst[] = [];
    const users = new Map<number, Inst[]>();
    for (const inst of insts) {
      if (this.fates.get(reader.setOf(inst)) === Fate.Removed) removed.push(inst);
      else if (this.keptNonSemanticSets.has(reader.setOf(inst)))
        reader.eachOperand(inst, (id) => listFor(users, id).push(inst));
    }
    const spare = (id: number, definedBy: Op): void => {
      if (isScalarConstant(definedBy)) this.mark(id, Fate.Spare);
    };
    for (const inst of removed) {
      const result = reader.resultOf(inst);
      if (this.fates.get(result) === Fate.Removed) continue;
      this.mark(result, Fate.Removed);
      reader.eachOperand(inst, spare);
      if (users.size > 0) for (const user of users.get(result) ?? []) removed.push(user);
    }
  }

  /** Something that stays uses the id. */
  addUse(id: number): void {
    if (this.fates.get(id) === Fate.Spare) this.fates.set(id, Fate.Kept);
  }

  isGone(id: number): boolean {
    return this.fates.get(id) !== Fate.Kept;
  }

  dropsExtension(name: string): boolean {
    return this.keptNonSemanticSets.size === 0 && NON_SEMANTIC_EXTENSIONS.includes(name);
  }

  private mark(id: number, fate: Fate): void {
    this.fates.set(id, fate);
    this.mayRemoveIds = true;
  }
}
