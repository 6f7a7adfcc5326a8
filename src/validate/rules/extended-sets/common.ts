// What holds for every instruction of an extended set, and NonSemantic.DebugPrintf, which has only one.
import { Op } from "../../../spec/generated/enums.js";
import { isUseKind } from "../../../spec/table.js";
import { checkRole, commonRoles } from "../../notation/operand-definitions.js";
import { extOps, FIRST_ARG, Pattern, rule, type Check, type Topic } from "../../notation/rule.js";
import { fail, operandName } from "../../reporting/messages.js";

const checkEncodings: Check = (inst, cx) => {
  for (let i = FIRST_ARG - 1; i < inst.count; i++) {
    const isResult = i < FIRST_ARG;
    if (!isResult && !isUseKind(inst.kind(i))) continue;
    const type = isResult ? inst.type : inst.typeOf(i);
    if (!type.isEncoded || type.op === Op.TypeMatrix) continue;
    return cx.report(inst, `${operandName(inst, isResult ? -1 : i)} is ${type}, which its set cannot work on`, {
      hint: "convert to an IEEE float type first",
    });
  }
};

export const extendedSetRules: Topic = () => {
  const voidType = new Pattern("TypeVoid");
  const { string } = commonRoles();
  const describing = ["OpenCLDebugInfo", "ShaderDebugInfo", "ClspvReflection"];
  return [
    ...["GLSL.std.450", "OpenCL.std"].map((set) => rule("ext/float-encoding", extOps(set), checkEncodings)),
    rule("ext/result-type", [Op.ExtInst, Op.ExtInstWithForwardRefsKHR], (inst, cx) => {
      if (inst.type.op !== Op.TypeVoid && describing.includes(cx.setOf(inst)?.alias ?? "")) voidType.check(inst, -1);
    }),
    rule(
      "ext/printf",
      extOps("NonSemantic.DebugPrintf"),
      (inst) =>
        voidType.check(inst, -1) &&
        (inst.count > FIRST_ARG ? checkRole(inst, FIRST_ARG, string) : fail(inst, "DebugPrintf needs a format")),
    ),
  ];
};
