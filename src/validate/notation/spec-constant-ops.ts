// Lets the rules of an operation also check that operation inside an `OpSpecConstantOp`.
import { Op } from "../../spec/generated/enums.js";
import { Inst } from "../model/instructions.js";
import { rule, type Rule } from "./rule.js";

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
