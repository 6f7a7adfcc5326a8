// Classes of opcodes, and of stages.
import { ExecutionModel, Op } from "./generated/enums.js";
import { OpClass } from "./generated/kinds.js";
import { CLASSES } from "./generated/tables.js";
import { opcodeTable } from "./table.js";

const NO_CLASS = 0xff;

/** Per opcode: its class plus one, once known. */
const codes = /* @__PURE__ */ new Uint8Array(1 << 16);

function findCode(opcode: Op): number {
  const index = opcodeTable().indexOf(opcode);
  return (codes[opcode] = index < 0 ? NO_CLASS : CLASSES.charCodeAt(index) - 96);
}

const codeOf = (opcode: Op): number => (opcode >>> 0 > 0xffff ? NO_CLASS : codes[opcode] || findCode(opcode));

/** The chapter of the specification that has this opcode; nothing if the grammar lacks it. */
export function opClass(opcode: Op): OpClass | undefined {
  const code = codeOf(opcode);
  return code === NO_CLASS ? undefined : code - 1;
}

/** Declares a type. */
export const isType = (opcode: Op): boolean => codeOf(opcode) === OpClass.TypeDeclaration + 1;

/** Constants and specialization constants. */
export const isConstant = (opcode: Op): boolean => codeOf(opcode) === OpClass.ConstantCreation + 1;

/** Of the specification's annotation instructions: decorations and their groups. */
export const isAnnotation = (opcode: Op): boolean => opClass(opcode) === OpClass.Annotation;

/** Of the specification's debug instructions, such as `OpName`. Those of extended sets do not count. */
export const isDebug = (opcode: Op): boolean => opClass(opcode) === OpClass.Debug;

/** Of the specification's control-flow instructions, which include labels, phis and merges. */
export const isControlFlow = (opcode: Op): boolean => opClass(opcode) === OpClass.ControlFlow;

/** `OpLine` or `OpNoLine`. */
export const isLine = (opcode: Op): boolean => opcode === Op.Line || opcode === Op.NoLine;

/** Declares a variable, typed or untyped. */
export const isVariable = (opcode: Op): boolean => opcode === Op.Variable || opcode === Op.UntypedVariableKHR;

/** `OpAccessChain` or its in-bounds twin: a typed chain that stays within what its base points to. */
export const isAccessChain = (op: number): boolean => op === Op.AccessChain || op === Op.InBoundsAccessChain;

/** A typed access chain whose first index steps over whole objects. */
export const isPointerChain = (op: number): boolean => op === Op.PtrAccessChain || op === Op.InBoundsPtrAccessChain;

/** Where the indexes start among the operands of any kind of access chain, after any element; 0 for another instruction. */
export function firstIndexOf(op: number): number {
  if (isAccessChain(op)) return 1;
  if (isPointerChain(op) || op === Op.UntypedAccessChainKHR || op === Op.UntypedInBoundsAccessChainKHR) return 2;
  return op === Op.UntypedPtrAccessChainKHR || op === Op.UntypedInBoundsPtrAccessChainKHR ? 3 : 0;
}

/** An access chain that names the type to index into, and then its base. */
export const isUntypedChain = (op: number): boolean => op >= Op.UntypedAccessChainKHR && firstIndexOf(op) > 0;

/** Makes a pointer whose target is fixed by its operands, and so needs no variable pointers. */
export function makesFixedPointer(opcode: Op): boolean {
  switch (opcode) {
    case Op.Variable:
    case Op.AccessChain:
    case Op.FunctionParameter:
    case Op.InBoundsAccessChain:
    case Op.CopyObject:
    case Op.ImageTexelPointer:
    case Op.UntypedVariableKHR:
    case Op.UntypedAccessChainKHR:
    case Op.UntypedInBoundsAccessChainKHR:
    case Op.UntypedImageTexelPointerEXT:
    case Op.BufferPointerEXT:
    case Op.RawAccessChainNV:
    case Op.AllocateNodePayloadsAMDX:
      return true;
    default:
      return false;
  }
}

/** An instruction of an extended set. */
export const isExtInst = (opcode: Op): boolean => opcode === Op.ExtInst || opcode === Op.ExtInstWithForwardRefsKHR;

/** `OpReturn` or `OpReturnValue`. */
export const isReturn = (opcode: Op): boolean => opcode === Op.Return || opcode === Op.ReturnValue;

/** `OpBranch`, `OpBranchConditional` or `OpSwitch`. */
export const isBranch = (opcode: Op): boolean =>
  opcode === Op.Branch || opcode === Op.BranchConditional || opcode === Op.Switch;

/** Ends a block and reaches neither another block nor the caller. */
export function isAbort(opcode: Op): boolean {
  switch (opcode) {
    case Op.Kill:
    case Op.Unreachable:
    case Op.TerminateInvocation:
    case Op.TerminateRayKHR:
    case Op.IgnoreIntersectionKHR:
    case Op.EmitMeshTasksEXT:
    case Op.AbortKHR:
      return true;
    default:
      return false;
  }
}

// Most opcodes are below `OpBranch`, so that is tested first.
/** Ends a block: a branch, a return or an abort. */
export const isTerminator = (opcode: Op): boolean =>
  opcode >= Op.Branch && (isBranch(opcode) || isReturn(opcode) || isAbort(opcode));

/** Declares a specialization constant, or one computed from some. */
export function isSpecConstant(opcode: Op): boolean {
  switch (opcode) {
    case Op.SpecConstantTrue:
    case Op.SpecConstantFalse:
    case Op.SpecConstant:
    case Op.SpecConstantComposite:
    case Op.SpecConstantOp:
    case Op.SpecConstantCompositeReplicateEXT:
    case Op.SpecConstantCompositeContinuedINTEL:
    case Op.SpecConstantDataKHR:
    case Op.SpecConstantStringAMDX:
    case Op.SpecConstantTargetINTEL:
    case Op.SpecConstantArchitectureINTEL:
    case Op.SpecConstantCapabilitiesINTEL:
      return true;
    default:
      return false;
  }
}

/** Whether a shader stage is dispatched in workgroups of a size that it declares. */
export const hasLocalSize = (model: ExecutionModel): boolean =>
  model === ExecutionModel.GLCompute ||
  model === ExecutionModel.TaskNV ||
  model === ExecutionModel.MeshNV ||
  model === ExecutionModel.TaskEXT ||
  model === ExecutionModel.MeshEXT;

/** Declares an integer or float type. */
export const isNumericalType = (opcode: Op): boolean => opcode === Op.TypeInt || opcode === Op.TypeFloat;

/** Declares a bool, integer or float type. */
export const isScalarType = (opcode: Op): boolean => opcode === Op.TypeBool || isNumericalType(opcode);

/** Declares a struct or array type. */
export const isAggregateType = (opcode: Op): boolean =>
  opcode === Op.TypeStruct || opcode === Op.TypeArray || opcode === Op.TypeRuntimeArray;

/** Declares an aggregate, vector or matrix type; cooperative ones count. */
export function isCompositeType(opcode: Op): boolean {
  switch (opcode) {
    case Op.TypeVector:
    case Op.TypeVectorIdEXT:
    case Op.TypeMatrix:
    case Op.TypeCooperativeMatrixKHR:
    case Op.TypeCooperativeMatrixNV:
      return true;
    default:
      return isAggregateType(opcode);
  }
}
