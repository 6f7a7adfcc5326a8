// The shapes in the grammar: which numbers exist, which operands follow each, and what each asks of a module.
import { versionWord } from "./env.js";
import type { Capability } from "./generated/enums.js";
import { KindRange, OperandKind } from "./generated/kinds.js";
import { LAYOUTS, NEEDS, VALUES } from "./generated/tables.js";
import { Slot, type PackedNeeds } from "./pack.js";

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

// The order of an instruction's operands, for code that has values in hand and no words yet.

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

// What an opcode, an enumerant or an extended instruction asks of a module.

/** What a module must declare to use an opcode, an enumerant or an extended instruction. */
export interface Needs {
  /** Any one of these enables it. For a capability: those that declaring it also declares. */
  readonly capabilities: readonly Capability[];
  /** Any one of these brings it to a version that lacks it. */
  readonly extensions: readonly string[];
  /** The first SPIR-V that has it, as a version word; missing if only an extension does. */
  readonly version: number | undefined;
  /** The last SPIR-V that has it; missing if it was never removed. */
  readonly lastVersion: number | undefined;
}

const version = (minor: number): number | undefined => (minor < 0 ? undefined : versionWord(1, minor));

/** The needs of each entry of a table. */
export const needsOf: (table: Table) => readonly Needs[] = /* @__PURE__ */ perTable((table) =>
  (JSON.parse(NEEDS[table.id]) as PackedNeeds[]).map(([first, last, capabilities, extensions]) => ({
    capabilities: Object.freeze(capabilities),
    extensions: Object.freeze(extensions),
    version: version(first),
    lastVersion: version(last),
  })),
);

/** The capabilities, with all that declaring them declares too. */
export function withImplied(declared: Iterable<Capability>): Set<Capability> {
  const table = enumTable(OperandKind.Capability);
  const all = new Set(declared);
  for (const capability of all) {
    const index = table.indexOf(capability);
    if (index >= 0) for (const implied of needsOf(table)[index].capabilities) all.add(implied);
  }
  return all;
}
