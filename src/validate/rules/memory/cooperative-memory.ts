// Cooperative matrices and vectors on their way from and to memory.
import { isConstant } from "../../../spec/classes.js";
import { Capability, ComponentType, CooperativeMatrixLayout, MemoryAccess, Op } from "../../../spec/generated/enums.js";
import { StorageClass, TensorAddressingOperands } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { Part, partOf } from "../../checks/cooperative-shapes.js";
import { checkPointer } from "../../checks/logical-addressing.js";
import { checkCapability } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { Pattern, rule, signature, type Check, type Rule, type Topic } from "../../notation/rule.js";
import { fail, operandName } from "../../reporting/messages.js";
import { afterMemoryOperands, checkMemoryOperands } from "./loads-and-stores.js";

const SHARED = "ptr:Workgroup/StorageBuffer/PhysicalStorageBuffer";
const SHARED_POINTER = /* @__PURE__ */ new Pattern(SHARED);
const NUMBERS = /* @__PURE__ */ new Pattern("num*");
const VIEW = /* @__PURE__ */ new Pattern("TypeTensorViewNV");

const isLoad = (inst: Inst): boolean => inst.id !== 0;

/** Checks the pointer in operand 0, and the memory operands if there are any. */
const checkAccess = (inst: Inst, cx: Context, operand: number): boolean =>
  checkPointer(inst, cx, 0) &&
  (operand >= inst.count ||
    checkMemoryOperands(
      inst,
      operand,
      inst.typeOf(0),
      isLoad(inst) ? MemoryAccess.MakePointerAvailable : MemoryAccess.MakePointerVisible,
    ));

function checkMatrixAccess(inst: Inst, cx: Context): void {
  const layoutAt = isLoad(inst) ? 1 : 2;
  if (cx.isVulkan && !SHARED_POINTER.check(inst, 0, "Pointer-08973")) return;
  if (!checkAccess(inst, cx, layoutAt + 2)) return;
  const layout = inst.def(layoutAt).intValue;
  const byRows = layout === CooperativeMatrixLayout.RowBlockedInterleavedARM;
  const isInterleaved = byRows || layout === CooperativeMatrixLayout.ColumnBlockedInterleavedARM;
  if (isInterleaved && !checkCapability(inst, Capability.CooperativeMatrixLayoutsARM, "an interleaved layout")) return;
  if (inst.count <= layoutAt + 1) {
    if (
      isInterleaved ||
      layout === CooperativeMatrixLayout.RowMajorKHR ||
      layout === CooperativeMatrixLayout.ColumnMajorKHR
    )
      cx.report(inst, `layout ${layout} needs a stride, but there is none`);
    return;
  }
  if (!isInterleaved) return;
  const { op, intValue: stride } = inst.def(layoutAt + 1);
  if (!isConstant(op) || (stride !== undefined && stride !== 1 && stride !== 2 && stride !== 4))
    return cx.report(inst, `an interleaved layout needs a constant stride of 1, 2 or 4, not ${stride ?? opName(op)}`);
  if (stride === undefined) return;
  const matrix = isLoad(inst) ? inst.type : inst.typeOf(1);
  const rows = partOf(matrix, Part.Rows) ?? 0;
  const columns = partOf(matrix, Part.Columns) ?? 0;
  const blockRows = 4 * (byRows ? 1 : stride);
  const blockColumns = (128 / matrix.width) * (byRows ? stride : 1);
  if (rows % blockRows !== 0 || columns % blockColumns !== 0)
    cx.report(inst, `the matrix does not divide into this layout's blocks of ${blockRows} by ${blockColumns}`);
}

function checkTensorAccess(inst: Inst, cx: Context): void {
  if (!SHARED_POINTER.check(inst, 0, "Pointer-08973") || !checkAccess(inst, cx, 3)) return;
  let operand = afterMemoryOperands(inst, 3);
  const mask = inst.word(operand++);
  if (mask & TensorAddressingOperands.TensorView && !VIEW.check(inst, operand++, undefined, "the tensor view")) return;
  const hasScalar = (mask & TensorAddressingOperands.DecodeFunc) !== 0;
  const hasVector = (mask & TensorAddressingOperands.DecodeVectorFunc) !== 0;
  if (!hasScalar && !hasVector) return;
  if (!isLoad(inst)) cx.report(inst, "a store has nothing to decode, so it takes no DecodeFunc or DecodeVectorFunc");
  else if (!hasScalar) cx.report(inst, "DecodeVectorFunc needs a DecodeFunc beside it");
  else if (checkDecoder(inst, inst.def(operand), false) && hasVector) checkDecoder(inst, inst.def(operand + 1), true);
}

function checkDecoder(inst: Inst, decoder: Inst, isVector: boolean): boolean {
  if (decoder.op !== Op.Function)
    return fail(inst, `${isVector ? "DecodeVectorFunc" : "DecodeFunc"} must be a function, but ${decoder} is not`);
  const { element: returned, members } = decoder.typeAt(1);
  const { element } = inst.type;
  const rank = inst.typeOf(2).inst.def(0).intValue;
  const isCoordinate = (type: Type | undefined): boolean =>
    type?.op === Op.TypeArray && (rank === undefined || type.count === 0 || type.count === rank);
  const isGroup = returned.isVector && returned.element === element && [0, 2, 4, 8].includes(returned.count);
  if (isVector ? !isGroup : returned !== element)
    return fail(inst, `${decoder} must return ${isVector ? "a vector of 2, 4 or 8 " : ""}${element}, not ${returned}`);
  if (members[0]?.storageClass !== StorageClass.PhysicalStorageBuffer)
    return fail(inst, `${decoder} must first take a pointer into PhysicalStorageBuffer`);
  if (isCoordinate(members[1]) && isCoordinate(members[2])) return true;
  return fail(inst, `after its pointer, ${decoder} must take two arrays with an element for each dimension`);
}

function checkArrayPointer(inst: Inst, cx: Context, operand: number): boolean {
  if (!checkPointer(inst, cx, operand)) return false;
  const array = inst.typeOf(operand).element;
  if (array.isArray && NUMBERS.matches(array.element, inst)) return true;
  return fail(inst, `${operandName(inst, operand)} must point at an array of numbers or vectors, not at ${array}`);
}

function checkVectorMultiply(inst: Inst, cx: Context): void {
  const hasBias = inst.op === Op.CooperativeVectorMatrixMulAddNV;
  if (!checkArrayPointer(inst, cx, 2) || (hasBias && !checkArrayPointer(inst, cx, 5))) return;
  const { type } = inst;
  const input = inst.typeOf(0);
  const m = inst.def(hasBias ? 8 : 5).intValue;
  const k = inst.def(hasBias ? 9 : 6).intValue;
  const format = inst.def(1).intValue;
  const isUnpacked =
    format !== undefined &&
    format !== ComponentType.SignedInt8PackedNV &&
    format !== ComponentType.UnsignedInt8PackedNV;
  if (type.width !== 32 && (type.width !== 16 || type.scalar.op !== Op.TypeFloat))
    cx.report(inst, `the result must have 32-bit or 16-bit float components, but it is ${type}`);
  else if (m !== undefined && type.count > 0 && type.count !== m)
    cx.report(inst, `M is ${m}, but the result is ${type}`);
  else if (isUnpacked && k !== undefined && input.op === Op.TypeVectorIdEXT && input.count > 0 && input.count !== k)
    cx.report(inst, `K is ${k}, but the input is ${input}`);
}

function checkLength(inst: Inst, cx: Context, op: Op, operand: number): void {
  const expected = op === Op.CooperativeMatrixLengthKHR ? Op.TypeCooperativeMatrixKHR : Op.TypeCooperativeMatrixNV;
  const { type } = inst;
  if (!type.isUint32) cx.report(inst, `a length is u32, not ${type}`);
  else if (inst.def(operand).op !== expected)
    cx.report(inst, `${opName(op)} measures an ${opName(expected)}, not an ${opName(inst.def(operand).op)}`);
}

export const cooperativeMemoryRules: Topic = () => {
  const matrix = (op: Op, result: string, operands: string[], then: Check): Rule =>
    signature("memory/cooperative-matrix", [op], result, operands, then);
  const vector = (op: Op, result: string, operands: string[], then: Check): Rule =>
    signature("memory/cooperative-vector", [op], result, operands, then);
  const [nv, khr, vec] = ["TypeCooperativeMatrixNV", "TypeCooperativeMatrixKHR", "TypeVectorIdEXT"];
  const numbers = "ptr ->num* | TypeUntypedPointerKHR";
  const [offset, fixed] = ["int32/64", "int32 const"];
  const stored = [SHARED, offset, fixed];
  const shape = [fixed, fixed, fixed, "bool const"];
  const lengths = [Op.CooperativeMatrixLengthKHR, Op.CooperativeMatrixLengthNV];
  const vectorAccess: Check = (inst, cx) =>
    checkArrayPointer(inst, cx, 0) && checkAccess(inst, cx, isLoad(inst) ? 2 : 3);
  const accumulates: Check = (inst, cx) => checkArrayPointer(inst, cx, 0);
  return [
    matrix(Op.CooperativeMatrixLoadNV, nv, [`${SHARED} ->num*`, "int", "bool const"], (inst, cx) =>
      checkAccess(inst, cx, 3),
    ),
    matrix(Op.CooperativeMatrixStoreNV, "_", [`${SHARED} ->num*`, nv, "int", "bool const"], (inst, cx) =>
      checkAccess(inst, cx, 4),
    ),
    matrix(Op.CooperativeMatrixLoadKHR, khr, [numbers, "int const", "int"], checkMatrixAccess),
    matrix(Op.CooperativeMatrixStoreKHR, "_", [numbers, khr, "int const", "int"], checkMatrixAccess),
    matrix(Op.CooperativeMatrixLoadTensorNV, khr, ["TypePointer", "R", "TypeTensorLayoutNV"], checkTensorAccess),
    matrix(Op.CooperativeMatrixStoreTensorNV, "_", ["TypePointer", khr, "TypeTensorLayoutNV"], checkTensorAccess),
    rule("memory/cooperative-matrix", lengths, (inst, cx) => checkLength(inst, cx, inst.op, 0)),
    rule("memory/cooperative-matrix", [Op.SpecConstantOp], (inst, cx) => {
      if (lengths.includes(inst.word(0))) checkLength(inst, cx, inst.word(0), 1);
    }),
    vector(Op.CooperativeVectorLoadNV, vec, [SHARED, offset], vectorAccess),
    vector(Op.CooperativeVectorStoreNV, "_", [SHARED, offset, vec], vectorAccess),
    vector(Op.CooperativeVectorReduceSumAccumulateNV, "_", [SHARED, offset, vec], accumulates),
    vector(
      Op.CooperativeVectorOuterProductAccumulateNV,
      "_",
      [SHARED, offset, vec, `${vec} scalar=$2`, "int32", "int32", "int32"],
      accumulates,
    ),
    vector(Op.CooperativeVectorMatrixMulNV, vec, ["_", fixed, ...stored, ...shape], checkVectorMultiply),
    vector(Op.CooperativeVectorMatrixMulAddNV, vec, ["_", fixed, ...stored, ...stored, ...shape], checkVectorMultiply),
  ];
};
