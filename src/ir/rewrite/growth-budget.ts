// One limit on a program's size, for all the passes that multiply code.
import { CodeSummary } from "../facts/code-summary.js";
import { bodyOf } from "../nodes.js";
import type { Program } from "../program.js";

const MIN_CEILING = 200_000;

/** Set when a pass first wants to grow a program, so that no later pass or round renews it. */
const ceilings = /* @__PURE__ */ new WeakMap<Program, number>();

/**
 * The room that one run of a pass has, in units of `CodeSummary.bulk`. A program may grow to 200,000, or by half if that is
 * more. Each run measures the program anew, so what was cleaned up in between is free again.
 */
export class Budget {
  /** `room`, if given, is used in place of what the program has left. */
  constructor(
    private readonly program: Program,
    private room?: number,
  ) {}

  /** The first read measures the program, so no pass may have code detached from it at that time. */
  get left(): number {
    return (
      this.room ??
      this.startAt(this.program.functions.reduce((sum, fn) => sum + new CodeSummary(bodyOf(fn).nodes).bulk, 0))
    );
  }

  /** For a pass that has measured the program already. Returns what is left. */
  startAt(bulk: number): number {
    if (!ceilings.has(this.program)) ceilings.set(this.program, Math.max(MIN_CEILING, 1.5 * bulk));
    return (this.room ??= ceilings.get(this.program)! - bulk);
  }

  /** Takes `growth` if that much is left, and says whether it did. */
  take(growth: number): boolean {
    if (growth <= 0) return true;
    if (growth > this.left) return false;
    this.room = this.left - growth;
    return true;
  }
}
