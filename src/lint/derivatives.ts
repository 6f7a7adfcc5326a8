// Finds the derivatives that only a part of a quad may reach.
import type { Scratch } from "../binary/scratch.js";
import { isDebugNode } from "../ir/facts/debug-info.js";
import { programCallGraph } from "../ir/facts/functions.js";
import { conditionOf } from "../ir/facts/jumps.js";
import { isAccessChain, Memory, pointerOf, storageClassOf, storedBy } from "../ir/facts/memory.js";
import { Uniformity } from "../ir/facts/uniformity.js";
import { Causes, Trail } from "../ir/facts/uniformity-trail.js";
import { bodyOf, resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { isPointerType } from "../ir/types.js";
import { isGlobalVariable } from "../ir/values.js";
import { eachNode } from "../ir/walk.js";
import { ExecutionModel, Op } from "../spec/generated/enums.js";
import { isOwnStorage, QuadRules } from "./quad-rules.js";

export interface DivergentDerivative {
  readonly node: Node;
  /** The construct or conditional jump at which the quad parts. */
  readonly branch: Node;
  /** The variable or instruction that makes its condition differ. */
  readonly origin: Node;
}

/** Whether an instruction compares a value with those of the quad's other invocations. */
export const takesDerivative = (op: number): boolean =>
  (op >= Op.DPdx && op <= Op.FwidthCoarse) || op === Op.ImageQueryLod || isImplicitSample(op);

export function isImplicitSample(op: number): boolean {
  switch (op) {
    case Op.ImageSampleImplicitLod:
    case Op.ImageSampleDrefImplicitLod:
    case Op.ImageSampleProjImplicitLod:
    case Op.ImageSampleProjDrefImplicitLod:
    case Op.ImageSparseSampleImplicitLod:
    case Op.ImageSparseSampleDrefImplicitLod:
    case Op.ImageSparseSampleProjImplicitLod:
    case Op.ImageSparseSampleProjDrefImplicitLod:
      return true;
    default:
      return false;
  }
}

const MODELS_WITH_QUADS = [
  ExecutionModel.Fragment,
  ExecutionModel.GLCompute,
  ExecutionModel.TaskEXT,
  ExecutionModel.MeshEXT,
  ExecutionModel.TaskNV,
  ExecutionModel.MeshNV,
];

/** Each round follows a difference through one more `Private` variable. After the last, all that are written differ. */
const MAX_ROUNDS = 16;

/** What may run in a quad, callees first. */
function functionsOf(program: Program): Node[] {
  const graph = programCallGraph(program);
  const entries = program.entryPoints.filter(({ model }) => MODELS_WITH_QUADS.includes(model)).map(({ fn }) => fn);
  const exported = program.exports().flatMap(({ node }) => (node.op === Op.Function ? node : []));
  const reached = graph.reachableFrom([...entries, ...exported].map(resolve));
  return graph.components().flatMap((group) => group.filter((fn) => reached.has(fn)));
}

/** The `Private` and `Output` variables that a node may write. */
function ownVariablesOf(node: Node, memory: Memory): Node[] {
  const { op } = node;
  if (op === Op.Load || op === Op.CopyObject || isAccessChain(op) || isDebugNode(node)) return [];
  return (op === Op.Store || op === Op.CopyMemory ? [pointerOf(node)] : node.args.map(resolve))
    .filter((arg) => arg.type !== null && isPointerType(resolve(arg.type)) && isOwnStorage(storageClassOf(arg)))
    .map((pointer) => memory.rootOf(pointer))
    .filter(isGlobalVariable);
}

export function findDivergentDerivatives(program: Program, scratch: Scratch): DivergentDerivative[] {
  const functions = functionsOf(program);
  const memory = new Memory(program);
  const rules = new QuadRules(program, functions, memory);
  const { varying } = rules;
  const derivatives: Node[] = [];
  const stores: [store: Node, variable: Node][] = [];
  for (const fn of functions) {
    eachNode(bodyOf(fn).nodes, (node) => {
      if (takesDerivative(node.op)) derivatives.push(node);
      for (const variable of ownVariablesOf(node, memory)) {
        if (node.op === Op.Store) stores.push([node, variable]);
        else varying.set(variable, variable);
      }
    });
  }

  for (let round = 1; ; round++) {
    const trail = (rules.trail = new Trail());
    const uniformity = new Uniformity(program, functions, rules, scratch);
    const causes = new Causes(uniformity, trail);
    const originOf = (value: Node): Node | undefined => {
      const origin = causes.originOf(value);
      return origin && (varying.get(origin) ?? origin);
    };
    const found = new Map<Node, Node>();
    for (const [store, variable] of stores) {
      if (varying.has(variable) || found.has(variable)) continue;
      const branch = causes.branchOf(store);
      const origin =
        originOf(storedBy(store)) ?? originOf(pointerOf(store)) ?? (branch && originOf(conditionOf(branch)));
      if (origin) found.set(variable, origin);
    }
    if (found.size === 0) {
      return derivatives.flatMap((node) => {
        const branch = causes.branchOf(node);
        return branch ? { node, branch, origin: originOf(conditionOf(branch)) ?? conditionOf(branch) } : [];
      });
    }
    for (const [variable, origin] of found) varying.set(variable, origin);
    if (round === MAX_ROUNDS) for (const [, it] of stores) varying.set(it, varying.get(it) ?? it);
  }
}
