import { withScratch } from "../../binary/scratch.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { Memory } from "../../ir/facts/memory.js";
import { bodyOf, IrOp, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { isHandleType } from "../../ir/types.js";
import { Op } from "../../spec/generated/enums.js";

/**
 * Moves what is the same on every trip to just before its loop, and on out of the loops around that. It takes pure
 * arithmetic from anywhere in the loop's own regions, but not from inside a branch, and what could fault (division,
 * addresses, loads of read-only memory, arithmetic that must not overflow) only from the start of the body, which always runs.
 */
export const hoistInvariants: Pass = {
  name: "hoist-invariants",
  run: (program) =>
    withScratch((scratch) => {
      const hoister = new Hoister(new Memory(program), scratch.table(program.context.size));
      for (const fn of openFunctions(program)) hoister.region(bodyOf(fn), 0, 0, 0);
      return hoister.changes;
    }),
};

class Hoister {
  changes = 0;
  private readonly memory: Memory;
  /** Per value: how many loops stand around it. */
  private readonly levels: Int32Array;
  /** Per level: what goes before the loop that is open there. */
  private readonly hoisted: Node[][] = [];

  constructor(memory: Memory, levels: Int32Array) {
    this.memory = memory;
    this.levels = levels;
  }

  /** Pure nodes may rise as far as level `floor`, and those that could fault as far as `safeFloor`. */
  region(region: Region, level: number, floor: number, safeFloor: number): void {
    const { levels } = this;
    const kept: Node[] = [];
    for (const param of region.entry.params) levels[param.index] = level;
    for (const node of region.nodes) {
      const { control } = node;
      let to = level;
      if (control !== null) {
        if (node.op === IrOp.Loop) {
          const before: Node[] = (this.hoisted[level] = []);
          this.region(control.regions[0], level + 1, floor, safeFloor);
          this.region(control.regions[1], level + 1, floor, level + 1);
          for (const invariant of before) kept.push(invariant);
        } else for (const inner of control.regions) this.region(inner, level, level, level);
        for (const param of control.merge.params) levels[param.index] = level;
      } else if (floor < level) to = this.lowestLevel(node, level, floor, safeFloor);

      levels[node.index] = to;
      if (to < level) {
        this.hoisted[to].push(node);
        this.changes++;
        continue;
      }
      kept.push(node);
      // Past a jump, or anything that may end the invocation, a node might not run.
      if (effectsOf(node) === Effect.All && !isDebugNode(node)) safeFloor = level;
    }
    region.nodes = kept;
  }

  private lowestLevel(node: Node, level: number, floor: number, safeFloor: number): number {
    const { args, type } = node;
    const effects: Effect = effectsOf(node);
    if (type === null || (effects !== Effect.None && !this.isRepeatable(node))) return level;
    // A handle stays beside its uses.
    if (isHandleType(type)) return level;
    let lowest = effects === Effect.None ? floor : safeFloor;
    for (let i = 0; i < args.length; i++) lowest = Math.max(lowest, this.levels[(args[i] = resolve(args[i])).index]);
    return lowest;
  }

  private isRepeatable(node: Node): boolean {
    const effects = effectsOf(node);
    if (node.op !== Op.Load) return effects === Effect.Guarded;
    return !(effects & Effect.Derivative) && this.memory.isReadOnly(node.args[0]) && !this.memory.isVolatile(node);
  }
}
