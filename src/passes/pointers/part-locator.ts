// From a byte offset to the part of a declared type that lies there.
import { EMPTY, type Node } from "../../ir/nodes.js";
import { Op } from "../../spec/generated/enums.js";
import { gcd, highestOf, modulo, moved, stepOf, valuesIn, type Offset } from "./byte-offsets.js";
import { isRowMajorMatrix, membersAt, type Part, type View } from "./memory-types.js";
import type { Writer } from "./code-emitter.js";

export interface Search {
  /** The part to find; without one, any scalar. */
  readonly wanted: View | null;
  /** The pointer is known to be at such a part, so that places which have none need no code. */
  readonly isTrusted: boolean;
  /** The pointer is only handed on, so it may lie just past a variable that is an array. */
  readonly mayBePast: boolean;
  /** Whether it may branch where the offset decides between the members of a struct, and the type of the result. */
  readonly canBranch: boolean;
  readonly type: Node | null;
}

/** A search that takes nothing on trust. */
export const searchFor = (wanted: View | null, type: Node | null, canBranch = true): Search => ({
  wanted,
  isTrusted: false,
  mayBePast: false,
  canBranch,
  type,
});

/** The indices that lead to a part, the last one first. */
export type Path = { readonly index: Node; readonly outer: Path } | null;

/** Writes the access, given what remains of the offset. Nothing if it cannot. */
export type Found = (view: View, path: Path, offset: Offset) => Node | null;

/** How many branches one instruction may turn into, those that are taken back included. */
const MAX_BRANCHES = 4096;

export class Locator {
  private branches = 0;

  constructor(private readonly writer: Writer) {}

  /** Writes nothing, and gives nothing, unless the search succeeds wherever in the object the offset may be. */
  find(object: View, offset: Offset, search: Search, found: Found): Node | null {
    const room = search.mayBePast && object.element ? object.size + 1 : object.extent;
    const { length } = this.writer.out;
    return this.walk(object, room, offset, null, search, found) ?? this.writer.takeBack(length);
  }

  /** The offset is known to be below `room`. */
  private walk(view: View, room: number, offset: Offset, path: Path, search: Search, found: Found): Node | null {
    const values = valuesIn(offset, 0, room);
    if (!values) return null;
    const { element } = view;
    const { wanted, isTrusted } = search;
    if (view === wanted)
      return values.first === 0 && (values.last === 0 || isTrusted) ? found(view, path, offset) : null;
    if (!isTrusted && values.last >= view.extent && view.extent !== Infinity) return null;
    if (view.type.op === Op.TypeStruct) return this.struct(view, room, offset, path, search, found);
    if (!element) return wanted ? null : found(view, path, offset);
    if (!isRowMajorMatrix(view)) {
      const { index, rest } = this.divide(offset, view.stride);
      return this.walk(element, view.stride, rest, { index, outer: path }, search, found);
    }
    const { index: row, rest: inRow } = this.divide(offset, element.stride);
    if (!isTrusted && valuesIn(inRow, view.count * view.stride, element.stride)) return null;
    const { index, rest } = this.divide(inRow, view.stride);
    const column = { index, outer: path };
    if (element !== wanted)
      return this.walk(element.element!, view.stride, rest, { index: row, outer: column }, search, found);
    return row === this.writer.uint(0) && highestOf(rest) === 0 ? found(element, column, rest) : null;
  }

  /** An index, and the offset within the element. */
  private divide(offset: Offset, stride: number): { index: Node; rest: Offset } {
    const { writer } = this;
    const bytes = modulo(offset.bytes, stride);
    const rest = { bytes, terms: termsOf(offset, stride, false) };
    if (highestOf(rest) < stride) {
      const whole = { bytes: offset.bytes - bytes, terms: termsOf(offset, stride, true) };
      const isBare = whole.bytes === 0 && whole.terms.length === 1 && whole.terms[0].stride === stride;
      return { index: isBare ? whole.terms[0].index : writer.sum(whole, stride), rest };
    }
    const unit = gcd(stride, stepOf(offset.terms));
    const count = stride / unit;
    const total = writer.sum(moved(offset, -(bytes % unit)), unit);
    const term = { index: writer.word(Op.UMod, total, count), stride: unit, count };
    return { index: writer.word(Op.UDiv, total, count), rest: { bytes: bytes % unit, terms: [term] } };
  }

  private struct(view: View, room: number, offset: Offset, path: Path, search: Search, found: Found): Node | null {
    let parts = membersAt(view, offset);
    if (search.isTrusted) parts = partsHolding(parts, search.wanted!);
    else if (mayMiss(parts, offset, room)) return null;
    if (parts.length < 2) return parts.length === 0 ? null : this.enter(parts[0], offset, path, search, found);
    if (!search.canBranch || (this.branches += parts.length) > MAX_BRANCHES) return null;
    return this.branch(parts, offset, path, search, found);
  }

  private enter(part: Part, offset: Offset, outer: Path, search: Search, found: Found): Node | null {
    const path = { index: this.writer.uint(part.index), outer };
    return this.walk(part.view, part.view.extent, moved(offset, -part.offset), path, search, found);
  }

  private branch(parts: readonly Part[], offset: Offset, path: Path, search: Search, found: Found): Node | null {
    const { writer } = this;
    const total = writer.sum(offset);
    const choose = (from: number, to: number): Node | null => {
      if (to - from === 1) return this.enter(parts[from], offset, path, search, found);
      const middle = (from + to) >> 1;
      const isBelow = writer.emit(Op.ULessThan, writer.program.boolType(), [total, writer.uint(parts[middle].offset)]);
      return writer.branch(isBelow, search.type, [() => choose(from, middle), () => choose(middle, to)]);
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
    end = parts[i].offset + parts[i].view.extent;
  }
  return valuesIn(offset, end, room) !== null;
}

const partsHolding = (parts: readonly Part[], wanted: View): Part[] => parts.filter(({ view }) => holds(view, wanted));

function holds(view: View, wanted: View): boolean {
  const views = new Set([view]);
  for (const { element, members } of views) {
    if (element) views.add(element);
    for (const member of members) views.add(member.view);
  }
  return views.has(wanted);
}
