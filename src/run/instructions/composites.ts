// Putting values together, taking them apart, and choosing among them. For small values most of this writes no code.
import { UNDEFINED_LANE } from "../../ir/composite-constants.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import type { Node } from "../../ir/nodes.js";
import { componentOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";
import { store, valueAt } from "../codegen/access.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { asIndex, partOfPlace } from "../codegen/pointers.js";
import { either, scalar, selected, zeroCode, type Scalar } from "../codegen/scalars.js";
import { isPlace, type Place } from "../codegen/values.js";
import { temporary } from "../codegen/variables.js";
import { Kind } from "../kinds.js";

/** Where the scalars of the part at a path start among those of the whole, and how many they are. */
function rangeOf({ shapes }: Generator, type: Node, path: readonly number[]): [start: number, count: number] {
  let start = 0;
  for (const index of path) {
    start += shapes.startOf(type, index);
    type = componentOf(type, index)!;
  }
  return [start, shapes.countOf(type)];
}

const placeAt = (whole: Place, path: readonly number[]): Place => path.reduce(partOfPlace, whole);

function filled(g: Generator, node: Node, fill: (place: Place) => void): Place {
  const place = temporary(g, typeOf(node));
  fill(place);
  return place;
}

const construct: Handler = (g, node) => {
  const type = typeOf(node);
  const parts =
    node.op === Op.CompositeConstructReplicateEXT ? new Array<Node>(partCount(type)).fill(node.arg(0)) : node.args;
  if (!g.shapes.isLarge(type)) return parts.flatMap((it) => g.scalars(it));
  return filled(g, node, (place) => parts.forEach((it, i) => store(g, partOfPlace(place, i), g.storable(it))));
};

const extract: Handler = (g, node) => {
  const whole = g.operand(node.arg(0));
  if (isPlace(whole)) return valueAt(g, placeAt(whole, node.literals));
  const [start, count] = rangeOf(g, typeOf(node.arg(0)), node.literals);
  return whole.slice(start, start + count);
};

const insert: Handler = (g, node) => {
  const [part, whole] = node.args.map((it) => g.storable(it));
  if (!isPlace(whole)) return whole.toSpliced(...rangeOf(g, typeOf(node), node.literals), ...(part as Scalar[]));
  return filled(g, node, (place) => {
    store(g, place, whole);
    store(g, placeAt(place, node.literals), part);
  });
};

const shuffle: Handler = (g, node) => {
  const lanes = node.args.flatMap((it) => g.scalars(it));
  const { kind } = lanes[0];
  const unchosen = (): Scalar =>
    scalar(kind, zeroCode(kind), g.poisonOf([], ["true", "a shuffle that chooses no component"]));
  return node.literals.map((lane) => (lane === UNDEFINED_LANE ? unchosen() : lanes[lane]));
};

/** Whether the index is each of the lanes, and a poison if it is none. */
function laneTests(g: Generator, lanes: readonly Scalar[], index: Node): [tests: Scalar[], poison: string] {
  const at = asIndex(g, g.scalar(index));
  const poison = g.poisonOf([at], [`${at.code}>>>0>=${lanes.length}`, "an index past the end of a vector"]);
  return [lanes.map((_, i) => g.compute(Kind.Bool, `${at.code}===${i}`, [])), poison];
}

const poisoned = (g: Generator, value: Scalar, poison: string): Scalar => ({
  ...value,
  poison: either(g.code, [poison, value.poison]),
});

const extractDynamic: Handler = (g, node) => {
  const lanes = g.scalars(node.arg(0));
  const [tests, poison] = laneTests(g, lanes, node.arg(1));
  return [
    poisoned(
      g,
      lanes.reduce((others, lane, i) => selected(g.code, tests[i], lane, others)),
      poison,
    ),
  ];
};

const insertDynamic: Handler = (g, node) => {
  const lanes = g.scalars(node.arg(0));
  const [tests, poison] = laneTests(g, lanes, node.arg(2));
  return lanes.map((lane, i) => poisoned(g, selected(g.code, tests[i], g.scalar(node.arg(1)), lane), poison));
};

const select: Handler = (g, node) => {
  const conditions = g.scalars(node.arg(0));
  const [yes, no] = node.args.slice(1).map((it) => g.storable(it));
  if (!isPlace(yes))
    return yes.map((it, i) => selected(g.code, conditions[i % conditions.length], it, (no as Scalar[])[i]));
  g.requireDefined(conditions[0].poison, "a branch");
  return filled(g, node, (place) => {
    g.code.block(`if(${conditions[0].code})`, () => store(g, place, yes));
    g.code.block("else", () => store(g, place, no));
  });
};

const same: Handler = (g, node) => g.operand(node.arg(0));

export const compositeHandlers = (): Handlers => ({
  [Op.CompositeConstruct]: construct,
  [Op.CompositeConstructReplicateEXT]: construct,
  [Op.CompositeExtract]: extract,
  [Op.CompositeInsert]: insert,
  [Op.VectorShuffle]: shuffle,
  [Op.VectorExtractDynamic]: extractDynamic,
  [Op.VectorInsertDynamic]: insertDynamic,
  [Op.Select]: select,
  [Op.CopyObject]: same,
  // A large value keeps the layout of its place, which is all that differs between the two types.
  [Op.CopyLogical]: same,
  [Op.ExpectKHR]: same,
  [Op.Undef]: (g, node) => g.operand(node),
  [Op.Nop]: () => {},
  [Op.AssumeTrueKHR]: (g, node) => g.forbid(`!${g.scalar(node.arg(0)).code}`, "what the shader assumes is false"),
});
