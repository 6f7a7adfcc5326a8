// Making composites, taking them apart, and copying them.
import { MAX_INDEXES } from "../../../limits.js";
import { isSpecConstant } from "../../../spec/classes.js";
import { Capability, Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { checkNotStorageOnly } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { logicalTypes, type Type } from "../../model/types.js";
import { checkTypeOf, reportOperand, rule, signature, withSpecConstantOps, type Topic } from "../../notation/rule.js";

const UNDEFINED_COMPONENT = 0xffffffff;

/** How many parts an index can choose from: 0 if the type is no composite, and `Infinity` if that is not fixed. */
function sizeOf(type: Type): number {
  switch (type.op) {
    case Op.TypeVector:
    case Op.TypeMatrix:
      return type.count;
    case Op.TypeStruct:
      return type.members.length;
    case Op.TypeArray:
      return type.count || Infinity;
    case Op.TypeRuntimeArray:
    case Op.TypeNodePayloadArrayAMDX:
    case Op.TypeVectorIdEXT:
    case Op.TypeCooperativeMatrixKHR:
    case Op.TypeCooperativeMatrixNV:
      return Infinity;
    default:
      return 0;
  }
}

const partAt = (type: Type, index: number): Type => (type.op === Op.TypeStruct ? type.members[index] : type.element);

/** The part of operand `composite` that the indexes after it choose, or `null` once that is reported. */
function indexedPart(inst: Inst, cx: Context, composite: number): Type | null {
  const indexes = inst.count - composite - 1;
  if (indexes < 1 || indexes > MAX_INDEXES) {
    cx.report(inst, `${opName(inst.op)} takes 1 to ${MAX_INDEXES} indexes, but has ${indexes}`);
    return null;
  }
  let type = inst.typeOf(composite);
  for (let i = composite + 1; i < inst.count; i++) {
    const index = inst.word(i);
    const size = sizeOf(type);
    if (index >= size) {
      cx.report(inst, `index ${index} is outside ${type}, which has ${size || "no"} parts`);
      return null;
    }
    type = partAt(type, index);
  }
  return type;
}

function checkExtract(inst: Inst, cx: Context): void {
  const part = indexedPart(inst, cx, 0);
  if (part === inst.type) checkResult(inst);
  else if (part !== null) reportOperand(inst, -1, `${part}, which its indexes choose`);
}

function checkInsert(inst: Inst, cx: Context): void {
  const part = checkTypeOf(inst, 1, inst.type) ? indexedPart(inst, cx, 1) : null;
  if (part !== null && checkTypeOf(inst, 0, part)) checkResult(inst);
}

function checkResult(inst: Inst): void {
  checkNotStorageOnly(inst, inst.type);
}

function reportConstituent(inst: Inst, index: number, expected: string): void {
  reportOperand(inst, index, expected, `constituent ${index} of ${inst.type}`);
}

function checkConstructVector(inst: Inst, cx: Context): void {
  const { type, count } = inst;
  let components = 0;
  for (let i = 0; i < count; i++) {
    const part = inst.typeOf(i);
    if (part === type.element) components++;
    else if (part.op === Op.TypeVector && part.element === type.element) components += part.count;
    else return reportConstituent(inst, i, `${type.element} or a vector of it`);
  }
  if (type.count !== 0 && components !== type.count)
    cx.report(inst, `${type} has ${type.count} components, but the constituents give ${components}`);
  else if (count < 2 && type.op === Op.TypeVector && !cx.has(Capability.LongVectorEXT))
    cx.report(inst, `a vector is made of at least 2 constituents, but this one has ${count}`);
  else checkResult(inst);
}

const isFixedComposite = (type: Type): boolean =>
  type.op === Op.TypeStruct || type.op === Op.TypeMatrix || type.op === Op.TypeArray || type.isCooperativeMatrix;

function checkConstruct(inst: Inst, cx: Context): void {
  const { type, count } = inst;
  if (type.isVector) return checkConstructVector(inst, cx);
  if (!isFixedComposite(type)) return void reportOperand(inst, -1, "a composite");
  if (type.op === Op.TypeArray && isSpecConstant(type.inst.def(1).op)) return checkResult(inst);
  const size = type.isCooperativeMatrix ? 1 : sizeOf(type);
  if (count !== size) return cx.report(inst, `${type} takes ${size} constituents, but has ${count}`);
  for (let i = 0; i < count; i++) {
    if (inst.typeOf(i) !== partAt(type, i)) return reportConstituent(inst, i, partAt(type, i).toString());
  }
  checkResult(inst);
}

/** For each struct, a member whose type is not that of the first, or else the first. */
const oddMembers = (cx: Context): Map<Type, Type | undefined> =>
  new Map(cx.types.map((type) => [type, type.members.find((it) => it !== type.members[0]) ?? type.members[0]]));

function checkReplicate(inst: Inst, cx: Context): void {
  const { type } = inst;

  if (!type.isVector && !isFixedComposite(type) && !type.isShapedTensor)
    return void reportOperand(inst, -1, "a composite of a known shape");
  const parts = type.op === Op.TypeStruct ? [type.members[0], cx.memo(oddMembers).get(type)] : [type.element];
  if (parts.every((part) => part === undefined || checkTypeOf(inst, 0, part))) checkResult(inst);
}

function checkShuffle(inst: Inst, cx: Context): void {
  const { type, count } = inst;
  if (!type.isVector) return void reportOperand(inst, -1, "a vector");
  if (type.count !== 0 && type.count !== count - 2)
    return cx.report(inst, `${type} has ${type.count} components, but the shuffle chooses ${count - 2}`);
  let available = 0;
  for (let i = 0; i < 2; i++) {
    const source = inst.typeOf(i);
    if (!source.isVector || source.element !== type.element)
      return void reportOperand(inst, i, `a vector of ${type.element}`);
    available += source.count || Infinity;
  }
  for (let i = 2; i < count; i++) {
    const index = inst.word(i);
    if (index >= available && index !== UNDEFINED_COMPONENT)
      return cx.report(inst, `component ${index} is outside the ${available} that the two vectors have`);
  }
  checkResult(inst);
}

function checkCopyLogical(inst: Inst, cx: Context): void {
  const { type } = inst;
  const logical = cx.memo(logicalTypes);
  if (inst.typeOf(0) === type)
    cx.report(inst, `OpCopyLogical must change the type, but copies ${type} to itself`, { hint: "use OpCopyObject" });
  else if (!logical.has(type) || logical.get(type) !== logical.get(inst.typeOf(0)))
    reportOperand(inst, 0, `an array or struct with the same parts as ${type}`);
  else checkResult(inst);
}

export const compositeRules: Topic = () => [
  ...withSpecConstantOps([
    rule("composite/extract", [Op.CompositeExtract], checkExtract),
    rule("composite/insert", [Op.CompositeInsert], checkInsert),
    rule("composite/shuffle", [Op.VectorShuffle], checkShuffle),
  ]),
  rule("composite/construct", [Op.CompositeConstruct], checkConstruct),
  rule("composite/construct", [Op.CompositeConstructReplicateEXT], checkReplicate),
  signature(
    "composite/extract",
    [Op.VectorExtractDynamic],
    "num | bool",
    ["numx scalar=R | boolx scalar=R", "int"],
    checkResult,
  ),
  signature(
    "composite/insert",
    [Op.VectorInsertDynamic],
    "TypeVector | TypeVectorIdEXT",
    ["R", "R.element", "int"],
    checkResult,
  ),
  signature("composite/transpose", [Op.Transpose], "floatM", ["floatM scalar=R count=R.element"], (inst) => {
    if (inst.typeOf(0).element.count === inst.type.count) checkResult(inst);
    else reportOperand(inst, 0, `a matrix of ${inst.type.count} rows`);
  }),
  signature("composite/copy", [Op.CopyObject], "_", ["R"], (inst) => {
    if (inst.type.op === Op.TypeVoid) reportOperand(inst, -1, "the type of an object");
  }),
  rule("composite/copy", [Op.CopyLogical], checkCopyLogical),
];
