// Checks a hand-made instruction against the grammar.
import { SpirvError } from "../error.js";
import { isExtInst } from "../spec/classes.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { fillSlots } from "../spec/slots.js";
import { enumerantsIn, enumTable, isEnumKind, isIdKind, opcodeTable } from "../spec/table.js";
import type { Instruction } from "./instruction.js";
import type { Operand } from "./operand.js";

function fits(kind: OperandKind, operand: Operand): boolean {
  if (isIdKind(kind)) return operand.id !== undefined;
  if (kind === OperandKind.LiteralInteger) return operand.kind === "LiteralInt32";
  if (kind === OperandKind.LiteralFloat) return operand.kind === "LiteralFloat32";
  if (kind === OperandKind.LiteralContextDependentNumber) return /^Literal(Int|Float|Bits)/.test(operand.kind);
  if (operand.kind !== OperandKind[kind]) return false;
  return (
    !isEnumKind(kind) || enumerantsIn(kind, operand.value as number).every((it) => enumTable(kind).indexOf(it) >= 0)
  );
}

/**
 * Throws unless an instruction's operands are of the number and kinds that its opcode takes; editing and writing do not
 * ask that. The operands of an extended instruction are not checked.
 * @example
 * const store = Instruction.of(Op.Store, { operands: [Operand.IdRef(1), Operand.from(2)] });
 * assert.throws(() => checkOperands(store), /needs IdRef as operand 1/);
 */
export function checkOperands({ opcode, operands }: Instruction): void {
  const misfit = (problem: string): SpirvError => new SpirvError("instruction/operand", `${opName(opcode)} ${problem}`);
  const index = opcodeTable().indexOf(opcode);
  if (index < 0) throw misfit("is not in the grammar");
  // What follows an extended instruction's number depends on its set, which only the module knows.
  const count = isExtInst(opcode) ? Math.min(2, operands.length) : operands.length;
  let next = 0;
  fillSlots(opcodeTable().layouts[index], {
    has: () => next < count,
    take(kind) {
      if (next === count) throw misfit(`lacks its ${OperandKind[kind]} operand`);
      const operand = operands[next++];
      if (fits(kind, operand)) return operand.value as number;
      throw misfit(`needs ${OperandKind[kind]} as operand ${next - 1}, not the ${operand.kind} ${String(operand)}`);
    },
  });
  if (next < count) throw misfit(`has no place for ${String(operands[next])}`);
}
