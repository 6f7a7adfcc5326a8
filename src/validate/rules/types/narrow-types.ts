// Types that can be stored and converted, but not computed with: 8- and 16-bit numbers without their arithmetic
// capability, and floats that are not IEEE 754.
import { isConstant } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import { opName } from "../../../spec/names.js";
import { takesStorageOnly } from "../../../spec/storage-only.js";
import { isUseKind } from "../../../spec/table.js";
import { arithmeticCapability, storageOnly } from "../../checks/storage-only.js";
import type { Details } from "../../diagnostic.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { Has, type Type } from "../../model/types.js";
import { moduleRule, rule, span, type Rule, type Topic } from "../../notation/rule.js";
import { addCapability } from "../../reporting/failed-checks.js";

function checkStorageOnly(cx: Context): void {
  const isLimitedScalar = (type: Type): boolean => type.scalar === type && !!storageOnly(type, cx);
  if (!cx.types.some(isLimitedScalar)) return;
  const isLimited = ({ type }: Inst): boolean => !type.isPointer && !!storageOnly(type, cx);
  const toCompute = ({ type }: Inst): Details => addCapability(arithmeticCapability(storageOnly(type, cx)));
  for (const inst of cx.insts) {
    if (isConstant(inst.op)) {
      if (isLimited(inst))
        cx.report(inst, `${inst.type} is only for storage here, so it has no constants`, toCompute(inst));
      continue;
    }
    if (takesStorageOnly(inst.op)) continue;
    for (let i = 0; i < inst.count; i++) {
      const def = isUseKind(inst.kind(i)) ? inst.def(i) : cx.noInst;
      if (!isLimited(def) || isConstant(def.op)) continue;
      const message = `${def} is ${def.type}, which can only be stored, copied or converted here, not used by ${opName(inst.op)}`;
      cx.report(inst, message, toCompute(def));
      break;
    }
  }
}

/** A rule that the type which `pick` gives is no float with an encoding, nor a vector or matrix of them. */
const notEncoded = (on: readonly Op[], pick: (inst: Inst) => Type | undefined): Rule =>
  rule("type/encoded-float", on, (inst, cx) => {
    const type = pick(inst);
    if (type?.isEncoded)
      cx.report(inst, `${opName(inst.op)} cannot work on ${type}`, { hint: "convert it with OpFConvert first" });
  });

export const narrowTypeRules: Topic = () => [
  moduleRule("type/storage-only", checkStorageOnly),
  notEncoded(
    [
      ...[Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FMod, Op.FNegate, Op.FmaKHR],
      ...span(Op.VectorTimesScalar, Op.OuterProduct),
      ...span(Op.DPdx, Op.FwidthCoarse),
      ...[Op.AtomicFAddEXT, Op.AtomicFMinEXT, Op.AtomicFMaxEXT, Op.AtomicLoad, Op.AtomicExchange],
      ...span(Op.GroupNonUniformShuffle, Op.GroupNonUniformShuffleDown),
      ...[Op.GroupNonUniformRotateKHR, Op.GroupNonUniformBroadcast, Op.GroupNonUniformBroadcastFirst],
      ...[Op.GroupNonUniformQuadBroadcast, Op.GroupNonUniformQuadSwap],
      ...[Op.GroupNonUniformFAdd, Op.GroupNonUniformFMul, Op.GroupNonUniformFMin],
    ],
    (inst) => inst.type,
  ),
  notEncoded([...span(Op.IsNan, Op.Unordered), ...span(Op.FOrdEqual, Op.FUnordGreaterThanEqual)], (inst) =>
    inst.typeOf(0),
  ),
  notEncoded([Op.GroupNonUniformAllEqual], (inst) => inst.typeOf(1)),
  notEncoded([Op.Dot], ({ type }) => (type.has & (Has.Float8 | Has.Microscaling) ? type : undefined)),
  notEncoded([Op.AtomicStore], (inst) => {
    const type = inst.typeOf(3);
    return type.isVector || type.has & Has.Microscaling ? type : undefined;
  }),
  notEncoded([Op.CooperativeMatrixMulAddNV], (inst) =>
    [inst.type, inst.typeOf(0), inst.typeOf(1), inst.typeOf(2)].find((it) => it.isEncoded),
  ),
];
