// Moves code into and out of the arms of an `If`.
import { isSame } from "../../../ir/context.js";
import { indexesArray } from "../../../ir/facts/composite-indices.js";
import { isDebugNode } from "../../../ir/facts/debug-info.js";
import { Effect, effectsOf, plainEffectsOf } from "../../../ir/facts/effects.js";
import { canBypass, controlOf, lastOf, seenFrom, type AllJumps } from "../../../ir/facts/jumps.js";
import { isAccessChain, isBufferClass, storageClassOf, type Memory } from "../../../ir/facts/memory.js";
import { Forbids, forbids } from "../../../ir/facts/restrictions.js";
import { append, resolve, type Construct, type Node, type Region } from "../../../ir/nodes.js";
import { pointeeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";

/** How far into each arm twins are looked for. */
const WINDOW = 24;

/** A longer row of access chains is not looked through. */
const MAX_CHAINS = 8;

function mayIndexArray(pointer: Node): boolean {
  for (let steps = 0; (pointer = resolve(pointer)).op !== Op.Variable; pointer = pointer.args[0], steps++) {
    if (!isAccessChain(pointer.op) || steps === MAX_CHAINS) return true;
    const [base, ...indices] = pointer.args;
    const type = pointeeOf(typeOf(base));
    if (type === undefined || indexesArray(type, indices)) return true;
  }
  return false;
}

/** An index into an array of descriptors or of push constants may be uniform in each arm, and yet not across both. */
function mayNeedUniformIndex(pointer: Node, memory: Memory): boolean {
  const storageClass = storageClassOf(pointer);
  if (storageClass === StorageClass.PushConstant) return mayIndexArray(pointer);
  if (storageClass !== StorageClass.UniformConstant && !isBufferClass(storageClass)) return false;
  const root = memory.rootOf(pointer);
  return root.op !== Op.Variable || root.type!.args[0].op !== Op.TypeStruct;
}

function canHoist(node: Node, memory: Memory): boolean {
  if (forbids(node, Forbids.Moving)) return false;
  if (node.op === Op.Load) return !memory.isVolatile(node) && !mayNeedUniformIndex(node.args[0], memory);
  return isAccessChain(node.op) ? !mayNeedUniformIndex(node.args[0], memory) : plainEffectsOf(node) === Effect.None;
}

/** The end of the leading nodes that certainly run, and before anything is written. */
function quietEnd(nodes: readonly Node[]): number {
  let end = 0;
  for (let seen = 0; seen < WINDOW && end < nodes.length - 1; end++) {
    if (!(effectsOf(nodes[end]) & Effect.Writes)) seen++;
    else if (!isDebugNode(nodes[end])) break;
  }
  return end;
}

/** Pushes the twins to `out`, and returns how many there were. */
export function hoistTwins({ regions: [first, second] }: Construct, out: Node[], memory: () => Memory): number {
  if (first.nodes.length === 1 || second.nodes.length === 1) return 0;
  const before = out.length;
  let firstEnd = quietEnd(first.nodes);
  let secondEnd = quietEnd(second.nodes);
  for (let i = 0; i < firstEnd; i++) {
    const node = first.nodes[i];
    let j = 0;
    // Args that both arms can see come from outside them.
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

function substitute({ nodes }: Region, arrival: Node): void {
  for (const node of nodes) {
    node.args = seenFrom(arrival, node.args);
    for (const region of node.control?.regions ?? []) substitute(region, arrival);
  }
}

/** If `first`, which stands just before `second`, has the same condition: moves its arms to the start of `second`'s. */
export function fuseIfs(jumps: AllJumps, first: Construct, second: Construct): boolean {
  const { params } = first.merge;
  if (!jumps.isDiamond(first) || resolve(first.node.args[0]) !== resolve(second.node.args[0])) return false;
  if (params.length > MAX_CARRIED || !canBypass(first.merge) || !jumps.leavesOnlyAtEnds(second)) return false;
  if (controlOf(first) !== controlOf(second)) return false;
  second.regions.forEach((arm, side) => {
    const { nodes } = first.regions[side];
    const arrival = nodes.pop()!;
    if (params.length > 0) substitute(arm, arrival);
    if (lastOf(arm).target === second.merge) append(lastOf(arm).args, arrival.args);
    append(nodes, arm.nodes);
    arm.nodes = nodes;
  });
  second.merge.params = second.merge.params.concat(params);
  return true;
}
