// What logical addressing forbids.
import { paramsFedBy } from "../../ir/facts/jumps.js";
import { bodyOf, EMPTY, IrOp, resolve, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { eachNode } from "../../ir/walk.js";
import { AddressingModel, Capability, Op, StorageClass } from "../../spec/generated/enums.js";
import { isArray } from "./memory-types.js";

export const isLogical = ({ dialect: { addressingModel } }: Program): boolean =>
  addressingModel !== AddressingModel.Physical32 && addressingModel !== AddressingModel.Physical64;

export const isLogicalPointer = (type: Node | null): type is Node =>
  type !== null && type.op === Op.TypePointer && type.literals[0] !== StorageClass.PhysicalStorageBuffer;

/** Whether any of the types is a struct or array with a logical pointer within it. */
export function wrapPointer(types: readonly Node[]): boolean {
  const wrappers = new Set(types.filter(isAggregate));
  for (const { args } of wrappers) {
    for (const part of args.map(resolve)) {
      if (isLogicalPointer(part)) return true;
      if (isAggregate(part)) wrappers.add(part);
    }
  }
  return false;
}

const isAggregate = (type: Node): boolean => type.op === Op.TypeStruct || isArray(type);

/** Whether a type is a logical pointer that the module's capabilities do not let vary. */
export function isFixed({ dialect: { capabilities } }: Program, type: Node | null): boolean {
  if (!isLogicalPointer(type)) return false;
  const storageClass: StorageClass = type.literals[0];
  if (capabilities.has(Capability.VariablePointers))
    return storageClass !== StorageClass.StorageBuffer && storageClass !== StorageClass.Workgroup;
  return storageClass !== StorageClass.StorageBuffer || !capabilities.has(Capability.VariablePointersStorageBuffer);
}

const PASSABLE: readonly StorageClass[] = [
  StorageClass.Function,
  StorageClass.Private,
  StorageClass.Workgroup,
  StorageClass.AtomicCounter,
  StorageClass.TileImageEXT,
];

function canPass(program: Program, { op, type }: Node): boolean {
  if (!isFixed(program, type) || type!.literals[0] === StorageClass.UniformConstant) return true;
  return PASSABLE.includes(type!.literals[0]) && (op === Op.Variable || op === Op.FunctionParameter);
}

const canPassAll = (program: Program, call: Node): boolean =>
  call.args.every((arg, i) => i === 0 || canPass(program, resolve(arg)));

const MIXED_CHOICE = "the pointers chosen between are not into one variable that has a layout";

function problemOf(program: Program, node: Node): string | undefined {
  const { op, type } = node;
  const first = node.argCount > 0 ? resolve(node.arg(0)).type : null;
  switch (op) {
    case Op.Bitcast:
    case Op.ConvertPtrToU:
    case Op.ConvertUToPtr:
      if (type?.op === Op.TypeUntypedPointerKHR || first?.op === Op.TypeUntypedPointerKHR) return;
      if (isLogicalPointer(type) || isLogicalPointer(first))
        return "this cast is not between pointers into one variable that has a layout";
      return;
    case Op.PtrAccessChain:
    case Op.InBoundsPtrAccessChain:
      if (op === Op.PtrAccessChain ? isFixed(program, type) : isLogicalPointer(type))
        return "this arithmetic is not on a pointer into one variable that has a layout";
      return;
    case Op.Select:
      return isFixed(program, type) ? MIXED_CHOICE : undefined;
    case Op.PtrEqual:
    case Op.PtrNotEqual:
    case Op.PtrDiff:
      return isFixed(program, first) ? "the pointers compared are not into one variable" : undefined;
    case Op.Load:
      return isFixed(program, type) ? "the pointer that is loaded cannot be traced to one variable" : undefined;
    case Op.Store:
      return isFixed(program, resolve(node.arg(1)).type) ? "a pointer cannot be kept in this memory" : undefined;
    case Op.CompositeExtract:
    case Op.CompositeConstruct:
    case Op.CompositeInsert:
      if (isLogicalPointer(type) || isLogicalPointer(first)) return "a pointer cannot be kept in a composite";
      return;
    case Op.CopyMemorySized:
      if (isLogicalPointer(first) && !program.dialect.capabilities.has(Capability.UntypedPointersKHR))
        return "a sized copy needs a small constant number of words";
      return;
    case Op.ReturnValue:
      return isFixed(program, first) ? "a pointer is returned from a function that cannot be inlined" : undefined;
    case Op.FunctionCall:
      if (!canPassAll(program, node)) return "such a pointer cannot be passed, and the function cannot be inlined";
  }
  return undefined;
}

/** Reports each node of a function that logical addressing forbids, with why it would still be there after legalizing. */
export function findIllegal(program: Program, fn: Node, report: (node: Node, problem: string) => void): void {
  let flow: Map<Node, Node[]> | undefined;
  eachNode(bodyOf(fn).nodes, (node) => {
    const problem = problemOf(program, node);
    if (problem !== undefined) report(node, problem);
    const params = paramsFedBy(node);
    for (let i = 0; i < params.length; i++) {
      if (!isFixed(program, params[i].type)) continue;
      const value = resolve(node.args[node.args.length - params.length + i]);
      flow ??= new Map();
      (flow.get(value) ?? flow.set(value, []).get(value)!).push(params[i]);
    }
  });
  if (!flow) return;
  // A param that only hands one pointer on is no phi.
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
