// Facts about whole functions: which calls which, what a caller may assume, and which no pass may change.
import { CallGraph } from "../../analysis/call-graph.js";
import { isExtInst, isReturn } from "../../spec/classes.js";
import { Decoration, FunctionControl, LinkageType, Op } from "../../spec/generated/enums.js";
import { findDecoration } from "../attributes.js";
import { asFunction, asFunctionCall, asStore } from "../generated/operands.js";
import { bodyOf, IrOp, isDeclaration, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { eachNode, someNode } from "../walk.js";
import { isDebugNode } from "./debug-info.js";
import { Effect, effectsOf } from "./effects.js";
import { isLocalVariable, type Memory } from "./memory.js";
import { forbiddenByMode, Forbids, forbids } from "./restrictions.js";

/**
 * Which function of a program calls which. A function that is an operand, as of `OpEnqueueKernel`, counts as called;
 * one that debug information names does not.
 * @example
 * const program = lower(assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
 *   %void = OpTypeVoid %type = OpTypeFunction %void
 *   %f = OpFunction %void None %type %entry = OpLabel %call = OpFunctionCall %void %f OpReturn OpFunctionEnd`));
 * assert.equal(programCallGraph(program).findCycle().length, 1);
 */
export function programCallGraph(program: Program): CallGraph<Node> {
  return new CallGraph(program.functions, (fn) => {
    const callees = new Set<Node>();
    eachNode(bodyOf(fn).nodes, ({ op, args }) => {
      if (!isExtInst(op)) for (const arg of args) if (resolve(arg).op === Op.Function) callees.add(resolve(arg));
    });
    return callees;
  });
}

// What a caller may assume of the function that it calls.

/** Whether a function has any of these bits of function control. */
export const hasControl = (fn: Node, bits: FunctionControl): boolean => (asFunction(fn).functionControl & bits) !== 0;

/** Whether calls to it must stay calls: it has no body, or asks for that. */
export const staysCall = (fn: Node): boolean =>
  isDeclaration(fn) || hasControl(fn, FunctionControl.DontInline | FunctionControl.OptNoneEXT);

/** How a function or variable is linked, if it is. The type follows the name in the decoration. */
export const linkageOf = (node: Node): LinkageType | undefined =>
  findDecoration(node, Decoration.LinkageAttributes)?.literals.at(-1);

/** Whether the linker may put another body in its place. */
export function isWeak(fn: Node): boolean {
  const linkage = linkageOf(fn) ?? LinkageType.Export;
  return linkage !== LinkageType.Export && linkage !== LinkageType.LinkOnceODR;
}

/** Tells which functions surely return and do nothing else that can be seen: no effect, no loop and no recursion. */
export class PureFunctions {
  private readonly answers = new Map<Node, boolean>();

  constructor(private readonly memory: Memory) {}

  has(root: Node): boolean {
    const { answers } = this;
    // Calls can nest too deeply to recurse. A function counts as impure until all its callees have passed.
    const open: { fn: Node; callees: Node[] }[] = [];
    for (let next: Node | undefined = root; ;) {
      if (next === undefined) {
        answers.set(open.pop()!.fn, true);
      } else if (!answers.has(next)) {
        answers.set(next, false);
        const callees = this.calleesIfQuiet(next);
        if (callees === undefined) return false;
        open.push({ fn: next, callees });
      } else if (!answers.get(next)) return false;
      if (open.length === 0) return true;
      next = open[open.length - 1].callees.pop();
    }
  }

  /** The functions that it calls, if it is pure but for those. */
  private calleesIfQuiet(fn: Node): Node[] | undefined {
    if (fn.op !== Op.Function || staysCall(fn) || forbids(fn, Forbids.Anything) || isWeak(fn)) return undefined;
    const callees: Node[] = [];
    const isImpure = someNode(bodyOf(fn).nodes, (node) => {
      if (node.control !== null) return node.op === IrOp.Loop;
      if (node.op !== Op.FunctionCall || forbids(node, Forbids.Anything)) return this.canBeSeen(node);
      callees.push(asFunctionCall(node).function);
      return false;
    });
    return isImpure ? undefined : callees;
  }

  private canBeSeen(node: Node): boolean {
    const { op } = node;
    if (node.target !== null || isReturn(op) || op === Op.Unreachable || isDebugNode(node)) return false;
    if (this.memory.isVolatile(node)) return true;
    if (op !== Op.Store) return (effectsOf(node) & Effect.Writes) !== 0;
    return !isLocalVariable(this.memory.rootOf(asStore(node).pointer));
  }
}

// The functions that no pass may change, since they run under a mode or a decoration that forbids everything.

const NONE: ReadonlySet<Node> = /* @__PURE__ */ new Set();

const forbidsChanges = (node: Node): boolean => forbids(node, Forbids.Anything);

/** Each function that has such a decoration or mode, or a parameter with such a decoration, and all that it calls. */
export function frozenFunctions(program: Program): ReadonlySet<Node> {
  const roots = program.functions.filter((fn) => forbidsChanges(fn) || bodyOf(fn).entry.params.some(forbidsChanges));
  for (const { fn, mode } of program.modes) if (forbiddenByMode(mode) & Forbids.Anything) roots.push(fn);
  return roots.length === 0 ? NONE : new Set(programCallGraph(program).reachableFrom(roots));
}

/** The functions that a pass may change. */
export function openFunctions(program: Program): readonly Node[] {
  const frozen = frozenFunctions(program);
  return frozen.size === 0 ? program.functions : program.functions.filter((fn) => !frozen.has(fn));
}
