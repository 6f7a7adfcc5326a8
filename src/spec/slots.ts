// The order of an instruction's operands, for code that has values in hand and no words yet.
import { OperandKind } from "./generated/kinds.js";
import { Slot } from "./pack.js";
import { enumerantsIn, enumTable, isEnumKind, opcodeTable, type Layout } from "./table.js";

/** What fills the slots of a layout. */
export interface SlotFiller {
  /** Whether there is a value for an optional or repeated slot of this kind. For a pair, it is the literal's kind. */
  has(kind: OperandKind): boolean;
  /** Takes the next operand. For an enum or an opcode it returns the value, since that decides what follows. */
  take(kind: OperandKind): number | undefined;
}

/** Offers `filler` each operand of the layout after the results, with the parameters of enumerants in their places. */
export function fillSlots(layout: Layout, filler: SlotFiller): void {
  for (let i = 0; i < layout.length; i++) {
    const slot = layout[i];
    const kind: OperandKind = slot & Slot.Kind;
    if (kind <= OperandKind.IdResultType) continue;
    const isPair = kind >= OperandKind.PairLiteralIntegerIdRef && kind <= OperandKind.PairIdRefIdRef;
    const isCase = kind === OperandKind.PairLiteralIntegerIdRef;
    const first = isCase ? OperandKind.LiteralContextDependentNumber : isPair ? OperandKind.IdRef : kind;
    const second = kind === OperandKind.PairIdRefLiteralInteger ? OperandKind.LiteralInteger : OperandKind.IdRef;
    do {
      if (slot & Slot.Optional && !filler.has(isPair && !isCase ? second : first)) break;
      fillParameters(first, filler.take(first), filler);
      if (isPair) filler.take(second);
    } while (slot & Slot.Repeated);
  }
}

function fillParameters(kind: OperandKind, value: number | undefined, filler: SlotFiller): void {
  if (value === undefined || (!isEnumKind(kind) && kind !== OperandKind.LiteralSpecConstantOpInteger)) return;
  const table = isEnumKind(kind) ? enumTable(kind) : opcodeTable();
  for (const enumerant of enumerantsIn(kind, value)) {
    const index = table.indexOf(enumerant);
    if (index >= 0) fillSlots(table.layouts[index], filler);
  }
}
