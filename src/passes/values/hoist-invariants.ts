// Moves what is the same on every trip out of its loop.
//
//   loop { k = a * b; use k, i }        k = a * b; loop { use k, i }
//
// It must not move what writes, what reads memory that can change, what depends on neighbouring invocations, or a handle.
// What could fault moves only if it would have run anyway.
import { withScratch } from "../../binary/scratch.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { Memory, pointerOf } from "../../ir/facts/memory.js";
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

/** The level of a node is how many loops stand around it. To hoist a node is to lower its level. */
class Hoister {
  changes = 0;
  /** By level: the nodes that will stand before the loop that the walk is in at that level. */
  private readonly hoisted: Node[][] = [];

  constructor(
    private readonly memory: Memory,
    /** By the index of a value: its level, after hoisting. */
    private readonly levels: Int32Array,
  ) {}

  /**
   * Pure nodes may go as low as level `floor`, and those that could fault as low as `safeFloor`. It drives its own walk,
   * since each construct changes all three numbers.
   */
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
          const [body, continuing] = control.regions;
          this.region(body, level + 1, floor, safeFloor);
          this.region(continuing, level + 1, floor, level + 1);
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

  /** How low a node can go: no lower than its floor or any of its args. */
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

  /** Whether a node that could fault has no other effect, and gives the same result on every trip. */
  private isRepeatable(node: Node): boolean {
    const effects = effectsOf(node);
    if (node.op !== Op.Load) return effects === Effect.Guarded;
    return !(effects & Effect.Derivative) && this.memory.isReadOnly(pointerOf(node)) && !this.memory.isVolatile(node);
  }
}
