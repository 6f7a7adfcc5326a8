// Goes from a byte offset to the part of a declared type that lies there, and emits the code that computes its indices.
// An offset into an array is divided by the stride. One that may lie in several members of a struct needs a branch.
import { EMPTY, type Node } from "../../ir/nodes.js";
import { Op } from "../../spec/generated/enums.js";
import { gcd, highestOf, modulo, moved, stepOf, valuesIn, type Offset } from "./byte-offsets.js";
import type { CodeEmitter } from "./code-emitter.js";
import { isRowMajorMatrix, membersAt, type MemoryType, type Part } from "./memory-types.js";

export interface Search {
  /** The part to find; without one, any scalar. */
  readonly wanted: MemoryType | null;
  /** The pointer is known to be at such a part, so that places which have none need no code. */
  readonly isTrusted?: boolean;
  /** The pointer is only handed on, so it may lie just past a variable that is an array. */
  readonly mayBePast?: boolean;
  /** Whether it may branch where the offset decides between the members of a struct. */
  readonly canBranch: boolean;
  /** The type of what `Found` gives, which such branches must pass on; `null` for a store. */
  readonly type: Node | null;
}

/** The indices that lead to a part, the last one first. */
export type Path = { readonly index: Node; readonly outer: Path } | null;

/** Emits the access to a part, given the offset within it, and returns its result; `null` if it cannot. */
export type Found = (layout: MemoryType, path: Path, offset: Offset) => Node | null;

type Goal = { readonly search: Search; readonly found: Found };

/** How many branches one instruction may turn into, those that are taken back included. */
const MAX_BRANCHES = 4096;

export class PartLocator {
  private branches = 0;

  constructor(private readonly code: CodeEmitter) {}

  /** Writes nothing, and gives nothing, unless the search succeeds wherever in the object the offset may be. */
  find(object: MemoryType, offset: Offset, search: Search, found: Found): Node | null {
    const room = search.mayBePast && object.element ? object.size + 1 : object.extent;
    const { length } = this.code.out;
    return this.walk(object, room, offset, null, { search, found }) ?? this.code.takeBack(length);
  }

  /** Goes one level down into `layout`. The offset is known to be below `room`. */
  private walk(layout: MemoryType, room: number, offset: Offset, path: Path, goal: Goal): Node | null {
    const values = valuesIn(offset, 0, room);
    if (!values) return null;
    const { element } = layout;
    const { wanted, isTrusted } = goal.search;
    if (layout === wanted)
      return values.first === 0 && (values.last === 0 || isTrusted) ? goal.found(layout, path, offset) : null;
    if (!isTrusted && values.last >= layout.extent && layout.extent !== Infinity) return null;
    if (layout.type.op === Op.TypeStruct) return this.struct(layout, room, offset, path, goal);
    if (!element) return wanted ? null : goal.found(layout, path, offset);
    if (!isRowMajorMatrix(layout)) {
      const { index, rest } = this.divide(offset, layout.stride);
      return this.walk(element, layout.stride, rest, { index, outer: path }, goal);
    }
    // The bytes go by row and then by column, but the indices by column and then by row.
    const { index: row, rest: inRow } = this.divide(offset, element.stride);
    if (!isTrusted && valuesIn(inRow, layout.count * layout.stride, element.stride)) return null;
    const { index, rest } = this.divide(inRow, layout.stride);
    const column = { index, outer: path };
    if (element !== wanted)
      return this.walk(element.element!, layout.stride, rest, { index: row, outer: column }, goal);
    return row === this.code.uint(0) && highestOf(rest) === 0 ? goal.found(element, column, rest) : null;
  }

  /** Splits an offset into the index of an element and the offset within that element. */
  private divide(offset: Offset, stride: number): { index: Node; rest: Offset } {
    const { code } = this;
    const bytes = modulo(offset.bytes, stride);
    const rest = { bytes, terms: termsOf(offset, stride, false) };
    // If the smaller terms cannot add up to a whole element, no division is needed.
    if (highestOf(rest) < stride) {
      const whole = { bytes: offset.bytes - bytes, terms: termsOf(offset, stride, true) };
      const isBare = whole.bytes === 0 && whole.terms.length === 1 && whole.terms[0].stride === stride;
      return { index: isBare ? whole.terms[0].index : code.sum(whole, stride), rest };
    }
    const unit = gcd(stride, stepOf(offset.terms));
    const count = stride / unit;
    const total = code.sum(moved(offset, -(bytes % unit)), unit);
    const term = { index: code.word(Op.UMod, total, count), stride: unit, count };
    return { index: code.word(Op.UDiv, total, count), rest: { bytes: bytes % unit, terms: [term] } };
  }

  private struct(layout: MemoryType, room: number, offset: Offset, path: Path, goal: Goal): Node | null {
    const { search } = goal;
    let parts = membersAt(layout, offset);
    if (search.isTrusted) parts = parts.filter((part) => holds(part.layout, search.wanted!));
    else if (mayMiss(parts, offset, room)) return null;
    if (parts.length < 2) return parts.length === 0 ? null : this.enter(parts[0], offset, path, goal);
    if (!search.canBranch || (this.branches += parts.length) > MAX_BRANCHES) return null;
    return this.branch(parts, offset, path, goal);
  }

  private enter(part: Part, offset: Offset, outer: Path, goal: Goal): Node | null {
    const path = { index: this.code.uint(part.index), outer };
    return this.walk(part.layout, part.layout.extent, moved(offset, -part.offset), path, goal);
  }

  /** Emits a binary search for the member that the offset is in, with an access at each leaf. */
  private branch(parts: readonly Part[], offset: Offset, path: Path, goal: Goal): Node | null {
    const { code } = this;
    const total = code.sum(offset);
    const choose = (from: number, to: number): Node | null => {
      if (to - from === 1) return this.enter(parts[from], offset, path, goal);
      const middle = (from + to) >> 1;
      const isBelow = code.emit(Op.ULessThan, code.program.boolType(), [total, code.uint(parts[middle].offset)]);
      return code.branch(isBelow, goal.search.type, [() => choose(from, middle), () => choose(middle, to)]);
    };
    return choose(0, parts.length);
  }
}

/** The terms that step by whole elements, or the others. */
const termsOf = ({ terms }: Offset, stride: number, areWhole: boolean): Offset["terms"] =>
  terms.length === 0 ? EMPTY : terms.filter((it) => (it.stride % stride === 0) === areWhole);

/** Whether an offset may lie before, between or after the parts. */
function mayMiss(parts: readonly Part[], offset: Offset, room: number): boolean {
  let end = 0;
  for (let i = 0; i < parts.length; i++) {
    if (valuesIn(offset, end, parts[i].offset)) return true;
    end = parts[i].offset + parts[i].layout.extent;
  }
  return valuesIn(offset, end, room) !== null;
}

/** Whether `wanted` is `layout` or a part of it, at any depth. */
function holds(layout: MemoryType, wanted: MemoryType): boolean {
  const layouts = new Set([layout]);
  for (const { element, members } of layouts) {
    if (element) layouts.add(element);
    for (const member of members) layouts.add(member.layout);
  }
  return layouts.has(wanted);
}
