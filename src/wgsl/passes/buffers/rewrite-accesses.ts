// Writes each use of a pointer into a retyped variable anew, through the `Place` that the pointer means.
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { isAccessChain, pointerOf } from "../../../ir/facts/memory.js";
import { asAccessChain, asArrayLength, asAtomicStore, asStore } from "../../../ir/generated/operands.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import { widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { isExtInst } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { AccessCode } from "./access-code.js";
import { isAtomic, readModifyWrite } from "./atomics.js";
import type { Place } from "./place.js";
import { transposedType } from "./stored.js";

/** `places` has the place of each retyped variable, and gains those of the pointers into them. */
export function rewriteAccesses(code: AccessCode, fn: Node, places: Map<Node, Place>): void {
  code.rewrite(fn, (node) => {
    const { op, argCount } = node;
    if (argCount === 0) return true;
    if (isExtInst(op)) return !(onlyDescribes(node) && node.args.some((arg) => places.has(arg)));
    const place = places.get(pointerOf(node));
    if (place !== undefined && (isAccessChain(op) || op === Op.CopyObject)) {
      const part = asAccessChain(node).indexes.reduce((outer, index) => outer.part(index), place);
      places.set(node, part);
      return false;
    }
    const value = place === undefined ? shortcut(code, node) : access(code, node, place);
    if (value === undefined) return true;
    if (value === null) return false;
    if (node.name !== undefined && code.out.at(-1) === value) value.name = node.name;
    node.replacement = value;
    return false;
  });
}

/** The result, `null` if there is none, or nothing if the instruction is refused. */
function access(code: AccessCode, node: Node, place: Place): Node | null | undefined {
  const { op } = node;
  if (isAtomic(op) && widthOf(place.type) !== 32) {
    code.refuse(`WGSL has no atomics of ${widthOf(place.type)} bits`, "use atomics of 32 bits");
    return op === Op.AtomicStore ? null : code.program.undef(typeOf(node));
  }
  if (op === Op.Load || op === Op.AtomicLoad) return place.load();
  if (op === Op.Store || op === Op.AtomicStore) {
    place.store(op === Op.Store ? asStore(node).object : asAtomicStore(node).value);
    return null;
  }
  if (op === Op.ArrayLength) {
    const length = place.part(code.uint(asArrayLength(node).arrayMember)).length();
    if (length) return length;
  }
  const atomic = isAtomic(op) ? place.atomic() : undefined;
  if (atomic) return readModifyWrite(code, node, atomic);
  code.refuse("WGSL cannot use a pointer into this buffer in this way", "only load from it and store to it");
  return undefined;
}

/** What a node gives, found without the composite or the transpose that a load has put together for it. */
function shortcut(code: AccessCode, node: Node): Node | undefined {
  const untransposed = (i: number): Node | undefined =>
    node.arg(i).op === Op.Transpose && code.assembled.has(node.arg(i)) ? resolve(node.arg(i).arg(0)) : undefined;
  switch (node.op) {
    case Op.CompositeExtract:
      return code.assembled.has(node.arg(0)) ? extracted(code, node) : undefined;
    case Op.Transpose:
      return untransposed(0);
    case Op.VectorTimesMatrix: {
      const matrix = untransposed(1);
      return matrix && code.emit(Op.MatrixTimesVector, node.type, [matrix, node.arg(0)]);
    }
    case Op.MatrixTimesVector: {
      const matrix = untransposed(0);
      return matrix && code.emit(Op.VectorTimesMatrix, node.type, [node.arg(1), matrix]);
    }
    case Op.MatrixTimesMatrix: {
      const [left, right] = [untransposed(0), untransposed(1)];
      if (!left || !right) return undefined;
      const product = code.emit(node.op, transposedType(code.program, typeOf(node)), [right, left]);
      return code.assemble(Op.Transpose, typeOf(node), [product]);
    }
    default:
      return undefined;
  }
}

function extracted(code: AccessCode, node: Node): Node {
  let composite = node.arg(0);
  let path = node.literals;
  while (path.length > 0 && code.assembled.has(composite)) {
    if (composite.op === Op.CompositeConstruct) [composite, path] = [composite.arg(path[0]), path.slice(1)];
    else if (path.length === 2) [composite, path] = [composite.arg(0), [path[1], path[0]]];
    else break;
  }
  return path.length === 0 ? composite : code.emit(Op.CompositeExtract, node.type, [composite], path);
}
