// What logical addressing forbids, and finding it in a function.
import { paramsFedBy, passedAt } from "../../ir/facts/jumps.js";
import { storageClassOf } from "../../ir/facts/memory.js";
import { asFunctionCall } from "../../ir/generated/operands.js";
import { appended, bodyOf, EMPTY, IrOp, resolve, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { isBufferAddressType, viewAs } from "../../ir/types.js";
import { eachNode, eachRegion } from "../../ir/walk.js";
import { isAggregateType } from "../../spec/classes.js";
import { AddressingModel, Capability, Op, StorageClass } from "../../spec/generated/enums.js";
import { pointerOf } from "./untyped-pointers.js";

export const hasLogicalAddressing = ({ dialect: { addressingModel } }: Program): boolean =>
  addressingModel !== AddressingModel.Physical32 && addressingModel !== AddressingModel.Physical64;

/** For a program with logical addressing. The untyped pointers of SPV_KHR_untyped_pointers are left as they are. */
export const isLogicalPointer = (type: Node | null): type is Node =>
  type !== null && type.op === Op.TypePointer && !isBufferAddressType(type);

/** Whether any of the types is a struct or array with a logical pointer within it. */
export function anyWrapsPointer(types: readonly Node[]): boolean {
  const wrappers = new Set(types.filter(isAggregate));
  for (const { args } of wrappers) {
    for (const part of args.map(resolve)) {
      if (isLogicalPointer(part)) return true;
      if (isAggregate(part)) wrappers.add(part);
    }
  }
  return false;
}

const isAggregate = ({ op }: Node): boolean => isAggregateType(op);

/** Whether a type is a logical pointer that the module's capabilities do not let vary. */
export function isFixedPointer({ dialect: { capabilities } }: Program, type: Node | null): boolean {
  if (!isLogicalPointer(type)) return false;
  const { storageClass } = viewAs(type, "pointer");
  if (capabilities.has(Capability.VariablePointers))
    return storageClass !== StorageClass.StorageBuffer && storageClass !== StorageClass.Workgroup;
  return storageClass !== StorageClass.StorageBuffer || !capabilities.has(Capability.VariablePointersStorageBuffer);
}

/** The storage classes of the fixed pointers that a call may pass, if they are whole variables or params. */
const PASSABLE: readonly StorageClass[] = [
  StorageClass.Function,
  StorageClass.Private,
  StorageClass.Workgroup,
  StorageClass.AtomicCounter,
  StorageClass.TileImageEXT,
];

function canPass(program: Program, arg: Node): boolean {
  const { op, type } = arg;
  if (!isFixedPointer(program, type) || storageClassOf(arg) === StorageClass.UniformConstant) return true;
  return PASSABLE.includes(storageClassOf(arg)) && (op === Op.Variable || op === Op.FunctionParameter);
}

const MIXED_CHOICE = "the pointers chosen between are not into one variable that has a layout";

/** The type of the first operand, which is the pointer in all the cases that ask. */
const firstType = (node: Node): Node | null => (node.argCount > 0 ? pointerOf(node).type : null);

function problemOf(program: Program, node: Node): string | undefined {
  const { op, type } = node;
  switch (op) {
    case Op.Bitcast:
    case Op.ConvertPtrToU:
    case Op.ConvertUToPtr:
      if (type?.op === Op.TypeUntypedPointerKHR || firstType(node)?.op === Op.TypeUntypedPointerKHR) return;
      if (isLogicalPointer(type) || isLogicalPointer(firstType(node)))
        return "this cast is not between pointers into one variable that has a layout";
      return;
    case Op.PtrAccessChain:
    case Op.InBoundsPtrAccessChain:
      if (op === Op.PtrAccessChain ? isFixedPointer(program, type) : isLogicalPointer(type))
        return "this arithmetic is not on a pointer into one variable that has a layout";
      return;
    case Op.Select:
      return isFixedPointer(program, type) ? MIXED_CHOICE : undefined;
    case Op.PtrEqual:
    case Op.PtrNotEqual:
    case Op.PtrDiff:
      return isFixedPointer(program, firstType(node)) ? "the pointers compared are not into one variable" : undefined;
    case Op.Load:
      return isFixedPointer(program, type) ? "the pointer that is loaded cannot be traced to one variable" : undefined;
    case Op.Store:
      // Every store comes here, so it reads the value by its place.
      return isFixedPointer(program, node.arg(1).type) ? "a pointer cannot be kept in this memory" : undefined;
    case Op.CompositeExtract:
    case Op.CompositeConstruct:
    case Op.CompositeInsert:
      if (isLogicalPointer(type) || isLogicalPointer(firstType(node))) return "a pointer cannot be kept in a composite";
      return;
    case Op.CopyMemorySized:
      if (isLogicalPointer(firstType(node)) && !program.dialect.capabilities.has(Capability.UntypedPointersKHR))
        return "a sized copy needs a small constant number of words";
      return;
    case Op.ReturnValue:
      return isFixedPointer(program, firstType(node))
        ? "a pointer is returned from a function that cannot be inlined"
        : undefined;
    case Op.FunctionCall:
      if (!asFunctionCall(node).arguments.every((arg) => canPass(program, arg)))
        return "such a pointer cannot be passed, and the function cannot be inlined";
  }
  return undefined;
}

/** Reports each node of a function that logical addressing forbids, with why it would still be there after legalizing. */
export function findIllegal(program: Program, fn: Node, report: (node: Node, problem: string) => void): void {
  let hasPointerParams = false;
  // Every node comes here, so it loops over them itself.
  eachRegion(bodyOf(fn), ({ nodes }) => {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      if (node.op >= IrOp.If) {
        const params = paramsFedBy(node);
        for (let p = 0; p < params.length; p++) hasPointerParams ||= isFixedPointer(program, params[p].type);
      } else {
        const problem = problemOf(program, node);
        if (problem !== undefined) report(node, problem);
      }
    }
  });
  if (hasPointerParams) findMixedParams(program, fn, report);
}

function findMixedParams(program: Program, fn: Node, report: (node: Node, problem: string) => void): void {
  // For each fixed pointer, the params that it is passed to.
  const flow = new Map<Node, Node[]>();
  eachNode(bodyOf(fn).nodes, (node) => {
    const params = paramsFedBy(node);
    for (let i = 0; i < params.length; i++) {
      if (!isFixedPointer(program, params[i].type)) continue;
      const value = passedAt(node, i);
      flow.set(value, appended(flow.get(value) ?? [], params[i]));
    }
  });
  // A param that only ever gets one pointer is no phi. So follow each pointer, and report where two meet.
  const sources = new Map<Node, Node>();
  for (const source of flow.keys()) {
    if (source.op === IrOp.Param || source.op === Op.Undef) continue;
    for (let stack = [source], value; (value = stack.pop());) {
      for (const param of flow.get(value) ?? EMPTY) {
        const known = sources.get(param);
        if (known === undefined) {
          sources.set(param, source);
          stack.push(param);
        } else if (known !== source) report(param, MIXED_CHOICE);
      }
    }
  }
}

export function hasIllegal(program: Program, fn: Node): boolean {
  let found = false;
  findIllegal(program, fn, () => (found = true));
  return found;
}
