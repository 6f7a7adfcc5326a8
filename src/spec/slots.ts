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

function halvesOf(kind: OperandKind): readonly OperandKind[] {
  if (kind === OperandKind.PairIdRefIdRef) return [OperandKind.IdRef, OperandKind.IdRef];
  if (kind === OperandKind.PairIdRefLiteralInteger) return [OperandKind.IdRef, OperandKind.LiteralInteger];
  if (kind === OperandKind.PairLiteralIntegerIdRef)
    return [OperandKind.LiteralContextDependentNumber, OperandKind.IdRef];
  return [kind];
}

/** Offers `filler` each operand of the layout after the results, with the parameters of enumerants in their places. */
export function fillSlots(layout: Layout, filler: SlotFiller): void {
  for (const slot of layout) {
    const halves = halvesOf(slot & Slot.Kind);
    if (halves[0] <= OperandKind.IdResultType) continue;
    const deciding = halves.find((kind) => kind !== OperandKind.IdRef) ?? OperandKind.IdRef;
    do {
      if (slot & Slot.Optional && !filler.has(deciding)) break;
      for (const kind of halves) fillParameters(kind, filler.take(kind), filler);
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
