// Measures code, for the passes that copy or move it.
import { isExtInst, isReturn } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { asFunctionCall } from "../generated/operands.js";
import { IrOp, resolve, type Node } from "../nodes.js";
import { isDebugNode } from "./debug-info.js";

/** What a pass must know of some code before it copies or moves it. */
export class CodeSummary {
  /** About how many instructions it is written as. Debug instructions do not count, so that they decide nothing. */
  size = 0;
  /** What else a copy takes room for: debug instructions, and long lists of operands, cases or decorations. */
  private extra = 0;
  /** How deep its constructs nest. */
  depth = 0;
  loops = 0;
  /** The returns that stand inside constructs. */
  earlyReturns = 0;
  /** The function of each call. */
  readonly callees: Node[] = [];
  /** Functions that are operands in any other way. */
  readonly mentioned: Node[] = [];
  /** Whether it holds something that is tied to its place, such as an allocation that lasts until the return. */
  isPinned = false;

  constructor(nodes: readonly Node[]) {
    this.add(nodes, 0);
  }

  /** The room that a copy takes, in ordinary instructions. */
  get bulk(): number {
    return this.size + this.extra;
  }

  /** Counts more nodes, which lie `depth` constructs deep. It walks by itself to know that depth at each node. */
  add(nodes: readonly Node[], depth: number): void {
    if (depth > this.depth) this.depth = depth;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op, control } = node;
      // Sixteen words of operands, decorations or name count as one instruction.
      this.extra +=
        (node.argCount + node.literals.length + node.decorations.length + ((node.name?.length ?? 0) >> 2)) >> 4;
      if (control !== null) {
        if (op === IrOp.Loop) this.loops++;
        this.size += 3 + control.merge.paramCount;
        for (const region of control.regions) {
          this.size += 1 + region.entry.paramCount;
          this.extra += (region.cases?.length ?? 0) >> 3;
          this.add(region.nodes, depth + 1);
        }
        continue;
      }
      if (op === Op.ExtInstWithForwardRefsKHR || op === Op.VariableLengthArrayINTEL) this.isPinned = true;
      if (isExtInst(op) && isDebugNode(node)) {
        this.extra++;
        continue;
      }
      this.size++;
      if (op === Op.FunctionCall) this.callees.push(asFunctionCall(node).function);
      else if (isReturn(op)) this.earlyReturns += Number(depth > 0);
      else if (op === Op.ExtInst || (op >= Op.EnqueueKernel && op < IrOp.If)) {
        // Only extended instructions, and opcodes from this one on, can take a function.
        for (const arg of node.args) if (resolve(arg).op === Op.Function) this.mentioned.push(resolve(arg));
      }
    }
  }
}
