// Loads, stores and the arithmetic of pointers.
import { typeOf } from "../../ir/values.js";
import { Op } from "../../spec/generated/enums.js";
import { copy, load, store } from "../codegen/access.js";
import type { Handler, Handlers } from "../codegen/generator.js";
import { fieldOf, follow, offsetOf, partOfPlace, stepped, strideOfPointer } from "../codegen/pointers.js";
import { resized } from "../codegen/scalars.js";
import { temporary } from "../codegen/variables.js";
import { Kind } from "../kinds.js";
import { scalarsOfArgs } from "./lanes.js";

const chain: Handler = (g, node) => follow(g, g.place(node.arg(0)), node.args.slice(1));

const pointerChain: Handler = (g, node) => follow(g, stepped(g, node.arg(0), node.arg(1)), node.args.slice(2));

const loadValue: Handler = (g, node) => {
  const place = g.place(node.arg(0));
  if (!g.shapes.isLarge(place.type)) return load(g, place);
  if (place.isConstant && place.indices.length === 0) return place;
  const own = temporary(g, typeOf(node));
  copy(g, own, place);
  return own;
};

const arrayLength: Handler = (g, node) => {
  const array = partOfPlace(g.place(node.arg(0)), node.literals[0]);
  const kind = g.kindOf(node);
  const length = `Math.max(0,(${fieldOf(array, "size")}-${offsetOf(array)})/${array.layout.stride}|0)`;
  return [g.compute(kind, resized(length, Kind.I32, kind), [])];
};

const equality =
  (isEqual: boolean): Handler =>
  (g, node) => {
    const [x, y] = scalarsOfArgs(g, node);
    const same = x.map((it, i) => `${it.code}===${y[i].code}`).join("&&");
    return [g.compute(Kind.Bool, isEqual ? same : `!(${same})`, [...x, ...y])];
  };

const distance: Handler = (g, node) => {
  const [x, y] = scalarsOfArgs(g, node).map((it) => it[it.length - 1]);
  const kind = g.kindOf(node);
  const steps = `(Number(${x.code}-${y.code})/${strideOfPointer(node.arg(0), g.place(node.arg(0)))}|0)`;
  return [g.compute(kind, resized(steps, Kind.I32, kind), [x, y])];
};

export const memoryHandlers = (): Handlers => ({
  [Op.Load]: loadValue,
  [Op.Store]: (g, node) => store(g, g.place(node.arg(0)), g.storable(node.arg(1))),
  [Op.CopyMemory]: (g, node) => copy(g, g.place(node.arg(0)), g.place(node.arg(1))),
  [Op.AccessChain]: chain,
  [Op.InBoundsAccessChain]: chain,
  [Op.PtrAccessChain]: pointerChain,
  [Op.InBoundsPtrAccessChain]: pointerChain,
  [Op.ArrayLength]: arrayLength,
  [Op.PtrEqual]: equality(true),
  [Op.PtrNotEqual]: equality(false),
  [Op.PtrDiff]: distance,
});
