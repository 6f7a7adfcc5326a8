// Every load, store and atomic instruction on memory that invocations share, with the part that it reaches.
import { indexedType, partIndex } from "../../../ir/facts/composite-indices.js";
import { baseOf, isAccessChain, pointerOf } from "../../../ir/facts/memory.js";
import { asAccessChain } from "../../../ir/generated/operands.js";
import { bodyOf, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { eachNode } from "../../../ir/walk.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Memory } from "./aliases.js";
import { AtomicParts } from "./atomic-parts.js";
import { isAtomic, signednessOf } from "./atomics.js";

/** Where a pointer leads. */
export interface Target {
  readonly variable: Node;
  readonly type: Node;
  /** For each index, the key in `AtomicParts.parts`. */
  readonly path: readonly number[];
  /** Equal for pointers to the same address, if their indexes are constants. */
  readonly address: string | undefined;
}

export interface Access extends Target {
  readonly node: Node;
}

/** The accesses to each of the variables. */
export function findAccesses({ functions }: Program, memories: readonly Memory[]): Map<Node, Access[]> {
  const accesses = new Map<Node, Access[]>();
  const targets = new Map<Node, Target>();
  for (const { variable, type } of memories) {
    accesses.set(variable, []);
    targets.set(variable, { variable, type, path: [], address: `${variable.index}` });
  }
  for (const fn of functions) {
    eachNode(bodyOf(fn).nodes, (node) => {
      const { op } = node;
      if (op === Op.Load || op === Op.Store || isAtomic(op)) {
        const target = targets.get(pointerOf(node));
        if (target) accesses.get(target.variable)!.push({ ...target, node });
      } else if (isAccessChain(op) || op === Op.CopyObject) {
        const base = targets.get(baseOf(node));
        if (base) targets.set(node, follow(base, asAccessChain(node).indexes));
      }
    });
  }
  return accesses;
}

function follow(base: Target, indexes: readonly Node[]): Target {
  let { type, address } = base;
  const path = [...base.path];
  for (const index of indexes) {
    const part = partIndex(type, index);
    path.push(type.op === Op.TypeStruct ? part : 0);
    address = part < 0 ? undefined : address && `${address} ${part}`;
    type = indexedType(type, index);
  }
  return { variable: base.variable, type, path, address };
}

export const reads = ({ node: { op } }: Access): boolean => op !== Op.Store && op !== Op.AtomicStore;

export const writes = ({ node: { op } }: Access): boolean => op !== Op.Load && op !== Op.AtomicLoad;

/** What of a variable must be atomic; nothing if no access is. */
export function atomicPartsOf(accesses: readonly Access[]): AtomicParts | undefined {
  let root: AtomicParts | undefined;
  for (const { node, path } of accesses) {
    if (!isAtomic(node.op)) continue;
    let at = (root ??= new AtomicParts(`${node.index}`));
    for (const [depth, key] of path.entries()) {
      if (!at.parts.has(key)) at.parts.set(key, new AtomicParts(`${node.index}.${depth}`));
      at = at.parts.get(key)!;
    }
    at.isSigned ??= signednessOf(node.op);
  }
  return root;
}
