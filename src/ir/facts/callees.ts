// What a caller may assume of the function that it calls.
import { isReturn } from "../../spec/classes.js";
import { Decoration, FunctionControl, LinkageType, Op, StorageClass } from "../../spec/generated/enums.js";
import { findDecoration } from "../attributes.js";
import { bodyOf, IrOp, isDeclaration, resolve, type Node, type Region } from "../nodes.js";
import { isDebugNode } from "./debug-info.js";
import { Effect, effectsOf } from "./effects.js";
import type { Memory } from "./memory.js";
import { Forbids, forbids } from "./restrictions.js";

export const staysCall = (fn: Node): boolean =>
  isDeclaration(fn) || (fn.literals[0] & (FunctionControl.DontInline | FunctionControl.OptNoneEXT)) !== 0;

/** Whether the linker may put another body in its place. */
export function isWeak(fn: Node): boolean {
  const linkage = findDecoration(fn, Decoration.LinkageAttributes)?.literals.at(-1) ?? LinkageType.Export;
  return linkage !== LinkageType.Export && linkage !== LinkageType.LinkOnceODR;
}

/** Tells which functions surely return and do nothing else that can be seen: no effect, no loop and no recursion. */
export class PureFunctions {
  private readonly memory: Memory;
  private readonly answers = new Map<Node, boolean>();

  constructor(memory: Memory) {
    this.memory = memory;
  }

  has(root: Node): boolean {
    const { answers } = this;
    // Calls can nest too deeply to recurse. A function counts as impure until all its callees have passed.
    const open: { fn: Node; callees: Node[] }[] = [];
    for (let next: Node | undefined = root; ;) {
      if (next === undefined) {
        answers.set(open.pop()!.fn, true);
      } else if (!answers.has(next)) {
        const callees: Node[] = [];
        answers.set(next, false);
        if (
          next.op !== Op.Function ||
          staysCall(next) ||
          forbids(next, Forbids.Anything) ||
          isWeak(next) ||
          !this.isQuiet(bodyOf(next), callees)
        )
          return false;
        open.push({ fn: next, callees });
      } else if (!answers.get(next)) return false;
      if (open.length === 0) return true;
      next = open[open.length - 1].callees.pop();
    }
  }

  /** Whether a region is pure if the functions that it adds to `callees` are. */
  private isQuiet({ nodes }: Region, callees: Node[]): boolean {
    for (const node of nodes) {
      const { op, control } = node;
      if (op === Op.FunctionCall && !forbids(node, Forbids.Anything)) callees.push(resolve(node.arg(0)));
      else if (control === null ? this.canBeSeen(node) : op === IrOp.Loop) return false;
      else if (control?.regions.some((region) => !this.isQuiet(region, callees))) return false;
    }
    return true;
  }

  private canBeSeen(node: Node): boolean {
    const { op } = node;
    if (node.target !== null || isReturn(op) || op === Op.Unreachable || isDebugNode(node)) return false;
    if (this.memory.isVolatile(node)) return true;
    if (op !== Op.Store) return (effectsOf(node) & Effect.Writes) !== 0;
    const root = this.memory.rootOf(node.arg(0));
    return root.op !== Op.Variable || root.literals[0] !== StorageClass.Function;
  }
}
