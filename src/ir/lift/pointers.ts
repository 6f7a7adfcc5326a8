// Passes can bring to light that a logical pointer is undefined, or that its index is negative, as in a guarded `a[i - 1]`
// that is unrolled. A module may not say so outright, even in code that never runs. These say the same in a way that it may.
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { constant, constantValue } from "../constants.js";
import { firstIndexOf } from "../facts/memory.js";
import { bodyOf, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { rewriteNodes } from "../walk.js";

const isLogical = ({ type }: Node): boolean => resolve(type!).literals[0] !== StorageClass.PhysicalStorageBuffer;

/** Gives an index as an unsigned constant of the same bits. */
function unsignIndexes(program: Program, chain: Node, first: number): void {
  for (let i = first; i < chain.argCount; i++) {
    const index = resolve(chain.arg(i));
    if (index.op !== Op.Constant || index.literals[index.literals.length - 1] >>> 31 === 0) continue;
    const { op, literals } = resolve(index.type!);
    if (op !== Op.TypeInt || !isLogical(chain)) continue;
    const value = constantValue(index) as number | bigint;
    if (value < 0) chain.args[i] = constant(program, program.intType(literals[0]), value);
  }
}

/** Mends the pointers in a function of a shader. */
export function mendPointers(program: Program, fn: Node): void {
  rewriteNodes(bodyOf(fn), (node) => {
    const first = firstIndexOf(node.op);
    if (first > 0) unsignIndexes(program, node, first);
    if (node.op !== Op.Load && node.op !== Op.Store) return;
    // Every load and store comes here, so it reads the pointer by its place.
    const pointer = resolve(node.arg(0));
    if (pointer.op !== Op.Undef || !isLogical(pointer)) return;
    return [(node.args[0] = program.node(Op.CopyObject, pointer.type, [pointer])), node];
  });
}
