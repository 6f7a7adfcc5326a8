// Operations across a group of invocations, uniform or not.
import { AddressingModel, GroupOperation, Op, StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName, opName } from "../../../spec/names.js";
import { checkExecutionScope } from "../../checks/scopes.js";
import type { Inst } from "../../model/instructions.js";
import { Pattern, signature, type Check, type Rule, type Topic } from "../../notation/rule.js";
import { fail } from "../../reporting/messages.js";

const PLAIN = "num* | bool*";
const BALLOT = "uintx4";

const operationOf = (inst: Inst): GroupOperation => inst.word(1);

const operationName = (inst: Inst): string =>
  `${opName(inst.op)} with ${enumName(OperandKind.GroupOperation, operationOf(inst))}`;

function nonUniform(): Rule[] {
  const constant = new Pattern("uint const");
  const partition = new Pattern("intx4");
  const scoped = (on: Op[], result: string, operands: string[], then?: Check): Rule =>
    signature("group/non-uniform", on, result, ["_", ...operands], (inst, cx) => {
      if (checkExecutionScope(inst, cx, 0)) then?.(inst, cx);
    });
  const reduction = (on: Op[], result: string): Rule =>
    scoped(on, result, ["_", "R"], (inst) => {
      const operation = operationOf(inst);
      const isPartitioned =
        operation >= GroupOperation.PartitionedReduceEXT && operation <= GroupOperation.PartitionedExclusiveScanEXT;
      if (inst.count > 3) (isPartitioned ? partition : constant).check(inst, 3);
      else if (isPartitioned || operation === GroupOperation.ClusteredReduce)
        fail(inst, `${operationName(inst)} lacks its last operand, the ${isPartitioned ? "ballot" : "cluster size"}`);
    });
  // prettier-ignore
  const shuffles = [
    Op.GroupNonUniformBroadcastFirst, Op.GroupNonUniformShuffle, Op.GroupNonUniformShuffleXor,
    Op.GroupNonUniformShuffleUp, Op.GroupNonUniformShuffleDown,
  ];
  // prettier-ignore
  const integers = [
    Op.GroupNonUniformIAdd, Op.GroupNonUniformIMul, Op.GroupNonUniformSMin, Op.GroupNonUniformSMax,
    Op.GroupNonUniformBitwiseAnd, Op.GroupNonUniformBitwiseOr, Op.GroupNonUniformBitwiseXor,
  ];
  const floats = [Op.GroupNonUniformFAdd, Op.GroupNonUniformFMul, Op.GroupNonUniformFMin, Op.GroupNonUniformFMax];
  return [
    scoped([Op.GroupNonUniformElect, Op.GroupNonUniformAll, Op.GroupNonUniformAny], "bool", ["bool"]),
    scoped([Op.GroupNonUniformAllEqual], "bool", [PLAIN]),
    scoped(shuffles, PLAIN, ["R", "uint"]),
    scoped([Op.GroupNonUniformQuadSwap], PLAIN, ["R", "uint const"]),
    scoped([Op.GroupNonUniformBroadcast, Op.GroupNonUniformQuadBroadcast], PLAIN, ["R", "uint"], (inst, cx) => {
      if (cx.minor < 5) constant.check(inst, 2, undefined, "before SPIR-V 1.5, the invocation to broadcast from");
    }),
    scoped([Op.GroupNonUniformBallot], BALLOT, ["bool"]),
    scoped([Op.GroupNonUniformInverseBallot, Op.GroupNonUniformBallotBitExtract], "bool", [BALLOT, "uint"]),
    scoped([Op.GroupNonUniformBallotFindLSB, Op.GroupNonUniformBallotFindMSB], "uint", [BALLOT]),
    scoped([Op.GroupNonUniformBallotBitCount], "uint", ["_", BALLOT], (inst, cx) => {
      if (cx.isVulkan && operationOf(inst) > GroupOperation.ExclusiveScan) {
        const message = `Vulkan has no ${operationName(inst)}, only Reduce, InclusiveScan and ExclusiveScan`;
        fail(inst, message, { vuid: "OpGroupNonUniformBallotBitCount-04685" });
      }
    }),
    reduction(integers, "int*"),
    reduction(floats, "float*"),
    reduction([Op.GroupNonUniformUMin, Op.GroupNonUniformUMax], "uint*"),
    reduction([Op.GroupNonUniformLogicalAnd, Op.GroupNonUniformLogicalOr, Op.GroupNonUniformLogicalXor], "bool*"),
    scoped([Op.GroupNonUniformRotateKHR], PLAIN, ["R", "uint", "uint const"], (inst) => {
      const size = inst.def(3).intValue;
      if (size !== undefined && size !== 2 ** Math.round(Math.log2(size || 1)))
        fail(inst, `the cluster size of ${opName(inst.op)} must be a power of two, but it is ${size}`);
    }),
  ];
}

function uniform(): Rule[] {
  const code = "group/operands";
  const [size32, size64] = [new Pattern("int32"), new Pattern("int64")];
  const fromGlobal = new Pattern("ptr:CrossWorkgroup element=$1.element");
  const fromLocal = new Pattern("ptr:Workgroup element=$1.element");
  const copy = ["_", "ptr:Workgroup/CrossWorkgroup ->num*", "_", "_", "_", "TypeEvent"];
  return [
    signature(code, [Op.GroupAny, Op.GroupAll], "bool", ["_", "bool"]),
    signature(code, [Op.GroupBroadcast], PLAIN, ["_", "R"]),
    signature(code, [Op.GroupFAdd, Op.GroupFMin, Op.GroupFMax], "float*", ["_", "_", "R"]),
    signature(code, [Op.GroupIAdd, Op.GroupUMin, Op.GroupSMin, Op.GroupUMax, Op.GroupSMax], "int*", ["_", "_", "R"]),
    signature(code, [Op.GroupWaitEvents], "_", ["_", "int32", "ptr ->TypeEvent"]),
    signature(code, [Op.GroupAsyncCopy], "TypeEvent", copy, (inst, cx) => {
      const source = inst.typeOf(1).storageClass === StorageClass.Workgroup ? fromGlobal : fromLocal;
      const size = cx.addressingModel === AddressingModel.Physical64 ? size64 : size32;
      if (source.check(inst, 2) && size.check(inst, 3)) size.check(inst, 4);
    }),
  ];
}

export const groupRules: Topic = () => [...nonUniform(), ...uniform()];
