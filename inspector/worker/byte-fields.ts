// The bytes that a stretch of a block's members take, for its picture.
import { eachMember, type Stretch } from "./member-rows.js";
import { scalarName, type Part, type StatedTypes } from "./stated-types.js";

/** A longer array shows its first two elements and its last. */
const MAX_ELEMENTS = 4;
/** An array shows only its first element if that has more members than this, or if it lies in this many arrays. */
const MAX_REPEATED_ROWS = 8;
const MAX_REPEATED_DEPTH = 2;

/** A run of bytes. Padding is what lies between fields. */
export interface Field {
  offset: number;
  /** 0 for the open end of an unbounded array. */
  size: number;
  path: string;
  /** Absent for a run that is left out, which `path` describes. */
  type?: string;
  /** The row of its member in the table. */
  row: number;
}

/** By offset. The module must give the place of every byte of the block. */
export function byteFields(types: StatedTypes, block: number, stretch: Stretch): Field[] {
  const fields: Field[] = [];

  function addMembers(id: number, base: number, prefix: string, firstRow: number, depth: number): void {
    eachMember(types, id, firstRow, stretch, (it, row) => add(it, base + it.offset!, prefix + it.name, row, depth));
  }

  function add(part: Part, offset: number, path: string, row: number, depth: number): void {
    const type = types.of(part.id);
    const isFolded = types.isFolded(part.id);
    if (type.kind === "struct" && !isFolded) return addMembers(part.id, offset, `${path}.`, row + 1, depth);
    const steps = isFolded ? undefined : types.stepsOf(part);
    if (!steps) {
      if (type.size > 0) fields.push({ offset, size: type.size, path, type: types.nameOf(part.id), row });
      return;
    }
    const stride = steps.stride!;
    const count = steps.count === "unbounded" ? Infinity : steps.count;
    const at = (i: number): void => {
      const start = offset + i * stride;
      if (type.kind !== "matrix") return add(types.elementOf(part)!, start, `${path}[${i}]`, row, depth + 1);
      const line = `${scalarName(type.element)}x${steps.unit === "row" ? type.columns : type.rows}`;
      fields.push({ offset: start, size: steps.size!, path: `${path} ${steps.unit} ${i}`, type: line, row });
    };
    const under = types.rowsUnder(part.id);
    const endsHere = row + under < stretch.to;
    const isSimple = under <= MAX_REPEATED_ROWS && depth < MAX_REPEATED_DEPTH && row >= stretch.from && endsHere;
    const repeats = isSimple || type.kind === "matrix";
    const head = Math.min(count, !repeats ? 1 : count > MAX_ELEMENTS ? 2 : count);
    for (let i = 0; i < head; i++) at(i);
    if (head === count || !endsHere) return;
    const end = repeats ? count - 1 : count;
    const rest = end === Infinity ? " and on" : end > head + 1 ? ` to [${end - 1}]` : "";
    const size = end === Infinity ? 0 : (end - head) * stride;
    if (stride > 0)
      fields.push({ offset: offset + head * stride, size, path: `${path}[${head}]${rest}, stride ${stride}`, row });
    if (end < count) at(end);
  }

  addMembers(block, 0, "", 0, 0);
  return fields.filter((it) => Number.isSafeInteger(it.offset + it.size)).sort((a, b) => a.offset - b.offset);
}
