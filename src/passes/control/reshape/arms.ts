// Moves code into and out of the arms of an `If`.
import { isSame } from "../../../ir/context.js";
import { indexesArray } from "../../../ir/facts/composite-indices.js";
import { isDebugNode } from "../../../ir/facts/debug-info.js";
import { Effect, effectsOf, plainEffectsOf } from "../../../ir/facts/effects.js";
import { canBypass, conditionOf, controlOf, lastOf, seenFrom, type AllJumps } from "../../../ir/facts/jumps.js";
import { isAccessChain, isBufferClass, storageClassOf, type Memory } from "../../../ir/facts/memory.js";
import { Forbids, forbids } from "../../../ir/facts/restrictions.js";
import { asAccessChain, asLoad } from "../../../ir/generated/operands.js";
import { append, resolve, type Construct, type Node } from "../../../ir/nodes.js";
import { pointeeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode } from "../../../ir/walk.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";

/** How far into each arm to look for twins: nodes that compute the same in both. */
const WINDOW = 24;

/** A longer row of access chains is not looked through. */
const MAX_CHAINS = 8;

function mayIndexArray(pointer: Node): boolean {
  for (let steps = 0; pointer.op !== Op.Variable; steps++) {
    if (!isAccessChain(pointer.op) || steps === MAX_CHAINS) return true;
    const { base, indexes } = asAccessChain(pointer);
    const type = pointeeOf(typeOf(base));
    if (type === undefined || indexesArray(type, indexes)) return true;
    pointer = base;
  }
  return false;
}

/** An index into an array of descriptors or of push constants may be uniform in each arm, and yet not across both. */
function mayNeedUniformIndex(pointer: Node, memory: Memory): boolean {
  const storageClass = storageClassOf(pointer);
  if (storageClass === StorageClass.PushConstant) return mayIndexArray(pointer);
  if (storageClass !== StorageClass.UniformConstant && !isBufferClass(storageClass)) return false;
  const root = memory.rootOf(pointer);
  return root.op !== Op.Variable || pointeeOf(typeOf(root))?.op !== Op.TypeStruct;
}

function canHoist(node: Node, memory: Memory): boolean {
  if (forbids(node, Forbids.Moving)) return false;
  if (node.op === Op.Load) return !memory.isVolatile(node) && !mayNeedUniformIndex(asLoad(node).pointer, memory);
  return isAccessChain(node.op)
    ? !mayNeedUniformIndex(asAccessChain(node).base, memory)
    : plainEffectsOf(node) === Effect.None;
}

/** How many nodes at the start of an arm surely run, and run before anything is written. */
function quietEnd(nodes: readonly Node[]): number {
  let end = 0;
  for (let seen = 0; seen < WINDOW && end < nodes.length - 1; end++) {
    if (!(effectsOf(nodes[end]) & Effect.Writes)) seen++;
    else if (!isDebugNode(nodes[end])) break;
  }
  return end;
}

/** Moves what both arms compute to `out`, which is the code before the `If`. Returns how many nodes it moved. */
export function hoistTwins({ regions: [first, second] }: Construct, out: Node[], memory: () => Memory): number {
  if (first.nodes.length === 1 || second.nodes.length === 1) return 0;
  const before = out.length;
  let firstEnd = quietEnd(first.nodes);
  let secondEnd = quietEnd(second.nodes);
  for (let i = 0; i < firstEnd; i++) {
    const node = first.nodes[i];
    let j = 0;
    // Twins have the same args, so those come from outside the arms and are visible before the `If`.
    while (j < secondEnd && (second.nodes[j].op !== node.op || !isSame(node, second.nodes[j]))) j++;
    if (j === secondEnd || !canHoist(node, memory())) continue;
    second.nodes.splice(j, 1)[0].replacement = resolve(node);
    first.nodes.splice(i--, 1);
    out.push(node);
    firstEnd--;
    secondEnd--;
  }
  return out.length - before;
}

/** Each fusion hands on all the results so far, so a long row of them must stop somewhere. */
const MAX_CARRIED = 16;

/**
 * Joins two adjacent `If`s that test one condition, and says whether it could. `second` takes the arms of `first` before
 * its own, and hands on the results of both.
 */
export function fuseIfs(jumps: AllJumps, first: Construct, second: Construct): boolean {
  const { params } = first.merge;
  if (!jumps.isDiamond(first) || conditionOf(first.node) !== conditionOf(second.node)) return false;
  if (params.length > MAX_CARRIED || !canBypass(first.merge) || !jumps.leavesOnlyAtEnds(second)) return false;
  if (controlOf(first) !== controlOf(second)) return false;
  second.regions.forEach((arm, side) => {
    const { nodes } = first.regions[side];
    const arrival = nodes.pop()!;
    if (params.length > 0) eachNode(arm.nodes, (node) => (node.args = seenFrom(arrival, node.args)));
    if (lastOf(arm).target === second.merge) append(lastOf(arm).args, arrival.args);
    append(nodes, arm.nodes);
    arm.nodes = nodes;
  });
  second.merge.params = second.merge.params.concat(params);
  return true;
}
