// Turns SPIR-V's barriers into WGSL's, each of which makes the whole workgroup wait and orders one kind of memory.
//
//   OpMemoryBarrier buffers; OpControlBarrier workgroup memory   =>   workgroupBarrier(); storageBarrier();
//
// A subgroup's barrier becomes the workgroup's, which promises more; `mask.ts` brings the other subgroups to it. A memory
// barrier orders accesses only with the help of a control barrier or of atomics. The first takes over its work. For the
// second WGSL has nothing, since its atomics are relaxed, so that is refused.
import { constantValue } from "../../../ir/constants.js";
import { Effect } from "../../../ir/facts/effects.js";
import { storageClassOf } from "../../../ir/facts/memory.js";
import { asControlBarrier, asMemoryBarrier } from "../../../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../../../ir/nodes.js";
import { isPointerType } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode, eachRegion, rewriteNodes } from "../../../ir/walk.js";
import { Decoration, MemoryModel, MemorySemantics, Op, Scope, StorageClass } from "../../../spec/generated/enums.js";
import { builtIn, WgslOp, type Intrinsic } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";
import { calleeOf, isAtomicCall, isReadWrite } from "./analysis.js";

export const WORKGROUP_BARRIER = /* @__PURE__ */ builtIn("workgroupBarrier", Effect.All);

/** By the bit of the memory that each orders. */
const BARRIERS: readonly (readonly [number, Intrinsic])[] = [
  [MemorySemantics.WorkgroupMemory, WORKGROUP_BARRIER],
  [MemorySemantics.UniformMemory, /* @__PURE__ */ builtIn("storageBarrier", Effect.All)],
  [MemorySemantics.ImageMemory, /* @__PURE__ */ builtIn("textureBarrier", Effect.All)],
];

/** Barriers with no access to memory between them, which act as one. */
interface Group {
  readonly nodes: Node[];
  /** Whether invocations wait for each other. */
  waits: boolean;
  /** The memory that it orders, and the part of that which it orders for other workgroups too. */
  memory: number;
  deviceMemory: number;
}

/** Returns the calls that it makes. */
export function translateBarriers(translation: Translation): Node[] {
  const { program } = translation;
  const shared = sharedMemory(translation);
  const drawing = functionsThatDraw(translation);
  const groups = program.functions.flatMap((fn) => {
    const found = groupsOf(translation, fn, shared);
    const waiting = drawing.has(fn) && found.find(({ waits }) => waits);
    if (waiting) translation.refuse(waiting.nodes[0], "only compute shaders have barriers", "remove the barrier");
    return found;
  });
  refuseSignals(translation, groups);

  const unplaced = groups.reduce((sum, { waits, memory }) => (waits ? sum : sum | memory), 0);
  const replacements = new Map<Node, Node[]>();
  for (const { nodes, waits, memory } of groups) {
    for (const node of nodes) replacements.set(node, []);
    if (!waits) continue;
    const ordered = memory | unplaced || MemorySemantics.WorkgroupMemory;
    const [{ loc, wordOffset }] = nodes;
    const calls = BARRIERS.filter(([bit]) => ordered & bit).map(([, it]) => translation.call(it, null, []));
    for (const call of calls) Object.assign(call, { loc, wordOffset });
    replacements.set(nodes[0], calls);
  }
  for (const fn of program.functions) rewriteNodes(bodyOf(fn), (node) => replacements.get(node));
  return [...replacements.values()].flat();
}

/** The kinds of memory through which one invocation could reach another. */
function sharedMemory(translation: Translation): number {
  let memory: number = MemorySemantics.WorkgroupMemory;
  for (const [variable, { space }] of translation.resources)
    if (isReadWrite(translation, variable))
      memory |= space === undefined ? MemorySemantics.ImageMemory : MemorySemantics.UniformMemory;
  return memory;
}

function functionsThatDraw({ entries, survey }: Translation): Set<Node> {
  const reached = new Set(entries.filter(({ stage }) => stage !== "compute").map(({ fn }) => fn));
  for (const fn of reached) for (const call of survey.functions.get(fn)!.calls) reached.add(calleeOf(call));
  return reached;
}

function groupsOf(translation: Translation, fn: Node, shared: number): Group[] {
  const groups: Group[] = [];
  eachRegion(bodyOf(fn), ({ nodes }) => {
    let group: Group | undefined;
    for (const node of nodes) {
      if (node.op !== Op.ControlBarrier && node.op !== Op.MemoryBarrier) {
        if (translation.effectsOf(node) & (Effect.Reads | Effect.Writes)) group = undefined;
        continue;
      }
      if (group === undefined) groups.push((group = { nodes: [], waits: false, memory: 0, deviceMemory: 0 }));
      group.nodes.push(node);
      const control = node.op === Op.ControlBarrier ? asControlBarrier(node) : undefined;
      const { memory, semantics } = control ?? asMemoryBarrier(node);
      // An operand that is not known yet counts as the strongest.
      const scope = constantValue(memory);
      const ordered = scope === Scope.Invocation ? 0 : Number(constantValue(semantics) ?? shared) & shared;
      group.waits ||= control !== undefined && constantValue(control.execution) !== Scope.Invocation;
      group.memory |= ordered;
      if (scope !== Scope.Workgroup && scope !== Scope.Subgroup)
        group.deviceMemory |= ordered & ~MemorySemantics.WorkgroupMemory;
    }
  });
  return groups;
}

/** Refuses the barriers that may order memory around an atomic flag, where no barrier of WGSL does that. */
function refuseSignals(translation: Translation, groups: readonly Group[]): void {
  const exposed = groups.filter(({ waits, memory, deviceMemory }) => (waits ? deviceMemory : memory) !== 0);
  if (exposed.length === 0) return;
  const { inWorkgroup, inBuffers } = findSignals(translation);
  for (const { nodes, waits, memory } of exposed) {
    if (waits && inBuffers) {
      const problem = "WGSL cannot order memory between workgroups, as this barrier may do together with atomics";
      translation.refuse(nodes[0], problem, "split the work into two dispatches, or give the barrier workgroup scope");
    } else if (!waits && (inWorkgroup || (inBuffers && memory !== 0))) {
      const problem = "WGSL has no memory barrier that does not wait, and this one may order memory around an atomic";
      translation.refuse(nodes[0], problem, "put it next to a control barrier, or remove it");
    }
  }
}

/** Where an invocation could learn from an atomic that another has written something else. */
function findSignals(translation: Translation): { inWorkgroup: boolean; inBuffers: boolean } {
  const { program } = translation;
  const used = new Set<Node>();
  const [local, global]: Node[][] = [[], []];
  for (const fn of program.functions) {
    eachNode(bodyOf(fn).nodes, (node) => {
      for (const arg of node.args) if (resolve(arg).op === WgslOp.Call) used.add(resolve(arg));
      if (!isAtomicCall(translation, node)) return;
      const pointer = node.args.find((it) => isPointerType(typeOf(it)));
      (pointer && storageClassOf(pointer) === StorageClass.Workgroup ? local : global).push(node);
    });
  }
  // Other workgroups can rely only on what is coherent, or is an atomic itself.
  const hasPayload =
    global.length > 1 ||
    program.dialect.memoryModel === MemoryModel.Vulkan ||
    program.globals.some(({ decorations }) =>
      decorations.some(({ kind }) => kind === Decoration.Coherent || kind === Decoration.Volatile),
    );
  return { inWorkgroup: local.some((it) => used.has(it)), inBuffers: hasPayload && global.some((it) => used.has(it)) };
}
