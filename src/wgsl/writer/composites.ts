// Putting composites together and taking them apart, in the form that a person would write: `v.xy` for two lanes of
// one vector, `vec3f(x)` for three of one value, and `transpose(m)` for a matrix that was gathered row by row.
import { UNDEFINED_LANE } from "../../ir/composite-constants.js";
import { partCount, unsignedValue } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf, laneCount } from "../../ir/types.js";
import { Op } from "../../spec/generated/enums.js";
import { call, part, Sign, signOf, Trait, withSign, type Expr } from "./expression.js";
import type { OperandSource } from "./instructions.js";
import type { TypeWriter } from "./types.js";

const LETTERS = "xyzw";

const isSwizzle = ({ operator }: Expr): boolean => operator !== "" && operator.charCodeAt(0) === 0x2e;

/** Lanes of a vector, by their letters. `type` is that of the result. */
function swizzle(vector: Expr, letters: string, type: Node): Expr {
  if (isSwizzle(vector)) {
    let inner = "";
    for (const letter of letters) inner += vector.operator[1 + LETTERS.indexOf(letter)];
    return swizzle(vector.left!, inner, type);
  }
  if (letters.length === laneCount(vector.type) && LETTERS.startsWith(letters)) return vector;
  const path = `.${letters}`;
  const made = part(vector, path, type, vector.sign);
  made.operator = path;
  made.left = vector;
  return made;
}

/** The part of a composite at a constant index. */
export function extract(types: TypeWriter, whole: Expr, index: number): Expr {
  if (whole.parts !== null) return whole.parts[index];
  const type = componentOf(whole.type, index)!;
  if (whole.type.op === Op.TypeVector) return swizzle(whole, LETTERS[index], type);
  return part(whole, whole.type.op === Op.TypeStruct ? `.${types.membersOf(whole.type)[index]}` : `[${index}]`, type);
}

/** The part of an array, matrix or vector at any index. */
export function element(types: TypeWriter, whole: Expr, index: Expr, source: OperandSource): Expr {
  const { type } = whole;
  if (index.literal !== null) {
    const value = index.literal.op === Op.Undef ? 0 : unsignedValue(index.literal);
    if (value < (type.op === Op.TypeRuntimeArray ? 2 ** 31 : partCount(type))) return extract(types, whole, value);
  }
  // WGSL refuses a constant index that is out of range, even where it never runs.
  if (index.is(Trait.Constant)) index = source.hidden(index);
  const inner = componentOf(type)!;
  const made = part(whole, `[${index.text}]`, inner, type.op === Op.TypeVector ? whole.sign : signOf(inner)).from(
    index,
  );
  if (!index.is(Trait.Cheap)) made.traits &= ~Trait.Cheap;
  return made;
}

const isSameValue = (a: Expr, b: Expr): boolean => a === b || (a.is(Trait.Cheap) && a.text === b.text);

/** Joins neighbouring lanes of one vector into a swizzle. */
function joinLanes(parts: readonly Expr[], type: Node): Expr[] {
  const joined: Expr[] = [];
  for (let i = 0; i < parts.length;) {
    const first = parts[i];
    let letters = "";
    const start = i++;
    for (; isSwizzle(first) && i < parts.length && isSwizzle(parts[i]) && isSameValue(parts[i].left!, first.left!); i++)
      letters += parts[i].operator.slice(1);
    // Only the text and the sign of a run matter, unless it is the whole result.
    joined.push(i === start + 1 ? first : swizzle(first.left!, first.operator.slice(1) + letters, type));
  }
  return joined;
}

function constructVector(types: TypeWriter, type: Node, given: readonly Expr[]): Expr {
  const sign = signOf(type);
  const parts = sign === Sign.None ? given : given.map((it) => withSign(it, sign));
  const hasLanes = parts.length === laneCount(type);
  const isSplat = hasLanes && given.every((it) => isSameValue(it, given[0]));
  const args = isSplat ? [parts[0]] : joinLanes(parts, type);
  if (!isSplat && args.length === 1) return args[0];
  const made = call(types.spell(type), args, type, sign);
  if (hasLanes && (!isSplat || parts[0].is(Trait.Cheap))) made.parts = parts;
  return made;
}

/** The vectors that are the rows of a matrix, if each lane of its columns comes from those in order. */
function rowsOf(columns: readonly Expr[]): Expr[] | undefined {
  const rows = columns[0].parts?.map(({ left }) => left!);
  const isGathered = (column: Expr, at: number): boolean =>
    column.parts !== null &&
    column.parts.every(
      ({ operator, left }, row) =>
        operator === `.${LETTERS[at]}` && laneCount(left!.type) === columns.length && isSameValue(left!, rows![row]),
    );
  return rows && columns.every(isGathered) ? rows : undefined;
}

export function transposed(matrix: Expr, type: Node): Expr {
  if (matrix.operator === "transpose") return matrix.left!;
  const made = call("transpose", [matrix], type, Sign.None);
  made.operator = "transpose";
  made.left = matrix;
  return made;
}

export function construct(types: TypeWriter, type: Node, parts: readonly Expr[]): Expr {
  if (type.op === Op.TypeVector) return constructVector(types, type, parts);
  if (type.op !== Op.TypeMatrix) {
    const args = parts.map((it, i) => withSign(it, signOf(componentOf(type, i)!)));
    return call(types.spell(type), args, type, Sign.None);
  }
  const rows = rowsOf(parts);
  if (rows && rows.length === parts.length) return transposed(construct(types, type, rows), type);
  const made = call(types.spell(type), parts, type, Sign.None);
  made.parts = parts;
  return made;
}

/** The lanes of a vector, each of which may be used once. */
function lanesOf(types: TypeWriter, vector: Expr, source: OperandSource): Expr[] {
  if (vector.parts !== null) return vector.parts.slice();
  const whole = source.repeatable(vector);
  return Array.from({ length: laneCount(vector.type) }, (_, lane) => extract(types, whole, lane));
}

/** `second` is `first` again if the instruction has one vector twice. */
export function shuffle(
  types: TypeWriter,
  type: Node,
  [first, second]: readonly Expr[],
  components: readonly number[],
  source: OperandSource,
): Expr {
  const count = laneCount(first.type);
  const picks: number[] = [];
  let letters = "";
  let fromFirst = 0;
  for (const component of components) {
    const pick = component === UNDEFINED_LANE ? 0 : first === second ? component % count : component;
    picks.push(pick);
    letters += LETTERS[pick < count ? pick : pick - count];
    if (pick < count) fromFirst++;
  }
  if (fromFirst === 0 || fromFirst === picks.length) return swizzle(fromFirst > 0 ? first : second, letters, type);
  const lanes = [first, second].flatMap((it) => lanesOf(types, source.repeatable(it), source));
  return constructVector(
    types,
    type,
    picks.map((it) => lanes[it]),
  );
}

export function withLane(types: TypeWriter, vector: Expr, lane: number, value: Expr, source: OperandSource): Expr {
  return constructVector(types, vector.type, lanesOf(types, vector, source).with(lane, value));
}
