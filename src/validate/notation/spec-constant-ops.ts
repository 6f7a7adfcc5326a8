// What the rules of arithmetic, conversions and composites share.
import { Op } from "../../spec/generated/enums.js";
import { Inst } from "../model/instructions.js";
import type { Type } from "../model/types.js";
import { rule, type Rule } from "./rule.js";
import { reportOperand } from "./type-signatures.js";

/** Reports unless operand `index` has exactly this type. Says whether it has. */
export const checkTypeOf = (inst: Inst, index: number, type: Type): boolean =>
  inst.typeOf(index) === type || reportOperand(inst, index, type.toString());

/** These rules, and one that applies them to the operation inside an `OpSpecConstantOp`. */
export function withSpecConstantOps(rules: Rule[]): Rule[] {
  const inner = rule("", [Op.SpecConstantOp], (inst, cx) => {
    const op: Op = inst.word(0);
    for (const { code, on, check } of rules) {
      if (!(on as readonly Op[]).includes(op)) continue;
      const operation = new Inst(cx, inst.at, op, inst.id, inst.first + 1, inst.count - 1);
      operation.type = inst.type;
      cx.code = code;
      check(operation, cx);
    }
  });
  return [...rules, inner];
}
