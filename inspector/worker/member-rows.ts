// A stretch of a block's table of members. Rows are numbered in preorder, so what lies before it is skipped by count.
import { Decoration, Op } from "../../src/spec/generated/enums.js";
import type { Member, Part, StatedTypes } from "./stated-types.js";

export const NOT_GIVEN = "not given";

export interface MemberRow {
  /** The number of this row, and of the last that is part of it. */
  row: number;
  lastRow: number;
  /** The full name is the two together. */
  prefix: string;
  name: string;
  type: string;
  offset: string;
  size: string;
  stride: string;
  padding: string;
  /** The type whose layout this member points to, or is too large to show in place. */
  leadsTo?: number;
}

/** The rows from `from` up to `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export const amountText = (amount: number | undefined): string =>
  amount === undefined ? NOT_GIVEN : Number.isSafeInteger(amount) ? String(amount) : "over 2^53";

/** Calls `visit` for the members of `id` that have a row in the stretch, where the first member has row `row`. */
export function eachMember(
  types: StatedTypes,
  id: number,
  row: number,
  { from, to }: Stretch,
  visit: (member: Member, row: number, index: number) => void,
): void {
  const members = types.membersOf(id);
  for (let i = 0; i < members.length && row < to; i++) {
    const next = row + 1 + types.rowsUnder(members[i].id);
    if (next > from) visit(members[i], row, i);
    row = next;
  }
}

/** A member's type, then its element, and so on as far as they are shown in place. */
function levelsOf(types: StatedTypes, member: Part): Part[] {
  const levels = [member];
  for (let next; !types.isFolded(member.id) && (next = types.elementOf(member)); member = next) levels.push(next);
  return levels;
}

function spacingOf(types: StatedTypes, levels: Part[]): { strides: string[]; gaps: string[] } {
  const [strides, gaps]: string[][] = [[], []];
  levels.forEach((level, depth) => {
    const steps = types.stepsOf(level);
    if (!steps) return;
    const { unit, stride, size } = steps;
    const per = unit ? ` per ${depth > 0 && unit === "element" ? "inner " : ""}${unit}` : ", order not given";
    strides.push(stride === undefined ? NOT_GIVEN : stride + (depth === 0 && unit === "element" ? "" : per));
    if (stride !== undefined && size !== undefined) gaps.push(gapText(stride - size, per));
  });
  return { strides, gaps };
}

const gapText = (gap: number, where: string): string =>
  gap === 0 ? "" : `${gap < 0 ? "overlap of " : ""}${amountText(Math.abs(gap))}${where}`;

function describe(types: StatedTypes, levels: Part[], siblings: Member[], index: number, isOrdered: boolean) {
  const { scan } = types;
  const member = siblings[index];
  const innermost = levels.at(-1)!;
  const size = types.sizeOf(member);
  const { isUnbounded } = types.factsOf(member.id);
  const { strides, gaps } = spacingOf(types, levels);
  // A member without an offset could lie in any gap.
  if (isOrdered && index === 0) gaps.unshift(gapText(member.offset!, " before"));
  if (isOrdered && index + 1 < siblings.length && size !== undefined && !isUnbounded)
    gaps.push(gapText(siblings[index + 1].offset! - member.offset! - size, " after"));
  const pointee = types.pointees.get(innermost.id);
  const step = pointee === undefined ? undefined : scan.value(scan.notesOf(innermost.id), Decoration.ArrayStride);
  if (step !== undefined) strides.push(`${step} per pointee`);
  return {
    type: types.nameOf(member.id),
    size: isUnbounded ? "unbounded" : amountText(size),
    stride: strides.join(", "),
    padding: gaps.filter(Boolean).join(", "),
    leadsTo: types.isFolded(innermost.id) ? (types.elementOf(innermost) ?? innermost).id : pointee,
  };
}

/** Offsets count from the start of the block. An array shows the members of its first element. */
export function memberRows(types: StatedTypes, block: number, stretch: Stretch): MemberRow[] {
  const rows: MemberRow[] = [];
  function list(id: number, base: number | undefined, prefix: string, firstRow: number): void {
    const siblings = types.membersOf(id);
    const isOrdered = siblings.every(({ offset }) => offset !== undefined);
    eachMember(types, id, firstRow, stretch, (member, row, index) => {
      const { name } = member;
      const offset = base === undefined || member.offset === undefined ? undefined : base + member.offset;
      const lastRow = row + types.rowsUnder(member.id);
      const levels = levelsOf(types, member);
      if (row >= stretch.from) {
        const facts = describe(types, levels, siblings, index, isOrdered);
        rows.push({ row, lastRow, prefix, name, offset: amountText(offset), ...facts });
      }
      const inner = levels.at(-1)!.id;
      if (lastRow > row && types.scan.opOf(inner) === Op.TypeStruct)
        list(inner, offset, `${prefix}${name}${"[0]".repeat(levels.length - 1)}.`, row + 1);
    });
  }
  list(block, 0, "", 0);
  return rows;
}
