// Moves what both arms of an `If` compute to before it.
import { isSame } from "../ir/context.js";
import { resolve, type Construct, type Node } from "../ir/nodes.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { isDebugNode } from "./debug.js";
import { Effect, effectsOf } from "./effects.js";
import { isAccessChain, storageClassOf, type Memory } from "./memory.js";

/** How far into each arm twins are looked for. */
const WINDOW = 24;

/** An index into an array of descriptors may be uniform in each arm, and yet not across both. */
function mayPickDescriptor(pointer: Node, memory: Memory): boolean {
  const storageClass = storageClassOf(pointer);
  const isBound =
    storageClass === StorageClass.UniformConstant ||
    storageClass === StorageClass.Uniform ||
    storageClass === StorageClass.StorageBuffer;
  if (!isBound) return false;
  const root = memory.rootOf(pointer);
  return root.op !== Op.Variable || root.type!.args[0].op !== Op.TypeStruct;
}

function canHoist(node: Node, memory: Memory): boolean {
  if (node.op === Op.Load) return !memory.isVolatile(node) && !mayPickDescriptor(node.args[0], memory);
  return isAccessChain(node.op) ? !mayPickDescriptor(node.args[0], memory) : effectsOf(node) === Effect.None;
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
