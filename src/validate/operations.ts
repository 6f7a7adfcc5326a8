// What the rules of arithmetic, conversions and composites share.
import { Op } from "../spec/generated/enums.js";
import { opName } from "../spec/names.js";
import { Inst } from "./model.js";
import { storageOnly } from "./pointers.js";
import { rule, type Rule } from "./rule.js";
import { operandName } from "./signature.js";
import { Has, type Type } from "./types.js";

/** Reports that operand `index`, or with -1 the result type, is not what it must be. */
export function reportOperand(inst: Inst, index: number, expected: string): false {
  const found = index < 0 ? `it is ${inst.type}` : `${inst.def(index)} is ${inst.typeOf(index)}`;
  inst.cx.report(inst, `${operandName(inst, index)} must be ${expected}, but ${found}`);
  return false;
}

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

/** In a shader, an 8- or 16-bit type without its arithmetic capability is only for storage. Says whether `type` is free of those. */
export function checkNotStorageOnly(inst: Inst, type: Type): boolean {
  const { cx } = inst;
  const lacking = storageOnly(type, cx);
  if (!lacking) return true;
  const name = lacking & Has.Int8 ? "Int8" : lacking & Has.Int16 ? "Int16" : "Float16";
  cx.report(
    inst,
    `${opName(inst.op)} cannot work on ${type}, which is only for storage without the ${name} capability`,
    {
      hint: `add capability ${name}`,
    },
  );
  return false;
}
