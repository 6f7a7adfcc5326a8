// The error that lists all that WebGPU cannot do in a module.
import { SpirvError } from "../error.js";
import { describeNode } from "../ir/describe.js";
import type { Node } from "../ir/nodes.js";

/** One thing that stands in the way of a translation. */
export interface Obstacle {
  /** What WebGPU lacks. */
  readonly problem: string;
  /** What to do about it. */
  readonly advice: string;
}

/** An obstacle as a pass finds it. `node` is `null` for one that has no instruction. */
export interface FoundObstacle extends Obstacle {
  readonly node: Node | null;
}

/** The refusal of `toWgsl`. Its message lists the obstacles too. */
export class WgslError extends SpirvError {
  readonly obstacles: readonly Obstacle[];

  /** @internal */
  constructor(found: readonly FoundObstacle[]) {
    const lines = found.map(({ node, problem, advice }) => `${node ? describeNode(node) : ""}: ${problem}; ${advice}`);
    super("wgsl/unsupported", lines.join("\n"));
    this.obstacles = found.map(({ problem, advice }) => ({ problem, advice }));
  }
}
