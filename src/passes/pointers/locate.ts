// From a byte offset to the part of a declared type that lies there.
import type { Node } from "../../ir/nodes.js";
import { Op } from "../../spec/generated/enums.js";
import { boundsOf, gcd, modulo, moved, stepOf, valuesIn, type Offset } from "./offsets.js";
import { isRowMajorMatrix, type Part, type View } from "./views.js";
import type { Writer } from "./writer.js";

export interface Search {
  /** The part to find; without one, any scalar. */
  readonly wanted?: View;
  /** The pointer is known to be at such a part, so that places which have none need no code. */
  readonly isTrusted?: boolean;
  /** The pointer is only handed on, so it may lie just past a variable that is an array. */
  readonly mayBePast?: boolean;
  /** Whether it may branch where the offset decides between the members of a struct, and the type of the result. */
  readonly canBranch: boolean;
  readonly type: Node | null;
  /** Writes the access, given what remains of the offset. Nothing if it cannot. */
  found(view: View, path: readonly Node[], offset: Offset): Node | null;
}

/** How many branches one instruction may turn into, those that are taken back included. */
const MAX_BRANCHES = 4096;

export class Locator {
  private branches = 0;

  constructor(private readonly writer: Writer) {}

  /** Writes nothing, and gives nothing, unless the search succeeds wherever in the object the offset may be. */
  find(object: View, offset: Offset, search: Search): Node | null {
    const room = search.mayBePast && object.element ? object.size + 1 : object.extent;
    return this.writer.attempt(() => this.walk(object, room, offset, [], search));
  }

  /** The offset is known to be below `room`. */
  private walk(view: View, room: number, offset: Offset, path: readonly Node[], search: Search): Node | null {
    const values = valuesIn(offset, 0, room);
    if (!values) return null;
    const { element } = view;
    const { wanted, isTrusted } = search;
    if (view === wanted)
      return values[0] === 0 && (values[1] === 0 || isTrusted) ? search.found(view, path, offset) : null;
    if (!isTrusted && values[1] >= view.extent && view.extent !== Infinity) return null;
    if (view.type.op === Op.TypeStruct) return this.struct(view, room, offset, path, search);
    if (!element) return wanted ? null : search.found(view, path, offset);
    if (!isRowMajorMatrix(view)) {
      const [index, rest] = this.divide(offset, view.stride);
      return this.walk(element, view.stride, rest, [...path, index], search);
    }
    const [row, inRow] = this.divide(offset, element.stride);
    if (!isTrusted && valuesIn(inRow, view.count * view.stride, element.stride)) return null;
    const [column, rest] = this.divide(inRow, view.stride);
    if (element !== wanted) return this.walk(element.element!, view.stride, rest, [...path, column, row], search);
    const isColumn = row === this.writer.program.uint(0) && boundsOf(rest)[1] === 0;
    return isColumn ? search.found(element, [...path, column], rest) : null;
  }

  /** An index, and the offset within the element. */
  private divide(offset: Offset, stride: number): [Node, Offset] {
    const { writer } = this;
    const bytes = modulo(offset.bytes, stride);
    const rest = { bytes, terms: offset.terms.filter((it) => it.stride % stride !== 0) };
    if (boundsOf(rest)[1] < stride) {
      const whole = { bytes: offset.bytes - bytes, terms: offset.terms.filter((it) => it.stride % stride === 0) };
      const isBare = whole.bytes === 0 && whole.terms.length === 1 && whole.terms[0].stride === stride;
      return [isBare ? whole.terms[0].index : writer.sum(whole, stride), rest];
    }
    const unit = gcd(stride, stepOf(offset.terms));
    const count = stride / unit;
    const total = writer.sum(moved(offset, -(bytes % unit)), unit);
    const term = { index: writer.word(Op.UMod, total, count), stride: unit, count };
    return [writer.word(Op.UDiv, total, count), { bytes: bytes % unit, terms: [term] }];
  }

  private struct(view: View, room: number, offset: Offset, path: readonly Node[], search: Search): Node | null {
    const { writer } = this;
    const { program } = writer;
    const enter = (part: Part, how = search): Node | null =>
      this.walk(part.view, part.view.extent, moved(offset, -part.offset), [...path, program.uint(part.index)], how);
    const [low, high] = boundsOf(offset);
    let parts = view.members.filter(
      ({ offset: at, view: { extent } }) => at <= high && at + extent > low && valuesIn(offset, at, at + extent),
    );
    parts.sort((a, b) => a.offset - b.offset);
    if (search.isTrusted) {
      parts = parts.filter((part) => holds(part.view, search.wanted!));
    } else {
      const ends = [0, ...parts.map((part) => part.offset + part.view.extent)];
      if (ends.some((end, i) => valuesIn(offset, end, parts.at(i)?.offset ?? room))) return null;
    }
    if (parts.length < 2) return parts.length === 0 ? null : enter(parts[0]);
    if (!search.canBranch || (this.branches += parts.length) > MAX_BRANCHES) return null;
    const total = writer.sum(offset);
    const choose = (from: number, to: number): Node | null => {
      if (to - from === 1) return enter(parts[from]);
      const middle = (from + to) >> 1;
      const isBelow = writer.emit(Op.ULessThan, program.boolType(), [total, program.uint(parts[middle].offset)]);
      return writer.branch(isBelow, search.type, [() => choose(from, middle), () => choose(middle, to)]);
    };
    return choose(0, parts.length);
  }
}

function holds(view: View, wanted: View): boolean {
  const views = new Set([view]);
  for (const { element, members } of views) {
    if (element) views.add(element);
    for (const member of members) views.add(member.view);
  }
  return views.has(wanted);
}
