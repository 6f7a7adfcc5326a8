// The shapes in the grammar: which numbers exist, and which operands follow each.
import { KindRange, OperandKind } from "./generated/kinds.js";
import { LAYOUTS, VALUES } from "./generated/tables.js";

/** The operands of an instruction or the parameters of an enumerant, a `Slot` each. */
export type Layout = readonly number[];

const DENSE_LIMIT = 8192;

export function valuesAt(id: number): number[] {
  const values = JSON.parse(VALUES[id]) as number[];
  for (let i = 1; i < values.length; i++) values[i] += values[i - 1] + 1;
  return values;
}

/** The opcodes, the enumerants of one kind, or the instructions of one extended set. */
export class Table {
  readonly values: readonly number[];
  readonly layouts: readonly Layout[];
  readonly hasOperands: boolean;
  private readonly dense: Uint16Array;

  constructor(
    /** Its place in the packed lists. */
    readonly id: number,
  ) {
    const values = valuesAt(id);
    const layouts = JSON.parse(LAYOUTS[id]) as number[][];
    this.values = values;
    this.layouts = layouts;
    this.hasOperands = layouts.some((layout) => layout.length > 0);
    this.dense = new Uint16Array(Math.min(Math.max(0, ...values) + 1, DENSE_LIMIT));
    for (let i = values.length - 1; i >= 0; i--) if (values[i] < DENSE_LIMIT) this.dense[values[i]] = i + 1;
  }

  /** The entry that has `value`, or -1. A mask has an entry for each bit, and one for 0. */
  indexOf(value: number): number {
    if (value >>> 0 === value && value < this.dense.length) return this.dense[value] - 1;
    return value < DENSE_LIMIT ? -1 : this.values.indexOf(value);
  }
}

const tables: (Table | undefined)[] = /* @__PURE__ */ new Array<undefined>(128).fill(undefined);

export const tableAt = (id: number): Table => (tables[id] ??= new Table(id));

export const opcodeTable = (): Table => tableAt(0);

/** The enumerants of a kind for which `isEnumKind` holds. */
export const enumTable = (kind: OperandKind): Table => tableAt(kind - KindRange.FirstEnum + 1);

/** Whether the kind is a value enum or a bit mask. */
export const isEnumKind = (kind: number): boolean => kind >= KindRange.FirstEnum;

export const isMaskKind = (kind: number): boolean => kind >= KindRange.FirstMask;

/** Whether a word of this kind holds an id: a result, a result type or a use. */
export const isIdKind = (kind: number): boolean => (kind - OperandKind.IdResult) >>> 0 < OperandKind.IdMemorySemantics;

/** Whether a word of this kind refers to an id that is defined elsewhere. */
export const isUseKind = (kind: number): boolean =>
  kind > OperandKind.IdResult && kind <= OperandKind.IdMemorySemantics;

/** The enumerants that `value` stands for: itself, or each set bit of a mask, lowest first. */
export function enumerantsIn(kind: OperandKind, value: number): number[] {
  if (!isMaskKind(kind) || value === 0) return [value];
  const bits: number[] = [];
  for (let rest = value; rest !== 0; rest &= rest - 1) bits.push((rest & -rest) >>> 0);
  return bits;
}

/** A cache of something that is worked out once per table. */
export function perTable<T>(compute: (table: Table) => T): (table: Table) => T {
  const cache: (T | undefined)[] = [];
  return (table) => (cache[table.id] ??= compute(table));
}
